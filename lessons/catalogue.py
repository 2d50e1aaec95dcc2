"""Reading lesson files. The course is every file in `course/`, in the order of their names."""

from functools import cache
from pathlib import Path

import yaml
from pydantic import ValidationError

from lessons.rehearsal import ScriptError, rehearse
from lessons.schema import Lesson
from ludo_core.game.errors import LudoError
from ludo_core.game.text import decode

COURSE_FOLDER = Path(__file__).parent / "course"
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class LessonError(LudoError):
    """A faulty lesson file. The message names the file and the field."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"{path.name}: {cause}")


def read_lesson(path: Path) -> Lesson:
    """Read a lesson and check its shape. `check_lesson` also plays it."""
    try:
        return Lesson.model_validate(yaml.load(decode(path.read_bytes()), _Loader))
    except ValidationError as error:
        faults = [
            f"{'.'.join(map(str, fault['loc'])) or 'the lesson'}: "
            + fault["msg"].removeprefix("Value error, ")
            for fault in error.errors()
        ]
        raise LessonError(path, "; ".join(faults)) from None
    except (yaml.YAMLError, LudoError) as error:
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
    for path in sorted(COURSE_FOLDER.glob("*.yaml")):
        lesson = read_lesson(path)
        if lessons.setdefault(lesson.id, lesson) is not lesson:
            raise LessonError(path, f"id: another lesson is already called {lesson.id}")
    return lessons
