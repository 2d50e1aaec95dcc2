"""Making the file of puzzles, for `ludo-coach puzzles`."""

import json
from collections.abc import Callable
from pathlib import Path

from lessons.puzzles import WrittenPuzzle
from ludo_core.files import replacing
from ludo_core.tools.puzzle_finder import find_puzzles


def write_puzzles(
    path: Path, count: int, seed: int, report: Callable[[int], None] = lambda _: None
) -> None:
    """Find puzzles in self-play and write one to a line. `report` gets the count found so far."""
    lines = []
    for find in find_puzzles(count, seed):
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
