"""The connection: opening the file safely, and repairing it when it is damaged."""

import sqlite3
import threading
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import contextmanager, suppress
from operator import methodcaller
from pathlib import Path
from typing import Any, TypeVar, cast

from filelock import FileLock

from coach_app.model.damage import Damage
from coach_app.store import faults, migrations
from coach_app.store.checks import Health, examine
from coach_app.store.copies import Copies, Statement
from coach_app.store.looking import error_code
from coach_app.store.repair import remove_set_aside, repair
from coach_app.store.replays import LONG_RECORD, Replays
from ludo_core.folders import data_folder
from ludo_core.game.gradual import completed

FILE_NAME = "ludo-coach.sqlite"
LOCK_WAIT = 1.5  # seconds
_CACHE_KILOBYTES = 12_000  # SQLite's own 2,000 would read a large group's pages many times over

_Value = TypeVar("_Value")
Steps = Generator[float, None, _Value]  # yields the share done
InTurn = Callable[[str, Callable[[], Steps[Any]]], Any]  # from an owner and work


class Database:
    """One connection, shared by every thread. It opens on first use, and again after a failure.

    The file is examined when it is first opened and whenever damage shows, and repaired if need be.
    """

    def __init__(self, path: Path | None = None, in_turn: InTurn | None = None) -> None:
        """`in_turn` reads a long record without holding up other visitors, if there are any."""
        self.path = path or data_folder() / FILE_NAME
        self._in_turn = in_turn
        self.replays = Replays()
        self.copies = Copies(self.path)
        self.damage: Damage | None = None  # what the last repair found
        # Held by a server while it runs, and by a command while it repairs.
        self.folder_lock = FileLock(self.path.with_suffix(".lock"), timeout=0, thread_local=False)
        self._connection: sqlite3.Connection | None = None
        self._lock = threading.RLock()
        self._is_examined = False
        self._doubted: set[int] = set()  # hashes of rows, so that each is examined for only once
        self._erased: list[Statement] = []  # in the open transaction
        self._deleted: set[int] = set()  # the learners whom those took

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._connected() as connection:
            return connection.execute(query, values).fetchall()

    def value(self, query: str, *values: object) -> Any:
        """The first column of the first row. None if there is no row."""
        return next((row[0] for row in self.rows(query, *values)), None)

    def read(self, reader: Callable[[Any], _Value], query: str, *values: object) -> list[_Value]:
        """What `reader` makes of each row. One that it raises ValueError for is set aside."""
        read = []
        for row in self.rows(query, *values):
            try:
                read.append(reader(row))
            except ValueError:
                self.doubt(row)
        return read

    def in_turn(self, owner: str, size: int, work: Callable[[], Steps[_Value]]) -> _Value:
        """Do work on a record of this length. A long one waits its turn."""
        if self._in_turn is None or size <= LONG_RECORD:
            return completed(work())
        return cast(_Value, self._in_turn(owner, work))

    def doubt(self, row: sqlite3.Row | None = None) -> None:
        """Have the file examined, as soon as no transaction is open."""
        with self._lock:
            if row is None or hash(row) not in self._doubted:
                self._doubted.add(hash(row))
                self._is_examined = False

    def change(self, statement: str, *values: object) -> sqlite3.Cursor:
        with self._connected() as connection:
            return connection.execute(statement, values)

    def insert(
        self, sql_table: str, row: Mapping[str, object], on_conflict: str = "ABORT"
    ) -> sqlite3.Cursor:
        names, marks = ", ".join(row), ", ".join("?" * len(row))
        statement = f"INSERT OR {on_conflict} INTO {sql_table} ({names}) VALUES ({marks})"
        return self.change(statement, *row.values())

    def erase(self, statement: str, *values: object) -> sqlite3.Cursor:
        """Delete rows for good: from the write-ahead log and the copies too, once committed."""
        with self.transaction():
            before = self._owners()
            cursor = self.change(statement, *values)
            self._erased.append((statement, values))
            self._deleted |= before.keys() - self._owners().keys()
        return cursor

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Keep every change made inside, or none. One inside another is part of the outer one."""
        with self._connected() as connection:
            if connection.in_transaction:
                yield
                return
            erased, deleted = self._erased, self._deleted = list[Statement](), set[int]()
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                yield
                owners = self._owners() if erased else {}
        if erased:
            self._erase_traces(erased, deleted, owners)

    def close(self) -> None:
        with self._lock:
            self._disconnect()
            self._is_examined = False

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _owners(self) -> dict[int, str]:
        return dict(self.rows("SELECT id, owner FROM learners"))

    def _erase_traces(
        self, erased: list[Statement], deleted: set[int], owners: dict[int, str]
    ) -> None:
        try:
            with self.copies.lock:
                self.copies.erase(erased, deleted, owners)
                if deleted:
                    remove_set_aside(self.path, min(deleted))
        except OSError as error:
            raise faults.not_erased(error, self.path.parent) from error
        self.rows("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            nested = self._connection is not None and self._connection.in_transaction
            try:
                is_missing = not (self._connection or self.path.exists())
                if is_missing or not (nested or self._is_examined):
                    self._disconnect()
                    self._examine()
                self._connection = self._connection or self._open()
                yield self._connection
            except (sqlite3.DatabaseError, OSError) as error:
                if error_code(error) in (*faults.DAMAGED, sqlite3.SQLITE_ERROR):
                    self._is_examined = False
                if nested or isinstance(error, sqlite3.ProgrammingError):
                    raise
                self._disconnect()
                raise faults.out_of_reach(error, self.path.parent) from error

    def _examine(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.copies.lock:
            health = examine(self.path, is_thorough=bool(self._doubted))
            if health is Health.BAD_ROWS:
                with suppress(OSError, sqlite3.OperationalError):  # `read` passes over them
                    self._repair()
            elif health is Health.BROKEN or (health is Health.EMPTY and self.copies.all()):
                self._repair()
        self._is_examined = True

    def _repair(self) -> None:
        with self.folder_lock:
            self.damage = repair(self.path, self.copies.newest_sound())

    def _open(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path, LOCK_WAIT, isolation_level=None, check_same_thread=False
        )
        try:
            connection.row_factory = sqlite3.Row
            connection.text_factory = methodcaller("decode", "utf-8", "replace")
            # FULL syncs the log at every commit, so that a shown throw survives a power cut.
            connection.executescript(
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON;"
                f"PRAGMA cache_size=-{_CACHE_KILOBYTES}"
            )
            migrations.migrate(connection)
            connection.execute("PRAGMA foreign_keys=ON")
        except sqlite3.Error:
            connection.close()
            raise
        return connection
