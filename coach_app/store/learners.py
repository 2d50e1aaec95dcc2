"""The learners of one owner: a computer, or on a shared server a browser."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from weakref import WeakSet

from pydantic import ValidationError

from coach_app.model import limits
from coach_app.model.letters import cut_short
from coach_app.model.names import shown_name, stored_name
from coach_app.model.seats import MAX_NAME, UNNAMED, Seat, clean_name
from coach_app.model.settings import FOR_A_NEW_LEARNER, Settings
from coach_app.store.database import Database
from coach_app.store.games import Games
from coach_app.store.mistakes import Mistakes
from coach_app.store.storage import check_storage
from coach_app.store.study import Study
from ludo_core.game.errors import LudoError
from ludo_core.words import say, say_count

DRAFT = "draft"  # stands for the owner while a learner is imported; no browser can have it
_DRAFT_SECONDS = 24 * 3600  # after which a draft is taken to be left over from a crash
# A learner's guests go with them, unless the game is also in the list of someone who stays.
_MOVE_SEATS = """
    UPDATE seats SET owner = ?1
    WHERE owner = ?2 AND game IN (SELECT game FROM learner_games WHERE learner = ?3)
    AND (learner = ?3 OR learner IS NULL AND NOT EXISTS (
        SELECT 1 FROM learner_games AS other JOIN learners ON id = other.learner
        WHERE other.game = seats.game AND learners.owner = ?2))
