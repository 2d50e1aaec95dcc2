"""The figures that say how a learner is doing, and the one thing to do next."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from coach_app.model.seats import LADDER
from coach_app.model.study import Report
from coach_app.services.context import UserContext
from coach_app.services.study import daily, ladder, learning, mastery
from coach_app.services.study.badges import Badges, badges_of
from coach_app.services.study.daily import DailySet
from coach_app.services.study.ladder import Ladder, Rung
from coach_app.services.study.mastery import Mastery
from coach_app.services.study.strength import strength_now
from lessons.puzzle_choice import rating_of
from lessons.schema import CHAPTERS, CORE, Lesson
from ludo_core.coach.principles import Principle
from ludo_core.coach.strength import Strength
from ludo_core.coach.teaching import Fault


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
    rating: int
    due: int  # from the learner's own games


@dataclass(frozen=True)
class Figures:
    next_step: DailySet | Lesson | Rung
    today: DailySet
    badges: Badges
    strength: Strength
    ladder: Ladder
    stage: int
    masteries: list[Mastery]
    faults: dict[Fault, int]  # the slips of each kind in recent games
    chapters: dict[str, Tally]  # lessons completed
    stars: Tally
    puzzles: PuzzleRecord
    results: dict[str, Tally]  # wins against each level that has been played, the weakest first
    helped_wins: dict[str, int]  # how many of those had hints, warnings or take-backs
    # The win chance given up in an average game, the costliest first.
    losses: dict[Principle | None, float]


def figures(user: UserContext) -> Figures:
    every, reports = learning.standings(user).values(), user.learner.study.reports()
    today, results = daily.todays_set(user), user.learner.games.result_counts()
    played, won, helped = Counter[str](), Counter[str](), Counter[str]()
    for result, games in results.items():
        played[result.opponent] += games
        won[result.opponent] += games * result.won
        helped[result.opponent] += games * bool(result.won and result.helped)
    strength = strength_now(user, reports)
    standing, stage = ladder.ladder_of(results, strength), user.stage
    chapters = {}
    for chapter in CHAPTERS:
        done = [standing.is_complete for standing in every if standing.lesson.chapter == chapter]
        chapters[chapter] = Tally(sum(done), len(done))
    return Figures(
        next_step=_next_step(user, today, standing, has_played=bool(played)),
        today=today,
        badges=badges_of(user, reports),
        strength=strength,
        ladder=standing,
        stage=stage,
        masteries=mastery.masteries(reports, stage),
        faults={kind: sum(report.faults.get(kind, 0) for report in reports) for kind in Fault},
        chapters=chapters,
        stars=Tally(sum(standing.stars for standing in every), 3 * len(every)),
        puzzles=puzzle_record(user),
        results={level: Tally(won[level], played[level]) for level in LADDER if level in played},
        helped_wins=helped,
        losses=_losses(reports),
    )


def puzzle_record(user: UserContext) -> PuzzleRecord:
    attempts = user.learner.study.attempts()
    first_try = Tally(sum(solved for _, solved in attempts), len(attempts))
    rating = round(rating_of(learning.shipped_attempts(user)))
    return PuzzleRecord(first_try, rating, user.learner.mistakes.count_due())


def _next_step(
    user: UserContext, today: DailySet, standing: Ladder, *, has_played: bool
) -> DailySet | Lesson | Rung:
    """Today's own mistakes; else the rules, a first game, the other lessons, the ladder."""
    if today.mistakes:
        return today
    upcoming = learning.next_lesson(user)
    if upcoming and (upcoming.lesson.chapter == CORE or has_played):
        return upcoming.lesson
    return standing.current


def _losses(reports: list[Report]) -> dict[Principle | None, float]:
    """Slips with no principle, or with one that this version does not have, come under None."""
    known = {str(principle): principle for principle in Principle}
    losses: defaultdict[Principle | None, float] = defaultdict(float)
    for report in reports:
        for name, loss in report.loss_by_theme.items():
            losses[known.get(name)] += loss / len(reports)
    return {p: losses[p] for p in sorted(losses, key=lambda p: -losses[p]) if losses[p]}
