"""What one learner has studied: exercises done, puzzles tried and games reviewed."""

import json
import time
from dataclasses import dataclass
from sqlite3 import Row

from coach_app.store.database import Database

RECENT_GAMES = 50


@dataclass(frozen=True)
class Report:
    """How well the learner played one game."""

    accuracy: float | None
    loss_by_theme: dict[str, float]


class Study:
    def __init__(self, database: Database, learner: int) -> None:
        self._database, self._learner = database, learner

    def stars(self) -> dict[str, dict[str, int]]:
        """The best stars earned, by lesson and then by exercise."""
        stars: dict[str, dict[str, int]] = {}
        query = "SELECT lesson, exercise, stars FROM exercises WHERE learner = ?"
        for lesson, exercise, earned in self._database.rows(query, self._learner):
            stars.setdefault(lesson, {})[exercise] = earned
        return stars

    def earn(self, lesson: str, exercise: str, stars: int) -> None:
        self._database.change(
            "INSERT INTO exercises VALUES (?, ?, ?, ?) ON CONFLICT (learner, lesson, exercise) "
            "DO UPDATE SET stars = max(stars, excluded.stars)",
            *(self._learner, lesson, exercise, stars),
        )

    def attempts(self) -> list[tuple[str, bool]]:
        """Each puzzle tried and whether it was solved at once, the oldest first."""
        query = "SELECT puzzle, solved FROM attempts WHERE learner = ? ORDER BY at"
        rows = self._database.rows(query, self._learner)
        return [(puzzle, bool(solved)) for puzzle, solved in rows]

    def attempt(self, puzzle: str, solved: bool, at: float | None = None) -> None:
        self._database.change(
            "INSERT INTO attempts VALUES (?, ?, ?, ?)",
            *(self._learner, puzzle, solved, time.time() if at is None else at),
        )

    def file_report(self, game_id: str, length: int, report: Report) -> None:
        self._database.change(
            "INSERT OR REPLACE INTO reviews SELECT id, ?, ?, ? FROM games "
            "WHERE learner = ? AND id = ?",
            *(length, report.accuracy, json.dumps(report.loss_by_theme), self._learner, game_id),
        )

    def reports(self) -> list[Report]:
        """Of the recent finished games that have been reviewed, the oldest first."""
        return [
            Report(row["accuracy"], json.loads(row["loss_by_theme"]))
            for row in reversed(self._recent())
            if row["reviewed"]
        ]

    def unreported(self) -> list[str]:
        """The ids of the recent finished games that still want a review, the newest first."""
        return [row["id"] for row in self._recent() if not row["reviewed"]]

    def _recent(self) -> list[Row]:
        return self._database.rows(
            "SELECT id, accuracy, loss_by_theme, reviews.length = games.length AS reviewed "
            "FROM games INDEXED BY games_by_date LEFT JOIN reviews ON game = id "
            "WHERE learner = ? AND winner IS NOT NULL AND NOT imported "
            "ORDER BY updated DESC LIMIT ?",
            *(self._learner, RECENT_GAMES),
        )