"""


class Learner:
    """One learner, and the way to all that is saved for them. An id is never used again."""

    def __init__(
        self, database: Database, owner: str, learner_id: int, name: str, settings: Settings
    ) -> None:
        self.database, self.owner, self.id = database, owner, learner_id
        self.name, self.settings = shown_name(name), settings
        self.games = Games(database, learner_id, owner)
        self.study = Study(database, learner_id)
        self.mistakes = Mistakes(database, learner_id)

    @property
    def is_unnamed(self) -> bool:
        return self.name == UNNAMED

    @property
    def seat(self) -> Seat:
        """This learner in a game."""
        typed = stored_name(self.name)
        return Seat(typed, learner=self.id, owner=self.owner, is_unnamed=self.is_unnamed)

    def change_settings(self, **changes: object) -> None:
        settings = Settings.model_validate(self.settings.model_dump() | changes)
        self.database.change(
            "UPDATE learners SET settings = ? WHERE id = ?", settings.model_dump_json(), self.id
        )
        self.settings = settings


_imports: WeakSet[Learner] = WeakSet()  # the drafts that this process is filling


class Learners:
    def __init__(self, database: Database, owner: str = "") -> None:
        self.database, self.owner = database, owner

    def all(self) -> list[Learner]:
        """The one chosen last comes first."""
        return self._select("ORDER BY chosen DESC, id DESC")

    def get(self, learner_id: int) -> Learner | None:
        """None if they have been deleted, or are another owner's."""
        return next(iter(self._select("AND id = ?", learner_id)), None)

    def current(self) -> Learner:
        """The learner whom a new tab opens with: the one chosen last, or else a first one."""
        if known := self.all():
            return known[0]
        with self.database.transaction():
            return (self.all() or [self.add(UNNAMED)])[0]

    def add(self, name: str, settings: Settings | None = None) -> Learner:
        """A new learner, who counts as the one chosen last."""
        settings = settings or FOR_A_NEW_LEARNER
        with self.database.transaction():
            name = self._unused(name)
            self.check_room()
            added = self._insert(self.owner, name, settings, self._latest_time())
        return Learner(self.database, self.owner, added, name, settings)

    @contextmanager
    def drafting(self, name: str, settings: Settings) -> Iterator[Learner]:
        """A learner whom nobody sees. Unless `adopt` is called inside, nothing of them is kept."""
        database, now = self.database, time.time()
        if not _imports:  # or a clock that jumps would make one under way look left over
            query = "DELETE FROM learners WHERE owner = ? AND chosen < ?"
            database.change(query, DRAFT, now - _DRAFT_SECONDS)
        draft_id = self._insert(DRAFT, name, settings, now)
        draft = Learner(database, self.owner, draft_id, name, settings)
        _imports.add(draft)
        try:
            yield draft
        finally:
            _imports.discard(draft)
            database.change("DELETE FROM learners WHERE owner = ? AND id = ?", DRAFT, draft_id)

    def adopt(self, draft: Learner) -> Learner:
        """Make a draft one of these learners."""
        with self.database.transaction():
            self.check_room()
            check_storage(self.database, self.owner, arriving=draft.id)
            return self.take(draft)

    def take(self, learner: Learner) -> Learner:
        """Bring in another owner's learner, with their seats. A taken name gets a number."""
        wanted, database = learner.name, self.database
        names = (f"{cut_short(wanted, MAX_NAME - 3)} {n}" if n > 1 else wanted for n in count(1))
        with database.transaction():
            name = next(name for name in names if self.named(name) is None)
            database.change(
                "UPDATE learners SET owner = ?, name = ?, chosen = ? WHERE id = ?",
                *(self.owner, stored_name(name), self._latest_time(), learner.id),
            )
            if learner.owner != self.owner:
                database.change(_MOVE_SEATS, self.owner, learner.owner, learner.id)
        return Learner(database, self.owner, learner.id, name, learner.settings)

    def check_room(self) -> None:
        if len(self.all()) >= limits.LEARNERS:
            raise LudoError(
                say_count(
                    "There is room for {count} learner. Delete one first.",
                    "There is room for {count} learners. Delete one first.",
                    limits.LEARNERS,
                )
            )

    def choose(self, learner_id: int) -> None:
        self._set("chosen", self._latest_time(), learner_id)

    def rename(self, learner_id: int, name: str) -> None:
        self._set("name", stored_name(self._unused(name, learner_id)), learner_id)

    def delete(self, learner_id: int) -> None:
        query = "DELETE FROM learners WHERE owner = ? AND id = ?"
        self.database.erase(query, self.owner, learner_id)

    def forget(self, learner_id: int) -> None:
        """Delete one who has nothing worth erasing from the copies."""
        query = "DELETE FROM learners WHERE owner = ? AND id = ?"
        self.database.change(query, self.owner, learner_id)

    def named(self, name: str) -> Learner | None:
        return next((one for one in self.all() if one.name.casefold() == name.casefold()), None)

    def _insert(self, owner: str, name: str, settings: Settings, chosen: float) -> int:
        row = {"owner": owner, "name": stored_name(name), "settings": settings.model_dump_json()}
        return self.database.insert("learners", row | {"chosen": chosen}).lastrowid or 0

    def _unused(self, name: str, but_by: int | None = None) -> str:
        name = clean_name(name)
        if (other := self.named(name)) and other.id != but_by:
            raise LudoError(say("Another learner already has that name."))
        return name

    def _latest_time(self) -> float:
        """Now, or later still if the clock has been put back since a learner was chosen."""
        query = "SELECT max(chosen) FROM learners WHERE owner = ?"
        return max(time.time(), (self.database.value(query, self.owner) or 0) + 0.001)

    def _set(self, column: str, value: object, learner_id: int) -> None:
        query = f"UPDATE learners SET {column} = ? WHERE owner = ? AND id = ?"
        self.database.change(query, value, self.owner, learner_id)

    def _select(self, ending: str, *values: object) -> list[Learner]:
        query = f"SELECT id, name, settings FROM learners WHERE owner = ? {ending}"
        return [
            Learner(self.database, self.owner, learner_id, name, _settings(settings))
            for learner_id, name, settings in self.database.rows(query, self.owner, *values)
        ]


def _settings(stored: str) -> Settings:
    try:
        return Settings.model_validate_json(stored)
    except ValidationError:
        return FOR_A_NEW_LEARNER  # damaged settings must not lock a learner out of their games
