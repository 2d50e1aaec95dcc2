"""One figure for strength: the games in 100 that a player would win against `hard`.

That is between two players under `classic`, whatever games the choices came from. A choice is
scored by the share that it lost of what was at stake, whether the dice have put the player ahead
or behind. Each sort of choice has its own average and a fixed cost, so it matters little which
sorts the dice, the rules or the hints have left to be judged.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

# A row for each `Sort`: how many choices, their weight, and the weight that was lost. Reports store
# these sums, so a change to what goes into them needs the games reviewed again.
Evidence = NDArray[np.float64]

FEWEST_CHOICES = 150  # with fewer, the range is as wide as the gap between most levels
# From matches against `hard`, the weakest first.
LEVEL_WINS = {"random": 9, "easy": 12, "medium": 30, "hard": 50, "checklist": 63, "master": 75}
# The log odds of a player who loses nothing, then each sort's cost: see `tools/strength_fit.py`.
FITTED = (1.02, 1.17, 7.68, 1.69, 0.81, 0.42)

_BIG_STAKE = 0.02
_MOST_WEIGHT = 0.08  # so that a few huge choices do not drown the rest
_ASTRAY = 1 / 3  # of the stake
_EASING = 0.3  # each further slip costs a little less
_UNSEEN_WEIGHT = 0.01  # given to the average of like sorts, which so fills an empty one
# Half the range, in wins: what no number of choices removes, and the noise of a single choice.
_DOUBT, _NOISE = 4.4, 126


class Sort(IntEnum):
    """Of choice. The last that fits is the one. These numbers are stored."""

    SMALL = 0
    BIG = auto()
    COMING_OUT = auto()  # a token that is left in the yard brings the same choice again
    HARD_ERRS = auto()
    METHOD_ERRS = auto()


class Judged(NamedTuple):
    """One unaided first choice. Losses are fractions of one win."""

    loss: float
    at_stake: float
    hards_loss: float
    methods_loss: float
    can_come_out: bool

    @property
    def sort(self) -> Sort:
        if self.methods_loss > _ASTRAY * self.at_stake:
            return Sort.METHOD_ERRS
        if self.hards_loss > _ASTRAY * self.at_stake:
            return Sort.HARD_ERRS
        if self.can_come_out:
            return Sort.COMING_OUT
        return Sort.BIG if self.at_stake > _BIG_STAKE else Sort.SMALL


@dataclass(frozen=True)
class Strength:
    """Wins in 100. The truth is from `low` to `high` at least nine times in ten."""

    wins: int
    low: int
    high: int
    choices: int
    readiness: float  # how much there is of the evidence that a figure needs

    @property
    def is_known(self) -> bool:
        return self.readiness == 1

    @property
    def level(self) -> str:
        return min(LEVEL_WINS, key=lambda level: abs(LEVEL_WINS[level] - self.wins))


def evidence_of(choices: Iterable[Judged]) -> Evidence:
    sums = [[0.0, 0.0, 0.0] for _ in Sort]
    for choice in choices:
        row, weight = sums[choice.sort], min(choice.at_stake, _MOST_WEIGHT)
        row[0] += 1
        row[1] += weight
        row[2] += weight and weight * choice.loss / choice.at_stake
    return np.array(sums)


def share_of_wins(evidence: Evidence, fitted: Sequence[float] = FITTED) -> float:
    def rate(rows: list[list[float]], otherwise: float) -> float:
        lost = sum(row[2] for row in rows) + _UNSEEN_WEIGHT * otherwise
        return min(lost / (sum(row[1] for row in rows) + _UNSEEN_WEIGHT), 1)

    rows = evidence.tolist()
    plain, tricky, overall = rows[: Sort.HARD_ERRS], rows[Sort.HARD_ERRS :], rate(rows, 0)
    rates = [rate([row], rate(alike, overall)) for alike in (plain, tricky) for row in alike]
    cost = sum(found * each for found, each in zip(rates, fitted[1:], strict=True))
    return 1 / (1 + math.exp(math.log1p(_EASING * cost) / _EASING - fitted[0]))


def estimate(evidence: Evidence) -> Strength:
    """Somebody who has a hint for nearly every big or tricky choice has shown little."""
    share, counts = share_of_wins(evidence), evidence[:, 0]
    tricky = counts[Sort.HARD_ERRS] + counts[Sort.METHOD_ERRS]
    telling = float(min(counts.sum(), 10 * counts[Sort.BIG], 10 * tricky))
    spread = (_DOUBT**2 + _NOISE**2 / max(telling, 1)) * 4 * share * (1 - share)
    wins, half = round(100 * share), round(math.sqrt(spread))
    low, high = max(wins - half, 0), min(wins + half, 100)
    return Strength(wins, low, high, round(counts.sum()), min(telling / FEWEST_CHOICES, 1))
