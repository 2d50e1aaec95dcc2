"""The site's engine beside the installed one: the same questions, each put to a fresh Python."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from coach_app.bench import samples, site_probe
from coach_app.bench.figure import Figure, under
from coach_app.bench.site_probe import Case
from ludo_core import Position, analyse
from ludo_core.coach.grades import INACCURACY, TIE
from ludo_core.folders import HOME_VARIABLE
from ludo_core.game.rules import PRESETS

Run = Callable[[str], Any]  # runs code in the site's Python, and gives its last expression

ROUNDING = 1e-5  # of a chance: the network sums 32-bit floats, and the site in another order
_BATCH = 10  # rankings, since a browser's clock ticks only every 0.1 ms


def figures(run: Run, quick: bool) -> Iterator[Figure]:
    yield from speed(run, quick)
    yield from agreement(run, 20 if quick else 500)


def speed(run: Run, quick: bool) -> Iterator[Figure]:
    """Choices from `classic` games. Advice is timed on exceptions, which need the play-outs."""
    count, batches = 10 if quick else 50, {}
    for players in (2, 4):
        choices = samples.choices("site speed", PRESETS["classic"], players, solve=False)
        exceptions = (one for one in choices if analyse(*one)[0].exception_to)
        spread = islice(choices, 0, None, 3)
        batches[f"ranking, {players} players"] = [_cases(spread, _BATCH) for _ in range(count + 1)]
        batches[f"advice with play-outs, {players} players"] = [
            [case] for case in _cases(exceptions, count + 1)
        ]
    runs = [_ask_both(run, "seconds", batches) for _ in range(3)]
    for kind, timed in batches.items():
        fastest = np.min([[side[kind] for side in both] for both in runs], axis=0)
        native, site = 1_000 * fastest.mean(axis=1) / len(timed[0])
        note = (
            f"mean {site:.2f} ms against {native:.2f}; "
            f"{count * len(timed[0])} choices, the best of three runs"
        )
        yield under(f"{kind}, beside the installed engine", site / native, 3, "times", note)


def agreement(run: Run, count: int) -> Iterator[Figure]:
    """So many choices of each preset, at two seats and at four, which takes in every network."""
    cases: list[Case] = []
    for rules in PRESETS.values():
        for players in (4,) if rules.partners else (2, 4):
            choices = samples.choices("site advice", rules, players, solve=False)
            cases += _cases(islice(choices, 0, None, 5), count if rules.partners else count // 2)
    pairs = list(zip(*_ask_both(run, "answers", cases), strict=True))
    differing = [native for native, site in pairs if native["advice"] != site["advice"]]
    ties = sum(_is_tie(native["chances"]) for native in differing)
    wrong = len(differing) - ties
    what = "recommended moves or words that differ from the installed engine's, without tables"
    note = f"{count} choices of each of {len(PRESETS)} presets; {ties} more at ties within rounding"
    yield Figure(what, wrong, "", "none", wrong == 0, note)
    gap = max(
        abs(one - other)
        for native, site in pairs
        for kind in ("chances", "others")
        for one, other in zip(native[kind], site[kind], strict=True)
    )
    yield under("the largest difference in a win chance, risk or rollout", gap, ROUNDING, "")


def _is_tie(chances: list[float]) -> bool:
    """Whether rounding could swap two moves, or put their gap on the other side of a limit."""
    gaps = [abs(one - other) for one, other in combinations(chances, 2)]
    return any(abs(gap - limit) < ROUNDING for gap in gaps for limit in (0, TIE, INACCURACY))


def _cases(choices: Iterable[tuple[Position, int]], count: int) -> list[Case]:
    return [(position.rules.key, str(position), die) for position, die in islice(choices, count)]


def _ask_both(run: Run, function: str, argument: object) -> tuple[Any, Any]:
    """The installed engine's answer, in a home that has no tables, and then the site's."""
    source = Path(site_probe.__file__).read_text(encoding="utf-8") + "\nimport json\n"
    call = f"json.dumps({function}(json.loads({json.dumps(argument)!r})))"
    with TemporaryDirectory() as home:
        native = subprocess.check_output(
            [sys.executable, "-"],
            input=f"{source}print({call})".encode(),
            env=os.environ | {HOME_VARIABLE: home},
        )
    return json.loads(native), json.loads(run(source + call))
