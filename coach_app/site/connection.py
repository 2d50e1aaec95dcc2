"""The worker's end of a tab's connection. `web/site/worker.js` calls it, one call at a time."""

import io
import logging
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from coach_app.services.app import App
from coach_app.services.hosting.network import Access
from coach_app.site.machine import OneThread
from coach_app.ui.messages import Action, Opening, read_message
from coach_app.ui.routes import WITHOUT_A_SERVER
from coach_app.ui.tab import Tab
from lessons.path import standings
from ludo_core.game.errors import LudoError


class Connection:
    def __init__(self, app: App, machine: OneThread) -> None:
        self._database, self._backlog, self._machine = app.database, app.backlog, machine
        self._tab = Tab(app, None, Access(app.hosting), self)
        self._tab.routes = WITHOUT_A_SERVER
        self._reviews: Iterator[object] = iter(())
        self._offered: bytes | None = None
        self._mark: tuple[int, ...] = ()  # of the database, when its contents were last taken

    def hear(self, text: str, file: bytes | None = None) -> str | None:
        """The screen that answers a message."""
        match message := read_message(text):
            case Opening():
                return self._tab.open(message)
            case Action():
                return self._tab.act(message, None if file is None else io.BytesIO(file))
        return None

    def start_over(self) -> str | None:
        """A screen in place of the last, whose changes could not be kept."""
        self._tab.forget_page()
        self._tab.refresh()
        return self._tab.news()

    def work(self) -> bool:
        """Do a little of whatever is waiting. False if nothing is."""
        try:
            with suppress(LudoError):
                if self._machine.take_turn() or next(self._reviews, None):
                    return True
        except Exception:  # which must not end the game that is being played
            logging.getLogger(__name__).exception("The queue of reviews failed")
        self._reviews = self._backlog.reviews()
        return False

    def things_done(self) -> int:
        """The learner's finished lessons and games, which is what they have to lose."""
        with suppress(LudoError):
            learner = self._tab.user().learner
            lessons = sum(one.is_complete for one in standings(learner.study.stars()).values())
            return lessons + sum(learner.games.result_counts().values())
        return 0

    def wake(self) -> None:
        """Only a table has news."""

    def offer(self, name: str, content: bytes) -> str:
        """The file goes to the page with the screen, so its name is address enough."""
        self._offered = content
        return name

    def take_offered(self) -> bytes | None:
        content, self._offered = self._offered, None
        return content

    def changed_database(self) -> bytes | None:
        """The whole file, unless it is as it was when last asked."""
        with suppress(LudoError):  # the screen says what is wrong with it
            self._database.rows("PRAGMA wal_checkpoint(TRUNCATE)")
            file = self._database.path.stat()
            changes = self._database.rows("SELECT total_changes()")[0][0]
            before, self._mark = self._mark, (changes, file.st_size, file.st_mtime_ns)
            if self._mark != before:
                return self._database.path.read_bytes()
        return None

    def adopt_database(self, content: bytes) -> None:
        """As the browser has stored it."""
        path = self._database.path
        self._database.close()
        path.parent.mkdir(parents=True, exist_ok=True)
        for suffix in ("-wal", "-shm"):
            Path(f"{path}{suffix}").unlink(missing_ok=True)
        path.write_bytes(content)
        self._mark = ()
