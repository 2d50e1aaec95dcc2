"""How well a learner knows each line of the method, from their first choices in real games."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from coach_app.model.marks import Marks
from coach_app.model.study import Report, Score
from ludo_core.game.rules import Rules
from ludo_core.method.lines import LINES, TIE_BREAK, Line, lines_for

RECENT_CHOICES = 10  # whole games are counted, the newest first, until there are this many
TO_JUDGE, TO_MASTER = 3, 6  # the fewest choices
IMPROVING_SHARE, MASTERED_SHARE = 0.6, 0.85  # any move at all is right about half of the time

# A principle's choices in an earlier release's report count for the first of its lines.
_FIRST_LINES = {str(line.principle): line.id for line in reversed(LINES.values())}
_CLASSIC = {line.id for line in lines_for(Rules())}


class Grasp(Enum):
    WEAK = auto()
    IMPROVING = auto()
    MASTERED = auto()
    JUST_MET = auto()  # too seldom to say
    NOT_MET = auto()


@dataclass(frozen=True)
class Mastery:
    line: Line
    score: Score
    is_later: bool  # than the learner's stage

    @property
    def grasp(self) -> Grasp:
        score = self.score
        if score.of < TO_JUDGE:
            return Grasp.JUST_MET if score.of else Grasp.NOT_MET
        if score.of >= TO_MASTER and score.share >= MASTERED_SHARE:
            return Grasp.MASTERED
        return Grasp.IMPROVING if score.share >= IMPROVING_SHARE else Grasp.WEAK


def masteries(reports: Sequence[Report | Marks], stage: int) -> list[Mastery]:
    """Classic's lines and any others met: those known first, and of each the weakest first.

    Reports come oldest first.
    """
    right, of = dict.fromkeys(LINES, 0), dict.fromkeys(LINES, 0)
    for report in reversed(reports):
        is_earlier = report.lines is None
        for name, score in (report.principles if report.lines is None else report.lines).items():
            line = _FIRST_LINES.get(name) if is_earlier else name
            if line in of and of[line] < RECENT_CHOICES:
                right[line] += score.right
                of[line] += score.of
    found = [
        Mastery(line, Score(right[name], of[name]), line.stage > stage)
        for name, line in LINES.items()
        if line is not TIE_BREAK and (of[name] or name in _CLASSIC)
    ]
    return sorted(found, key=lambda m: (m.is_later, m.grasp.value, m.score.share, -m.score.of))


def weakest(found: Sequence[Mastery]) -> Line | None:
    """The first that has been missed and is not mastered."""
    missed = (one for one in found if one.score.right < one.score.of)
    return next((one.line for one in missed if one.grasp is not Grasp.MASTERED), None)
