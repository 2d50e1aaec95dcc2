"""The games that were read lately, which saves a replay at every click. Bounded by their size."""

import copy
import threading
from sqlite3 import Row
from typing import Any, NamedTuple

from cachetools import LRUCache

from ludo_core.game.game import Game

LONG_RECORD = 20_000  # characters: about 2,000 throws, where a game of four has about 400
_THROW_BYTES, _GAME_BYTES, _CHARACTER_BYTES = 650, 5_000, 8  # text is held twice: headers too
_USUAL_BYTES, _LONG_BYTES = 30_000_000, 22_000_000  # the longest record just fits

Columns = Row | dict[str, Any]


class _Replay(NamedTuple):
    source: tuple[str, str, str]  # the stored text itself, so that an entry cannot go stale
    game: Game

    @property
    def size(self) -> int:
        text = _CHARACTER_BYTES * len(self.source[0])
        return _GAME_BYTES + text + _THROW_BYTES * len(self.game.throws)


def source_of(columns: Columns) -> tuple[str, str, str]:
    return columns["record"], columns["numbers"], columns["numbering"]


class Replays:
    """Long games are kept apart, so that they cannot push out everybody's usual ones."""

    def __init__(self, usual_bytes: int = _USUAL_BYTES, long_bytes: int = _LONG_BYTES) -> None:
        self._usual, self._long = (
            LRUCache[str, _Replay](size, getsizeof=lambda replay: replay.size)
            for size in (usual_bytes, long_bytes)
        )
        self._lock = threading.Lock()

    def get(self, columns: Columns) -> Game | None:
        """A game of the caller's own, to change at will."""
        with self._lock:
            replay = self._cache_for(columns).get(columns["id"])
        return twin_of(replay.game) if replay and replay.source == source_of(columns) else None

    def keep(self, columns: Columns, game: Game) -> None:
        replay, cache = _Replay(source_of(columns), twin_of(game)), self._cache_for(columns)
        if replay.size <= cache.maxsize:
            with self._lock:
                cache[columns["id"]] = replay

    def _cache_for(self, columns: Columns) -> LRUCache[str, _Replay]:
        return self._long if len(columns["record"]) > LONG_RECORD else self._usual


def twin_of(game: Game) -> Game:
    twin = copy.copy(game)
    twin.throws, twin.positions, twin.lineups = game.throws[:], game.positions[:], game.lineups[:]
    twin.headers = dict(game.headers)
    return twin
