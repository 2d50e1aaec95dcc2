"""The engine's ranking of the moves, each with its place in the method."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self, TypeVar

from ludo_core.coach.choice import Choice
from ludo_core.coach.grades import Grade, grade, is_about_as_good
from ludo_core.coach.principles import Principle
from ludo_core.coach.teaching import Teaching, teach
from ludo_core.engine.evaluation import Outcome, outcomes
from ludo_core.game.board import FACES
from ludo_core.game.lineup import Lineup, lineup_of, number_on
from ludo_core.game.moves import Move
from ludo_core.game.position import Position
from ludo_core.method.lines import LAST_STAGE


@dataclass(frozen=True)
class RankedMove:
    """One legal move."""

    move: Move
    win_chance: float
    exact: bool
    loss: float  # the best move's win chance less this one's
    lineup: Lineup = field(compare=False, repr=False)
    number: int = field(compare=False)  # of the token that moves
    choice: Choice = field(compare=False, repr=False)

    @classmethod
    def rank(
        cls,
        position: Position,
        die: int,
        lineup: Lineup | None,
        ranked: list[Outcome] | None = None,
    ) -> list[Self]:
        """Every legal move, best first. `ranked` saves asking the engine again."""
        if not position.legal_moves(die):
            return []
        lineup = lineup or lineup_of(position)
        by_move = {o.move: o for o in ranked or outcomes(position, die) if o.move}
        choice = Choice(position, die, {move: o.win_chance for move, o in by_move.items()})
        numbers = {move: number_on(lineup, position.mover, move.origin) for move in by_move}
        return [
            cls(move, o.win_chance, o.exact, choice.loss(move), lineup, numbers[move], choice)
            for move, o in by_move.items()
        ]

    @property
    def position(self) -> Position:
        return self.choice.position

    @property
    def die(self) -> int:
        return self.choice.die

    @property
    def recommended(self) -> bool:
        """True of one move: the method's if that loses under a point, and otherwise the best."""
        return self.move == self.choice.recommended

    @property
    def line(self) -> str | None:
        """The id of the line that decides for the recommended move, or that rules this one out."""
        line = self.choice.line_for(self.move)
        return line.id if line else None

    @property
    def exception_to(self) -> str | None:
        """The id of the line that led to the method's move, where that loses a point or more."""
        line = self.choice.exception_to
        return line.id if line else None

    def teaching(self, stage: int = LAST_STAGE) -> Teaching:
        if stage not in self._taught:
            self._taught[stage] = teach(self.choice, self.move, stage, self.lineup, self.number)
        return self._taught[stage]

    @cached_property
    def _taught(self) -> dict[int, Teaching]:
        return {}

    @property
    def grade(self) -> Grade:
        return grade(self.loss)

    @property
    def is_best(self) -> bool:
        return self.move == self.choice.best

    @property
    def is_clear_cut(self) -> bool:
        """Whether this move is a slip, or the only one that is not."""
        fine = [move for move in self.choice.chances if is_about_as_good(self.choice.loss(move))]
        return len(self.choice.chances) > 1 and (self.move not in fine or len(fine) == 1)

    @cached_property
    def principle(self) -> Principle | None:
        """The idea that decides the choice, or None where no true cause was found."""
        line = self.choice.line_for(self.move)
        return Principle(line.principle) if line else self.teaching().principle

    @cached_property
    def next_throws(self) -> list[float]:
        """The mover's win chance after this move and each next face, whoever throws it."""
        own = self.choice.candidates[self.move]
        if own.after.has_won(own.colour):
            return [1.0] * len(FACES)
        return [outcomes(own.after, die)[0].chances[own.colour] for die in FACES]

    def made_with(self, number: int | None) -> Self:
        """The same move by another token of its stack, so that the words name the one picked."""
        return replace(self, number=number) if number and number != self.number else self


_Ranked = TypeVar("_Ranked", bound=RankedMove)


def recommended(ranked: Iterable[_Ranked]) -> _Ranked:
    """Of one throw's moves. It need not be the first."""
    return next(found for found in ranked if found.recommended)
