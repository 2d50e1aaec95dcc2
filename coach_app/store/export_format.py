"""The layout of a learner's export, and reading one. What a later version added has a default."""

import json
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Field, StringConstraints, ValidationError

from coach_app.model.help import Coaching
from coach_app.model.limits import DRILLS, FILE_MEGABYTES
from coach_app.model.settings import Settings
from coach_app.model.study import Id, Report, Schedule
from ludo_core.game.board import Colour
from ludo_core.game.errors import LudoError
from ludo_core.game.text import decode, is_unicode, one_line
from ludo_core.words import joined, say, say_count, template

FORMAT = "ludo-coach learner"  # English: a stored mark
VERSION = 3
MAX_VALUES = 2_000_000  # parsing takes memory for each value, however few bytes it is written in
MAX_GAMES = 30_000
MAX_ENTRIES = 100_000  # in each of the other lists

_Die = Annotated[int, Field(ge=1, le=6)]
_Time = Annotated[float, Field(ge=0, le=2**35)]
_Numbering = Annotated[str, StringConstraints(pattern=r"^[1-4.]{0,19}$")]
_Entries = Annotated[list[Any], Field(max_length=MAX_ENTRIES)]
_Model = TypeVar("_Model", bound=BaseModel)


class GameEntry(BaseModel):
    record: str
    numbers: Annotated[str, StringConstraints(pattern=r"^[0-4]*$")]
    numbering: _Numbering = ""
    seed: Annotated[int, Field(ge=0, lt=2**63)] | None
    die: _Die | None
    imported: bool
    copied_throws: Annotated[int, Field(ge=0)] = 0
    updated: _Time
    colour: Colour | None = None  # the learner's seat; version 1 left it to the record
    coaching: Coaching = Field(default_factory=lambda: Coaching(is_complete=False))
    review: Report | None


class ExerciseEntry(BaseModel):
    lesson: Id
    exercise: Id
    stars: Annotated[int, Field(ge=1, le=3)]


class ExerciseAttemptEntry(BaseModel):
    lesson: Id
    exercise: Id
    step: Annotated[int, Field(ge=0, le=1_000)]
    solved: bool
    at: _Time


class AttemptEntry(BaseModel):
    puzzle: Id
    solved: bool
    at: _Time


class MistakeEntry(BaseModel):
    rules: str
    position: str
    die: _Die
    numbering: _Numbering = ""
    card: Schedule


class _Versioned(BaseModel):
    version: Annotated[int, Field(ge=1)]


class Export(BaseModel):
    """The lists are checked an entry at a time, so that the first fault ends the work."""

    format: str = FORMAT
    version: int = VERSION
    name: str
    settings: Settings
    games: Annotated[list[Any], Field(max_length=MAX_GAMES)]
    exercises: _Entries
    exercise_attempts: _Entries = Field(default_factory=list)
    attempts: _Entries
    mistakes: _Entries
    drills: Annotated[list[Any], Field(max_length=DRILLS)] = Field(default_factory=list)
    badges: Annotated[list[Id], Field(max_length=100)] = Field(default_factory=list)
    unreadable: _Entries = Field(default_factory=list)  # the records of faulty games, as text
    still_playing: int = Field(default=0, exclude=True)  # games at tables, which are left out

    def text(self) -> str:
        return self.model_dump_json(indent=1)

    @property
    def warning(self) -> str:
        unreadable = say_count(
            "{count:,} game could not be read: the file keeps the text, "
            "but an import leaves it out.",
            "{count:,} games could not be read: the file keeps the text, "
            "but an import leaves it out.",
            len(self.unreadable),
        )
        left_out = say_count(
            "Left out until the end: {count:,} game still being played at a table.",
            "Left out until the end: {count:,} games still being played at a table.",
            self.still_playing,
        )
        return joined(
            [unreadable if self.unreadable else "", left_out if self.still_playing else ""]
        )


def read_export(data: bytes) -> Export:
    if len(data) > FILE_MEGABYTES * 1_000_000:
        raise LudoError(say("An export can be at most {megabytes} MB.", megabytes=FILE_MEGABYTES))
    if sum(map(data.count, (b",", b"{", b"["))) > MAX_VALUES:
        raise LudoError(
            say_count(
                "An export can hold at most {count:,} value.",
                "An export can hold at most {count:,} values.",
                MAX_VALUES,
            )
        )
    text = decode(data)
    try:
        content = json.loads(text)
    except json.JSONDecodeError as error:
        if FORMAT in text:
            raise LudoError(
                say(
                    "Line {line}: this export is cut short or damaged. Export the learner again, "
                    "and use the new file.",
                    line=error.lineno,
                )
            ) from None
        content = None
    except (RecursionError, ValueError):
        content = None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise LudoError(say("This is not a learner's export from Ludo Coach."))
    if checked(_Versioned, content).version > VERSION:
        raise LudoError(say("This export is from a newer Ludo Coach. Upgrade to open it."))
    return checked(Export, content)


def names_warning(data: bytes) -> str:
    """For an export that another program has saved again, in something other than Unicode."""
    if is_unicode(data):
        return ""
    return say(
        "This file does not say how its letters are written, so the names in it are a guess. "
        "If yours looks wrong, rename it in Progress."
    )


def checked(model: type[_Model], content: object, *place: str | int) -> _Model:
    """Read one part of an export. An error names the part's place."""
    try:
        return model.model_validate(content)
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        field = one_line(".".join(map(str, (*place, *fault["loc"])))[:80])
        said: str
        if isinstance(cause := fault.get("ctx", {}).get("error"), LudoError):
            # Translators: the field is a place in the file.
            said = joined([say("This export is damaged at {field}.", field=field), cause.message])
        elif fault["type"] == "missing":
            said = say("This export is damaged: {field} is missing.", field=field)
        elif fault["type"] == "too_long":
            too_many = template("This export is damaged at {field}: it can hold at most {most}.")
            said = say(too_many, field=field, most=fault["ctx"]["max_length"])
        else:
            said = say("This export is damaged at {field}: that value is not allowed.", field=field)
        raise LudoError(said) from None
