"""All that a screen may use on one visitor's behalf."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass

from coach_app.jobs.engine_service import EngineService
from coach_app.jobs.queue import BusyError, Job, Result, Steps
from coach_app.jobs.reviews import review_and_file
from coach_app.store.learners import Learner
from coach_app.store.saved_game import SavedGame
from ludo_core.coach.review import Review
from ludo_core.engine.evaluation import is_exact
from ludo_core.game.position import Position


@dataclass(frozen=True)
class UserContext:
    learner: Learner
    engine: EngineService
    owner: str = ""

    @property
    def coach_is_ready(self) -> bool:
        return self.engine.ready.is_set()

    def coach_status(self, position: Position) -> str:
        return self.engine.status(self.owner, position)

    def think(self, key: Hashable, work: Callable[[], Steps[Result]]) -> Job[Result]:
        return self.engine.thinking.submit(self.owner, key, work)

    def review(self, saved: SavedGame) -> Job[Review] | None:
        """The game's review, started if need be. None while the coach cannot take it on."""
        if self.coach_is_ready:
            key = saved.id, saved.revision, is_exact(saved.game.positions[-2:][0])
            with suppress(BusyError):
                return self.think(key, lambda: review_and_file(self.learner, saved))
        return None

    def catch_up_on_reviews(self) -> bool:
        """Review the newest finished game that has not been. True while there is work to do."""
        for game_id in self.learner.study.unreported():
            saved = self.learner.games.load(game_id)
            if saved and saved.people:
                job = self.review(saved)
                if job is None or not job.done.is_set():
                    return True
        return False
