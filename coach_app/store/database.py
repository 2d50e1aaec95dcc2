"""The connection: opening the file safely, and turning its failures into plain messages."""

import errno
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from coach_app.model.errors import StoreError
from coach_app.store import migrations, schema
from coach_app.store.salvage import salvage
from ludo_core.folders import data_folder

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


class Database:
    """One connection, shared by every thread. It opens on first use, and again after a failure."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_folder() / FILE_NAME
        self.set_aside: Path | None = None  # where a damaged file was put
        self.salvaged = 0  # how many learners were saved from it
        self._connection: sqlite3.Connection | None = None
        self._lock = threading.RLock()

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._connected() as connection:
            return connection.execute(query, values).fetchall()

    def change(self, statement: str, *values: object) -> sqlite3.Cursor:
        with self._connected() as connection:
            return connection.execute(statement, values)

    def insert(
        self, table: str, row: Mapping[str, object], on_conflict: str = "ABORT"
    ) -> sqlite3.Cursor:
        names, marks = ", ".join(row), ", ".join("?" * len(row))
        statement = f"INSERT OR {on_conflict} INTO {table} ({names}) VALUES ({marks})"
        return self.change(statement, *row.values())

    def erase(self, statement: str, *values: object) -> None:
        """Delete rows, and empty the write-ahead log, which would still hold copies of them."""
        self.change(statement, *values)
        self.rows("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Keep every change made inside, or none. One inside another is part of the outer one."""
        with self._connected() as connection:
            if connection.in_transaction:
                yield
                return
            with connection:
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
            return "the file is damaged. Reload the page to save what can be read from it"
        if isinstance(error, sqlite3.IntegrityError):
            return "this learner has been deleted. Reload the page"
        return _CAUSES.get(_code(error), str(error))

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.path.exists() and not self._is_sound():
            self._replace_damaged()
        connection = sqlite3.connect(
            self.path, LOCK_WAIT, isolation_level=None, check_same_thread=False
        )
        try:
            connection.row_factory = sqlite3.Row
            # FULL syncs the log at every commit, so that a shown throw survives a power cut.
            connection.executescript(
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON"
            )
            migrations.migrate(connection)
            connection.execute("PRAGMA foreign_keys=ON")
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
                if version > migrations.VERSION:
                    raise StoreError(
                        f"Your saved games are from a newer Ludo Coach (format {version}), and "
                        "have been left untouched. Upgrade Ludo Coach to open them."
                    )
                ours = application == schema.APPLICATION_ID or not (tables or version)
                # quick_check would miss an index that disagrees with its table.
                return ours and look.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok"
        except UnicodeDecodeError:
            return False
        except sqlite3.DatabaseError as error:
            if _code(error) not in (*_DAMAGED, sqlite3.SQLITE_ERROR):
                raise
            return False

    def _replace_damaged(self) -> None:
        """Keep the damaged file under another name, and put what could be read in its place."""
        stamp = f"{time.strftime('%Y-%m-%d')}-{secrets.token_hex(3)}"
        kept = self.path.with_name(f"{self.path.stem}.damaged-{stamp}.sqlite")
        draft = self.path.with_name(f"{self.path.name}.{stamp}.part")
        try:
            salvaged = salvage(self.path, draft)
            for suffix in ("-wal", "-shm", ""):
                if (part := Path(f"{self.path}{suffix}")).exists():
                    part.rename(f"{kept}{suffix}")
            draft.rename(self.path)
        finally:
            draft.unlink(missing_ok=True)
        self.set_aside, self.salvaged = kept, salvaged


def _code(error: Exception) -> int:
    code: int = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF
