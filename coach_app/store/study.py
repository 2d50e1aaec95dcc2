"""What one learner has studied: exercises done, puzzles tried and games reviewed."""

import time
from math import inf
from sqlite3 import Row

from pydantic import TypeAdapter

from coach_app.model import limits
from coach_app.model.marks import UNREVIEWED, Marks
from coach_app.model.study import GameEvidence, Report
from coach_app.store.database import Database
from coach_app.store.schema import REVIEW_WANTED

RECENT_GAMES = 50
_GAMES_FOR_STRENGTH = 200  # a short one has under ten choices
_RECENT = (
    "SELECT game, sequence, won, report FROM learner_games INDEXED BY learner_games_in_order "
    "WHERE learner = ?1 AND won IS NOT NULL ORDER BY sequence DESC LIMIT ?2"
)
_read_marks = TypeAdapter(Marks).validator.validate_json


def awaiting_review(database: Database) -> list[Row]:
    """Each learner who has a result with no report, their owner, and its highest `sequence`."""
    return database.rows(
        "SELECT learner, owner, latest FROM (SELECT learner, max(sequence) AS latest "
        f"FROM learner_games INDEXED BY reviews_wanted WHERE {REVIEW_WANTED} GROUP BY learner) "
        "JOIN learners ON id = learner"
    )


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

    def attempt_exercise(
        self, lesson: str, exercise: str, step: int, solved: bool, at: float | None = None
    ) -> None:
        """Log a wrong answer to a step, or the finish of the exercise."""
        self._log("exercise_attempts", (lesson, exercise, step, solved), at)

    def wrong_answers_by_lesson(self) -> dict[str, int]:
        query = "SELECT lesson, sum(NOT solved) FROM exercise_attempts WHERE learner = ? GROUP BY 1"
        return dict(self._database.rows(query, self._learner))

    def wrong_answers(self, lesson: str, exercise: str) -> int:
        """How many there have been since the exercise was last finished."""
        newest_first = [is_finish for _, is_finish in self.exercise_log(lesson, exercise)][::-1]
        return [*newest_first, True].index(True)

    def exercise_log(self, lesson: str, exercise: str) -> list[tuple[int, bool]]:
        """The step of each wrong answer and each finish, and which it was, the oldest first."""
        rows = self._database.rows(
            "SELECT step, solved FROM exercise_attempts "
            "WHERE learner = ? AND lesson = ? AND exercise = ? ORDER BY rowid",
            *(self._learner, lesson, exercise),
        )
        return [(step, bool(solved)) for step, solved in rows]

    def attempts(self, start: float = 0, end: float = inf) -> list[tuple[str, bool]]:
        """Each puzzle tried and whether it was solved at the first try, the oldest first."""
        rows = self._database.rows(
            "SELECT puzzle, solved FROM attempts WHERE learner = ? AND at >= ? AND at < ? "
            "ORDER BY rowid",
            *(self._learner, start, end),
        )
        return [(puzzle, bool(solved)) for puzzle, solved in rows]

    def attempt(self, puzzle: str, solved: bool, at: float | None = None) -> None:
        self._log("attempts", (puzzle, solved), at)

    def file_report(self, game_id: str, revision: int, report: Report) -> bool:
        """False, and nothing is filed, if the game has changed or has left the learner's list."""
        filed = self._database.change(
            "UPDATE learner_games SET report = ?, good_tenths = ? WHERE learner = ? AND game = ? "
            "AND (SELECT revision FROM games WHERE id = game) = ?",
            *(report.model_dump_json(), report.choices and report.choices.tenths),
            *(self._learner, game_id, revision),
        )
        return bool(filed.rowcount)

    def report(self, game_id: str) -> Report | None:
        query = (
            "SELECT report FROM learner_games WHERE learner = ? AND game = ? AND report NOT NULL"
        )
        return next(iter(self._database.read(_report, query, self._learner, game_id)), None)

    def reports(self) -> list[Report]:
        """Of the recent finished games that have been reviewed, the oldest first."""
        query = f"SELECT report FROM ({_RECENT}) WHERE report NOT NULL ORDER BY sequence"
        return self._database.read(_report, query, self._learner, RECENT_GAMES)

    def marks(self) -> list[Marks]:
        """Of all the recent finished games, the oldest first."""
        return self._database.read(_marks, _RECENT, self._learner, RECENT_GAMES)[::-1]

    def evidence(self) -> list[GameEvidence]:
        """Of strength, from the finished games that have any, the oldest first."""
        return self._database.read(
            lambda row: GameEvidence.model_validate_json(row["evidence"]),
            f"SELECT json_extract(report, '$.evidence') AS evidence FROM ({_RECENT}) "
            "WHERE CASE WHEN json_valid(report) THEN evidence NOT NULL END ORDER BY sequence",
            *(self._learner, _GAMES_FOR_STRENGTH),
        )

    def badges(self) -> dict[str, str | None]:
        """The game that earned each line's badge, where that is known."""
        query = "SELECT line, game FROM badges WHERE learner = ? ORDER BY rowid"
        return dict(self._database.rows(query, self._learner))

    def earn_badge(self, line: str, game_id: str | None) -> None:
        row = {"learner": self._learner, "line": line, "game": game_id}
        self._database.insert("badges", row, "IGNORE")

    def unreported(self) -> list[str]:
        """The ids of the finished games that count and still want a review, the newest first."""
        query = (
            "SELECT game FROM learner_games INDEXED BY reviews_wanted WHERE learner = ?1 "
            f"AND {REVIEW_WANTED} AND sequence >= (SELECT min(sequence) FROM ({_RECENT})) "
            "ORDER BY sequence DESC"
        )
        return [game for (game,) in self._database.rows(query, self._learner, _GAMES_FOR_STRENGTH)]

    def _log(self, sql_table: str, values: tuple[object, ...], at: float | None) -> None:
        """`at` is given by an import, whose lists have been limited already."""
        row = (self._learner, *values, time.time() if at is None else at)
        self._database.change(f"INSERT INTO {sql_table} VALUES ({', '.join('?' * len(row))})", *row)
        if at is None:
            self._database.change(
                f"DELETE FROM {sql_table} WHERE rowid IN (SELECT rowid FROM {sql_table} "
                "WHERE learner = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                *(self._learner, limits.LOGGED_ANSWERS),
            )


def _marks(row: Row) -> Marks:
    return UNREVIEWED if row["report"] is None else _read_marks(row["report"])


def _report(row: Row) -> Report:
    return Report.model_validate_json(row["report"])
