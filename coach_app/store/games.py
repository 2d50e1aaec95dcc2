"""Saved games. No method of `Games` can reach a game that is not in its learner's list."""

import copy
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from sqlite3 import Row
from typing import Any

from cachetools import LRUCache

from coach_app.model.errors import StaleGameError, StoreError, UnreadableGameError
from coach_app.model.help import Coaching
from coach_app.model.numbering import write_numbering
from coach_app.model.saved_game import Listing, SavedGame
from coach_app.model.seats import seats_of
from coach_app.model.study import Outcome
from coach_app.model.table import Table
from coach_app.store.database import Database
from coach_app.store.records import replayed
from coach_app.store.storage import check_storage
from ludo_core.game.board import Colour
from ludo_core.game.errors import LudoError
from ludo_core.game.game import Game
from ludo_core.game.record import MAX_THROWS

OWN_GAMES = "learner_games JOIN games ON game = id WHERE learner = ?"
_UNTOUCHED_KEPT = 10  # another tab may be showing one

# Keyed by the stored text itself, so an entry cannot go stale. It saves a replay at every click.
_replays: LRUCache[tuple[str, str, str], Game] = LRUCache(128)
_replays_lock = threading.Lock()


@dataclass(frozen=True)
class GameRows:
    """What is stored for a game. It takes far less memory than the game itself."""

    columns: dict[str, Any]
    people: Mapping[Colour, tuple[str | None, int | None]]  # each seat's owner and learner
    opponent: str | None
    winners: tuple[Colour, ...]
    helped: bool | None  # the one person, once a game against a level has a winner

    @classmethod
    def of(cls, saved: SavedGame, record: str | None = None) -> "GameRows":
        """`record` is the game's text, if it is at hand."""
        game = saved.game
        winners = () if saved.is_live else saved.winners  # or it would be reviewed too soon
        columns = {
            "id": saved.id,
            "revision": saved.revision,
            "updated": saved.updated,
            "imported": saved.imported,
            "copied_throws": saved.copied_throws,
            "seed": saved.seed,
            "die": saved.die,
            "title": saved.title,
            "rules": game.rules.key,
            "length": len(game.throws),
            "winner": saved.winners_named if winners else None,
            "numbering": write_numbering(game.lineups[0]),
            "numbers": "".join([str(throw.number or 0) for throw in game.throws]),
            "coaching": saved.coaching.model_dump_json(exclude_defaults=True),
            "record": record or game.to_record(),
        }
        people = {c: (saved.seats[c].owner, saved.seats[c].learner) for c in saved.people}
        opponent = saved.opponent
        helped = saved.was_helped(saved.people[0]) if opponent and winners else None
        return cls(columns, people, opponent, () if saved.imported else winners, helped)


class Games:
    def __init__(self, database: Database, learner: int, owner: str) -> None:
        self._database, self._learner, self._owner = database, learner, owner

    def add(self, saved: SavedGame) -> None:
        """Put a game in this learner's list, and in that of every learner who sits in it."""
        check_storage(self._database, self._owner)
        self.add_rows(GameRows.of(saved))

    def add_rows(self, rows: GameRows) -> None:
        database, game_id = self._database, rows.columns["id"]
        with database.transaction():
            database.insert("games", rows.columns)
            for colour, (owner, learner) in rows.people.items():
                held_by = self._owner if owner is None else owner
                seat = {"game": game_id, "colour": colour, "owner": held_by, "learner": learner}
                database.insert("seats", seat)
            for learner in {self._learner, *(n for _, n in rows.people.values())} - {None}:
                database.insert(
                    "learner_games", {"learner": learner, "game": game_id, "sequence": 0}
                )
            _update_lists(database, rows)

    def save(self, saved: SavedGame) -> None:
        """Store a change, unless the game has moved on, or left this list, since it was loaded."""
        query = "SELECT 1 FROM learner_games WHERE learner = ? AND game = ?"
        with self._database.transaction():
            if not self._database.rows(query, self._learner, saved.id):
                raise StaleGameError
            save_game(self._database, saved)

    def load(self, game_id: str) -> SavedGame | None:
        return self._first("AND game = ?", game_id)

    def latest(self) -> SavedGame | None:
        """The game that was played most recently, if there is one and it can be read."""
        try:
            return self._first("AND NOT imported ORDER BY sequence DESC")
        except UnreadableGameError:
            return None

    def listings(self, skip: int, count: int) -> list[Listing]:
        """Games with at least one throw, the newest first."""
        rows = self._database.rows(
            f"SELECT id, title, rules, length, winner, updated, imported FROM {OWN_GAMES} "
            "AND (length OR imported) ORDER BY sequence DESC LIMIT ? OFFSET ?",
            *(self._learner, count, skip),
        )
        return [Listing(*row) for row in rows]

    def count(self) -> int:
        query = "SELECT count(*) FROM learner_games WHERE learner = ?"
        return int(self._database.rows(query, self._learner)[0][0])

    def results(self) -> dict[str, tuple[int, int]]:
        """Games won and games played against each level."""
        rows = self._database.rows(
            "SELECT opponent, sum(won), count(*) FROM learner_games "
            "WHERE learner = ? AND opponent IS NOT NULL AND won IS NOT NULL GROUP BY opponent",
            self._learner,
        )
        return {level: (won, played) for level, won, played in rows}

    def outcomes(self) -> dict[Outcome, int]:
        """How many of the games against a level went each way."""
        columns = "opponent, won, helped, good_tenths"
        rows = self._database.rows(
            f"SELECT {columns}, count(*) FROM learner_games WHERE learner = ? "
            f"AND opponent IS NOT NULL AND won IS NOT NULL GROUP BY {columns}",
            self._learner,
        )
        return {
            Outcome(level, bool(won), None if helped is None else bool(helped), tenths): games
            for level, won, helped, tenths, games in rows
        }

    def delete(self, game_id: str) -> None:
        """Take a game from this learner's list. It is erased once it is in nobody's."""
        self._database.erase(
            "DELETE FROM learner_games WHERE learner = ? AND game = ?", self._learner, game_id
        )

    def drop_untouched(self) -> None:
        """Forget all but the newest few of the games in which nobody ever threw."""
        self._database.change(
            "DELETE FROM learner_games WHERE rowid IN ("
            f"SELECT learner_games.rowid FROM {OWN_GAMES} AND NOT (length OR imported) "
            "AND die IS NULL ORDER BY sequence DESC LIMIT -1 OFFSET ?)",
            *(self._learner, _UNTOUCHED_KEPT),
        )

    def _first(self, condition: str, *values: object) -> SavedGame | None:
        source = f"{OWN_GAMES} {condition}"
        return first_game(self._database, self._owner, source, self._learner, *values)


