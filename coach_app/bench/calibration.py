"""The figure for strength, against simulated learners whose true strength is known."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import fmean

from coach_app.bench.figure import Figure, at_least
from coach_app.bench.samples import SEED
from ludo_core.coach.strength import LEVEL_WINS, Judged, Strength, estimate, evidence_of
from ludo_core.game.board import usual_colours
from ludo_core.game.position import Position
from ludo_core.game.rules import PRESETS
from ludo_core.tools.strength_fit import FITTED_KINDS, HELD_OUT_KINDS, judged, true_share

_KINDS = FITTED_KINDS | HELD_OUT_KINDS
_WIDEST = {200: 10, 1_000: 6}  # either way, after so many choices
_SEATINGS = (("classic", 4), ("quick", 2), ("duel", 2), ("sprint", 2), ("british", 2), ("teams", 4))
# A blur of so many points would make a different player where the stakes are different.
_TRAVELLERS = {name: kind for name, kind in HELD_OUT_KINDS.items() if not kind.blur}
_HINTS: dict[str, Callable[[Judged], float]] = {  # the chance that a choice has one
    "one choice in ten": lambda _: 0.1,
    "70% of big choices": lambda choice: 0.7 * (choice.at_stake > 0.04),
    "70% of close choices": lambda choice: 0.7 * (choice.at_stake < 0.015),
    "70% of those where the method errs": lambda choice: 0.7 * (choice.methods_loss > 0.01),
    "a quarter of their own slips": lambda choice: 0.25 * (choice.loss > 0.01),
    "a third of their slips and 5% of the rest": lambda one: 1 / 3 if one.loss > 0.01 else 0.05,
}

_Made = Sequence[Judged | None]  # None for a choice that had a hint
_Choices = Mapping[str, _Made]  # by kind


def calibration(quick: bool) -> Iterator[Figure]:
    """A kind of learner's true strength is its share of wins against `hard` at two-player
    `classic`. Each run of its choices, on other dice than the fitting's, stands for one learner.
    Hints and other games are tried on the held-out kinds. A row for hints is the worse of the
    two numbers of choices. Which rules get a wider range, and how wide, was chosen on these kinds.
    """
    count = 2_000 if quick else 8_000

    def play(name: str) -> tuple[float, list[Judged]]:
        kind, many = _KINDS[name], 2 * count if name in HELD_OUT_KINDS else count
        return 100 * true_share(kind, quick), judged(kind, many, SEED)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        played = dict(zip(_KINDS, pool.map(play, _KINDS), strict=True))
    truth = {name: wins for name, (wins, _) in played.items()}
    choices = {name: made for name, (_, made) in played.items()}
    for label, kinds in (("fitted", FITTED_KINDS), ("held-out", HELD_OUT_KINDS)):
        for size in _WIDEST:
            yield _coverage(f"{label} kinds", {name: choices[name] for name in kinds}, truth, size)
    for size, widest in _WIDEST.items():
        half = _widest(choices, size)
        what = f"the widest range after {size:,} choices, either way"
        yield Figure(what, half, "wins", f"at most {widest}", half <= widest)
    for name in HELD_OUT_KINDS:
        few, many = (fmean(_holds(choices[name], truth[name], size)) for size in _WIDEST)
        note = f"truly {truth[name]:.0f}; {few:.0%} of ranges hold it at 200, {many:.0%} at 1,000"
        yield Figure(f"held out: {name}", _wins(choices[name]), "wins", note=note)
    levels = {level: "stage 3" if level == "checklist" else level for level in LEVEL_WINS}
    gap = max(abs(truth[name] - LEVEL_WINS[level]) for level, name in levels.items())
    yield Figure("the furthest that a level's match is from its mark", gap, "wins")
    yield _rise(choices)
    yield from _hinted({name: choices[name] for name in HELD_OUT_KINDS}, truth)
    for preset, players in _SEATINGS:
        start = Position.start(PRESETS[preset], usual_colours(players))
        made = {name: judged(kind, count, SEED, start) for name, kind in _TRAVELLERS.items()}
        found = _coverage(f"from games of {players} under {preset}", made, truth, 200)
        yield replace(found, note=f"{found.note}; ±{_widest(made, 200)} at most")


def _figures(choices: _Made, size: int) -> list[Strength]:
    """One for each run of so many unaided choices, if it would be shown."""
    ends = [0, *[n + 1 for n, choice in enumerate(choices) if choice][size - 1 :: size]]
    runs = (choices[begin:end] for begin, end in pairwise(ends))
    found = (estimate(evidence_of(filter(None, run)), len(run) - size) for run in runs)
    return [one for one in found if one.is_known]


def _widest(choices: _Choices, size: int) -> int:
    found = (one for made in choices.values() for one in _figures(made, size))
    return max(max(one.high - one.wins, one.wins - one.low) for one in found)


def _holds(choices: _Made, true: float, size: int) -> list[bool]:
    return [found.low <= round(true) <= found.high for found in _figures(choices, size)]


def _wins(choices: _Made) -> int:
    return estimate(evidence_of(filter(None, choices))).wins


def _coverage(whose: str, choices: _Choices, truth: Mapping[str, float], size: int) -> Figure:
    held = {name: _holds(made, truth[name], size) for name, made in choices.items()}
    every = [one for found in held.values() for one in found]
    worst = min(held, key=lambda name: fmean(held[name] or [1]))
    note = f"{len(every)} learners; the least is {fmean(held[worst]):.0%}, for {worst}"
    what = f"ranges that hold the truth after {size:,} choices, {whose}"
    return at_least(what, 100 * fmean(every), 90, "%", note)


def _rise(choices: _Choices) -> Figure:
    first, last = (_figures(choices[name], 1_000) for name in ("stage 1", "stage 3"))
    rises = [after.wins - before.wins for before, after in zip(first, last, strict=True)]
    what = "the least rise from 1,000 choices at stage 1 to 1,000 at stage 3"
    return at_least(what, min(rises), 1, "wins", f"{len(rises)} learners")


def _hinted(choices: Mapping[str, list[Judged]], truth: Mapping[str, float]) -> Iterator[Figure]:
    random = Random(SEED)
    for which, chance in _HINTS.items():
        left = {
            name: [None if random.random() < chance(one) else one for one in made]
            for name, made in choices.items()
        }
        moved = fmean(_wins(left[name]) - _wins(made) for name, made in choices.items())
        found = [_coverage(f"with a hint for {which}", left, truth, size) for size in _WIDEST]
        worse = min(found, key=lambda figure: figure.value or 0)
        yield replace(worse, note=f"{worse.note}; the figure moves by {moved:+.1f}")
