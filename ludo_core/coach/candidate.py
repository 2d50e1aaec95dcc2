"""One legal move, and what can be counted on the board that it leaves."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from ludo_core.game.board import FACES, HOME, Colour, on_loop
from ludo_core.game.lineup import Lineup, after_move, lineup_of
from ludo_core.game.moves import Move
from ludo_core.game.position import Position
from ludo_core.method.lines import Line
from ludo_core.method.signs import Sign, Signs, signs_of
from ludo_core.method.terms import landed

_signs_of = lru_cache(maxsize=512)(signs_of)  # not kept with a move, of which a review has many


@dataclass(frozen=True)
class CandidateMove:
    position: Position
    die: int
    move: Move

    @property
    def colour(self) -> Colour:
        return self.position.mover

    @property
    def origin(self) -> int:
        return self.move.origin

    @property
    def target(self) -> int:
        return self.move.target

    @cached_property
    def after(self) -> Position:
        return self.position.play(self.die, self.move)

    @cached_property
    def board(self) -> Position:
        """As `after`, but with the turn left as it was."""
        return landed(self.position, self.move)

    @property
    def signs(self) -> Signs:
        return _signs_of(self.position, self.die, self.move)

    def has(self, sign: Sign) -> bool:
        return sign in self.signs

    def fits(self, line: Line) -> bool:
        return line.allows(self.signs)

    def tokens_left(self, colour: Colour) -> int:
        return sum(step != HOME for step in self.position.steps(colour))

    @property
    def laps(self) -> bool:
        """Whether the token passes its lane, which is still shut."""
        return on_loop(self.origin) and self.target < self.origin

    @cached_property
    def lineup(self) -> Lineup:
        """The board after the move, with tokens numbered as in the notation before it."""
        return after_move(lineup_of(self.position), self.colour, self.move)

    @property
    def throws_again(self) -> bool:
        return self.after.turn == self.colour

    @property
    def finishes(self) -> bool:
        return self.colour not in self.after.playing

    @property
    def one_is_enough(self) -> bool:
        """Whether the mover has tokens that need never get home."""
        return self.position.rules.goal == "first_home"

    def is_safe(self, step: int) -> bool:
        """Whether this is a star or a start that protects its visitors."""
        return step in self.position.rules.safe_steps

    @cached_property
    def next_moves(self) -> list[tuple[int, Move]]:
        """The die and the move, for all that the mover's next throw could do on this board."""
        own, terrain = self.after.steps(self.colour), self.after.terrain(self.colour)
        faces = [d for d in FACES if not (self.throws_again and self.after.is_third_six(d))]
        tried = ((d, terrain.attempt(own, s, d)) for s in dict.fromkeys(own) for d in faces)
        return [(die, move) for die, move in tried if isinstance(move, Move)]
