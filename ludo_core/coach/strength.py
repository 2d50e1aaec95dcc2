"""One figure for strength: the games in 100 that a player would win against `hard`.

That is between two players under `classic`, whatever games the choices came from. A choice is
scored by the share that it lost of what was at stake, whether the dice have put the player ahead
or behind. Each sort of choice has its own average, and in each kind of game a fixed cost, so it
matters little which sorts the dice, the rules or the hints have left to be judged.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludo_core.coach.strength_costs import COSTS, Costs

# A row for each `Sort`: how many choices, their weight, the weight that was lost, and their weight
# times their cost. Reports store these sums, so a change to what goes into them needs the games
# reviewed again.
Evidence = NDArray[np.float64]

FEWEST_CHOICES = 150  # with fewer, the range is as wide as the gap between most levels
# From matches against `hard`, the weakest first.
LEVEL_WINS = {"random": 9, "easy": 12, "medium": 30, "hard": 50, "checklist": 63, "master": 75}
BY_LUCK, BY_SKILL = 0.06, 0.7  # the share that luck alone wins, and what faultless play adds

# These three are in a game's usual stakes.
_BIG_STAKE = 1.1
_MOST_WEIGHT = 2.4  # so that a few huge choices do not drown the rest
_UNSEEN_WEIGHT = 0.3  # given to the average of like sorts, which so fills an empty one
_ASTRAY = 1 / 3  # of the stake
# Half the range, in wins: what no number of choices removes, and the noise of a single choice.
_DOUBT, _NOISE = 4.4, 126
_WEAK = 20  # wins, below which a slip more or less makes ever less difference
_MOST_HIDDEN = 0.5  # wrong moves that hints may have forestalled, for each one that was seen


class Sort(IntEnum):
    """Of choice. The last that fits is the one. These numbers are stored."""

    SMALL = 0
    BIG = auto()
    BIG_AND_FRONT_ERRS = auto()  # moving the front token does
    COMING_OUT = auto()  # a token that is left in the yard brings the same choice again
    HARD_ERRS = auto()
    FIRST_STAGE_ERRS = auto()
    METHOD_ERRS = auto()


class Judged(NamedTuple):
    """One unaided first choice. Losses are fractions of one win."""

    loss: float
    at_stake: float
    fronts_loss: float
    hards_loss: float
    first_stages_loss: float
    methods_loss: float
    can_come_out: bool
    costs: Costs

    @property
    def sort(self) -> Sort:
        astray, is_big = _ASTRAY * self.at_stake, self.size > _BIG_STAKE
        fits = {
            Sort.SMALL: True,
            Sort.BIG: is_big,
            Sort.BIG_AND_FRONT_ERRS: is_big and self.fronts_loss > astray,
            Sort.COMING_OUT: self.can_come_out,
            Sort.HARD_ERRS: self.hards_loss > astray,
            Sort.FIRST_STAGE_ERRS: self.first_stages_loss > astray,
            Sort.METHOD_ERRS: self.methods_loss > astray,
        }
        return max(sort for sort, does_fit in fits.items() if does_fit)

    @property
    def size(self) -> float:
        return self.at_stake / self.costs.usual_stake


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
        sort, weight = choice.sort, min(choice.size, _MOST_WEIGHT)
        row = sums[sort]
        row[0] += 1
        row[1] += weight
        row[2] += weight and weight * choice.loss / choice.at_stake
        row[3] += weight * choice.costs.by_sort[sort]
    return np.array(sums)


def shares_lost(evidence: Evidence) -> list[float]:
    """Of the stakes, in each sort of choice."""

    def share(rows: list[list[float]], otherwise: float) -> float:
        lost = sum(row[2] for row in rows) + _UNSEEN_WEIGHT * otherwise
        return min(lost / (sum(row[1] for row in rows) + _UNSEEN_WEIGHT), 1)

    rows = evidence.tolist()
    overall = share(rows, 0)
    plain, tricky = share(rows[: Sort.COMING_OUT], overall), share(rows[Sort.HARD_ERRS :], overall)
    return [share([rows[sort]], plain if sort < Sort.HARD_ERRS else tricky) for sort in Sort]


def share_of_wins(evidence: Evidence) -> float:
    """Slips take a share of what skill adds, so they cost a good player more wins."""
    unseen = _UNSEEN_WEIGHT * np.array(COSTS["classic", 2].by_sort)
    costs = (evidence[:, 3] + unseen) / (evidence[:, 1] + _UNSEEN_WEIGHT)
    return BY_LUCK + BY_SKILL * math.exp(-costs @ shares_lost(evidence))


def estimate(evidence: Evidence, hints: float = 0) -> Strength:
    """The figure, from the unaided choices, and its range.

    No record tells a hint that was asked for idly from one that forestalled a slip. So the figure
    leaves `hints` out, and only the range allows for them.
    """
    counts = evidence[:, 0].tolist()
    choices, big = sum(counts), sum(counts[Sort.BIG : Sort.COMING_OUT])
    # Somebody who has a hint for nearly every tricky choice has shown little.
    most = min(choices, 10 * sum(counts[Sort.HARD_ERRS :]))
    # The big ones make most of the noise, and every hint may have taken one away.
    telling = max(min(most, big + (choices - big) * (big + 1) / (big + 1 + hints)), 1)
    # Somebody who keeps only one token out meets no big one, and shows their strength slowly.
    shown = min(most, max(25 * big, (choices - hints) / 4))
    wins = round(100 * share_of_wins(evidence))
    half = round(math.sqrt(_DOUBT**2 + _NOISE**2 / telling * min(wins / _WEAK, 1)))
    least = min(round(100 * share_of_wins(_had_they_slipped(evidence, hints))), wins)
    low, high = max(least - half, 0), min(wins + half, 100)
    return Strength(wins, low, high, round(choices), min(shown / FEWEST_CHOICES, 1))


def _had_they_slipped(evidence: Evidence, hints: float) -> Evidence:
    """With a wrong move for each hint, of the same sorts as those that were seen."""
    counts, weights, lost, priced = evidence.T
    weights = np.where(weights > 0, weights, 1)
    hidden = lost * min(hints / max(counts @ (lost / weights), 1), _MOST_HIDDEN)
    slips: Evidence = np.transpose([0 * hidden, hidden, hidden, hidden * priced / weights])
    return evidence + slips
