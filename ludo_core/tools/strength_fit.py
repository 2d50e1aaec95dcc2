"""Fit the figure for strength to simulated learners, and print the tables of its costs."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat

import numpy as np

from ludo_core.coach.strength import BY_LUCK, BY_SKILL, Judged, Sort, evidence_of, shares_lost
from ludo_core.coach.strength_costs import Costs
from ludo_core.game.board import usual_colours
from ludo_core.game.position import Position
from ludo_core.game.rules import OPTIONS, PRESETS, OptionValue, Rules
from ludo_core.tools import simulated_learners as simulated
from ludo_core.tools.simulated_learners import Amounts, Kind, Way

CLASSIC = Position.start(Rules(), usual_colours(2))
FITTED_KINDS = {
    "random": Kind(Way.RANDOM),
    "medium": Kind(Way.HARD, 0.3),
    "hard": Kind(Way.HARD),
    "stage 1": Kind(Way.METHOD, stage=1),
    "stage 1, 30% at random": Kind(Way.METHOD, 0.3, stage=1),
    "stage 2, 40% the front token": Kind(Way.METHOD, 0.4, Way.FRONT, 2),
    "stage 3": Kind(Way.METHOD),
    "master": Kind(Way.MASTER),
    "master, 10% at random": Kind(Way.MASTER, 0.1),
    "master, 50% at random": Kind(Way.MASTER, 0.5),
    "judgement, up to 8 points out": Kind(Way.JUDGEMENT, blur=0.08),
    "easy": Kind(Way.HARD, 0.8),
    "stage 2": Kind(Way.METHOD, stage=2),
    "stage 3, 25% at random": Kind(Way.METHOD, 0.25),
    "master, 25% at random": Kind(Way.MASTER, 0.25),
    "master, 50% as hard": Kind(Way.MASTER, 0.5, Way.HARD),
    "judgement, up to 3 points out": Kind(Way.JUDGEMENT, blur=0.03),
    "stage 3, 50% as hard": Kind(Way.METHOD, 0.5, Way.HARD),
    "judgement, up to 5 points out, 15% at random": Kind(Way.JUDGEMENT, 0.15, blur=0.05),
    "the front token": Kind(Way.FRONT),
    "hard, 55% at random": Kind(Way.HARD, 0.55),
    "stage 1, 12% at random": Kind(Way.METHOD, 0.12, stage=1),
    "stage 1, 40% as master": Kind(Way.METHOD, 0.4, Way.MASTER, 1),
    "stage 2, 15% at random": Kind(Way.METHOD, 0.15, stage=2),
    "stage 3, 20% the front token": Kind(Way.METHOD, 0.2, Way.FRONT),
    "master, 35% at random": Kind(Way.MASTER, 0.35),
    "master, 20% the front token": Kind(Way.MASTER, 0.2, Way.FRONT),
    "judgement, up to 15 points out": Kind(Way.JUDGEMENT, blur=0.15),
    "judgement, up to 6 points out, 50% as hard": Kind(Way.JUDGEMENT, 0.5, Way.HARD, blur=0.06),
    "judgement, up to 2 points out, 30% at random": Kind(Way.JUDGEMENT, 0.3, blur=0.02),
    "hard, 15% at random": Kind(Way.HARD, 0.15),
    "hard, 30% the front token": Kind(Way.HARD, 0.3, Way.FRONT),
    "stage 1, 45% at random": Kind(Way.METHOD, 0.45, stage=1),
    "stage 2, 30% as master": Kind(Way.METHOD, 0.3, Way.MASTER, 2),
    "stage 2, 20% the front token": Kind(Way.METHOD, 0.2, Way.FRONT, 2),
    "stage 3, 10% at random": Kind(Way.METHOD, 0.1),
    "master, 18% at random": Kind(Way.MASTER, 0.18),
    "master, 65% at random": Kind(Way.MASTER, 0.65),
    "master, 30% as stage 1": Kind(Way.MASTER, 0.3, Way.METHOD, 1),
    "judgement, up to 10 points out": Kind(Way.JUDGEMENT, blur=0.1),
    "judgement, up to 4 points out, 10% at random": Kind(Way.JUDGEMENT, 0.1, blur=0.04),
    "judgement, up to 7 points out, 40% as stage 2": Kind(Way.JUDGEMENT, 0.4, Way.METHOD, 2, 0.07),
}
# They played no part in choosing the model's form or its numbers. A new form needs new ones.
HELD_OUT_KINDS = {
    "hard, 40% at random": Kind(Way.HARD, 0.4),
    "hard, 25% as master": Kind(Way.HARD, 0.25, Way.MASTER),
    "stage 1, 20% at random": Kind(Way.METHOD, 0.2, stage=1),
    "stage 1, 15% the front token": Kind(Way.METHOD, 0.15, Way.FRONT, 1),
    "stage 2, 35% at random": Kind(Way.METHOD, 0.35, stage=2),
    "stage 2, 40% as hard": Kind(Way.METHOD, 0.4, Way.HARD, 2),
    "stage 3, 5% at random": Kind(Way.METHOD, 0.05),
    "master, 15% at random": Kind(Way.MASTER, 0.15),
    "master, 42% at random": Kind(Way.MASTER, 0.42),
    "judgement, up to 5 points out": Kind(Way.JUDGEMENT, blur=0.05),
    "judgement, up to 9 points out, 10% at random": Kind(Way.JUDGEMENT, 0.1, blur=0.09),
    "judgement, up to 8 points out, 60% as stage 1": Kind(Way.JUDGEMENT, 0.6, Way.METHOD, 1, 0.08),
}
_SEED, _CHOICES, _STAKES, _ROUNDS = 0, 5_000, 20_000, 20
# Each run of so many choices stands for one learner, and has this weight.
_RUNS = {200: 1.0, 1_000: 3.7}
_PULL = 0.4  # toward the costs that suit all games, since some sorts are hard to tell apart
_Run = tuple[list[float], float, float]  # the shares lost, the true share of wins, and the weight


def true_share(kind: Kind, quick: bool = False) -> float:
    """Of the wins in a match against `hard`. Games that ask the engine are slow."""
    ways = kind.way, kind.slips_into
    games = 4_000 if Way.MASTER in ways else 10_000 if Way.JUDGEMENT in ways else 20_000
    return simulated.share_of_wins(kind, CLASSIC, games // 20 if quick else games, _SEED)


def choices_of(kind: Kind, count: int, seed: int, start: Position, scale: float) -> Amounts:
    """`scale` is this game's usual stake over `CLASSIC`'s. Judgement is out by that much more."""
    return simulated.choices(kind._replace(blur=kind.blur * scale), start, count, seed)


def judged(rows: Amounts, costs: Costs) -> list[Judged]:
    """As a review would judge them."""
    losses, tokens = _losses(rows), rows[:, : simulated.CAN_COME_OUT].astype(int)
    own, *others = np.take_along_axis(losses, tokens, axis=1).T
    columns = own, np.nanmax(losses, axis=1), *others, rows[:, simulated.CAN_COME_OUT] > 0
    return list(map(Judged, *(column.tolist() for column in columns), repeat(costs)))


def _losses(rows: Amounts) -> Amounts:
    chances = rows[:, simulated.CHANCES :]
    return np.asarray(np.nanmax(chances, axis=1, keepdims=True) - chances)


def median_stake(start: Position) -> float:
    """Of somebody who follows the method."""
    losses = _losses(simulated.choices(Kind(Way.METHOD), start, _STAKES, _SEED))
    return round(float(np.median(np.nanmax(losses, axis=1))), 3)


def stake_factors() -> dict[tuple[str, OptionValue], float]:
    """Between three players. The goal and partners pick the preset, and one token has no choice."""

    def stake(**change: OptionValue) -> float:
        return median_stake(Position.start(Rules().changed(**change), usual_colours(3)))

    usual, options = stake(), OPTIONS.keys() - {"goal", "partners"}
    changes = [(option, value) for option in sorted(options) for value in OPTIONS[option][1:]]
    changes.remove(("tokens", 1))
    found = {(option, value): stake(**{option: value}) / usual for option, value in changes}
    return {change: round(one, 2) for change, one in found.items() if abs(one - 1) > 0.05}


def runs_of(made: list[Judged], true: float) -> list[_Run]:
    return [
        (shares_lost(evidence_of(made[first : first + size])), true, weight)
        for size, weight in _RUNS.items()
        for first in range(0, len(made), size)
    ]


def fit(runs: Sequence[_Run], guess: Amounts, pull: float) -> Amounts:
    """Least squares on the true shares of wins, by Gauss-Newton steps."""
    lost, wins, weights = map(np.array, zip(*runs, strict=True))
    costs, pulls = guess, np.diag(pull / guess)
    for _ in range(_ROUNDS):
        by_skill = BY_SKILL * np.exp(-lost @ costs)
        slopes = np.vstack([lost * (weights * by_skill)[:, None], pulls])
        errors = np.hstack([weights * (BY_LUCK + by_skill - wins), pulls @ (guess - costs)])
        costs = costs + np.linalg.lstsq(slopes, errors, rcond=None)[0] / 2
    return costs


def main() -> None:
    games = [(name, count) for name, rules in PRESETS.items() for count in rules.player_counts]
    starts = [Position.start(PRESETS[name], usual_colours(count)) for name, count in games]
    kinds, guess = FITTED_KINDS.values(), np.full(len(Sort), 0.5)

    def runs_from(start: Position, stake: float) -> list[_Run]:
        unfitted, runs = Costs(stake, tuple(guess)), []
        for kind, true in zip(kinds, truth, strict=True):
            rows = choices_of(kind, _CHOICES, _SEED, start, stake / stakes[starts.index(CLASSIC)])
            runs += runs_of(judged(rows, unfitted), true)
        return runs

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        truth, stakes = list(pool.map(true_share, kinds)), list(pool.map(median_stake, starts))
        runs = list(pool.map(runs_from, starts, stakes))
    common = fit([run for own in runs for run in own], guess, 0)
    for game, stake, own in zip(games, stakes, runs, strict=True):
        print(f"    {game}: Costs({stake}, {tuple(fit(own, common, _PULL).round(2).tolist())}),")
    print("STAKE_FACTORS =", stake_factors())


if __name__ == "__main__":
    main()
