"""A few rotating copies of the database, kept beside it."""

import re
import shutil
import sqlite3
import threading
import time
from collections.abc import Collection, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from coach_app.model.errors import StoreError
from coach_app.store.checks import Health, examine
from coach_app.store.looking import looking_at

KEPT = 3

Statement = tuple[str, tuple[object, ...]]


class Copy(NamedTuple):
    number: int  # the highest is the newest, whatever the clock said
    made: int
    path: Path


class Copies:
    def __init__(self, original: Path) -> None:
        self._original = original
        self._draft = original.with_name(f"{original.stem}.copy.part")
        self.lock = threading.RLock()  # whoever holds it must not wait for the database

    def all(self) -> list[Copy]:
        """The newest first."""
        pattern = re.compile(rf"{re.escape(self._original.stem)}\.copy-(\d+)-(\d+)\.sqlite")
        named = ((pattern.fullmatch(path.name), path) for path in self._original.parent.iterdir())
        return sorted((Copy(int(m[1]), int(m[2]), path) for m, path in named if m), reverse=True)

    def newest_sound(self) -> Copy | None:
        return next((copy for copy in self.all() if _is_sound(copy.path)), None)

    def take(self) -> bool:
        """False, and the older copies stay, if the database turns out to be damaged."""
        with self.lock:
            _remove(self._draft)
            if shutil.disk_usage(self._original.parent).free < 2 * self._original.stat().st_size:
                raise OSError("the disk has too little room")  # English: for the log
            try:
                made = int(time.time())
                # From a connection of its own, so that nobody's throw waits for it.
                with (
                    looking_at(self._original) as source,
                    closing(sqlite3.connect(self._draft)) as target,
                ):
                    source.backup(target)
                    target.execute("PRAGMA journal_mode=DELETE")
                if not _is_sound(self._draft):
                    return False
                older = self.all()
                name = f"{self._original.stem}.copy-{older[0].number + 1 if older else 1}-{made}"
                self._draft.rename(self._original.with_name(f"{name}.sqlite"))
            finally:
                _remove(self._draft)
            for copy in older[KEPT - 1 :]:
                copy.path.unlink()
        return True

    def erase(
        self, statements: Sequence[Statement], deleted: Collection[int], owners: Mapping[int, str]
    ) -> None:
        """Repeat a deletion in each copy. One that cannot be changed is removed.

        Learners also follow their `owners`, so that no restore returns one to an old browser.
        """
        with self.lock:
            _remove(self._draft)
            for copy in self.all():
                try:
                    with closing(sqlite3.connect(copy.path)) as connection:
                        _erase(connection, statements, deleted, owners)
                except (sqlite3.DatabaseError, UnicodeDecodeError):
                    _remove(copy.path)


def _erase(
    copy: sqlite3.Connection,
    statements: Sequence[Statement],
    deleted: Collection[int],
    owners: Mapping[int, str],
) -> None:
    copy.executescript("PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON")
    with copy:
        for learner, owner in copy.execute("SELECT id, owner FROM learners").fetchall():
            if learner in deleted:
                copy.execute("DELETE FROM learners WHERE id = ?", (learner,))
            elif (now := owners.get(learner, owner)) != owner:
                copy.execute("UPDATE learners SET owner = ? WHERE id = ?", (now, learner))
                copy.execute("UPDATE seats SET owner = ? WHERE learner = ?", (now, learner))
        for statement, values in statements:
            copy.execute(statement, values)


def _is_sound(path: Path) -> bool:
    """Its rows are checked when one is wanted."""
    with suppress(StoreError):
        return examine(path, rows=False) is Health.SOUND
    return False


def _remove(path: Path) -> None:
    for suffix in ("", "-journal", "-wal", "-shm"):
        Path(f"{path}{suffix}").unlink(missing_ok=True)
