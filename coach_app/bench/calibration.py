"""The figure for strength, against simulated learners whose true strength is known."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random
from statistics import fmean

from coach_app.bench.figure import Figure, at_least
from coach_app.bench.samples import SEED
from ludo_core.coach.strength import LEVEL_WINS, Judged, Strength, estimate, evidence_of
from ludo_core.game.board import usual_colours
from ludo_core.game.position import Position
from ludo_core.game.rules import PRESETS
from ludo_core.tools import simulated_learners
from ludo_core.tools.simulated_learners import Kind
from ludo_core.tools.strength_fit import (
    CLASSIC,
    FITTED_KINDS,
    HELD_OUT_KINDS,
    games_for,
    in_runs,
    judged,
)

_KINDS = FITTED_KINDS | HELD_OUT_KINDS
_WIDEST = {200: 10, 1_000: 6}  # either way, after so many choices
_SEATINGS = (("classic", 4), ("quick", 2), ("sprint", 2), ("british", 2), ("teams", 4))
# A blur of so many points would make a different player where the stakes are different.
_TRAVELLERS = ("medium", "hard", "stage 1", "stage 2", "stage 3", "master, 25% at random")
_ASKED = 0.7  # the share of such choices that have a hint
_HINTS: dict[str, Callable[[Judged], bool]] = {
    "with over 4 points at stake": lambda choice: choice.at_stake > 0.04,
    "that are close": lambda choice: choice.at_stake < 0.015,
    "where hard would slip": lambda choice: choice.hards_loss > 0.01,
    "where the method would slip": lambda choice: choice.methods_loss > 0.01,
}

_Choices = Mapping[str, Sequence[Judged]]  # by kind


def calibration(quick: bool) -> Iterator[Figure]:
    """Each kind of learner plays `hard` at two-player `classic`, on other dice than the fitting's.

    Its share of wins is its true strength, and each run of its choices stands for one learner.
    """
    count, share = (2_000, 10) if quick else (8_000, 2)

    def play(kind: Kind) -> tuple[float, list[Judged]]:
        wins = simulated_learners.share_of_wins(kind, CLASSIC, games_for(kind) // share, SEED)
        return 100 * wins, judged(kind, count, SEED)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        played = dict(zip(_KINDS, pool.map(play, _KINDS.values()), strict=True))
    truth = {name: wins for name, (wins, _) in played.items()}
    choices = {name: made for name, (_, made) in played.items()}
    for label, kinds in (("fitted", FITTED_KINDS), ("held-out", HELD_OUT_KINDS)):
        for size in _WIDEST:
            yield _coverage(f"{label} kinds", {name: choices[name] for name in kinds}, truth, size)
    for size, widest in _WIDEST.items():
        found = [one for made in choices.values() for one in _figures(made, size)]
        half = max(max(one.high - one.wins, one.wins - one.low) for one in found)
        what = f"the widest range after {size:,} choices, either way"
        yield Figure(what, half, "wins", f"at most {widest}", half <= widest)
    for name in HELD_OUT_KINDS:
        held = fmean(_holds(choices[name], truth[name], 200))
        note = (
            f"truly {truth[name]:.0f}; the range after 200 choices holds it {held:.0%} of the time"
        )
        yield Figure(f"held out: {name}", _wins(choices[name]), "wins", note=note)
    levels = {level: "stage 3" if level == "checklist" else level for level in LEVEL_WINS}
    gap = max(abs(truth[name] - LEVEL_WINS[level]) for level, name in levels.items())
    yield Figure("the furthest that a level's match is from its mark", gap, "wins")
    yield _rise(choices)
    yield from _hinted({name: choices[name] for name in HELD_OUT_KINDS}, truth)
    for preset, players in _SEATINGS:
        start = Position.start(PRESETS[preset], usual_colours(players))
        made = {name: judged(_KINDS[name], count // 2, SEED, start) for name in _TRAVELLERS}
        yield _coverage(f"from games of {players} under {preset}", made, truth, 200)


def _figures(choices: Sequence[Judged], size: int) -> list[Strength]:
    return [found for found in map(estimate, in_runs(choices, size)) if found.is_known]


def _holds(choices: Sequence[Judged], true: float, size: int) -> list[bool]:
    return [found.low <= round(true) <= found.high for found in _figures(choices, size)]


def _wins(choices: Sequence[Judged]) -> int:
    return estimate(evidence_of(choices)).wins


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


def _hinted(choices: _Choices, truth: Mapping[str, float]) -> Iterator[Figure]:
    """The last is what no count of unaided choices can see."""
    random = Random(SEED)

    def unaided(is_asked: Callable[[Judged], bool], share: float) -> _Choices:
        return {
            name: [one for one in made if not (is_asked(one) and random.random() < share)]
            for name, made in choices.items()
        }

    def moved(left: _Choices) -> float:
        return fmean(_wins(left[name]) - _wins(made) for name, made in choices.items())

    for which, is_asked in _HINTS.items():
        left = unaided(is_asked, _ASKED)
        found = _coverage(f"with a hint for {_ASKED:.0%} of those {which}", left, truth, 200)
        yield replace(found, note=f"{found.note}; the figure moves by {moved(left):+.1f}")
    left = unaided(lambda choice: choice.loss > 0.01, 0.25)
    yield Figure("the figure's move if hints forestall a quarter of the slips", moved(left), "wins")
