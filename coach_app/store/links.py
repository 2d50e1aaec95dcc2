"""Private links, and the browser that has the computer's own learners. Only hashes are stored."""

import time

from coach_app.model.links import digest, new_secret
from coach_app.store.database import Database
from coach_app.store.learners import Learner, Learners


class Links:
    def __init__(self, database: Database) -> None:
        self._database = database

    def make(self, learner: int) -> str:
        """The secret of a new link, which takes the place of any other."""
        secret = new_secret()
        row = {"learner": learner, "digest": digest(secret), "made": time.time()}
        self._database.insert("learner_links", row, "REPLACE")
        return secret

    def made_at(self, learner: int) -> float | None:
        rows = self._database.rows("SELECT made FROM learner_links WHERE learner = ?", learner)
        return float(rows[0][0]) if rows else None

    def revoke(self, learner: int) -> None:
        self._database.change("DELETE FROM learner_links WHERE learner = ?", learner)

    def learner_of(self, secret: str) -> Learner | None:
        query = "SELECT owner, id FROM learner_links JOIN learners ON id = learner WHERE digest = ?"
        for owner, learner in self._database.rows(query, digest(secret)):
            return Learners(self._database, owner).get(learner)
        return None

    def host_browser(self) -> str | None:
        rows = self._database.rows("SELECT browser FROM host_browser")
        return str(rows[0][0]) if rows else None

    def set_host_browser(self, browser: str) -> None:
        with self._database.transaction():
            self._database.change("DELETE FROM host_browser")
            self._database.insert("host_browser", {"browser": browser})
