"""The puzzles that ship with the course."""

import hashlib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field

from lessons.fields import Model, Origin, RuledPosition, RuleSet
from ludo_core.coach.principles import Principle
from ludo_core.coach.reason import Idea

PUZZLES_FILE = Path(__file__).parent / "data" / "puzzles.json"

# Learners' attempts hold ids that were made with this name for these rules, whatever the presets.
_NAMES_IN_IDS = {"classic release=one_or_six tokens=2": "quick"}


@dataclass(frozen=True)
class Puzzle:
    """Red has thrown `die`, and one move is clearly best."""

    rules: RuleSet
    position: RuledPosition
    die: int
    best: Origin  # the step that the best move starts from
    principle: Annotated[Principle, Field(alias="theme")]
    difficulty: int  # 1 to 5
    fools_hard: bool
    confirmed_by: Literal["table", "rollouts"]
    line: str | None = None  # the one that picks the answer
    exception_to: str | None = None  # or the one that would pick another move
    idea: Idea | None = None  # what the coach's reason is headed with, where no line decides

    @cached_property
    def id(self) -> str:
        """The same for the same question in every release, so that progress can refer to it."""
        key = self.position.rules.key
        question = f"{_NAMES_IN_IDS.get(key, key)} | {self.position} | {self.die}"
        return hashlib.sha256(question.encode()).hexdigest()[:12]


class PuzzleFile(Model):
    seed: int
    puzzles: list[Puzzle]

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls.model_validate_json(path.read_bytes())


@cache
def shipped_puzzles() -> dict[str, Puzzle]:
    return {puzzle.id: puzzle for puzzle in read_puzzles(PUZZLES_FILE)}


def read_puzzles(path: Path) -> list[Puzzle]:
    return PuzzleFile.read(path).puzzles
