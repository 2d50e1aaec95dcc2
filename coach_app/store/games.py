"""One learner's saved games. No method can reach another learner's."""

import copy
import threading
import time
from collections import OrderedDict
from dataclasses import dataclass
from sqlite3 import Row
from typing import Any

from coach_app.store.database import Database, StoreError
from coach_app.store.saved_game import SavedGame
from ludo_core.game.errors import LudoError
from ludo_core.game.game import Game
from ludo_core.game.record import MAX_THROWS

_REPLAYS_KEPT = 64
_replays: OrderedDict[str, tuple[int, Game]] = OrderedDict()  # saves replaying at every click
_replays_lock = threading.Lock()


class StaleGameError(LudoError):
    """The game was changed elsewhere after it was loaded."""


@dataclass(frozen=True)
class Listing:
    id: str
    title: str
    rules: str
    length: int
    winner: str | None
    updated: float
    imported: bool


class Games:
    def __init__(self, database: Database, learner: int) -> None:
        self._database, self._learner = database, learner

    def add(self, saved: SavedGame) -> None:
        self.add_columns(columns_of(saved))
        _remember(saved)

    def add_columns(self, columns: dict[str, Any]) -> None:
        names, marks = ", ".join(columns), ", ?" * len(columns)
        self._database.change(
            f"INSERT INTO games (learner, {names}) VALUES (?{marks})",
            self._learner,
            *columns.values(),
        )

    def save(self, saved: SavedGame) -> None:
        """Store a change, unless the game has moved on since this copy was loaded."""
        if len(saved.game.throws) > MAX_THROWS:
            raise StoreError(f"A game can hold at most {MAX_THROWS:,} throws.")
        now = time.time()
        columns = columns_of(saved) | {"revision": saved.revision + 1, "updated": now}
        del columns["id"]
        changed = self._database.change(
            f"UPDATE games SET {', '.join(f'{name} = ?' for name in columns)} "
            "WHERE learner = ? AND id = ? AND revision = ?",
            *(*columns.values(), self._learner, saved.id, saved.revision),
        )
        if not changed.rowcount:
            raise StaleGameError("This game has moved on in another tab. Here it is now.")
        saved.revision, saved.updated = saved.revision + 1, now
        _remember(saved)

    def load(self, game_id: str) -> SavedGame | None:
        return self._first("AND id = ?", game_id)

    def latest(self) -> SavedGame | None:
        """The game that was played most recently."""
        return self._first("AND NOT imported ORDER BY updated DESC")

    def listings(self, skip: int, count: int) -> list[Listing]:
        """Games with at least one throw, the newest first."""
        rows = self._database.rows(
            "SELECT id, title, rules, length, winner, updated, imported FROM games "
            "WHERE learner = ? AND (length OR imported) ORDER BY updated DESC LIMIT ? OFFSET ?",
            *(self._learner, count, skip),
        )
        return [Listing(*row) for row in rows]

    def results(self) -> dict[str, tuple[int, int]]:
        """Games won and games played against each level."""
        rows = self._database.rows(
            "SELECT opponent, sum(won), count(*) FROM games "
            "WHERE learner = ? AND opponent IS NOT NULL AND won IS NOT NULL GROUP BY opponent",
            self._learner,
        )
        return {level: (won, played) for level, won, played in rows}

    def delete(self, game_id: str) -> None:
        self._database.change(
            "DELETE FROM games WHERE learner = ? AND id = ?", self._learner, game_id
        )

    def _first(self, condition: str, *values: object) -> SavedGame | None:
        query = f"SELECT * FROM games WHERE learner = ? {condition} LIMIT 1"
        rows = self._database.rows(query, self._learner, *values)
        return _loaded(rows[0]) if rows else None


def columns_of(saved: SavedGame) -> dict[str, Any]:
    game = saved.game
    winner = next(iter(game.places), None)
    return {
        "id": saved.id,
        "revision": saved.revision,
        "updated": saved.updated,
        "imported": saved.imported,
        "seed": saved.seed,
        "die": saved.die,
        "title": saved.title,
        "rules": str(game.rules),
        "length": len(game.throws),
        "winner": saved.seats[winner].name if winner else None,
        "opponent": saved.opponent if winner else None,
        "won": winner == saved.own_colour if winner else None,
        "numbers": "".join([str(throw.number or 0) for throw in game.throws]),
        "record": game.to_record(),
    }


def replayed(record: str, numbers: str) -> Game:
    """A record's game, with each token of a stack keeping the number that it had on screen."""
    written = Game.from_record(record)
    if not numbers.strip("0"):
        return written
    game = Game(written.start, written.headers)
    for throw, number in zip(written.throws, numbers.ljust(len(written.throws), "0"), strict=False):
        game.play(throw.die, throw.move, int(number) or None)
    return game


def _loaded(row: Row) -> SavedGame:
    with _replays_lock:
        revision, game = _replays.get(row["id"], (None, None))
    known = game if revision == row["revision"] else None
    saved = SavedGame(
        _copy(known) if known else replayed(row["record"], row["numbers"]),
        row["seed"],
        row["die"],
        bool(row["imported"]),
        row["id"],
        row["revision"],
        row["updated"],
    )
    if not known:
        _remember(saved)
    return saved


def _remember(saved: SavedGame) -> None:
    with _replays_lock:
        _replays[saved.id] = saved.revision, _copy(saved.game)
        _replays.move_to_end(saved.id)
        if len(_replays) > _REPLAYS_KEPT:
            _replays.popitem(last=False)


def _copy(game: Game) -> Game:
    twin = copy.copy(game)
    twin.throws, twin.positions, twin.lineups = game.throws[:], game.positions[:], game.lineups[:]
    return twin
