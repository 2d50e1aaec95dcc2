"""The figures that say how a learner is doing, and the one thing to do next."""

from collections import defaultdict
from dataclasses import dataclass

from coach_app.model.seats import LADDER
from coach_app.model.study import Report
from coach_app.services import study
from coach_app.services.context import UserContext
from lessons.path import puzzle_level
from lessons.schema import CHAPTERS, Lesson
from ludo_core.coach.principles import Principle

_OPPONENTS = ("easy", "medium", "hard", "master")


@dataclass(frozen=True)
class Tally:
    done: int
    of: int

    @property
    def share(self) -> float:
        return self.done / max(self.of, 1)


@dataclass(frozen=True)
class PuzzleRecord:
    first_try: Tally
    level: int
    due: int  # from the learner's own games


@dataclass(frozen=True)
class NextOpponent:
    level: str
    beaten: str | None  # the strongest so far


@dataclass(frozen=True)
class Figures:
    next_step: PuzzleRecord | Lesson | NextOpponent
    chapters: dict[str, Tally]  # lessons completed
    stars: Tally
    puzzles: PuzzleRecord
    results: dict[str, Tally]  # wins against each level that has been played, the weakest first
    helped_wins: dict[str, int]  # how many of those had hints, warnings or take-backs
    accuracies: list[float]  # of recent games, the oldest first
    losses: dict[
        Principle | None, float
    ]  # win chance given up in an average game, the costliest first


def figures(user: UserContext) -> Figures:
    every, reports = study.standings(user).values(), user.learner.study.reports()
    puzzles, counts = puzzle_record(user), user.learner.games.results()
    results = {level: Tally(*counts[level]) for level in LADDER if level in counts}
    chapters = {}
    for chapter in CHAPTERS:
        done = [standing.is_complete for standing in every if standing.lesson.chapter == chapter]
        chapters[chapter] = Tally(sum(done), len(done))
    return Figures(
        next_step=_next_step(user, puzzles, results),
        chapters=chapters,
        stars=Tally(sum(standing.stars for standing in every), 3 * len(every)),
        puzzles=puzzles,
        results=results,
        helped_wins=user.learner.games.helped_wins(),
        accuracies=[report.accuracy for report in reports if report.accuracy is not None],
        losses=_losses(reports),
    )


def puzzle_record(user: UserContext) -> PuzzleRecord:
    attempts = user.learner.study.attempts()
    first_try = Tally(sum(solved for _, solved in attempts), len(attempts))
    level = puzzle_level(study.shipped_attempts(user))
    return PuzzleRecord(first_try, level, user.learner.mistakes.count_due())


def _next_step(
    user: UserContext, puzzles: PuzzleRecord, results: dict[str, Tally]
) -> PuzzleRecord | Lesson | NextOpponent:
    """Puzzles that are due; else the rules, a first game, the other lessons, a stronger rival."""
    if puzzles.due:
        return puzzles
    upcoming = study.next_lesson(user)
    if upcoming and (upcoming.lesson.chapter == "rules" or results):
        return upcoming.lesson
    beaten = [level for level in _OPPONENTS if level in results and results[level].done]
    if not beaten:
        return NextOpponent(_OPPONENTS[0], None)
    stronger = _OPPONENTS[_OPPONENTS.index(beaten[-1]) + 1 :]
    return NextOpponent(next(iter(stronger), beaten[-1]), beaten[-1])


def _losses(reports: list[Report]) -> dict[Principle | None, float]:
    """Slips with no principle, or with one that this version does not have, come under None."""
    known = {str(principle): principle for principle in Principle}
    losses: defaultdict[Principle | None, float] = defaultdict(float)
    for report in reports:
        for name, loss in report.loss_by_theme.items():
            losses[known.get(name)] += loss / len(reports)
    return {p: losses[p] for p in sorted(losses, key=lambda p: -losses[p]) if losses[p]}
