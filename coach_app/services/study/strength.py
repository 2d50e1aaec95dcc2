"""A learner's figure for strength, and how it has moved, from the reports on their games."""

import math
from bisect import bisect
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from coach_app.model.study import GameEvidence, Report
from coach_app.services.context import UserContext
from ludo_core.coach.strength import Evidence, Strength, estimate, evidence_of
from ludo_core.method.lines import is_all_a_race

RECENT_CHOICES = 1_000  # whole games are counted, the newest first, until there are this many
_MANY_HINTS = 0.1  # for each unaided choice
_MOST_POINTS = 25


@dataclass(frozen=True, eq=False)
class StrengthRecord:
    """Of some games, the oldest first."""

    totals: Evidence  # before the first game, and after each
    hints: list[int | None]  # in each game; None if that was not recorded

    @property
    def games(self) -> int:
        return len(self.hints)

    @cached_property
    def now(self) -> Strength:
        return self.after(self.games)

    @property
    def history(self) -> dict[int, Strength]:
        """By the number of games played, from when it meant something until now."""
        counts = range(self.games, 0, -(self.games // _MOST_POINTS + 1))
        found = {games: self.after(games) for games in reversed(counts)}
        return {games: strength for games, strength in found.items() if strength.is_known}

    @property
    def may_flatter(self) -> bool:
        """No sum can tell that somebody asks for a hint just when they would have gone wrong."""
        return self._hints_counted(self.games) > _MANY_HINTS * self.now.choices

    def after(self, games: int) -> Strength:
        recent = self.totals[games] - self.totals[self._first(games)]
        return estimate(recent, self._hints_counted(games))

    def _hints_counted(self, games: int) -> float:
        """Where they were not recorded, there may have been any number."""
        recent = self.hints[self._first(games) : games]
        return sum(math.inf if hints is None else hints for hints in recent)

    def _first(self, games: int) -> int:
        return max(bisect(self._choices, self._choices[games] - RECENT_CHOICES) - 1, 0)

    @cached_property
    def _choices(self) -> list[float]:
        return list(self.totals[:, :, 0].sum(axis=1))


def record_of(user: UserContext) -> StrengthRecord:
    """Games whose help was not recorded count only until the others are enough."""
    games = user.learner.study.evidence()
    recorded = [game for game in games if game.hints is not None]
    record = _record(recorded)
    return record if len(recorded) == len(games) or record.now.is_known else _record(games)


def strength_now(user: UserContext, reports: list[Report]) -> Strength:
    """As `record_of` has it. The latest reports are often enough, and then no more are read."""
    games = [one.evidence for one in reports if one.evidence and one.evidence.hints is not None]
    now = _record(games).now
    return now if now.choices >= RECENT_CHOICES else record_of(user).now


def is_playing_races(user: UserContext) -> bool:
    """Whether their latest game is of a kind that never counts."""
    latest = user.learner.games.latest()
    return latest is not None and is_all_a_race(latest.game.rules)


def _record(games: list[GameEvidence]) -> StrengthRecord:
    sums = np.array([evidence_of([]), *(game.sums for game in games)])
    return StrengthRecord(sums.cumsum(axis=0), [game.hints for game in games])
