"""The connection: opening the file safely, and turning its failures into plain messages."""

import errno
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from coach_app.store import schema
from ludo_core.folders import data_folder
from ludo_core.game.errors import LudoError

FILE_NAME = "ludo-coach.sqlite"
LOCK_WAIT = 1.5  # seconds

_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_FULL = "the disk is full. Free some space and try again"
_READ_ONLY = "the file or its folder is read-only. Allow writing to it and try again"
_LOCKED = "another program has locked the file. Close it and try again"
_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "the disk reported a fault, or is full. Check it and try again",
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: "the file cannot be opened. Check that its folder allows writing",
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
}
_SYSTEM_CAUSES = {errno.ENOSPC: _FULL, errno.EACCES: _READ_ONLY, errno.EROFS: _READ_ONLY}


class StoreError(LudoError):
    """Saved data cannot be read or written just now. Nothing has been changed."""


class Database:
    """One connection, shared by every thread. It opens on first use, and again after a failure."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_folder() / FILE_NAME
        self.set_aside: Path | None = None  # where a damaged file was put
        self._connection: sqlite3.Connection | None = None
        self._lock = threading.RLock()

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._connected() as connection:
            return connection.execute(query, values).fetchall()

    def change(self, statement: str, *values: object) -> sqlite3.Cursor:
        with self._connected() as connection:
            return connection.execute(statement, values)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Keep every change made inside, or none."""
        with self._connected() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            yield

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            nested = self._connection is not None and self._connection.in_transaction
            try:
                self._connection = self._connection or self._open()
                yield self._connection
            except (sqlite3.DatabaseError, OSError) as error:
                if nested or isinstance(error, sqlite3.ProgrammingError):
                    raise
                self.close()
                raise StoreError(f"Saved games are out of reach: {self._cause(error)}.") from error

    def _cause(self, error: Exception) -> str:
        if isinstance(error, OSError):
            return _SYSTEM_CAUSES.get(error.errno or 0, f"{error.strerror} ({self.path.parent})")
        if _code(error) in _DAMAGED:
            return "the file is damaged. Reload the page to set it aside and start a new one"
        if isinstance(error, sqlite3.IntegrityError):
            return "this learner has been deleted. Reload the page"
        return _CAUSES.get(_code(error), str(error))

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.path.exists() and not self._is_sound():
            self._put_aside()
        connection = sqlite3.connect(
            self.path, LOCK_WAIT, isolation_level=None, check_same_thread=False
        )
        try:
            connection.row_factory = sqlite3.Row
            # With a write-ahead log, a commit survives the death of the process with no wait.
            connection.executescript(
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL;"
                "PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON"
            )
            done = connection.execute("PRAGMA user_version").fetchone()[0]
            for version, script in enumerate(schema.MIGRATIONS[done:], start=done + 1):
                connection.executescript(
                    f"BEGIN IMMEDIATE; {script}; PRAGMA user_version={version};"
                    f"PRAGMA application_id={schema.APPLICATION_ID}; COMMIT"
                )
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _is_sound(self) -> bool:
        """Look without writing, so that a newer or a damaged file stays exactly as it is."""
        address = f"{self.path.absolute().as_uri()}?mode=ro"
        try:
            with closing(sqlite3.connect(address, LOCK_WAIT, uri=True)) as look:
                application, version, tables = (
                    look.execute(query).fetchone()[0]
                    for query in (
                        "PRAGMA application_id",
                        "PRAGMA user_version",
                        "SELECT count(*) FROM sqlite_master",
                    )
                )
                if version > schema.VERSION:
                    raise StoreError(
                        f"Your saved games are from a newer Ludo Coach (format {version}), and "
                        "have been left untouched. Upgrade Ludo Coach to open them."
                    )
                ours = application == schema.APPLICATION_ID or not (tables or version)
                return ours and look.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok"
        except UnicodeDecodeError:
            return False
        except sqlite3.DatabaseError as error:
            if _code(error) not in (*_DAMAGED, sqlite3.SQLITE_ERROR):
                raise
            return False

    def _put_aside(self) -> None:
        stamp = f"{time.strftime('%Y-%m-%d')}-{secrets.token_hex(3)}"
        kept = self.path.with_name(f"{self.path.stem}.damaged-{stamp}.sqlite")
        for suffix in ("-wal", "-shm", ""):
            if (part := Path(f"{self.path}{suffix}")).exists():
                part.rename(f"{kept}{suffix}")
        self.set_aside = kept


def _code(error: Exception) -> int:
    code: int = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF
