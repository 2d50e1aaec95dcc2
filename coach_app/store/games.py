"""Saved games. No method of `Games` can reach a game that is not in its learner's list."""

import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from sqlite3 import Row
from typing import Any

from coach_app.model.errors import StaleGameError, StoreError, UnreadableGameError
from coach_app.model.help import Coaching
from coach_app.model.numbering import write_numbering
from coach_app.model.saved_game import SHORT_GAME, Listing, SavedGame
from coach_app.model.seats import read_sides, seats_of, side_label, title_of, write_sides
from coach_app.model.study import GameResult, Report
from coach_app.store.database import Database, Steps
from coach_app.store.records import replaying
from coach_app.store.replays import source_of
from coach_app.store.storage import check_storage
from coach_app.store.values import read_die, read_table
from ludo_core.game.board import Colour
from ludo_core.game.errors import LudoError
from ludo_core.game.game import Game
from ludo_core.game.record import MAX_THROWS
from ludo_core.words import joined, say, say_count

OWN_GAMES = "learner_games JOIN games ON game = id WHERE learner = ?"
_DAMAGED = say("Its saved details are damaged.")
_SHORT_HEADER = f"\n{SHORT_GAME}: "
_UNTOUCHED_KEPT = 10  # another tab may be showing one


@dataclass(frozen=True)
class GameRows:
    """What is stored for a game. It takes far less memory than the game itself."""

    columns: dict[str, Any]
    people: Mapping[Colour, tuple[str | None, int | None]]  # each seat's owner and learner
    opponent: str | None
    winners: tuple[Colour, ...]
    helped: bool | None  # the one person, once a game against a level has a winner
    winner_helped: bool | None  # None until there is a winner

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
            "sides": write_sides(saved.sides),
            "rules": game.rules.key,
            "length": len(game.throws),
            "winners": " ".join(winners) or None,
            "numbering": write_numbering(game.lineups[0]),
            "numbers": "".join([str(throw.number or 0) for throw in game.throws]),
            "coaching": saved.coaching.model_dump_json(exclude_defaults=True),
            "record": record or game.to_record(),
        }
        people = {c: (saved.seats[c].owner, saved.seats[c].learner) for c in saved.people}
        opponent = saved.opponent
        helped = saved.was_helped(saved.people[0]) if opponent and winners else None
        winner_helped = any(map(saved.was_helped, winners)) if winners else None
        filed = () if saved.imported else winners
        return cls(columns, people, opponent, filed, helped, winner_helped)


class Games:
    def __init__(self, database: Database, learner: int, owner: str) -> None:
        self._database, self._learner, self._owner = database, learner, owner

    def add(self, saved: SavedGame) -> None:
        """Put a game in this learner's list, and in that of every learner who sits in it."""
        check_storage(self._database, self._owner)
        rows = GameRows.of(saved)
        self.add_rows(rows)
        self._database.replays.keep(rows.columns, saved.game)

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

    def loading(self, game_id: str) -> Steps[SavedGame | None]:
        """`load` in short steps, for work that is in a queue already."""
        database = self._database
        for row in database.rows(
            f"SELECT games.* FROM {OWN_GAMES} AND game = ?", self._learner, game_id
        ):
            if database.replays.get(row) is None:
                with suppress(ValueError):  # `load` says what is wrong
                    database.replays.keep(row, (yield from replaying(*source_of(row))))
        return self.load(game_id)

    def latest(self) -> SavedGame | None:
        """The game that was played most recently, if there is one and it can be read."""
        try:
            return self._first("AND NOT imported ORDER BY sequence DESC")
        except UnreadableGameError:
            return None

    def listings(self, skip: int, count: int) -> list[Listing]:
        """Games with a throw or a result, the newest first."""
        return self._database.read(
            self._listing,
            "SELECT id, sides, rules, length, winners, updated, imported, opponent, won, helped, "
            f"report, instr(record, ?) AS is_short FROM {OWN_GAMES} "
            "AND (length OR imported OR winners NOT NULL) "
            "ORDER BY sequence DESC LIMIT ? OFFSET ?",
            *(_SHORT_HEADER, self._learner, count, skip),
        )

    def count(self) -> int:
        query = "SELECT count(*) FROM learner_games WHERE learner = ?"
        return int(self._database.value(query, self._learner))

    def results(self) -> dict[str, tuple[int, int]]:
        """Games won and games played against each level."""
        rows = self._database.rows(
            "SELECT opponent, sum(won), count(*) FROM learner_games "
            "WHERE learner = ? AND opponent IS NOT NULL AND won IS NOT NULL GROUP BY opponent",
            self._learner,
        )
        return {level: (won, played) for level, won, played in rows}

    def has_played_in_full(self, level: str) -> bool:
        """Whether they have finished a game against this level, other than a short first one."""
        query = (
            f"SELECT 1 FROM {OWN_GAMES} AND opponent = ? AND won IS NOT NULL "
            "AND NOT instr(record, ?) LIMIT 1"
        )
        return bool(self._database.rows(query, self._learner, level, _SHORT_HEADER))

    def result_counts(self) -> dict[GameResult, int]:
        """How many of the games against a level went each way."""
        columns = "opponent, won, helped, good_tenths"
        rows = self._database.rows(
            f"SELECT {columns}, count(*) FROM learner_games WHERE learner = ? "
            f"AND opponent IS NOT NULL AND won IS NOT NULL GROUP BY {columns}",
            self._learner,
        )
        return {
            GameResult(level, bool(won), None if helped is None else bool(helped), tenths): games
            for level, won, helped, tenths, games in rows
        }

    def delete(self, game_id: str) -> None:
        """Take a game from this learner's list. It is erased once it is in nobody's."""
        self._database.erase(
            "DELETE FROM learner_games WHERE learner = ? AND game = ?", self._learner, game_id
        )

    def drop_untouched(self) -> None:
        """Forget all but the newest few of the games in which nobody ever threw.

        One at a table, or with another learner, stays: leaving it would make the seat a guest's.
        """
        self._database.change(
            "DELETE FROM learner_games WHERE rowid IN ("
            f"SELECT learner_games.rowid FROM {OWN_GAMES} AND NOT (length OR imported) "
            "AND die IS NULL AND winners IS NULL AND id NOT IN (SELECT id FROM tables) "
            "AND NOT EXISTS (SELECT 1 FROM learner_games AS other "
            "WHERE other.game = games.id AND other.learner != learner_games.learner) "
            "ORDER BY sequence DESC LIMIT -1 OFFSET ?)",
            *(self._learner, _UNTOUCHED_KEPT),
        )

    def _listing(self, row: Row) -> Listing:
        try:
            sides = read_sides(row["sides"])
        except ValueError:  # the game itself may be sound, and must not be hidden
            self._database.doubt(row)
            sides = []
        winners = set(str(row["winners"]).split())
        winner = next((side_label(side) for side in sides if winners.intersection(side)), None)
        return Listing(
            row["id"],
            title_of(sides),
            row["rules"],
            row["length"],
            winner,
            row["updated"],
            row["imported"],
            _was_helped(row),
            bool(row["is_short"]),
        )

    def _first(self, condition: str, *values: object) -> SavedGame | None:
        source = f"{OWN_GAMES} {condition}"
        return first_game(self._database, self._owner, source, self._learner, *values)


