"""Whom a service acts for: one tab's learner."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from coach_app.jobs.engine_service import EngineService
from coach_app.jobs.live import Live
from coach_app.jobs.queue import Job, Result, Work
from coach_app.services.hosting.network import Access
from coach_app.store.learners import Learner, Learners
from lessons.path import stage_of
from ludo_core.game.position import Position


@dataclass(frozen=True)
class UserContext:
    learner: Learner
    engine: EngineService
    access: Access = field(default_factory=Access)
    live: Live = field(default_factory=Live)

    @property
    def learners(self) -> Learners:
        """Everyone who shares this learner's computer or browser."""
        return Learners(self.learner.database, self.learner.owner)

    @property
    def stage(self) -> int:
        """Of the method: the coach teaches the lines that the learner's lessons have reached."""
        return stage_of(self.learner.study.stars())

    @property
    def coach_is_ready(self) -> bool:
        return self.engine.ready.is_set()

    def coach_status(self, position: Position) -> str:
        return self.engine.status(self.learner.owner, position)

    def think(self, key: Hashable, work: Callable[[], Work[Result]]) -> Job[Result]:
        return self.engine.thinking.submit(self.learner.owner, key, work)
