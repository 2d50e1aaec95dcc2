"""Reviewing every game that has a result, whether or not anyone is looking.

The queue is the database's own index of results with no report. So a game joins it in the
transaction that ends it, and is still in it after a restart.
"""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import suppress

from cachetools import TTLCache

from coach_app.jobs.engine_service import EngineService
from coach_app.jobs.queue import BusyError, Job
from coach_app.jobs.reviews import start_review
from coach_app.model.errors import StoreError, UnreadableGameError
from coach_app.model.saved_game import SavedGame
from coach_app.store.database import Database
from coach_app.store.games import Games
from coach_app.store.study import Study, awaiting_review
from ludo_core.coach.review import Review

_OWNER = "backlog"  # one share of the thinking thread, like any visitor
_LOOK_SECONDS = 2
_LEFT_SECONDS = 60  # after which a game that is won, and not over, is taken to have been left
_RETRY_SECONDS = 60


class ReviewBacklog:
    def __init__(self, database: Database, engine: EngineService) -> None:
        self._database, self._engine = database, engine
        self._stopping = threading.Event()
        self._settled: TTLCache[tuple[int, int], bool] = TTLCache(100_000, _RETRY_SECONDS)
        self._begun: TTLCache[str, bool] = TTLCache(10_000, _RETRY_SECONDS)
        self._failed: TTLCache[tuple[str, int], bool] = TTLCache(10_000, 10 * _RETRY_SECONDS)

    def run(self) -> None:
        """Until `stop` is called."""
        while not self._stopping.wait(_LOOK_SECONDS):
            try:
                while self._engine.ready.is_set() and self.take_turns():
                    pass
            except (BusyError, StoreError):
                continue
            except Exception:
                logging.getLogger(__name__).exception("The queue of reviews failed")
                self._stopping.wait(_RETRY_SECONDS)

    def stop(self) -> None:
        self._stopping.set()

    def take_turns(self) -> int:
        """Review one game of each learner who has any waiting, and say how many that was."""
        return sum(job.done.wait() for job in self.reviews())

    def reviews(self) -> Iterator[Job[Review]]:
        """Start each of those in turn. One must be done before the next is asked for."""
        for learner, owner, latest in awaiting_review(self._database):
            if self._stopping.is_set() or (learner, latest) in self._settled:
                continue
            saved = self._next_game(learner, owner)
            if saved and saved.is_long:
                self._begin_long_review(owner, saved)
            elif saved:
                yield from self._review(learner, saved)
            else:
                self._settled[learner, latest] = True

    def _next_game(self, learner: int, owner: str) -> SavedGame | None:
        for game_id in Study(self._database, learner).unreported():
            if game_id in self._begun:
                continue
            with suppress(UnreadableGameError):
                saved = Games(self._database, learner, owner).load(game_id)
                if saved and saved.colour_of(learner) and self._is_due(saved):
                    return saved
        return None

    def _is_due(self, saved: SavedGame) -> bool:
        is_left = abs(time.time() - saved.updated) >= _LEFT_SECONDS
        return (saved.is_over or is_left) and (saved.id, saved.revision) not in self._failed

    def _review(self, learner: int, saved: SavedGame) -> Iterator[Job[Review]]:
        thinking, database = self._engine.thinking, self._database
        job = start_review(thinking, _OWNER, database, saved)
        yield job
        if saved.id in Study(database, learner).unreported():
            thinking.forget(job)
            self._failed[saved.id, saved.revision] = True

    def _begin_long_review(self, owner: str, saved: SavedGame) -> None:
        """It comes out of its owner's share, and the other games do not wait for it."""
        self._begun[saved.id] = True
        with suppress(BusyError):
            start_review(self._engine.thinking, owner, self._database, saved)
