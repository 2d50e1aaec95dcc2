"""A game with all that is kept beside its throws."""

import secrets
import time
from dataclasses import dataclass, field

from coach_app.model.help import Advice, Coaching, Help
from coach_app.model.seats import (
    LADDER,
    Seat,
    Side,
    learners_colour,
    side_label,
    title_of,
    with_colour,
)
from coach_app.model.table import ABANDONED, DICE_HASH, RESIGNED, Table
from ludo_core.game.board import Colour
from ludo_core.game.game import Game
from ludo_core.game.moves import Move
from ludo_core.game.position import Position

SHORT_GAME = "short-game"  # the header of a beginner's first real game
_MOST_UNDONE_HELP = 50
_LONG_THROWS = 2_000


@dataclass
class SavedGame:
    game: Game
    seats: dict[Colour, Seat]
    seed: int | None = None  # None when the dice are real
    die: int | None = None  # thrown and not yet used
    imported: bool = False  # a record to review, which is neither played nor filed
    copied_throws: int = 0  # at its start, from the imported record that it carries on
    coaching: Coaching = field(default_factory=Coaching)
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    revision: int = 0  # goes up with every change, so that a stale change can be refused
    updated: float = field(default_factory=time.time)
    table: Table | None = None  # if several browsers share it
    viewer: str | None = None  # the browser that it was loaded for

    @property
    def people(self) -> list[Colour]:
        return [colour for colour, seat in self.seats.items() if seat.level is None]

    @property
    def learners(self) -> dict[Colour, int]:
        return {c: seat.learner for c, seat in self.seats.items() if seat.learner is not None}

    @property
    def coached(self) -> list[Colour]:
        """The people on this screen's side. At a real board, a learner's guests are opponents."""
        if self.table:
            return [colour for colour in self.people if self.seats[colour].owner == self.viewer]
        return list(self.learners) if self.seed is None and self.learners else self.people

    @property
    def resigned(self) -> list[Colour]:
        """In the order that they did."""
        if RESIGNED not in self.game.headers:
            return []
        said = self.game.headers[RESIGNED].split(", ", len(self.seats))
        return [Colour(name) for name in dict.fromkeys(said) if name in self.seats]

    @property
    def given_up(self) -> list[Colour]:
        """The colours of each side whose people have all resigned, the latest first."""
        resigned, team = self.resigned, self.game.rules.team
        if not resigned:
            return []
        staying = set(self.people).difference(resigned)
        sides = (team(colour) for colour in reversed(resigned) if staying.isdisjoint(team(colour)))
        return list(dict.fromkeys(colour for side in sides for colour in side))

    @property
    def is_long(self) -> bool:
        """Several times as long as games really are, and so costly to hold."""
        return len(self.game.throws) > _LONG_THROWS

    @property
    def is_short(self) -> bool:
        return SHORT_GAME in self.game.headers

    @property
    def is_abandoned(self) -> bool:
        return ABANDONED in self.game.headers

    @property
    def is_over(self) -> bool:
        """Played to the end, or nobody is left to play against."""
        game, out = self.game, self.given_up
        is_conceded = bool(out) and game.rules.is_over(set(game.position.playing).difference(out))
        return game.is_over or is_conceded or self.is_abandoned

    @property
    def is_live(self) -> bool:
        """Under way at a table, so its seed and the engine's view of it are secret."""
        return self.table is not None and not self.is_over

    @property
    def places(self) -> list[Colour]:
        """The finishing order so far. Those who gave up come last, wherever their tokens got to."""
        position, out = self.game.position, self.given_up
        if not out:
            return [] if position.playing == position.colours else self.game.places
        order = [colour for colour in self.game.places if colour not in out]
        if not self.is_over or self.is_abandoned:
            return order
        return list(dict.fromkeys([*order, *(c for c in position.playing if c not in out), *out]))

    @property
    def winners(self) -> tuple[Colour, ...]:
        """One colour, or two partners. Empty until that is decided."""
        if not (places := self.places):
            return ()
        return self.game.rules.team(places[0]) if self.given_up else self.game.winners

    @property
    def winners_named(self) -> str:
        return self.side_named(self.winners[0]) if self.winners else ""

    @property
    def names(self) -> dict[Colour, str]:
        return {colour: seat.label(colour) for colour, seat in self.seats.items()}

    def name(self, colour: Colour) -> str:
        return self.seats[colour].label(colour)

    def player_named(self, colour: Colour) -> str:
        return self.seats[colour].player_label(colour)

    def called(self, colour: Colour) -> str:
        """A person's name with their colour, or the computer's colour alone."""
        return with_colour(self.player_named(colour), colour)

    def side_named(self, colour: Colour) -> str:
        """A colour's seat, or its team."""
        return side_label({one: self.seats[one] for one in self.game.rules.team(colour)})

    def colour_of(self, learner_id: int) -> Colour | None:
        return next((c for c, seated in self.learners.items() if seated == learner_id), None)

    def side_for(self, learner_id: int) -> Colour:
        """The colour to read a review from: their own, or else the likeliest."""
        own = self.colour_of(learner_id) or learners_colour(self.game)
        return own or (self.people or list(self.seats))[0]

    @property
    def sides(self) -> list[Side]:
        teams = dict.fromkeys(map(self.game.rules.team, self.seats))
        return [{colour: self.seats[colour] for colour in team} for team in teams]

    @property
    def title(self) -> str:
        return title_of(self.sides)

    @property
    def is_from_the_start(self) -> bool:
        """Whether every throw since the yards were full was made here."""
        start = self.game.start
        is_opening = start == Position.start(start.rules, start.colours, start.turn)
        return is_opening and not self.copied_throws

    @property
    def opponent(self) -> str | None:
        """The level that a whole game by one person counts against: the strongest rival's."""
        is_alone = len(self.people) == 1 and DICE_HASH not in self.game.headers
        if self.imported or not is_alone or not self.is_from_the_start:
            return None
        rivals = (s for c, s in self.seats.items() if self.game.rules.are_rivals(c, self.people[0]))
        return max((seat.level for seat in rivals if seat.level), key=LADDER.index)

    @property
    def help(self) -> dict[int, Help]:
        """By the index of the throw, the waiting die included. An unaided choice has no entry."""
        return {given.index: given for given in self.coaching.given if self._was_reached(given)}

    def first_move(self, index: int) -> Move | None:
        """The move that was chosen first for a throw, before any warning or take-back."""
        given, throw = self.help.get(index), self.game.throws[index]
        first = given.first_choice if given else None
        moves = self.game.positions[index].legal_moves(throw.die)
        return next((move for move in moves if move.origin == first), throw.move)

    def was_helped(self, colour: Colour) -> bool | None:
        """Whether a colour had a hint, a warning or a take-back. None if that is not known."""
        if any(self.game.positions[index].turn == colour for index in self.help):
            return True
        return False if self.coaching.is_complete else None

    def help_so_far(self) -> Help:
        """With the waiting die."""
        index, position = len(self.game.throws), str(self.game.position)
        return self.help.get(index) or Help(index=index, position=position, die=self.die or 0)

    def record_help(self, given: Help) -> None:
        """Help with throws that were taken back is kept too: the same choice may come again."""
        others = [
            other
            for other in self.coaching.given
            if (other.index, other.position, other.die) != (given.index, given.position, given.die)
        ]
        undone = [other for other in others if not self._was_reached(other)]
        reached = [other for other in others if self._was_reached(other)]
        self.coaching.given = [*undone[-_MOST_UNDONE_HELP:], *reached, given]

    def go_back_to(self, index: int) -> None:
        """Take back a choice and all that followed it. The same die waits again."""
        throw, coaching = self.game.throws[index], self.coaching
        self.die, coaching.advice = throw.die, Advice()
        self.game.take_back(len(self.game.throws) - index)
        coaching.stood_in = [earlier for earlier in coaching.stood_in if earlier < index]
        if throw.move:
            self.record_help(self.help_so_far().after_take_back(throw.move.origin))

    def _was_reached(self, given: Help) -> bool:
        throws = self.game.throws
        if given.index > len(throws):
            return False
        die = throws[given.index].die if given.index < len(throws) else self.die
        return given.die == die and given.position == str(self.game.positions[given.index])


@dataclass(frozen=True)
class Listing:
    """What a list of games shows of one."""

    id: str
    title: str
    rules: str
    length: int
    winner: str | None
    updated: float
    imported: bool
    helped: bool = False  # the winner had a hint, a warning or a take-back
    is_short: bool = False
