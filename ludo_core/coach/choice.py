"""One throw's moves, ranked by the engine and put to the method. It picks the one to recommend."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.grades import is_about_as_good
from ludo_core.game.moves import Move
from ludo_core.game.position import Position
from ludo_core.method.lines import LAST_STAGE, TIE_BREAK, Line
from ludo_core.method.walk import Walk, walk

# Not kept with a choice: a walk is the larger, and a review has a choice for each throw.
_walk = lru_cache(maxsize=256)(walk)


@dataclass(frozen=True, eq=False)
class Choice:
    position: Position
    die: int
    chances: Mapping[Move, float]  # of every legal move, best first; there is at least one

    @property
    def best(self) -> Move:
        return next(iter(self.chances))

    def loss(self, move: Move) -> float:
        return self.chances[self.best] - self.chances[move]

    def walk(self, stage: int = LAST_STAGE) -> Walk:
        return _walk(self.position, self.die, stage)

    def method_move(self, stage: int = LAST_STAGE) -> Move:
        return self.walk(stage).move or self.best

    @cached_property
    def recommended(self) -> Move:
        """The method's move if it loses under a point, and otherwise the best.

        Every hint, warning, puzzle and review takes its move from here, at every stage.
        """
        own = self.method_move()
        return own if is_about_as_good(self.loss(own)) else self.best

    @property
    def exception_to(self) -> Line | None:
        """The line that put the method's move before the recommended one, if they differ."""
        asked = self.walk().ruled_out_by(self.recommended)
        return asked.line if asked else None

    def line_for(self, move: Move) -> Line | None:
        """The line that decides for the recommended move, or that rules another out."""
        whole = self.walk()
        asked = whole.decider if move == self.recommended else whole.ruled_out_by(move)
        is_a_line = asked and asked.line is not TIE_BREAK and self.exception_to is None
        return asked.line if asked and is_a_line else None

    @cached_property
    def candidates(self) -> dict[Move, CandidateMove]:
        return {move: CandidateMove(self.position, self.die, move) for move in self.chances}
