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
_DEEPEST = 12  # no field of a lesson lies this far down


class LessonError(LudoError):
    """A faulty lesson file. The message names the file and the field."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"{path.name}: {cause}")


def _load(text: str) -> object:
    loader = _Loader(text)
    root = loader.get_single_node()
    _check_keys(root, (), set())
    return root and loader.construct_document(root)


def _check_keys(node: yaml.Node | None, field: tuple[object, ...], seen: set[int]) -> None:
    """Refuse a key that is given twice, where YAML would silently keep the last."""
    if id(node) in seen:
        return
    seen.add(id(node))
    if len(field) > _DEEPEST:
        raise LudoError(f"{_dotted(field)}: nested too deeply")
    if isinstance(node, yaml.SequenceNode):
        for index, item in enumerate(node.value):
            _check_keys(item, (*field, index), seen)
    elif isinstance(node, yaml.MappingNode):
        keys = set()
        for key, value in node.value:
            if str(key.value) in keys:
                raise LudoError(f"{_dotted((*field, key.value))}: given twice")
            keys.add(str(key.value))
            _check_keys(value, (*field, key.value), seen)


def _dotted(field: tuple[object, ...]) -> str:
    return ".".join(map(str, field)) or "the lesson"


def read_lesson(path: Path) -> Lesson:
    """Read a lesson and check its shape. `check_lesson` also plays it."""
    try:
        return Lesson.model_validate(_load(decode(path.read_bytes())))
    except ValidationError as error:
        faults = [
            f"{_dotted(fault['loc'])}: {fault['msg'].removeprefix('Value error, ')}"
            for fault in error.errors()
        ]
        raise LessonError(path, "; ".join(faults)) from None
    except (yaml.YAMLError, ValueError) as error:  # YAML raises the latter for an impossible date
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
