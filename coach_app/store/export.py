"""A learner's export: one JSON file that holds everything, to be imported on another computer."""

import json
import time
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from itertools import chain, islice
from sqlite3 import Row
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from coach_app.model.drill import Drill, read_drill
from coach_app.model.errors import UnreadableGameError
from coach_app.model.saved_game import SavedGame
from coach_app.model.seats import clean_name, learners_colour, seats_of
from coach_app.model.study import Report
from coach_app.store import export_format as layout
from coach_app.store.database import Steps
from coach_app.store.drills import Drills
from coach_app.store.games import OWN_GAMES, GameRows
from coach_app.store.learners import Learner, Learners
from coach_app.store.mistakes import mistake_row, read_mistake, stored_mistake
from coach_app.store.records import replaying
from coach_app.store.storage import check_storage
from ludo_core.game.board import Colour
from ludo_core.game.errors import LudoError
from ludo_core.words import joined, say

_BATCH = 200
_Entry = TypeVar("_Entry", bound=BaseModel)
_Result = TypeVar("_Result")
_Game = tuple[GameRows, Colour | None, Report | None]  # with the learner's seat and report


def export_learner(learner: Learner) -> Steps[layout.Export]:
    """Yields the share done. Each game is replayed, so that a faulty one cannot spoil the file."""

    def entries(model: type[BaseModel], sql_table: str) -> list[dict[str, Any]]:
        query = f"SELECT * FROM {sql_table} WHERE learner = ? ORDER BY rowid"
        return learner.database.read(partial(_entry, model), query, learner.id)

    export = layout.Export(
        name=learner.name,
        settings=learner.settings,
        games=[],
        exercises=[],
        attempts=[],
        mistakes=[],
    )
    query = f"SELECT id, revision, record FROM {OWN_GAMES} ORDER BY sequence"
    games = learner.database.rows(query, learner.id)
    for done, row in enumerate(games):
        try:
            saved = yield from _at(done / len(games), learner.games.loading(row["id"]))
            if saved and saved.is_live:  # its seed would give away the throws to come
                export.still_playing += 1
            elif saved:
                record = row["record"] if saved.revision == row["revision"] else None
                export.games.append(_game_entry(learner, saved, record))
        except (UnreadableGameError, ValidationError):
            export.unreadable.append(row["record"])
        yield done / len(games)
    export.exercises = entries(layout.ExerciseEntry, "exercises")
    export.exercise_attempts = entries(layout.ExerciseAttemptEntry, "exercise_attempts")
    export.attempts = entries(layout.AttemptEntry, "attempts")
    export.mistakes = entries(layout.MistakeEntry, "mistakes")
    export.badges = list(learner.study.badges())
    query = "SELECT * FROM drills WHERE learner = ? ORDER BY rowid"
    for row in learner.database.rows(query, learner.id):
        try:
            export.drills.append(read_drill(row).model_dump())
        except ValueError:
            learner.database.doubt(row)
        yield 1.0
    return export


