"""The tables of this server. Whoever has a table's id may look at it."""

import time
from dataclasses import replace

from coach_app.model.saved_game import SavedGame
from coach_app.model.table import RESIGNED, Table
from coach_app.store.database import Database
from coach_app.store.games import first_game, save_game
from coach_app.store.values import read_table


class Tables:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, table_id: str) -> Table | None:
        return next(iter(self._select("id = ?", table_id)), None)

    def save(self, table: Table) -> None:
        """A learner's seat is stored as their id alone, so it follows a rename or a deletion."""
        seats = {
            colour: replace(seat, name="", owner=None) if seat.learner else seat
            for colour, seat in table.seats.items()
        }
        row = {
            "id": table.id,
            "stage": table.stage,
            "host": table.host,
            "updated": time.time(),
            "state": table.model_copy(update={"seats": seats}).model_dump_json(),
        }
        self._database.insert("tables", row, "REPLACE")

    def delete(self, table_id: str) -> None:
        self._database.change("DELETE FROM tables WHERE id = ?", table_id)

    def game(self, table_id: str, owner: str | None = None) -> SavedGame | None:
        """The table's game as that browser sees it. None until it has begun."""
        source = "games WHERE id = ? AND id IN (SELECT id FROM tables)"
        return first_game(self._database, owner, source, table_id)

    def save_game(self, saved: SavedGame) -> None:
        """Store a change to a game and its table, unless the game has moved on meanwhile."""
        with self._database.transaction():
            save_game(self._database, saved)
            if saved.table:
                self.save(saved.table)

    def open_ones(self) -> list[Table]:
        """Those that have not begun, the one that has waited longest first."""
        return self._select("stage = 'open' ORDER BY updated")

    def played_by(self, owner: str) -> list[str]:
        """The ids of the games under way in which a browser has a seat, the latest first."""
        rows = self._database.rows(
            "SELECT id FROM tables WHERE stage = 'playing' AND EXISTS "
            "(SELECT 1 FROM seats WHERE game = id AND owner = ?) ORDER BY updated DESC",
            owner,
        )
        return [table_id for (table_id,) in rows]

    def count_unfinished(self, host: str | None = None) -> int:
        """A game counts until all its people, or all of this host's, have resigned from it."""
        # The record's header of those who have resigned, from its first colour to the line's end.
        rest = "substr(record, nullif(instr(record, ?2), 0) + length(?2))"  # English: SQL
        resigned = f"coalesce(substr({rest}, 1, instr({rest}, char(10))), '')"
        query = (
            "SELECT count(*) FROM tables WHERE stage IN ('open', 'playing') "
            "AND host = coalesce(?1, host) AND (stage = 'open' OR EXISTS ("
            "SELECT 1 FROM seats JOIN games ON games.id = game WHERE game = tables.id "
            f"AND owner = coalesce(?1, owner) AND NOT instr({resigned}, colour)))"
        )
        return int(self._database.value(query, host, f"\n{RESIGNED}: "))

    def untouched_since(self, stage: str, moment: float) -> list[str]:
        query = "SELECT id FROM tables WHERE stage = ? AND updated < ?"
        return [table_id for (table_id,) in self._database.rows(query, stage, moment)]

    def _select(self, ending: str, *values: object) -> list[Table]:
        query = f"SELECT id, stage, state FROM tables WHERE {ending}"
        tables = self._database.read(lambda row: read_table(*row), query, *values)
        return [self._with_learners(table) for table in tables]

    def _with_learners(self, table: Table) -> Table:
        for colour, seat in list(table.seats.items()):
            if seat.learner:
                query = "SELECT name, owner FROM learners WHERE id = ?"
                if found := self._database.rows(query, seat.learner):
                    name, owner = found[0]
                    table.seats[colour] = replace(seat, name=name, owner=owner, is_unnamed=not name)
                else:
                    del table.seats[colour]
        if table.people and not table.held_by(table.host):  # the host has left, so another is
            table.host = next(iter(table.people.values())).owner or ""
        return table
