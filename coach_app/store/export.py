"""A learner's export: one JSON file that holds everything, to be imported on another computer."""

import json
from collections.abc import Generator
from itertools import count
from typing import Annotated, Any

from fsrs import Card, State
from pydantic import AwareDatetime, BaseModel, Field, StringConstraints, ValidationError

from coach_app.store.games import columns_of, replayed
from coach_app.store.learners import Learner, Learners
from coach_app.store.saved_game import SavedGame
from coach_app.store.seats import MAX_NAME, clean_name
from coach_app.store.settings import Settings
from coach_app.store.study import Report
from ludo_core.game.errors import LudoError
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.game.text import decode, one_line

FORMAT = "ludo-coach learner"
VERSION = 1
MAX_MEGABYTES = 50

_Die = Annotated[int, Field(ge=1, le=6)]
_Time = Annotated[float, Field(ge=0, le=2**35)]
_Share = Annotated[float, Field(ge=-0.001, le=1.001)]
_Name = Annotated[str, StringConstraints(pattern=r"^[\w.-]{1,100}$")]


class _Review(BaseModel):
    accuracy: _Share | None
    loss_by_theme: dict[_Name, Annotated[float, Field(ge=0, le=1e6)]]


class _Game(BaseModel):
    record: str
    numbers: Annotated[str, StringConstraints(pattern=r"^[0-4]*$")]
    seed: Annotated[int, Field(ge=0, lt=2**63)] | None
    die: _Die | None
    imported: bool
    updated: _Time
    review: _Review | None


class _Exercise(BaseModel):
    lesson: _Name
    exercise: _Name
    stars: Annotated[int, Field(ge=1, le=3)]


class _Attempt(BaseModel):
    puzzle: _Name
    solved: bool
    at: _Time


class _Card(BaseModel):
    state: State
    step: Annotated[int, Field(ge=0, le=100)] | None
    stability: Annotated[float, Field(gt=0, le=1e6)] | None
    difficulty: Annotated[float, Field(ge=1, le=10)] | None
    due: AwareDatetime
    last_review: AwareDatetime | None


class _Mistake(BaseModel):
    rules: str
    position: str
    die: _Die
    card: _Card


class _Export(BaseModel):
    name: str
    settings: Settings
    games: list[_Game]
    exercises: list[_Exercise]
    attempts: list[_Attempt]
    mistakes: list[_Mistake]


def export_learner(learner: Learner) -> bytes:
    def rows(columns: str, source: str) -> list[dict[str, Any]]:
        query = f"SELECT {columns} FROM {source} WHERE learner = ?"
        return [dict(row) for row in learner.database.rows(query, learner.id)]

    games = rows(
        "record, numbers, seed, die, imported, updated, accuracy, loss_by_theme",
        "games LEFT JOIN reviews ON game = id AND reviews.length = games.length",
    )
    for game in games:
        themes = game["loss_by_theme"]
        game["review"] = themes and {**game, "loss_by_theme": json.loads(themes)}
    mistakes = rows("rules, position, die, card", "mistakes")
    content = {
        "name": learner.name,
        "settings": learner.settings,
        "games": sorted(games, key=lambda game: game["updated"]),
        "exercises": rows("lesson, exercise, stars", "exercises"),
        "attempts": rows("puzzle, solved, at", "attempts"),
        "mistakes": [mistake | {"card": json.loads(mistake["card"])} for mistake in mistakes],
    }
    checked = _Export.model_validate(content).model_dump(mode="json")
    return json.dumps({"format": FORMAT, "version": VERSION, **checked}, indent=1).encode()


def import_learner(learners: Learners, data: bytes) -> Generator[float, None, Learner]:
    """Add the learner in an export, whole or not at all. Yields the share of it checked."""
    export = _read(data)
    games, mistakes = [], []
    for index, game in enumerate(export.games):
        try:
            games.append(columns_of(_saved(game)))
        except LudoError as error:
            raise LudoError(f"Game {index + 1} of this export cannot be read. {error}") from None
        yield index / len(export.games)
    for mistake in export.mistakes:
        position = Position.parse(mistake.position, Rules.parse(mistake.rules))
        unrated = None in (mistake.card.stability, mistake.card.difficulty)
        if not position.legal_moves(mistake.die) or (unrated and mistake.card.last_review):
            raise LudoError(f"This export's puzzle {position} is damaged.")
        card = Card(card_id=0) if unrated else Card(card_id=0, **mistake.card.model_dump())
        card.due = mistake.card.due
        mistakes.append((position, mistake.die, card))
        yield 1.0
    with learners.database.transaction():
        learner = learners.add(_free_name(learners, clean_name(export.name)), export.settings)
        for game, columns in zip(export.games, games, strict=True):
            learner.games.add_columns(columns)
            if game.review:
                report = Report(**game.review.model_dump())
                learner.study.file_report(columns["id"], columns["length"], report)
        for done in export.exercises:
            learner.study.earn(done.lesson, done.exercise, done.stars)
        for attempt in export.attempts:
            learner.study.attempt(attempt.puzzle, attempt.solved, attempt.at)
        for found in mistakes:
            learner.mistakes.add(*found)
    return learner


def _read(data: bytes) -> _Export:
    if len(data) > MAX_MEGABYTES * 1_000_000:
        raise LudoError(f"An export can be at most {MAX_MEGABYTES} MB.")
    try:
        content = json.loads(decode(data))
    except json.JSONDecodeError as error:
        raise LudoError(f"Line {error.lineno}: this is not a learner's export.") from None
    except (RecursionError, ValueError):
        content = None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise LudoError("This is not a learner's export from Ludo Coach.")
    version = content.get("version")
    if isinstance(version, int) and version > VERSION:
        raise LudoError("This export is from a newer Ludo Coach. Upgrade to open it.")
    if version != VERSION:
        raise LudoError("This export is damaged: it has no format version.")
    try:
        return _Export.model_validate(content)
    except ValidationError as error:
        fault = error.errors()[0]
        field = one_line(".".join(map(str, fault["loc"])))[:80]
        raise LudoError(f"This export is damaged at {field}: {fault['msg']}.") from None


def _saved(entry: _Game) -> SavedGame:
    game = replayed(entry.record, entry.numbers)
    if entry.die and not game.position.legal_moves(entry.die):
        raise LudoError(f"Its unused {entry.die} has no move.")
    return SavedGame(game, entry.seed, entry.die, entry.imported, updated=entry.updated)


def _free_name(learners: Learners, name: str) -> str:
    """An import never replaces anybody."""
    names = (f"{name[: MAX_NAME - 3]} {n}" if n > 1 else name for n in count(1))
    return next(free for free in names if not learners.is_taken(free))
