"""A badge for each line of the method. A game's review awards them, and none is ever lost."""

from collections.abc import Sequence
from dataclasses import dataclass

from coach_app.model.saved_game import SavedGame
from coach_app.model.study import Report, badge_shares
from coach_app.services.context import UserContext
from lessons.path import lines_under
from ludo_core.game.rules import Rules
from ludo_core.method.lines import LINES, METHOD, RACE, Line


@dataclass(frozen=True)
class Badge:
    line: Line
    share: float  # of the way to earning it

    @property
    def is_earned(self) -> bool:
        return self.share == 1


@dataclass(frozen=True)
class Badges:
    every: list[Badge]  # by stage
    next: Badge | None  # of the earliest stage, the nearest that their own rules can earn

    @property
    def earned(self) -> list[Badge]:
        return [badge for badge in self.every if badge.is_earned]


def badges_of(user: UserContext, reports: Sequence[Report] | None = None) -> Badges:
    """`reports` saves reading the recent ones again."""
    study, own = user.learner.study, lines_under(user.learner.settings.rules or Rules())
    shares = badge_shares(study.reports() if reports is None else reports)
    shares |= dict.fromkeys(study.badges(), 1.0)
    lines = [*METHOD, RACE] if RACE in own or RACE.id in shares else METHOD
    every = [Badge(line, shares.get(line.id, 0)) for line in sorted(lines, key=lambda x: x.stage)]
    left = (badge for badge in every if badge.line in own and not badge.is_earned)
    return Badges(every, min(left, key=lambda one: (one.line.stage, -one.share), default=None))


def earned_in(user: UserContext, saved: SavedGame) -> list[Line]:
    """Empty until the game has been reviewed."""
    games = user.learner.study.badges()
    return [line for line in LINES.values() if games.get(line.id) == saved.id]
