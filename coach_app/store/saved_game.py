"""A game with all that is kept beside its throws."""

import secrets
import time
from dataclasses import dataclass, field
from functools import cached_property

from coach_app.store.seats import LADDER, Seat, seats_of
from ludo_core.game.board import Colour
from ludo_core.game.game import Game
from ludo_core.game.position import Position


@dataclass
class SavedGame:
    game: Game
    seed: int | None = None  # None when the dice are real
    die: int | None = None  # thrown and not yet used
    imported: bool = False
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    revision: int = 0  # goes up with every change, so that a stale change can be refused
    updated: float = field(default_factory=time.time)

    @cached_property
    def seats(self) -> dict[Colour, Seat]:
        return seats_of(self.game)

    @cached_property
    def people(self) -> list[Colour]:
        return [colour for colour, seat in self.seats.items() if seat.level is None]

    @property
    def own_colour(self) -> Colour:
        """The learner's seat: the one that the record names, or else the first person's."""
        named = [c for c in self.people if c == self.game.headers.get("learner")]
        return (named or self.people or list(self.seats))[0]

    @property
    def title(self) -> str:
        return " v ".join(seat.name for seat in self.seats.values())

    @property
    def is_from_the_start(self) -> bool:
        start = self.game.start
        return start == Position.start(start.rules, start.colours, start.turn)

    @property
    def opponent(self) -> str | None:
        """The level that a whole game by one person counts against: the strongest."""
        if self.imported or len(self.people) != 1 or not self.is_from_the_start:
            return None
        return max((seat.level for seat in self.seats.values() if seat.level), key=LADDER.index)
