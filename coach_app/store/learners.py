"""The learners of one owner: a computer, or on a shared server a browser."""

import time

from coach_app.store.database import Database
from coach_app.store.games import Games
from coach_app.store.mistakes import Mistakes
from coach_app.store.seats import clean_name
from coach_app.store.settings import Settings
from coach_app.store.study import Study
from ludo_core.game.errors import LudoError

FIRST_NAME = "Player"
MAX_LEARNERS = 50


class Learner:
    """One learner, and the way to all that is saved for them."""

    def __init__(self, database: Database, learner_id: int, name: str, settings: Settings) -> None:
        self.database, self.id, self.name, self.settings = database, learner_id, name, settings
        self.games = Games(database, learner_id)
        self.study = Study(database, learner_id)
        self.mistakes = Mistakes(database, learner_id)

    def change_settings(self, **changes: object) -> None:
        settings = Settings.model_validate(self.settings.model_dump() | changes)
        self.database.change(
            "UPDATE learners SET settings = ? WHERE id = ?", settings.model_dump_json(), self.id
        )
        self.settings = settings


class Learners:
    def __init__(self, database: Database, owner: str = "") -> None:
        self.database, self._owner = database, owner

    def all(self) -> list[Learner]:
        """The current learner first."""
        rows = self.database.rows(
            "SELECT id, name, settings FROM learners WHERE owner = ? ORDER BY chosen DESC, id DESC",
            self._owner,
        )
        return [
            Learner(self.database, learner_id, name, Settings.model_validate_json(settings))
            for learner_id, name, settings in rows
        ]

    def current(self) -> Learner:
        if known := self.all():
            return known[0]
        with self.database.transaction():
            return (self.all() or [self.add(FIRST_NAME)])[0]

    def add(self, name: str, settings: Settings | None = None) -> Learner:
        """A new learner, who becomes the current one."""
        name, settings = self._unused(name), settings or Settings()
        if len(self.all()) >= MAX_LEARNERS:
            raise LudoError(f"There is room for {MAX_LEARNERS} learners. Delete one first.")
        added = self.database.change(
            "INSERT INTO learners (owner, name, settings, chosen) VALUES (?, ?, ?, ?)",
            *(self._owner, name, settings.model_dump_json(), time.time()),
        )
        return Learner(self.database, added.lastrowid or 0, name, settings)

    def choose(self, learner_id: int) -> None:
        self._change("UPDATE learners SET chosen = ?", learner_id, time.time())

    def rename(self, learner_id: int, name: str) -> None:
        self._change("UPDATE learners SET name = ?", learner_id, self._unused(name, learner_id))

    def delete(self, learner_id: int) -> None:
        self._change("DELETE FROM learners", learner_id)

    def is_taken(self, name: str, but_by: int | None = None) -> bool:
        return any(o.name.casefold() == name.casefold() and o.id != but_by for o in self.all())

    def _unused(self, name: str, but_by: int | None = None) -> str:
        name = clean_name(name)
        if self.is_taken(name, but_by):
            raise LudoError("Another learner already has that name.")
        return name

    def _change(self, statement: str, learner_id: int, *values: object) -> None:
        statement += " WHERE owner = ? AND id = ?"
        self.database.change(statement, *values, self._owner, learner_id)
