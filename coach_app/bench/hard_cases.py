"""The inputs that cost most, with which one visitor might hold up the rest."""

import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import cycle, islice, product
from random import Random
from statistics import median
from time import perf_counter

import numpy as np

from coach_app.bench.figure import Figure, under
from coach_app.bench.fresh_start import scratch_cache
from coach_app.bench.samples import SEED
from coach_app.bench.speed import seconds_for
from ludo_core import Game, LudoError, Position, Rules, analyse
from ludo_core.coach.weighing import explain_in_steps
from ludo_core.engine.evaluation import outcomes
from ludo_core.engine.solutions import SOLVABLE, Solution
from ludo_core.engine.solver import HANDS
from ludo_core.game.board import COLOURS, LAST_LOOP_STEP
from ludo_core.game.errors import ImpossiblePositionError
from ludo_core.game.setup import Setup
from ludo_core.tactics import fast_capture_search
from ludo_core.tactics.capture_search import MOST_NODES
from ludo_core.tactics.chase import chase_of
from ludo_core.tactics.reach import is_exposed

CROWDED = "red=21,32,40,48 green=1,17,38,39 yellow=10,20,24,44 blue=3,5,14,46 turn=green"
CROWDED_RULES = (
    "classic",
    "classic pairs=wall safe_starts=own overshoot=bounce bonus_resets_sixes=true",
)


def full_loops(purpose: str) -> Iterator[Position]:
    """Endless boards with all sixteen tokens on the loop, under each set of rules by turns."""
    random = Random(f"{SEED} {purpose}")
    for rules in cycle(map(Rules.parse, CROWDED_RULES)):
        tokens = {c: tuple(random.sample(range(LAST_LOOP_STEP + 1), 4)) for c in COLOURS}
        with suppress(ImpossiblePositionError):
            yield Position.from_setup(Setup(tokens, COLOURS[0]), rules)


def _explain(position: Position) -> list[list[str]]:
    return [move.reasons for move in analyse(position, 6)]


def crowded(quick: bool) -> Iterator[Figure]:
    """`analyse` of a 6 with every move's reasons, warm, with all sixteen tokens on the loop.

    The boards are one that is known to be slow, under `classic` and under four house rules, and
    others strewn at random. In the app this work takes turns with other visitors', so they wait
    only for its longest step.
    """
    first, *strewn = islice(full_loops("crowded"), 11 if quick else 101)
    _explain(first)
    for rules in CROWDED_RULES:
        seconds = seconds_for(_explain, Position.parse(CROWDED, Rules.parse(rules)))
        yield under(f"explaining the known board, {rules}", 1_000 * seconds, 300, "ms")
    times = [1_000 * seconds_for(_explain, position) for position in strewn]
    note = f"median {median(times):.0f} ms"
    yield under(
        f"explaining the slowest of {len(times)} strewn boards", max(times), 300, "ms", note
    )
    others = islice(full_loops("crowded steps"), len(strewn))
    longest = max(seconds for position in others for seconds in _step_times(position))
    yield under("the longest step on as many more boards", 1_000 * longest, 250, "ms")


def _step_times(position: Position) -> Iterator[float]:
    for comparison in filter(None, (m.teaching().comparison for m in analyse(position, 6))):
        began = perf_counter()
        for _ in explain_in_steps(comparison):
            yield perf_counter() - began
            began = perf_counter()
        yield perf_counter() - began


def crowded_risk(quick: bool) -> Iterator[Figure]:
    """What the limit on the capture search leaves out, with all sixteen tokens on the loop.

    On each board, strewn at random, one rival's chance of capturing one exposed token is compared
    with that from a search whose limit is a hundred times as high.
    """
    random, missed = Random(SEED), []
    for position in islice(full_loops("crowded risk"), 10 if quick else 200):
        colour, rival = random.sample(COLOURS, 2)
        exposed = [step for step in position.steps(colour) if is_exposed(position, colour, step)]
        for step in random.sample(exposed, min(len(exposed), 1)):
            chase = chase_of(position.rules, position.board, (colour, step), rival.seat, 0, False)
            usual, longer = (fast_capture_search.chance(chase, n * MOST_NODES) for n in (1, 100))
            missed.append(100 * (longer - usual))
    note = (
        f"{len(missed)} searches, {missed.count(0)} unchanged, the worst {max(missed):.3f} points"
    )
    yield Figure("mean chance left out", sum(missed) / len(missed), "points", note=note)


def many_tables(quick: bool) -> Iterator[Figure]:
    """Visitors with a set of rules each take turns to ask for the moves of a two-token ending.

    Each has an exact table of full size, which has been asked once before. The tables hold even
    chances in place of solved ones, which take as long to read. Memory is the most that Python
    and NumPy held for the whole round, first reads included.
    """
    even = np.full((HANDS * HANDS, 3), 0.5, np.float32)
    options = ("release", "pairs", "safe_starts", "overshoot")
    every = product(*(SOLVABLE[option] for option in options))
    rules = [Rules(tokens=2).changed(**dict(zip(options, v, strict=True))) for v in every]
    for visitors in (5, 10 if quick else 50):
        positions = [Position.parse("red=3,20 yellow=5,40 turn=red", r) for r in rules[:visitors]]
        outcomes(positions[0], 3, tables=False)  # loads the compiled code
        with scratch_cache():
            for position in positions:
                Solution(position.rules).save(even)
            tracemalloc.start()
            exact = sum(outcomes(position, 3)[0].exact for position in positions)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            times = [1_000 * seconds_for(outcomes, position, 3) for position in positions * 20]
        yield Figure(f"tables kept, of {visitors} in use", exact, "", "all", exact == visitors)
        yield under(f"a click, {visitors} sets of rules, median", median(times), 2, "ms")
        yield under(f"memory, {visitors} sets of rules", peak / 1e6, 10, "MB")


_ACCENTS = "note: e" + "\u0301\u0323" * 990 + "\n"
_LONG_RECORDS: dict[str, Callable[[int], str]] = {
    "the longest lines of combining accents": lambda size: _ACCENTS * (size // 4_000),
    "one repeated header": lambda size: f"note: {'x' * 990}\n" * (size // 1_000),
    "lines of digits and colons": lambda size: ("1:" * 990 + "\n") * (size // 2_000),
    "throws pasted from a chat": lambda size: (
        "[25/12/2026, 14:03] Somebody at home: red 1 -\n"
        "[25/12/2026, 14:03] Somebody at home: blue 1 -\n" * (size // 100)
    ),
}


def _read_or_refuse(record: bytes) -> None:
    with suppress(LudoError):
        Game.from_record(record)


def long_records(_quick: bool) -> Iterator[Figure]:
    """Reading or refusing an awkward record of 900 KB, against one of 90 KB; the best of three."""
    for what, text_of in _LONG_RECORDS.items():
        records = (f"players: red, blue\n{text_of(size)}".encode() for size in (90_000, 900_000))
        small, large = (min(seconds_for(_read_or_refuse, r) for _ in range(3)) for r in records)
        note = f"{small:.3f} s and {large:.2f} s"
        yield under(f"{what}, ten times the size", large / small, 20, "times as long", note)
