"""Whether a database is sound: its pages, its tables, and each row."""

import sqlite3
from collections.abc import Callable, Mapping
from enum import Enum, auto
from pathlib import Path
from typing import Any

from coach_app.model.drill import Drill, read_drill
from coach_app.model.help import Coaching
from coach_app.model.seats import read_sides
from coach_app.model.settings import Settings
from coach_app.model.study import Report, Schedule
from coach_app.store.layouts import SqlTable, definitions, stated_layout
from coach_app.store.looking import is_damage, looking_at
from coach_app.store.values import read_die, read_id, read_question, read_stars, read_table

Values = Mapping[str, Any]  # a row, by column

_LATEST = 2**35  # every REAL column holds a time
_WRITE_VERSION = 18  # the byte of the header that, above 2, makes SQLite refuse to write

# By table and column. Each raises ValueError for what the app could not use.
_READERS: dict[str, dict[str, Callable[[Any], object]]] = {
    "learners": {"settings": Settings.model_validate_json},
    "games": {"coaching": Coaching.model_validate_json, "die": read_die, "sides": read_sides},
    "learner_games": {"report": Report.model_validate_json},
    "exercises": {"lesson": read_id, "exercise": read_id, "stars": read_stars},
    "exercise_attempts": {"lesson": read_id, "exercise": read_id},
    "attempts": {"puzzle": read_id},
    "badges": {"line": read_id},
    "mistakes": {"card": Schedule.model_validate_json, "die": read_die},
}


class Health(Enum):
    SOUND = auto()
    EMPTY = auto()
    BAD_ROWS = auto()  # the other rows can be used as they are
    BROKEN = auto()


def faulty_columns(sql_table: SqlTable, row: Values, *, is_thorough: bool = True) -> list[str]:
    """Only a thorough look sets up the boards of puzzles and drills, which is slow."""
    faulty = [column for column in sql_table.types if not fits(sql_table, column, row.get(column))]
    if faulty:
        return faulty
    try:
        if sql_table.name == "tables":
            read_table(row["id"], row["stage"], row["state"])
        elif sql_table.name == "mistakes" and is_thorough:
            read_question(row["rules"], row["position"], row["die"])
        elif sql_table.name in ("drills", "group_drills"):
            (read_drill if is_thorough else Drill.model_validate)(row)
    except ValueError:
        return list(sql_table.types)
    return []


def fits(sql_table: SqlTable, column: str, value: Any) -> bool:
    if value is None:
        return column in sql_table.optional
    kind = type(value)
    if kind is not sql_table.types[column] or (kind is float and not 0 <= value <= _LATEST):
        return False
    if sql_table.name in _READERS and (reader := _READERS[sql_table.name].get(column)):
        try:
            reader(value)
        except ValueError:
            return False
    return True


def examine(path: Path, *, rows: bool = True, is_thorough: bool = False) -> Health:
    """Raises `StoreError` for a file of a newer version.

    This process must have no connection to it: closing a plain file drops SQLite's locks on it.
    """
    if not path.exists():
        return Health.EMPTY
    with path.open("rb") as file:
        write_version = file.read(_WRITE_VERSION + 1)[_WRITE_VERSION:]
    try:
        with looking_at(path) as look:
            look.execute("BEGIN")
            layout = stated_layout(look)
            if not (definitions(look) or look.execute("PRAGMA user_version").fetchone()[0]):
                return Health.EMPTY
            # quick_check would miss an index that disagrees with its table.
            verdict = look.execute("PRAGMA integrity_check(1)").fetchone()[0]
            if layout is None or verdict != "ok" or write_version > b"\2":
                return Health.BROKEN
            is_bad = rows and any(_has_bad_row(look, one, is_thorough) for one in layout.sql_tables)
            return Health.BAD_ROWS if is_bad else Health.SOUND
    except Exception as error:
        if not is_damage(error):
            raise
        return Health.BROKEN


def _has_bad_row(look: sqlite3.Connection, sql_table: SqlTable, is_thorough: bool) -> bool:
    return any(
        faulty_columns(
            sql_table, dict(zip(sql_table.types, row, strict=True)), is_thorough=is_thorough
        )
        for row in look.execute(f"SELECT * FROM {sql_table.name}")
    )
