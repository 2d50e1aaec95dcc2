"""What one running app has: an address, a database and an engine."""

from coach_app.jobs.engine_service import EngineService
from coach_app.jobs.live import Live
from coach_app.jobs.review_backlog import ReviewBacklog
from coach_app.jobs.timers import Timers
from coach_app.services import table_keeping
from coach_app.services.hosting import Hosting
from coach_app.store.database import Database
from coach_app.store.learners import Learner, Learners
from coach_app.store.links import Links
from ludo_core.game.text import counted

__all__ = ["App", "Learner", "Learners", "damage_report"]


class App:
    def __init__(self, hosting: Hosting | None = None) -> None:
        self.hosting = hosting or Hosting()
        self.database = Database()
        self.engine = EngineService()
        self.backlog = ReviewBacklog(self.database, self.engine)
        self.is_host_link_used = False
        timers = Timers(lambda key: table_keeping.tend(self.database, self.engine, self.live, key))
        self.live: Live = Live(timers.wake)

    def owner_for(self, browser: str | None) -> str | None:
        """Whose learners a browser has. None for one that cannot be told apart."""
        if not self.hosting.shared:
            return ""
        return "" if browser and browser == Links(self.database).host_browser() else browser

    def learners(self, owner: str) -> Learners:
        return Learners(self.database, owner)


def damage_report(database: Database, *, shared: bool = False) -> str:
    """What became of a damaged file, if there was one. A visitor is not told the folder."""
    kept = database.set_aside
    if kept is None:
        return ""
    outcome = "Nothing could be read, so you start afresh."
    if database.salvaged:
        outcome = f"All that could be read was kept, for {counted(database.salvaged, 'learner')}."
    place = kept.name if shared else kept
    return f"The saved games were damaged. {outcome} The old file is {place}."
