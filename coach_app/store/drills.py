"""One learner's drills, finished and under way."""

from collections import Counter

from coach_app.model import limits
from coach_app.model.drill import Drill, read_drill
from coach_app.model.errors import StaleGameError
from coach_app.store.database import Database


class Drills:
    def __init__(self, database: Database, learner: int) -> None:
        self._database, self._learner = database, learner

    def add(self, drill: Drill) -> None:
        """One that is already there stays as it is."""
        self._database.insert("drills", {"learner": self._learner, **drill.model_dump()}, "IGNORE")

    def drop_oldest(self) -> None:
        self._database.change(
            "DELETE FROM drills WHERE rowid IN "
            "(SELECT rowid FROM drills WHERE learner = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
            *(self._learner, limits.DRILLS),
        )

    def save(self, before: Drill, after: Drill) -> None:
        """Raises `StaleGameError` if what is stored is no longer `before`."""
        saved = self._database.change(
            "UPDATE drills SET moves = ?, marks = ?, tried = ?, is_done = ? "
            "WHERE learner = ? AND id = ? AND moves = ? AND tried IS ?",
            *(after.moves, after.marks, after.tried, after.is_done),
            *(self._learner, before.id, before.moves, before.tried),
        )
        if not saved.rowcount:
            raise StaleGameError

    def get(self, drill_id: str) -> Drill | None:
        return self._first("id = ?", drill_id)

    def under_way(self, topic: str, rules: str) -> Drill | None:
        return self._first("topic = ? AND rules = ? AND NOT is_done", topic, rules)

    def has_done(self, drill_id: str) -> bool:
        query = "SELECT 1 FROM drills WHERE learner = ? AND id = ? AND is_done"
        return bool(self._database.rows(query, self._learner, drill_id))

    def done_by_topic(self) -> Counter[str]:
        """A topic that has only been begun is there too, with none."""
        query = "SELECT topic, sum(is_done) FROM drills WHERE learner = ? GROUP BY topic"
        return Counter(dict(self._database.rows(query, self._learner)))

    def _first(self, condition: str, *values: object) -> Drill | None:
        query = f"SELECT * FROM drills WHERE learner = ? AND {condition} LIMIT 1"
        return next(iter(self._database.read(read_drill, query, self._learner, *values)), None)
