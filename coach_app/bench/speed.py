"""How long the coach keeps a player waiting, by the clock."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from statistics import fmean, median
from time import perf_counter
from typing import TypeVar

import numpy as np

from coach_app.bench import samples
from coach_app.bench.figure import Figure, under
from ludo_core import analyse
from ludo_core.coach.analysis import recommended
from ludo_core.coach.review import review
from ludo_core.coach.story import story_of
from ludo_core.game.board import Colour, on_loop
from ludo_core.game.game import Game
from ludo_core.game.position import Position
from ludo_core.game.rules import PRESETS
from ludo_core.tactics.risk import capture_risk
from ludo_core.wording.verdict import accuracy_told, moment_told, story_told

Case = TypeVar("Case")
CLASSIC = PRESETS["classic"]


def seconds_for(work: Callable[..., object], *arguments: object) -> float:
    began = perf_counter()
    work(*arguments)
    return perf_counter() - began


def milliseconds(work: Callable[[Case], object], cases: Iterable[Case], count: int) -> list[float]:
    """The time of each case, after one more that warms up."""
    return [1_000 * seconds_for(work, case) for case in islice(cases, count + 1)][1:]


def analysis(quick: bool) -> Iterator[Figure]:
    """`analyse` on choices from `classic` games, with the engine loaded and nothing cached: the
    ranking alone, and then with the recommended move's `.advice`, play-outs included.
    """
    for players, ranking_limit, advice_limit in ((2, 25, 100), (4, 100, 300)):
        for what, work, limit, count in (
            ("ranking", lambda choice: analyse(*choice), ranking_limit, 3_000),
            ("with the plain advice for one move", _advice, advice_limit, 600),
        ):
            choices = islice(samples.choices(f"analyse {what}", CLASSIC, players), 0, None, 2)
            times = milliseconds(work, choices, count // 6 if quick else count)
            note = f"{len(times):,} choices, median {median(times):.1f} ms"
            what = f"analyse, {what}, {players} players, 95th percentile"
            yield under(what, float(np.percentile(times, 95)), limit, "ms", note)


def _advice(choice: tuple[Position, int]) -> str:
    return recommended(analyse(*choice)).advice


def risk(quick: bool) -> Iterator[Figure]:
    """The compiled search that the coach uses, for tokens on unsafe squares in `classic` games."""
    for players in (2, 4):
        tokens = exposed_tokens(p for p, _ in samples.throws("risk", CLASSIC, players))
        times = milliseconds(
            lambda token: capture_risk(*token, compiled=True), tokens, 2_000 if quick else 20_000
        )
        what = f"capture_risk of a token on an unsafe square, {players} players, mean"
        note = f"{len(times):,} tokens, uncached; 95th percentile {np.percentile(times, 95):.2f} ms"
        yield under(what, fmean(times), 2, "ms", note)


def exposed_tokens(positions: Iterable[Position]) -> Iterator[tuple[Position, Colour, int]]:
    """Tokens on unsafe squares. No board comes twice, so no answer can come from a cache."""
    seen = set()
    for position in positions:
        if position.board not in seen:
            seen.add(position.board)
            for colour in position.playing:
                for step in sorted(set(position.steps(colour)) - position.rules.safe_steps):
                    if on_loop(step):
                        yield position, colour, step


def reviewing(quick: bool) -> Iterator[Figure]:
    """Whole `classic` games, with both players' stories and the cause of every slip."""
    times = milliseconds(_whole_review, samples.games("review", CLASSIC, 2), 5 if quick else 30)
    what = f"reviewing a two-player game, the slowest of {len(times)}"
    yield under(what, max(times) / 1_000, 2, "s", f"median {median(times) / 1_000:.2f} s")


def _whole_review(game: Game) -> list[object]:
    reviewed = review(game)
    said: list[object] = []
    for colour, player in reviewed.players.items():
        story = story_of(reviewed, colour)
        said += [story_told(story, player), accuracy_told(player)]
        said += [moment_told(moment, colour) for moment in (story.moments if story else ())]
    return said
