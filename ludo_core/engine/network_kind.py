"""The kinds of game that each have a network of their own."""

from collections.abc import Sequence
from enum import StrEnum

from ludo_core.game.board import Colour
from ludo_core.game.rules import Rules

VECTOR_WIDTH = 32  # every network's rows are whole vectors of this many floats


class NetworkKind(StrEnum):
    """The values name the weights' files, and are what `ludo-coach train --network` takes."""

    PAIR = "pair"  # two players who sit opposite
    FOUR_SEATS = "table"  # three or four players, or two side by side
    PAIR_BRITISH = "pair-boxed"  # with stars=plain, bonus_throws=six_only or pairs=rival_wall
    FOUR_SEATS_BRITISH = "table-boxed"
    PAIR_FIRST_HOME = "pair-first-home"  # with goal=first_home, British or not
    FOUR_SEATS_FIRST_HOME = "table-first-home"
    TEAMS = "teams"  # with partners, whatever else

    @classmethod
    def of(cls, rules: Rules, playing: Sequence[Colour]) -> "NetworkKind":
        """`start_out` plays no part: it changes where a game begins, and not how it goes on."""
        is_pair = [colour.seat for colour in playing] in ([0, 2], [1, 3])
        if rules.partners:
            return cls.TEAMS
        if rules.goal == "first_home":
            return cls.PAIR_FIRST_HOME if is_pair else cls.FOUR_SEATS_FIRST_HOME
        if rules.stars == "plain" or not rules.has_bonus_throws or rules.pairs == "rival_wall":
            return cls.PAIR_BRITISH if is_pair else cls.FOUR_SEATS_BRITISH
        return cls.PAIR if is_pair else cls.FOUR_SEATS

    @property
    def base(self) -> "NetworkKind":
        """The network whose shape this has, and whose weights it starts from."""
        return NetworkKind.PAIR if self.startswith("pair") else NetworkKind.FOUR_SEATS

    @property
    def seats(self) -> int:
        return 2 if self.base is NetworkKind.PAIR else 4
