"""`analyse`: the one answer that hints, warnings, reviews, puzzles and `master` all share."""

from dataclasses import dataclass, field
from functools import cached_property

from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.grades import TIE, Grade, grade
from ludo_core.coach.reasons import Explanation, compare, only_move
from ludo_core.coach.themes import Theme
from ludo_core.engine.evaluation import Outcome, outcomes
from ludo_core.game.lineup import Lineup, lineup_of
from ludo_core.game.moves import Move
from ludo_core.game.position import Position

TIE_NUDGE = "The best moves here are equally good, so there is no single right answer."


@dataclass(frozen=True)
class MoveAnalysis:
    """One legal move. Its words are worked out when they are first asked for."""

    move: Move
    win_chance: float
    exact: bool
    loss: float  # the best move's win chance less this one's
    _own: CandidateMove = field(compare=False, repr=False)
    _rival: CandidateMove | None = field(compare=False, repr=False)  # the best of the other moves
    _lead: float = field(compare=False, repr=False)  # over that move
    _is_first: bool = field(compare=False, repr=False)

    @property
    def number(self) -> int:
        """The token's number, as the reasons call it."""
        return self._own.number

    @property
    def grade(self) -> Grade:
        return grade(self.loss)

    @property
    def reasons(self) -> list[str]:
        """One to three sentences on why this move is better or worse than the alternative."""
        return list(self._explanation.sentences)

    @property
    def theme(self) -> Theme:
        return self._explanation.theme

    @property
    def is_long_term(self) -> bool:
        """Whether there is a real gap that no simple fact explains."""
        return self._is_decided and self.theme is Theme.LONG_TERM

    @property
    def nudge(self) -> str:
        return self.theme.nudge if self._is_decided else TIE_NUDGE

    @property
    def next_throws(self) -> list[float]:
        """The mover's win chance after this move and each next face, whoever throws it."""
        return list(self._own.next_throws)

    @property
    def _is_decided(self) -> bool:
        return abs(self._lead) >= TIE

    @cached_property
    def _explanation(self) -> Explanation:
        if self._rival is None:
            return only_move(self._own)
        chance = self.win_chance - self._lead / 2
        if self._is_first:
            return compare(self._own, self._rival, self._lead, for_worse=False, chance=chance)
        return compare(self._rival, self._own, self.loss, for_worse=True, chance=chance)


def analyse(position: Position, die: int, lineup: Lineup | None = None) -> list[MoveAnalysis]:
    """Every legal move, best first; empty when there is none.

    The reasons number the tokens as `lineup` does, or else in the order of the notation.
    """
    if not position.legal_moves(die):
        return []
    return explained(position, die, outcomes(position, die), lineup)


def explained(
    position: Position, die: int, ranked: list[Outcome], lineup: Lineup | None = None
) -> list[MoveAnalysis]:
    lineup = lineup or lineup_of(position)
    candidates = [CandidateMove(position, die, o.move, lineup) for o in ranked if o.move]
    found = []
    for rank, candidate in enumerate(candidates):
        chance = ranked[rank].win_chance
        other = 0 if rank or len(candidates) == 1 else 1
        found.append(
            MoveAnalysis(
                candidate.move,
                chance,
                ranked[rank].exact,
                ranked[0].win_chance - chance,
                candidate,
                candidates[other] if other != rank else None,
                chance - ranked[other].win_chance,
                rank == 0,
            )
        )
    return found
