"""The figure for strength, against simulated learners whose true strength is known."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import chain, islice, pairwise
from random import Random
from statistics import fmean

import numpy as np

from coach_app.bench.figure import Figure, at_least
from coach_app.bench.samples import SEED
from ludo_core.coach.strength import LEVEL_WINS, Judged, Strength, estimate, evidence_of
from ludo_core.coach.strength_costs import COSTS, costs_at
from ludo_core.game.board import usual_colours
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.tools.simulated_learners import CHANCES, Amounts
from ludo_core.tools.strength_fit import (
    CLASSIC,
    FITTED_KINDS,
    HELD_OUT_KINDS,
    choices_of,
    judged,
    median_stake,
    true_share,
)

_KINDS = FITTED_KINDS | HELD_OUT_KINDS
_CLASSICS = costs_at(CLASSIC)
_WIDEST = {200: 10, 1_000: 6}  # either way, after so many choices
_HOUSE_RULES = (  # none of which was fitted
    ("classic safe_starts=none", 2),
    ("classic pairs=rival_wall release=one_or_six", 4),
    ("classic capture_first=true", 2),
    ("quick start_out=1 overshoot=bounce", 2),
    ("british tokens=3", 3),
    ("classic bonus_throws=six_only stars=plain", 2),
    ("duel release=one_if_none_out safe_starts=own", 3),
)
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
    Dice, hints and other games are tried on the held-out kinds. A row that names no number of
    choices is the worse of 200 and 1,000. House rules were given stakes of their own after the
    row for `pairs=rival_wall` had missed, so that row is not held out.
    """
    count = 2_000 if quick else 8_000

    def play(name: str) -> tuple[float, Amounts]:
        kind, many = _KINDS[name], 2 * count if name in HELD_OUT_KINDS else count
        return 100 * true_share(kind, quick), choices_of(kind, many, SEED, CLASSIC, 1)

    def play_other(game: tuple[str, int]) -> _Choices:
        start = Position.start(Rules.parse(game[0]), usual_colours(game[1]))
        scale = median_stake(start) / _CLASSICS.usual_stake
        return {
            name: judged(choices_of(kind, count, SEED, start, scale), costs_at(start))
            for name, kind in HELD_OUT_KINDS.items()
        }

    games = [game for game in (*COSTS, *_HOUSE_RULES) if game != ("classic", 2)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        played = dict(zip(_KINDS, pool.map(play, _KINDS), strict=True))
        others = dict(zip(games, pool.map(play_other, games), strict=True))
    truth = {name: wins for name, (wins, _) in played.items()}
    choices = {name: judged(rows, _CLASSICS) for name, (_, rows) in played.items()}
    for label, kinds in (("fitted", FITTED_KINDS), ("held-out", HELD_OUT_KINDS)):
        for size in _WIDEST:
            yield _coverage(f"{label} kinds", {name: choices[name] for name in kinds}, truth, size)
    for size, widest in _WIDEST.items():
        half = max(_widest(made, size) for made in (choices, *others.values()))
        what = f"the widest range after {size:,} choices in any of these games, either way"
        yield Figure(what, half, "wins", f"at most {widest}", half <= widest)
    for name in HELD_OUT_KINDS:
        few, many = (fmean(_holds(choices[name], truth[name], size)) for size in _WIDEST)
        note = f"truly {truth[name]:.0f}; {few:.0%} of ranges hold it at 200, {many:.0%} at 1,000"
        yield Figure(f"held out: {name}", _wins(choices[name]), "wins", note=note)
    levels = {level: "stage 3" if level == "checklist" else level for level in LEVEL_WINS}
    gap = max(abs(truth[name] - LEVEL_WINS[level]) for level, name in levels.items())
    yield Figure("the furthest that a level's match is from its mark", gap, "wins")
    yield _rise(choices)
    yield _moved_by_dice([played[name][1] for name in HELD_OUT_KINDS])
    yield from _hinted({name: choices[name] for name in HELD_OUT_KINDS}, truth)
    for (rules, players), made in others.items():
        yield _worse_coverage(f"from games of {players} under {rules}", made, truth)
    turns = {
        name: zip(*(made[name] for made in others.values()), strict=True) for name in HELD_OUT_KINDS
    }
    mixed = {name: list(islice(chain(*rows), 4 * count)) for name, rows in turns.items()}
    yield _worse_coverage("from all those games in turn", mixed, truth)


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


def _worse_coverage(whose: str, choices: _Choices, truth: Mapping[str, float]) -> Figure:
    found = [_coverage(whose, choices, truth, size) for size in _WIDEST]
    worse = min(found, key=lambda figure: figure.value or 0)
    return replace(worse, what=f"ranges that hold the truth, {whose}")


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


def _moved_by_dice(learners: Sequence[Amounts]) -> Figure:
    gaps = []
    for rows in learners:
        is_ahead = np.nanmax(rows[:, CHANCES:], axis=1) > 0.5
        ahead, behind = (_wins(judged(rows[part], _CLASSICS)) for part in (is_ahead, ~is_ahead))
        gaps.append(ahead - behind)
    what = "the figure from choices made while ahead, less that from those made while behind"
    return Figure(what, fmean(gaps), "wins", note=f"from {min(gaps)} to {max(gaps)}, by kind")


def _hinted(choices: Mapping[str, list[Judged]], truth: Mapping[str, float]) -> Iterator[Figure]:
    random = Random(SEED)
    for which, chance in _HINTS.items():
        left = {
            name: [None if random.random() < chance(one) else one for one in made]
            for name, made in choices.items()
        }
        moved = fmean(_wins(left[name]) - _wins(made) for name, made in choices.items())
        worse = _worse_coverage(f"with a hint for {which}", left, truth)
        yield replace(worse, note=f"{worse.note}; the figure moves by {moved:+.1f}")