def save_game(database: Database, saved: SavedGame) -> None:
    """The caller has opened a transaction, and knows that the change is allowed."""
    if len(saved.game.throws) > MAX_THROWS:
        raise StoreError(f"A game can hold at most {MAX_THROWS:,} throws.")
    now = time.time()
    rows = GameRows.of(replace(saved, revision=saved.revision + 1, updated=now))
    changes = {name: value for name, value in rows.columns.items() if name != "id"}
    changed = database.change(
        f"UPDATE games SET {', '.join(f'{name} = ?' for name in changes)} "
        "WHERE id = ? AND revision = ?",
        *(*changes.values(), saved.id, saved.revision),
    )
    if not changed.rowcount:
        raise StaleGameError
    _update_lists(database, rows)
    saved.revision, saved.updated = saved.revision + 1, now
    with _replays_lock:
        _replays[_replay_key(rows.columns)] = _copy(saved.game)


def _update_lists(database: Database, rows: GameRows) -> None:
    database.change(
        "UPDATE learner_games AS entry SET report = NULL, good_tenths = NULL, "
        "opponent = ?, helped = ?, "
        "won = (SELECT instr(?, colour) > 0 FROM seats WHERE game = entry.game "
        "AND learner = entry.learner), "
        "sequence = 1 + (SELECT max(sequence) FROM learner_games "
        "WHERE learner = entry.learner) WHERE game = ?",
        *(rows.opponent, rows.helped, " ".join(rows.winners) or None, rows.columns["id"]),
    )


def first_game(
    database: Database, viewer: str | None, source: str, *values: object
) -> SavedGame | None:
    """`source` is what follows FROM in the query."""
    table = "(SELECT state FROM tables WHERE tables.id = games.id) AS table_state"
    for row in database.rows(f"SELECT games.*, {table} FROM {source} LIMIT 1", *values):
        people = database.rows("SELECT * FROM seats WHERE game = ?", row["id"])
        try:
            return _loaded(row, people, viewer)
        except ValueError as error:
            cause = error if isinstance(error, LudoError) else "Its saved details are damaged."
            raise UnreadableGameError(f"This game cannot be read. {cause}") from error
    return None


def _loaded(row: Row, people: list[Row], viewer: str | None) -> SavedGame:
    key = _replay_key(row)
    with _replays_lock:
        game = _replays.get(key)
    if game is None:
        game = replayed(*key)
        with _replays_lock:
            _replays[key] = game
    seats = seats_of(game)
    for person in people:
        if seat := seats.get(person["colour"]):
            seats[person["colour"]] = replace(
                seat, learner=person["learner"], owner=person["owner"]
            )
    return SavedGame(
        _copy(game),
        seats,
        seed=row["seed"],
        die=row["die"],
        imported=bool(row["imported"]),
        copied_throws=row["copied_throws"],
        coaching=Coaching.model_validate_json(row["coaching"]),
        id=row["id"],
        revision=row["revision"],
        updated=row["updated"],
        table=Table.model_validate_json(row["table_state"]) if row["table_state"] else None,
        viewer=viewer,
    )


def _replay_key(columns: Row | dict[str, Any]) -> tuple[str, str, str]:
    return columns["record"], columns["numbers"], columns["numbering"]


def _copy(game: Game) -> Game:
    twin = copy.copy(game)
    twin.throws, twin.positions, twin.lineups = game.throws[:], game.positions[:], game.lineups[:]
    twin.headers = dict(game.headers)
    return twin
