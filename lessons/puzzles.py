"""The puzzles that ship with the course, and the making of their file."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from ludo_core.coach.themes import Theme
from ludo_core.files import replacing
from ludo_core.game.notation import read_step, write_step
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules

PUZZLES_FILE = Path(__file__).parent / "data" / "puzzles.json"


@dataclass(frozen=True)
class Puzzle:
    """Red has thrown `die`, and one move is clearly best."""

    position: Position
    die: int
    best: int  # the step that the best move starts from
    theme: Theme
    difficulty: int  # 1 to 5
    fools_hard: bool
    confirmed_by: Literal["table", "rollouts"]

    @property
    def id(self) -> str:
        """The same for the same question in every release, so that progress can refer to it."""
        question = f"{self.position.rules} | {self.position} | {self.die}"
        return hashlib.sha256(question.encode()).hexdigest()[:12]


@cache
def shipped_puzzles() -> dict[str, Puzzle]:
    return {puzzle.id: puzzle for puzzle in read_puzzles(PUZZLES_FILE)}


def read_puzzles(path: Path) -> list[Puzzle]:
    return [_from_fields(fields) for fields in json.loads(path.read_bytes())["puzzles"]]


def write_puzzles(
    path: Path, count: int, seed: int, report: Callable[[int], None] = lambda _: None
) -> None:
    """Find puzzles in self-play and write one to a line. `report` hears how many are found."""
    from ludo_core.tools.puzzle_finder import find_puzzles

    lines = []
    for find in find_puzzles(count, seed):
        puzzle = Puzzle(
            position=find.position,
            die=find.die,
            best=find.best.origin,
            theme=find.theme,
            difficulty=find.difficulty,
            fools_hard=find.fools_hard,
            confirmed_by="table" if find.exact else "rollouts",
        )
        lines.append(json.dumps(_to_fields(puzzle)))
        report(len(lines))
    puzzles = ",\n".join(lines)
    with replacing(path) as file:
        file.write(f'{{"seed": {seed}, "puzzles": [\n{puzzles}\n]}}\n'.encode())


def _to_fields(puzzle: Puzzle) -> dict[str, object]:
    written = {"position": str(puzzle.position), "best": write_step(puzzle.best)}
    return {"rules": str(puzzle.position.rules), **vars(puzzle), **written}


def _from_fields(fields: dict[str, Any]) -> Puzzle:
    return Puzzle(
        position=Position.parse(fields["position"], Rules.parse(fields["rules"])),
        die=fields["die"],
        best=read_step(fields["best"].lower()),
        theme=Theme(fields["theme"]),
        difficulty=fields["difficulty"],
        fools_hard=fields["fools_hard"],
        confirmed_by=fields["confirmed_by"],
    )
