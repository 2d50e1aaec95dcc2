"""Fit the figure for strength to simulated learners, and print `FITTED` for `coach/strength.py`."""

from collections.abc import Sequence

import numpy as np

from ludo_core.coach.strength import Evidence, Judged, Sort, evidence_of, share_of_wins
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
}
HELD_OUT_KINDS = {
    "easy": Kind(Way.HARD, 0.8),
    "stage 2": Kind(Way.METHOD, stage=2),
    "stage 3, 25% at random": Kind(Way.METHOD, 0.25),
    "master, 25% at random": Kind(Way.MASTER, 0.25),
    "master, 50% as hard": Kind(Way.MASTER, 0.5, Way.HARD),
    "judgement, up to 3 points out": Kind(Way.JUDGEMENT, blur=0.03),
    "stage 3, 50% as hard": Kind(Way.METHOD, 0.5, Way.HARD),
    "judgement, up to 5 points out, 15% at random": Kind(Way.JUDGEMENT, 0.15, blur=0.05),
}
_SEED, _CHOICES, _SAMPLE, _ROUNDS, _NUDGE = 0, 10_000, 200, 10, 1e-5


def games_for(kind: Kind) -> int:
    """To know its true strength. Master's games are slow."""
    return {Way.MASTER: 2_000, Way.JUDGEMENT: 6_000}.get(Way(kind.way), 20_000)


def judged(kind: Kind, count: int, seed: int, start: Position = CLASSIC) -> list[Judged]:
    """A learner's choices in game after game, as a review would judge them."""
    rows = simulated.choices(kind, start, count, seed)
    chances = rows[:, simulated.CHANCES :]
    losses = np.nanmax(chances, axis=1, keepdims=True) - chances
    tokens = rows[:, [simulated.CHOSEN, simulated.HARDS, simulated.METHODS]].astype(int)
    own, hards, methods = np.take_along_axis(losses, tokens, axis=1).T
    columns = own, np.nanmax(losses, axis=1), hards, methods, rows[:, simulated.CAN_COME_OUT] > 0
    return list(map(Judged, *(column.tolist() for column in columns)))


def in_runs(choices: Sequence[Judged], size: int) -> list[Evidence]:
    """Each run of choices stands for one learner."""
    return [evidence_of(choices[n : n + size]) for n in range(0, len(choices) - size + 1, size)]


def fit(learners: Sequence[tuple[Evidence, float]]) -> list[float]:
    """Least squares on their true shares of wins, by Gauss-Newton steps."""

    def errors(numbers: list[float]) -> Evidence:
        return np.array([share_of_wins(evidence, numbers) - true for evidence, true in learners])

    found = np.ones(1 + len(Sort))
    for _ in range(_ROUNDS):
        now = errors(found.tolist())
        nudged = [errors(one) - now for one in (found + _NUDGE * np.eye(len(found))).tolist()]
        found -= _NUDGE * np.linalg.lstsq(np.transpose(nudged), now, rcond=None)[0]
    return [round(number, 2) for number in found.tolist()]


def main() -> None:
    learners = []
    for name, kind in FITTED_KINDS.items():
        true = simulated.share_of_wins(kind, CLASSIC, games_for(kind), _SEED)
        print(f"{name}: {true:.1%}")
        learners += [(run, true) for run in in_runs(judged(kind, _CHOICES, _SEED), _SAMPLE)]
    print("FITTED =", tuple(fit(learners)))


if __name__ == "__main__":
    main()
