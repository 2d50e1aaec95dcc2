"""Making the file of puzzles, for `ludo-coach puzzles`."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path
from zlib import crc32

from lessons.puzzles import PUZZLES_FILE, Puzzle, PuzzleFile, shipped_puzzles
from ludo_core.files import replacing
from ludo_core.game.rules import Rules
from ludo_core.tools.puzzle_finder import Find, find_again, find_puzzles


def write_puzzles(
    path: Path, count: int, seed: int, report: Callable[[int], None] = lambda _: None
) -> None:
    """Find puzzles in self-play and write one to a line. `report` gets the count found so far."""
    _write(path, _as_puzzles(find_puzzles(count, seed), report), seed)


def add_puzzles(
    path: Path, rules: Rules, count: int, seed: int, report: Callable[[int], None]
) -> None:
    """Write the shipped puzzles as they are, and after them new ones under these rules."""
    found = _as_puzzles(find_puzzles(count, seed, rules), report)
    shipped = PuzzleFile.read(PUZZLES_FILE)
    new = [puzzle for puzzle in found if puzzle.id not in shipped_puzzles()]
    _write(path, [*shipped.puzzles, *new], shipped.seed)


def retag_puzzles(path: Path, report: Callable[[int], None] = lambda _: None) -> int:
    """Write the shipped puzzles with today's lines, principles and difficulties, and count them.

    A question stays, because learners' attempts refer to it, unless the coach can no longer give a
    reason for its answer. Then a new one under the same rules takes its place.
    """
    puzzles = shipped_puzzles().values()
    again = (find_again(p.position, p.die, p.confirmed_by == "table") for p in puzzles)
    kept = [find for find in again if find]
    missing = Counter(p.position.rules for p in puzzles) - Counter(f.position.rules for f in kept)
    # Seeded by what is there, so that no later run finds the same ones again.
    seed = crc32(PUZZLES_FILE.read_bytes())
    fresh = (find for rules, count in missing.items() for find in find_puzzles(count, seed, rules))
    _write(path, _as_puzzles(chain(kept, fresh), report), PuzzleFile.read(PUZZLES_FILE).seed)
    return len(puzzles)


def _as_puzzles(finds: Iterable[Find], report: Callable[[int], None]) -> list[Puzzle]:
    puzzles = []
    for find in finds:
        puzzle = Puzzle(
            rules=find.position.rules,
            position=find.position,
            die=find.die,
            best=find.best.origin,
            principle=find.principle,
            difficulty=find.difficulty,
            fools_hard=find.fools_hard,
            confirmed_by="table" if find.exact else "rollouts",
            line=find.line,
            exception_to=find.exception_to,
            idea=find.idea,
        )
        puzzles.append(puzzle)
        report(len(puzzles))
    return puzzles


def _write(path: Path, puzzles: list[Puzzle], seed: int) -> None:
    whole = PuzzleFile(seed=seed, puzzles=puzzles)
    written = whole.model_dump(mode="json", by_alias=True, exclude_none=True)["puzzles"]
    lines = ",\n".join(map(json.dumps, written))
    with replacing(path) as file:
        file.write(f'{{"seed": {seed}, "puzzles": [\n{lines}\n]}}\n'.encode())
