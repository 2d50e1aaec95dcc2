"""The exact tables: which positions they cover, and their files in the cache folder."""

import threading
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryFile

import numpy as np
from numpy.typing import NDArray

from ludo_core.files import replacing
from ludo_core.folders import HOME_VARIABLE, cache_folder
from ludo_core.game.board import HOME
from ludo_core.game.errors import LudoError
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules

Values = NDArray[np.float32]

MAX_TABLES_KEPT = 12
_DRAFT_SECONDS = 3_600
_MAGIC = b"ludo-table-1"
_building = threading.Lock()


@dataclass(frozen=True)
class Table:
    """The two-token game under one set of rules, for players who sit opposite or side by side."""

    rules: Rules
    opposite: bool = True

    @classmethod
    def for_rules(cls, rules: Rules, opposite: bool = True) -> "Table":
        if not is_solvable(rules):
            raise LudoError(
                "No exact table covers capture_first or third_six=undo_sixes, "
                "so answers under these rules are always estimates."
            )
        return cls(rules.changed(tokens=2), opposite)

    @classmethod
    def ahead_of(cls, position: Position) -> "Table | None":
        """The table that this game's ending will need, once two players are left."""
        if len(position.playing) != 2 or not is_solvable(position.rules):
            return None
        first, second = position.playing
        return _table(position.rules, second.seat - first.seat == 2)

    @classmethod
    def covering(cls, position: Position) -> "Table | None":
        small = all(sum(step != HOME for step in steps) <= 2 for steps in position.board)
        return cls.ahead_of(position) if small else None

    @property
    def path(self) -> Path:
        name = str(self.rules).replace(" ", ".").replace("=", "-")
        return cache_folder() / "tables" / f"{name}{'' if self.opposite else '.neighbours'}.table"

    def load(self) -> Values | None:
        """The cached values, or None while the file is missing or damaged."""
        path = self.path
        try:
            status = path.stat()
            return _read(path, (status.st_mtime_ns, status.st_size, status.st_ino))
        except OSError:
            return None

    def build(self, report: Callable[[float], None] = lambda _: None) -> Values:
        """The values, solved and cached first if they are missing or damaged.

        Raises `LudoError` if the cache folder cannot be written to.
        """
        from ludo_core.engine.packing import pack_rules
        from ludo_core.engine.solver import solve

        with _building:
            values = self.load()
            if values is None:
                path = self.path
                with _saving_in(path.parent):  # better to fail before the work than after it
                    path.parent.mkdir(parents=True, exist_ok=True)
                    TemporaryFile(dir=path.parent).close()
                values = solve(pack_rules(self.rules), self.opposite, report)
                with _saving_in(path.parent), replacing(path) as file:
                    file.write(_MAGIC + _checksum(path, values))
                    file.write(values.data)
                _tidy(path.parent)
            return values


def is_solvable(rules: Rules) -> bool:
    """These two options add state that the tables do not hold."""
    return not rules.capture_first and rules.third_six != "undo_sixes"


_table = lru_cache(maxsize=64)(Table.for_rules)


def _checksum(path: Path, values: Values) -> bytes:
    # The name is part of it, so that a renamed table cannot answer for other rules.
    return zlib.crc32(values.data, zlib.crc32(path.name.encode())).to_bytes(4)


@lru_cache(maxsize=4)
def _read(path: Path, _version: tuple[int, ...]) -> Values | None:
    with path.open("rb") as file:
        header, values = file.read(len(_MAGIC) + 4), np.fromfile(file, np.float32)
    if header != _MAGIC + _checksum(path, values):
        return None
    return values.reshape(-1, 3)


@contextmanager
def _saving_in(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise LudoError(
            f"Cannot save the exact table in {folder}: {error.strerror or error}. "
            f"Make room there, or set {HOME_VARIABLE} to a folder that you can write to."
        ) from None


def _tidy(folder: Path) -> None:
    """Remove the oldest tables, and drafts left by a program that was killed while writing."""
    with suppress(OSError):
        by_age = sorted(folder.glob("*.table"), key=lambda path: path.stat().st_mtime)
        for path in by_age[:-MAX_TABLES_KEPT]:
            path.unlink()
        for path in folder.glob("*.part"):
            if time.time() - path.stat().st_mtime > _DRAFT_SECONDS:
                path.unlink()
