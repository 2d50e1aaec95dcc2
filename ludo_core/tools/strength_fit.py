"""Fit the figure for strength to simulated learners, and print `FITTED` for `coach/strength.py`."""

from collections.abc import Sequence
from itertools import repeat

import numpy as np

from ludo_core.coach.strength import (
    LIKE_CLASSIC,
    Evidence,
    Judged,
    Sort,
    evidence_of,
    share_of_wins,
)
from ludo_core.game.board import usual_colours
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.tools import simulated_learners as simulated
from ludo_core.tools.simulated_learners import Kind, Way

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
}
# They played no part in choosing the model's form or its numbers. A new form needs new ones.
HELD_OUT_KINDS = {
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
}
_SEED, _CHOICES, _SAMPLE, _ROUNDS, _NUDGE = 0, 10_000, 200, 10, 1e-5


def true_share(kind: Kind, quick: bool = False) -> float:
    """Of the wins in a match against `hard`. Games that ask the engine are slow."""
    ways = kind.way, kind.slips_into
    games = 4_000 if Way.MASTER in ways else 10_000 if Way.JUDGEMENT in ways else 20_000
    return simulated.share_of_wins(kind, CLASSIC, games // 20 if quick else games, _SEED)


def judged(kind: Kind, count: int, seed: int, start: Position = CLASSIC) -> list[Judged]:
    """A learner's choices in game after game, as a review would judge them."""
    rows = simulated.choices(kind, start, count, seed)
    chances = rows[:, simulated.CHANCES :]
    losses = np.nanmax(chances, axis=1, keepdims=True) - chances
    tokens = rows[:, : simulated.CAN_COME_OUT].astype(int)
    own, hards, first_stages, methods = np.take_along_axis(losses, tokens, axis=1).T
    simple, can_come_out = np.maximum(hards, first_stages), rows[:, simulated.CAN_COME_OUT] > 0
    columns = own, np.nanmax(losses, axis=1), simple, methods, can_come_out
    is_like_classic = repeat(start.rules in LIKE_CLASSIC)
    return list(map(Judged, *(column.tolist() for column in columns), is_like_classic))


def fit(learners: Sequence[tuple[Evidence, float]]) -> list[float]:
    """Least squares on their true shares of wins, by Gauss-Newton steps."""

    def errors(numbers: list[float]) -> Evidence:
        return np.array([share_of_wins(evidence, numbers) - true for evidence, true in learners])

    found = np.full(2 + len(Sort), 0.5)
    for _ in range(_ROUNDS):
        now = errors(found.tolist())
        nudged = [errors(one) - now for one in (found + _NUDGE * np.eye(len(found))).tolist()]
        found -= _NUDGE * np.linalg.lstsq(np.transpose(nudged), now, rcond=None)[0]
    return [round(number, 2) for number in found.tolist()]


def main() -> None:
    learners = []
    for name, kind in FITTED_KINDS.items():
        true = true_share(kind)
        print(f"{name}: {true:.1%}")
        made = judged(kind, _CHOICES, _SEED)  # each run of them stands for one learner
        learners += [
            (evidence_of(made[n : n + _SAMPLE]), true) for n in range(0, _CHOICES, _SAMPLE)
        ]
    print("FITTED =", tuple(fit(learners)))


if __name__ == "__main__":
    main()
