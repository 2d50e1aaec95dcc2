"""What one running app has: an address, a database and an engine."""

import logging
import threading
from contextlib import suppress

from filelock import Timeout

from coach_app.jobs.copying import Copying
from coach_app.jobs.engine_service import EngineService
from coach_app.jobs.live import Live
from coach_app.jobs.machine import Machine
from coach_app.jobs.reading import Reading
from coach_app.jobs.review_backlog import ReviewBacklog
from coach_app.jobs.timers import Timers
from coach_app.services.hosting.damage_report import damage_report
from coach_app.services.hosting.network import Hosting
from coach_app.services.tables import timekeeping
from coach_app.store.database import Database
from coach_app.store.learners import Learners
from coach_app.store.links import Links
from ludo_core.game.errors import LudoError
from ludo_core.words import say


class App:
    def __init__(self, hosting: Hosting | None = None, machine: Machine | None = None) -> None:
        self.hosting = hosting or Hosting()
        self.database = Database(in_turn=Reading(machine).wait_for)
        self._copying = Copying(self.database)
        self.engine = EngineService(machine)
        self.backlog = ReviewBacklog(self.database, self.engine)
        self.is_host_link_used = False
        timers = Timers(lambda key: timekeeping.tend(self.database, self.engine, self.live, key))
        self.live: Live = Live(timers.wake)

    def open(self) -> None:
        """Become the one server of the data folder, and keep copies of it until `close`."""
        with suppress(OSError):  # every page says so if the folder cannot be written to
            try:
                self.database.path.parent.mkdir(parents=True, exist_ok=True)
                self.database.folder_lock.acquire()
            except Timeout:
                raise LudoError(
                    say(
                        "Ludo Coach is already running with the saved games in "
                        "{folder}. Use that one, or stop it first.",
                        folder=self.database.path.parent,
                    )
                ) from None
        threading.Thread(
            target=self._copying.run, args=(self._log_damage,), name="copies", daemon=True
        ).start()

    def _log_damage(self) -> None:
        """With the names and the folder, which a shared server's pages leave out."""
        with suppress(LudoError):
            logging.getLogger(__name__).warning(damage_report(self.database))

    def close(self) -> None:
        self._copying.stop()
        self.database.close()
        self.database.folder_lock.release()

    def owner_for(self, identity: str | None, is_guest: bool = False) -> str | None:
        """Whose learners a browser has, from the hash of its cookie. None if it needs one."""
        if is_guest:
            return identity
        if not self.hosting.shared:
            return ""
        return "" if identity and identity == Links(self.database).host_identity() else identity

    def learners(self, owner: str) -> Learners:
        return Learners(self.database, owner)
