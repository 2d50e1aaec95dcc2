"""One learner's own mistakes, each coming back as a puzzle by spaced repetition."""

from copy import copy
from datetime import UTC, datetime, time, timedelta
from sqlite3 import Row

from fsrs import Card, Rating, Scheduler

from coach_app.model.numbering import numbered, write_numbering
from coach_app.model.study import Mistake, Schedule
from coach_app.store.database import Database
from coach_app.store.values import read_question
from ludo_core.game.lineup import Lineup, lineup_of
from ludo_core.game.position import Position

_EARLIEST = datetime(1971, 1, 1, tzinfo=UTC)  # Windows has no local time for the start of 1970
_SOON = (timedelta(minutes=10),)
_SCHEDULER = Scheduler(learning_steps=_SOON, relearning_steps=_SOON, enable_fuzzing=False)


class Mistakes:
    def __init__(self, database: Database, learner: int) -> None:
        self._database, self._learner = database, learner

    def add(self, position: Position, die: int, lineup: Lineup | None = None) -> None:
        """A new mistake is due at once. One that is already known keeps its schedule."""
        mistake = Mistake(position, die, lineup or lineup_of(position), Card(card_id=0))
        self.add_row(mistake_row(mistake))

    def add_row(self, row: dict[str, object], on_conflict: str = "IGNORE") -> None:
        self._database.insert("mistakes", {"learner": self._learner, **row}, on_conflict)

    def count_due(self, now: datetime | None = None) -> int:
        query = "SELECT count(*) FROM mistakes WHERE learner = ? AND due <= ?"
        return int(self._database.value(query, self._learner, _now(now).timestamp()))

    def due(self, most: int, now: datetime | None = None) -> list[Mistake]:
        """Those that have waited longest."""
        return self._select("due <= ? ORDER BY due LIMIT ?", now, _now(now).timestamp(), most)

    def get(self, mistake_id: str) -> Mistake | None:
        return next(iter(self._select("id = ?", None, mistake_id)), None)

    def answer(self, mistake: Mistake, solved: bool, now: datetime | None = None) -> timedelta:
        """Schedule the mistake's return, and say how long that is from now."""
        now, rating = _now(now), Rating.Good if solved else Rating.Again
        card = _reviewed(mistake.card, rating, now)
        answered = Mistake(mistake.position, mistake.die, mistake.lineup, card)
        self.add_row(mistake_row(answered), "REPLACE")
        return card.due - now

    def _select(self, ending: str, now: datetime | None, *values: object) -> list[Mistake]:
        query = f"SELECT * FROM mistakes WHERE learner = ? AND {ending}"
        return self._database.read(
            lambda row: stored_mistake(row, _now(now)), query, self._learner, *values
        )


def _reviewed(card: Card, rating: Rating, now: datetime) -> Card:
    """FSRS counts spans of 24 hours, and a learner counts nights: tomorrow begins at midnight."""
    card, today = copy(card), now.astimezone().date()
    if card.last_review:
        last_day = max(card.last_review, _EARLIEST).astimezone().date()
        card.last_review = now - (today - last_day)
    card, _ = _SCHEDULER.review_card(card, rating, now)
    if days := (card.due - now).days:
        card.due = datetime.combine(today + timedelta(days), time()).astimezone(UTC)
    return card


def stored_mistake(row: Row, now: datetime) -> Mistake:
    card = Schedule.model_validate_json(row["card"]).card(now)
    return read_mistake(row["rules"], row["position"], row["die"], row["numbering"], card)


def read_mistake(rules: str, position: str, die: int, numbering: str, card: Card) -> Mistake:
    board = read_question(rules, position, die)
    return Mistake(board, die, numbered(lineup_of(board), numbering), card)


def mistake_row(mistake: Mistake) -> dict[str, object]:
    return {
        "id": mistake.id,
        "rules": mistake.position.rules.key,
        "position": str(mistake.position),
        "die": mistake.die,
        "numbering": write_numbering(mistake.lineup),
        "due": mistake.card.due.timestamp(),
        "card": Schedule.of(mistake.card).model_dump_json(),
    }


def _now(now: datetime | None) -> datetime:
    return now or datetime.now(UTC)
