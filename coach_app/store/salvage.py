"""Copying every row that can still be read out of a damaged database."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from coach_app.model.settings import Settings
from coach_app.store import migrations, schema

_MOST_MISSES = 20_000  # unreadable rows in a run, after which the rest of a table is given up
_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError)


def salvage(damaged: Path, fresh: Path) -> int:
    """Make `fresh` a sound database of the same version, and say how many learners it has."""
    address = f"{damaged.absolute().as_uri()}?mode=ro"
    with (
        closing(sqlite3.connect(address, uri=True)) as old,
        closing(sqlite3.connect(fresh, isolation_level=None)) as new,
    ):
        if not (version := _version_of(old)):
            return 0
        migrations.migrate(new, version)
        with new:
            new.execute("BEGIN")
            query = (
                "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
            )
            for (table,) in new.execute(query).fetchall():
                width = len(new.execute(f"PRAGMA table_info({table})").fetchall())
                insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * width)})"
                for row in _readable_rows(old, table):
                    with suppress(sqlite3.IntegrityError, sqlite3.ProgrammingError):
                        new.execute(insert, row)
            _mend_references(new, version)
            _retire_ids(old, new)
        count: int = new.execute("SELECT count(*) FROM learners").fetchone()[0]
        return count


def _version_of(old: sqlite3.Connection) -> int | None:
    with suppress(*_UNREADABLE):
        old.execute("PRAGMA writable_schema=ON")  # lets SQLite read a file that was cut short
        if old.execute("PRAGMA application_id").fetchone()[0] == schema.APPLICATION_ID:
            return max(int(old.execute("PRAGMA user_version").fetchone()[0]), 0)
    return None


def _readable_rows(old: sqlite3.Connection, table: str) -> Iterator[tuple[Any, ...]]:
    """One at a time and without indexes, so that a bad page costs only its own rows."""
    query = f"SELECT rowid, * FROM {table} NOT INDEXED WHERE rowid > ? ORDER BY rowid LIMIT 1"
    last = misses = 0
    while misses < _MOST_MISSES and last < 2**62:
        try:
            row = old.execute(query, (last,)).fetchone()
        except _UNREADABLE:
            last, misses = last + 1, misses + 1
            continue
        if row is None:
            return
        last, misses = max(row[0], last + 1), 0 if row[0] > last else misses + 1
        yield row[1:]


def _mend_references(new: sqlite3.Connection, version: int) -> None:
    """Give a learner back to rows that have lost theirs, and drop what has lost its game."""
    if version > 1:
        new.execute(
            "INSERT OR IGNORE INTO learner_games (learner, game, sequence) "
            "SELECT learner, game, 0 FROM seats WHERE learner IS NOT NULL"
        )
    for table, rowid, parent, _ in new.execute("PRAGMA foreign_key_check").fetchall():
        if parent != "learners":
            new.execute(f"DELETE FROM {table} WHERE rowid = ?", (rowid,))
            continue
        owner = "(SELECT owner FROM seats WHERE learner = lost.learner)" if version > 1 else "NULL"
        new.execute(
            f"INSERT OR IGNORE INTO learners SELECT learner, coalesce({owner}, ''), "
            f"'Recovered ' || learner, ?, 0 FROM {table} AS lost "
            "WHERE rowid = ? AND typeof(learner) = 'integer'",
            (Settings().model_dump_json(), rowid),
        )


def _retire_ids(old: sqlite3.Connection, new: sqlite3.Connection) -> None:
    """An open tab may still hold the id of a deleted learner, which must not become another's."""
    for _, highest in _readable_rows(old, "sqlite_sequence"):
        if isinstance(highest, int):
            new.execute("UPDATE sqlite_sequence SET seq = max(seq, ?)", (highest,))
