"""Making the file of puzzles, for `ludo-coach puzzles`."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path

from lessons.puzzles import PUZZLES_FILE, WrittenPuzzle, shipped_puzzles
from ludo_core.files import replacing
from ludo_core.tools.puzzle_finder import Find, find_again, find_puzzles


def write_puzzles(
    path: Path, count: int, seed: int, report: Callable[[int], None] = lambda _: None
) -> None:
    """Find puzzles in self-play and write one to a line. `report` gets the count found so far."""
    _write(path, find_puzzles(count, seed), seed, report)


def retag_puzzles(path: Path, report: Callable[[int], None] = lambda _: None) -> int:
    """Write the shipped puzzles with today's principles and difficulties, and count them.

    The questions stay, because learners' attempts refer to them.
    """
    puzzles, seed = shipped_puzzles().values(), json.loads(PUZZLES_FILE.read_bytes())["seed"]
    finds = (find_again(p.position, p.die, p.theme, p.confirmed_by == "table") for p in puzzles)
    _write(path, finds, seed, report)
    return len(puzzles)


def _write(path: Path, finds: Iterable[Find], seed: int, report: Callable[[int], None]) -> None:
    lines = []
    for find in finds:
        puzzle = WrittenPuzzle(
            rules=find.position.rules,
            position=str(find.position),
            die=find.die,
            best=find.best.origin,
            theme=find.theme,
            difficulty=find.difficulty,
            fools_hard=find.fools_hard,
            confirmed_by="table" if find.exact else "rollouts",
        )
        lines.append(json.dumps(puzzle.model_dump(mode="json")))
        report(len(lines))
    puzzles = ",\n".join(lines)
    with replacing(path) as file:
        file.write(f'{{"seed": {seed}, "puzzles": [\n{puzzles}\n]}}\n'.encode())
