"""Private links, recovery codes, and the host's browser. Only hashes are stored."""

import time

from coach_app.model.links import RECOVERY_CODE_LENGTH, digest, new_code, new_secret
from coach_app.store import roll
from coach_app.store.database import Database
from coach_app.store.learners import Learner


class _Secrets:
    """One kind of secret that stands for a learner. Each has one at most."""

    _sql_table: str

    def __init__(self, database: Database) -> None:
        self._database = database

    def made_at(self, learner: int) -> float | None:
        query = f"SELECT made FROM {self._sql_table} WHERE learner = ?"
        return self._database.value(query, learner) or None

    def revoke(self, learner: int) -> None:
        self._database.erase(f"DELETE FROM {self._sql_table} WHERE learner = ?", learner)

    def learner_of(self, secret: str) -> Learner | None:
        query = f"SELECT learner FROM {self._sql_table} WHERE digest = ?"
        return roll.find(self._database, self._database.value(query, digest(secret)))

    def _keep(self, learner: int, secret: str) -> str:
        row = {"learner": learner, "digest": digest(secret), "made": time.time()}
        with self._database.transaction():
            if self.made_at(learner) is not None:
                self.revoke(learner)  # from the copies too
            self._database.insert(self._sql_table, row)
        return secret


class RecoveryCodes(_Secrets):
    _sql_table = "recovery_codes"

    def make(self, learner: int) -> str:
        """A new code, which takes the place of any other."""
        return self._keep(learner, new_code(RECOVERY_CODE_LENGTH))


class Links(_Secrets):
    _sql_table = "learner_links"

    def make(self, learner: int) -> str:
        """The secret of a new link, which takes the place of any other."""
        return self._keep(learner, new_secret())

    def host_identity(self) -> str | None:
        return self._database.value("SELECT browser FROM host_browser") or None

    def set_host_identity(self, identity: str) -> None:
        with self._database.transaction():
            self._database.erase("DELETE FROM host_browser")
            self._database.insert("host_browser", {"browser": identity})
