"""One learner's own mistakes, each coming back as a puzzle by spaced repetition."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler

from coach_app.store.database import Database
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules

_SOON = (timedelta(minutes=10),)
_SCHEDULER = Scheduler(learning_steps=_SOON, relearning_steps=_SOON, enable_fuzzing=False)


@dataclass(frozen=True)
class Mistake:
    position: Position
    die: int
    card: Card


class Mistakes:
    def __init__(self, database: Database, learner: int) -> None:
        self._database, self._learner = database, learner

    def add(self, position: Position, die: int, card: Card | None = None) -> None:
        """A new mistake is due at once. One that is already known keeps its schedule."""
        self._write("IGNORE", Mistake(position, die, card or Card(card_id=0)))

    def count_due(self, now: datetime | None = None) -> int:
        query = "SELECT count(*) FROM mistakes WHERE learner = ? AND due <= ?"
        count: int = self._database.rows(query, self._learner, _now(now).timestamp())[0][0]
        return count

    def next_due(self, now: datetime | None = None) -> Mistake | None:
        rows = self._database.rows(
            "SELECT position, rules, die, card FROM mistakes WHERE learner = ? AND due <= ? "
            "ORDER BY due LIMIT 1",
            *(self._learner, _now(now).timestamp()),
        )
        for position, rules, die, card in rows:
            return Mistake(Position.parse(position, Rules.parse(rules)), die, Card.from_json(card))
        return None

    def answer(self, mistake: Mistake, solved: bool, now: datetime | None = None) -> timedelta:
        """Schedule the mistake's return, and say how long that is from now."""
        now, rating = _now(now), Rating.Good if solved else Rating.Again
        card, _ = _SCHEDULER.review_card(mistake.card, rating, now)
        self._write("REPLACE", Mistake(mistake.position, mistake.die, card))
        return card.due - now

    def _write(self, on_conflict: str, mistake: Mistake) -> None:
        position, card = mistake.position, mistake.card
        self._database.change(
            f"INSERT OR {on_conflict} INTO mistakes VALUES (?, ?, ?, ?, ?, ?)",
            *(self._learner, str(position.rules), str(position), mistake.die),
            *(card.due.timestamp(), card.to_json()),
        )


def _now(now: datetime | None) -> datetime:
    return now or datetime.now(UTC)