def _was_helped(row: Row) -> bool:
    if (row["opponent"] and row["won"] is not None) or row["helped"] is None:
        # Here `helped` is about the learner, or else only their report tells.
        report = row["report"] and Report.model_validate_json(row["report"])
        return bool(row["won"] and (row["helped"] or (report and report.helped)))
    return bool(row["helped"])


def save_game(database: Database, saved: SavedGame) -> None:
    """The caller has opened a transaction, and knows that the change is allowed."""
    if len(saved.game.throws) > MAX_THROWS:
        raise StoreError(
            say_count(
                "A game can hold at most {count:,} throw.",
                "A game can hold at most {count:,} throws.",
                MAX_THROWS,
            )
        )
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
    database.replays.keep(rows.columns, saved.game)


def _update_lists(database: Database, rows: GameRows) -> None:
    """`helped` is about the learner if they played a level, and otherwise about the winner."""
    seat = "FROM seats WHERE game = entry.game AND learner = entry.learner"
    database.change(
        "UPDATE learner_games AS entry SET report = NULL, good_tenths = NULL, opponent = ?1, "
        f"helped = CASE WHEN ?1 NOT NULL AND EXISTS (SELECT 1 {seat}) THEN ?2 ELSE ?3 END, "
        f"won = (SELECT instr(?4, colour) > 0 {seat}), "
        "sequence = 1 + (SELECT max(sequence) FROM learner_games "
        "WHERE learner = entry.learner) WHERE game = ?5",
        *(rows.opponent, rows.helped, rows.winner_helped),
        *(" ".join(rows.winners) or None, rows.columns["id"]),
    )


def first_game(
    database: Database, viewer: str | None, source: str, *values: object
) -> SavedGame | None:
    """`source` is what follows FROM in the query."""
    table = "(SELECT {0} FROM tables WHERE tables.id = games.id) AS table_{0}"
    columns = f"games.*, {table.format('stage')}, {table.format('state')}"
    for row in database.rows(f"SELECT {columns} FROM {source} LIMIT 1", *values):
        people = database.rows("SELECT * FROM seats WHERE game = ?", row["id"])
        try:
            game = _replayed(database, viewer or "", row)
        except StoreError:
            raise
        except ValueError as error:
            raise _unreadable(error.message if isinstance(error, LudoError) else _DAMAGED) from None
        try:
            return _loaded(row, game, people, viewer)
        except ValueError:
            database.doubt(row)
            raise _unreadable(_DAMAGED) from None
    return None


def _unreadable(cause: str) -> UnreadableGameError:
    return UnreadableGameError(joined([say("This game cannot be read."), cause]))


def _replayed(database: Database, owner: str, row: Row) -> Game:
    game = database.replays.get(row)
    if game is None:
        game = database.in_turn(owner, len(row["record"]), lambda: replaying(*source_of(row)))
        database.replays.keep(row, game)
    return game


def _loaded(row: Row, game: Game, people: list[Row], viewer: str | None) -> SavedGame:
    if row["die"] is not None:
        read_die(row["die"])
    state = row["table_state"]
    seats = seats_of(game)
    for person in people:
        if seat := seats.get(person["colour"]):
            seats[person["colour"]] = replace(
                seat, learner=person["learner"], owner=person["owner"]
            )
    return SavedGame(
        game,
        seats,
        seed=row["seed"],
        die=row["die"],
        imported=bool(row["imported"]),
        copied_throws=row["copied_throws"],
        coaching=Coaching.model_validate_json(row["coaching"]),
        id=row["id"],
        revision=row["revision"],
        updated=row["updated"],
        table=read_table(row["id"], row["table_stage"], state) if state else None,
        viewer=viewer,
    )
