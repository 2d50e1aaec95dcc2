"""The ladder from Easy to Master. Its stars are counted afresh from the learner's games.

The learner stands on the step of their figure for strength, and climbs by stars until then.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from coach_app.model.saved_game import SavedGame
from coach_app.model.study import GameResult, Score
from coach_app.services.context import UserContext
from ludo_core.coach.strength import Strength
from ludo_core.game.board import Colour

STARS_TO_CLIMB = 3
# Good choices in ten that earn a star: a little over what the level itself makes, and for Master
# over what the checklist does. `bench --only ladder` measures them.
GOOD_TENTHS = {"easy": 6, "medium": 7, "hard": 8, "master": 9}
_COUNTS_AS = {"checklist": "hard"}


@dataclass(frozen=True)
class Rung:
    level: str
    stars: int

    @property
    def is_climbed(self) -> bool:
        return self.stars == STARS_TO_CLIMB


@dataclass(frozen=True)
class Ladder:
    rungs: list[Rung]  # the easiest first
    by_strength: str | None

    @property
    def current(self) -> Rung:
        """By stars, it is the one above the highest that has them all, or else the top."""
        if self.by_strength:
            return next(rung for rung in self.rungs if rung.level == self.by_strength)
        above = [n + 1 for n, rung in enumerate(self.rungs[:-1]) if rung.is_climbed]
        return self.rungs[-1 if self.rungs[-1].is_climbed else max(above, default=0)]


@dataclass(frozen=True)
class Earned:
    """What one finished game did for its rung."""

    rung: Rung
    for_winning: bool
    for_choices: bool
    choices: Score | None  # None until the game has been reviewed


def ladder_of(results: Mapping[GameResult, int], strength: Strength | None = None) -> Ladder:
    stars: Counter[str] = Counter()
    for result, games in results.items():
        if level := _rung_of(result.opponent):
            stars[level] += games * (_for_winning(result) + _chose_well(result, level))
    rungs = [Rung(level, min(stars[level], STARS_TO_CLIMB)) for level in GOOD_TENTHS]
    return Ladder(rungs, step_for(strength.level) if strength and strength.is_known else None)


def step_for(level: str) -> str:
    """Where somebody who plays like a level stands. Random is below the lowest step."""
    return _rung_of(level) or next(iter(GOOD_TENTHS))


def earned(user: UserContext, saved: SavedGame) -> Earned | None:
    """None for a game that is not on the ladder."""
    colour, level = saved.colour_of(user.learner.id), _rung_of(saved.opponent)
    if not (colour and level and saved.winners):
        return None
    report = user.learner.study.report(saved.id)
    choices = report.choices if report else None
    has_won = colour in saved.winners
    result = GameResult(
        level, has_won, saved.was_helped(colour), choices.tenths if choices else None
    )
    rungs = ladder_of(user.learner.games.result_counts()).rungs
    rung = next(rung for rung in rungs if rung.level == level)
    return Earned(rung, bool(_for_winning(result)), _chose_well(result, level), choices)


def filed_scores(user: UserContext, saved: SavedGame) -> dict[Colour, Score]:
    """The count of choices that the learner's star was judged on, under the colour they played."""
    colour = saved.colour_of(user.learner.id)
    report = user.learner.study.report(saved.id) if colour else None
    return {colour: report.choices} if colour and report and report.choices else {}


def _rung_of(opponent: str | None) -> str | None:
    level = _COUNTS_AS.get(opponent or "", opponent)
    return level if level in GOOD_TENTHS else None


def _for_winning(result: GameResult) -> int:
    """Version 1 did not record help, and one win there passed a level. It still does."""
    if not result.won or result.helped:
        return 0
    return STARS_TO_CLIMB if result.helped is None else 1


def _chose_well(result: GameResult, level: str) -> bool:
    return (result.good_tenths or 0) >= GOOD_TENTHS[level]
