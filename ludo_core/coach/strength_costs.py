"""What slips cost in each kind of game. `tools/strength_fit.py` prints the tables."""

from functools import lru_cache
from math import prod
from typing import NamedTuple

from ludo_core.game.position import Position
from ludo_core.game.rules import PRESETS, OptionValue, Rules


class Costs(NamedTuple):
    usual_stake: float  # the median, as a fraction of one win
    by_sort: tuple[float, ...]  # of `strength.Sort`


# By the preset and the number of players left.
COSTS = {
    ("classic", 2): Costs(0.033, (0.43, 2.89, 0.69, 0.88, 0.05, 0.31, 0.16)),
    ("classic", 3): Costs(0.028, (0.35, 2.51, 1.05, 0.39, 0.07, 0.32, 0.18)),
    ("classic", 4): Costs(0.023, (0.27, 2.5, 1.0, 0.52, 0.07, 0.35, 0.18)),
    ("quick", 2): Costs(0.025, (0.71, 2.26, 0.55, 0.9, 0.07, 0.33, 0.2)),
    ("quick", 3): Costs(0.021, (0.71, 2.31, 0.56, 0.83, 0.1, 0.35, 0.18)),
    ("quick", 4): Costs(0.019, (0.73, 2.21, 0.57, 0.86, 0.1, 0.33, 0.19)),
    ("duel", 2): Costs(0.033, (0.41, 3.02, 0.7, 0.79, 0.06, 0.32, 0.14)),
    ("duel", 3): Costs(0.028, (0.27, 2.76, 0.98, 0.49, 0.07, 0.34, 0.17)),
    ("duel", 4): Costs(0.023, (0.42, 2.33, 1.07, 0.4, 0.06, 0.37, 0.18)),
    ("sprint", 2): Costs(0.056, (0.59, 2.28, 1.02, 0.6, 0.15, 0.31, 0.19)),
    ("sprint", 3): Costs(0.046, (0.43, 2.12, 1.06, 0.69, 0.16, 0.28, 0.22)),
    ("sprint", 4): Costs(0.035, (0.55, 1.83, 0.89, 1.08, 0.14, 0.27, 0.23)),
    ("british", 2): Costs(0.018, (1.05, 2.25, 0.5, 0.83, 0.08, 0.3, 0.15)),
    ("british", 3): Costs(0.012, (0.87, 2.04, 0.67, 0.76, 0.07, 0.32, 0.18)),
    ("british", 4): Costs(0.008, (0.86, 1.94, 0.53, 0.81, 0.1, 0.31, 0.19)),
    ("teams", 4): Costs(0.012, (0.77, 2.65, 0.58, 0.86, 0.09, 0.3, 0.13)),
}
# What one house rule multiplies the usual stake by.
STAKE_FACTORS: dict[tuple[str, OptionValue], float] = {
    ("bonus_throws", "six_only"): 0.75,
    ("overshoot", "bounce"): 1.18,
    ("pairs", "wall"): 0.93,
    ("pairs", "rival_wall"): 0.89,
    ("release", "one_or_six"): 0.86,
    ("safe_starts", "own"): 0.82,
    ("start_out", 3): 0.93,
    ("tokens", 2): 0.82,
}


def costs_at(position: Position) -> Costs:
    return _costs(position.rules, len(position.contenders))


@lru_cache
def _costs(rules: Rules, players: int) -> Costs:
    """House rules take the costs of the preset that is most like them."""

    def unlikeness(preset: str) -> tuple[bool, bool, int]:
        changes = rules.differences(PRESETS[preset])
        return "partners" in changes, "goal" in changes, len(changes)

    def factor(changes: dict[str, OptionValue]) -> float:
        return prod(STAKE_FACTORS.get(change, 1) for change in changes.items())

    preset = min(PRESETS, key=unlikeness)
    scale = factor(rules.differences(PRESETS[preset])) / factor(PRESETS[preset].differences(rules))
    stake, by_sort = COSTS[preset, players]
    return Costs(stake * scale, by_sort)
