"""Making the file of puzzles, for `ludo-coach puzzles`."""

import json
from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path
from zlib import crc32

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

    A question stays, because learners' attempts refer to it, unless the coach can no longer give a
    reason for its answer. Then a new one takes its place.
    """
    puzzles, seed = shipped_puzzles().values(), json.loads(PUZZLES_FILE.read_bytes())["seed"]
    again = (find_again(p.position, p.die, p.confirmed_by == "table") for p in puzzles)
    kept = [find for find in again if find]
    missing = len(puzzles) - len(kept)
    # Seeded by what is there, so that no later run finds the same ones again.
    fresh = find_puzzles(missing, crc32(PUZZLES_FILE.read_bytes())) if missing else ()
    _write(path, chain(kept, fresh), seed, report)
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