def _at(share: float, steps: Steps[_Result]) -> Steps[_Result]:
    """The steps of one game, each yielding the share of the whole file."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: _Result = end.value
            return result
        yield share


def _entry(model: type[BaseModel], row: Row) -> dict[str, Any]:
    fields = dict(row)
    if model is layout.MistakeEntry:
        stored_mistake(row, datetime.now(UTC))  # or the file could not be imported
        fields["card"] = json.loads(row["card"])
    return model.model_validate(fields).model_dump(mode="json")


def _game_entry(learner: Learner, saved: SavedGame, record: str | None) -> dict[str, Any]:
    """`record` is the stored text, unless the game has changed since the export began."""
    fields = GameRows.of(saved, record).columns | {
        "coaching": saved.coaching,
        "colour": saved.colour_of(learner.id),
        "review": learner.study.report(saved.id) if record else None,
    }
    entry = layout.GameEntry.model_validate(fields)
    try:
        _check_waiting_die(saved)
    except LudoError as error:
        raise UnreadableGameError(error.message) from None
    return entry.model_dump(mode="json")


def import_learner(learners: Learners, data: bytes) -> Steps[Learner]:
    """Add the learner in an export, whole or not at all. Yields the share of it checked."""
    learners.check_room()
    check_storage(learners.database, learners.owner)
    export = layout.read_export(data)
    name = clean_name(export.name)
    games: list[_Game] = []
    for index, game in enumerate(_each(layout.GameEntry, export, "games")):
        try:
            games.append((yield from _at(index / len(export.games), _game(game, export.version))))
        except LudoError as error:
            place = say("Game {number} of this export cannot be read.", number=index + 1)
            raise LudoError(joined([place, error.message])) from None
        yield index / len(export.games)
    mistakes = []
    for mistake in _each(layout.MistakeEntry, export, "mistakes"):
        mistakes.append(_mistake(mistake))
        yield 1.0
    drills: list[Drill] = []
    for drill in _each(Drill, export, "drills"):
        try:
            read_drill(drill)
        except LudoError as error:
            place = say("Drill {number} of this export cannot be read.", number=len(drills) + 1)
            raise LudoError(joined([place, error.message])) from None
        drills.append(drill)
        yield 1.0
    exercises = yield from _all(layout.ExerciseEntry, export, "exercises")
    answers = yield from _all(layout.ExerciseAttemptEntry, export, "exercise_attempts")
    attempts = yield from _all(layout.AttemptEntry, export, "attempts")
    if export.version == 1:
        attempts.sort(key=lambda attempt: attempt.at)
    now = time.time()
    with learners.drafting(name, export.settings) as draft:
        study = draft.study
        writes = chain(
            (partial(_add_game, draft, *game) for game in games),
            (partial(study.earn, e.lesson, e.exercise, e.stars) for e in exercises),
            (
                partial(study.attempt_exercise, a.lesson, a.exercise, a.step, a.solved, at)
                for a in answers
                for at in [min(a.at, now)]
            ),
            (partial(study.attempt, a.puzzle, a.solved, min(a.at, now)) for a in attempts),
            (partial(draft.mistakes.add_row, row) for row in mistakes),
            (partial(Drills(draft.database, draft.id).add, drill) for drill in drills),
            (partial(study.earn_badge, line, None) for line in export.badges),
        )
        # In batches, because every other visitor waits while a transaction is open.
        while batch := list(islice(writes, _BATCH)):
            with learners.database.transaction():
                for write in batch:
                    write()
            yield 1.0
        return learners.adopt(draft)


def _add_game(
    learner: Learner, rows: GameRows, colour: Colour | None, report: Report | None
) -> None:
    """Any other learner who sat in the game becomes a guest."""
    people = {c: (None, learner.id if c == colour else None) for c in rows.people}
    learner.games.add_rows(replace(rows, people=people))
    if report:
        learner.study.file_report(rows.columns["id"], rows.columns["revision"], report)


def _all(model: type[_Entry], export: layout.Export, field: str) -> Steps[list[_Entry]]:
    entries = []
    for entry in _each(model, export, field):
        entries.append(entry)
        yield 1.0
    return entries


def _each(model: type[_Entry], export: layout.Export, field: str) -> Iterator[_Entry]:
    for index, content in enumerate(getattr(export, field)):
        yield layout.checked(model, content, field, index)


def _game(entry: layout.GameEntry, version: int) -> Steps[_Game]:
    game = yield from replaying(entry.record, entry.numbers, entry.numbering)
    saved = SavedGame(
        game,
        seats_of(game),
        seed=entry.seed,
        die=entry.die,
        imported=entry.imported,
        copied_throws=min(entry.copied_throws, len(game.throws)),
        coaching=entry.coaching,
        updated=min(entry.updated, time.time()),
    )
    _check_waiting_die(saved)
    colour = learners_colour(game) if version == 1 and not entry.imported else entry.colour
    if colour and colour not in saved.people:
        raise LudoError(say("No person plays {colour} in it.", colour=colour.label))
    if entry.review and version < 3:  # it has nothing for the badges or the figure for strength
        entry.review.is_partial = True
    return GameRows.of(saved, entry.record), colour, entry.review


def _check_waiting_die(saved: SavedGame) -> None:
    game, die, advice = saved.game, saved.die, saved.coaching.advice
    origins = {move.origin for move in game.position.legal_moves(die)} if die else set()
    if die and not origins:
        raise LudoError(say("Its unused {die} has no move.", die=die))
    if advice.is_stopped or advice.doubted:
        own = game.lineups[-1][game.position.mover] if origins else ()
        if dict(enumerate(own, start=1)).get(advice.doubted or 0) not in origins:
            raise LudoError(say("Its warning is about a move that cannot be made."))


def _mistake(entry: layout.MistakeEntry) -> dict[str, object]:
    card = entry.card.card(datetime.now(UTC))
    mistake = read_mistake(entry.rules, entry.position, entry.die, entry.numbering, card)
    return mistake_row(mistake)
