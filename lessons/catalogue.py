"""Reading lesson files. The course is every file in `course/`, in the order of their names."""

import pickle
from functools import cache
from pathlib import Path

from pydantic import ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.composer import MaxDepthExceededError
from ruamel.yaml.constructor import DuplicateKeyError
from ruamel.yaml.error import YAMLError

from lessons.rehearsal import ScriptError, rehearse
from lessons.schema import Lesson
from ludo_core.game.errors import LudoError
from ludo_core.game.text import decode

COURSE_FOLDER = Path(__file__).parent / "course"
PARSED = COURSE_FOLDER.with_suffix(".pickle")  # only the static site has it, to start sooner
_DEEPEST = 12  # no field of a lesson lies this far down


class LessonError(LudoError):
    """A faulty lesson file. The message names the file and the field."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"{path.name}: {cause}")


def _dotted(field: tuple[object, ...]) -> str:
    return ".".join(map(str, field)) or "the lesson"


def read_lesson(path: Path, *, is_shipped: bool = False) -> Lesson:
    """Read a lesson and check its shape. `check_lesson` also plays it."""
    # The parser in C is several times quicker, but only the one in Python limits the depth.
    yaml = YAML(typ="safe", pure=not is_shipped)
    yaml.max_depth = _DEEPEST
    try:
        return Lesson.model_validate(yaml.load(decode(path.read_bytes())))
    except DuplicateKeyError as error:
        key = error.problem.partition(" with value")[0]
        raise LessonError(path, f"line {error.problem_mark.line + 1}: {key}") from None
    except MaxDepthExceededError:
        raise LessonError(path, "the lesson: nested too deeply") from None
    except ValidationError as error:
        faults = [
            f"{_dotted(fault['loc'])}: {fault['msg'].removeprefix('Value error, ')}"
            for fault in error.errors()
        ]
        raise LessonError(path, "; ".join(faults)) from None
    except (YAMLError, ValueError) as error:  # YAML raises the latter for an impossible date
        raise LessonError(path, " ".join(str(error).split())) from None


def check_lesson(path: Path) -> Lesson:
    """Read a lesson, and play every answer of every exercise on the real rules."""
    lesson = read_lesson(path)
    for index, exercise in enumerate(lesson.exercises):
        try:
            list(rehearse(exercise))
        except ScriptError as error:
            raise LessonError(path, f"exercises.{index}.{error}") from None
    return lesson


@cache
def course() -> dict[str, Lesson]:
    lessons: dict[str, Lesson] = {}
    if PARSED.exists():
        return dict(pickle.loads(PARSED.read_bytes()))
    for path in sorted(COURSE_FOLDER.glob("*.yaml")):
        lesson = read_lesson(path, is_shipped=True)
        if lessons.setdefault(lesson.id, lesson) is not lesson:
            raise LessonError(path, f"id: another lesson is already called {lesson.id}")
    return lessons
