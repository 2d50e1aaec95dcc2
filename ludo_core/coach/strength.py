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

from ludo_core.game.rules import PRESETS

# A row for each `Sort`: how many choices, their weight, the weight that was lost, and how many
# `classic` choices would tell as much. Reports store these sums, so a change to what goes into them
# needs the games reviewed again.
Evidence = NDArray[np.float64]

FEWEST_CHOICES = 150  # with fewer, the range is as wide as the gap between most levels
# From matches against `hard`, the weakest first.
LEVEL_WINS = {"random": 9, "easy": 12, "medium": 30, "hard": 50, "checklist": 63, "master": 75}
# From `tools/strength_fit.py`: the share that luck alone wins, what faultless play adds to it, and
# each sort's cost.
FITTED = (0.06, 0.7, 0.38, 3.35, 0.91, 0.37, 0.18)
# The rules under which simulated learners' choices tell as much as under `classic`.
LIKE_CLASSIC = frozenset(PRESETS[name] for name in ("classic", "quick", "duel", "sprint"))

_BIG_STAKE = 0.03
_MOST_WEIGHT = 0.08  # so that a few huge choices do not drown the rest
_ASTRAY = 1 / 3  # of the stake
_UNSEEN_WEIGHT = 0.01  # given to the average of like sorts, which so fills an empty one
# Half the range, in wins: what no number of choices removes, and the noise of a single choice.
_DOUBT, _NOISE = 4.4, 126
_OTHER_RULES = 0.6  # what a choice under any others tells
_WEAK = 20  # wins, below which a slip more or less makes ever less difference
_MOST_HIDDEN = 0.5  # wrong moves that hints may have forestalled, for each one that was seen


class Sort(IntEnum):
    """Of choice. The last that fits is the one. These numbers are stored."""

    SMALL = 0
    BIG = auto()
    COMING_OUT = auto()  # a token that is left in the yard brings the same choice again
    SIMPLE_ERRS = auto()  # `hard` or the method's first stage does
    METHOD_ERRS = auto()


class Judged(NamedTuple):
    """One unaided first choice. Losses are fractions of one win."""

    loss: float
    at_stake: float
    simple_loss: float  # the greater of `hard`'s and the first stage's
    methods_loss: float
    can_come_out: bool
    is_like_classic: bool

    @property
    def sort(self) -> Sort:
        if self.methods_loss > _ASTRAY * self.at_stake:
            return Sort.METHOD_ERRS
        if self.simple_loss > _ASTRAY * self.at_stake:
            return Sort.SIMPLE_ERRS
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
    sums = [[0.0, 0.0, 0.0, 0.0] for _ in Sort]
    for choice in choices:
        row, weight = sums[choice.sort], min(choice.at_stake, _MOST_WEIGHT)
        row[0] += 1
        row[1] += weight
        row[2] += weight and weight * choice.loss / choice.at_stake
        row[3] += 1 if choice.is_like_classic else _OTHER_RULES
    return np.array(sums)


def share_of_wins(evidence: Evidence, fitted: Sequence[float] = FITTED) -> float:
    """Slips take a share of what skill adds, so they cost a good player more wins."""

    def rate(rows: list[list[float]], otherwise: float) -> float:
        lost = sum(row[2] for row in rows) + _UNSEEN_WEIGHT * otherwise
        return min(lost / (sum(row[1] for row in rows) + _UNSEEN_WEIGHT), 1)

    rows, (by_luck, by_skill, *costs) = evidence.tolist(), fitted
    overall = rate(rows, 0)
    plain, tricky = rate(rows[: Sort.COMING_OUT], overall), rate(rows[Sort.SIMPLE_ERRS :], overall)
    rates = [rate([rows[sort]], plain if sort < Sort.SIMPLE_ERRS else tricky) for sort in Sort]
    cost = sum(found * each for found, each in zip(rates, costs, strict=True))
    return by_luck + by_skill * math.exp(-cost)


def estimate(evidence: Evidence, hints: float = 0) -> Strength:
    """The figure, from the unaided choices, and its range.

    No record tells a hint that was asked for idly from one that forestalled a slip. So the figure
    leaves `hints` out, and the low end supposes that they forestalled slips.
    """
    counts, telling = evidence[:, 0], _telling(evidence[:, 3])
    wins = round(100 * share_of_wins(evidence))
    half = round(math.sqrt(_DOUBT**2 + _NOISE**2 / max(telling, 1) * min(wins / _WEAK, 1)))
    least = min(round(100 * share_of_wins(_had_they_slipped(evidence, hints))), wins)
    low, high = max(least - half, 0), min(wins + half, 100)
    return Strength(wins, low, high, round(counts.sum()), min(_telling(counts) / FEWEST_CHOICES, 1))


def _telling(counts: Evidence) -> float:
    """Somebody who has a hint for nearly every big or tricky choice has shown little."""
    tricky = counts[Sort.SIMPLE_ERRS] + counts[Sort.METHOD_ERRS]
    return float(min(counts.sum(), 10 * counts[Sort.BIG], 10 * tricky))


def _had_they_slipped(evidence: Evidence, hints: float) -> Evidence:
    """With a wrong move for each hint, of the same sorts as those that were seen."""
    seen = sum(count * lost / weight for count, weight, lost, _ in evidence.tolist() if weight)
    hidden = min(hints / max(seen, 1), _MOST_HIDDEN) * evidence[:, 2]
    return evidence + np.outer(hidden, (0, 1, 1, 0))
