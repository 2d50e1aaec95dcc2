"""Improving a list on a fixed sample of choices, without playing a game.

A set of a choice's moves is four bits, one for each token.
"""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from ludo_core.engine.compiler import compiled_entry
from ludo_core.tools.method_search.candidates import Candidate
from ludo_core.tools.method_search.games import SIGNS, TOKENS, Amounts, Numbers, Sample, Seating

Sets = NDArray[np.uint8]

# Costs are in points a game. Every slip of a point is an exception to explain, and every sign
# makes a line harder to say, so both cost something beyond the loss.
SLIP, SLIP_COST, SIGN_COST = 0.01, 0.3, 0.08
FIRST_HEAT = 0.06
_FRONT = np.array([max(moves.bit_length() - 1, 0) for moves in range(16)])
_NARROWED = np.array([[moves & fit or moves for fit in range(16)] for moves in range(16)], np.uint8)


@compiled_entry
def _sum_costs(fits: Sets, costs: Amounts, totals: Amounts) -> None:
    for line in range(len(fits)):
        total = 0.0
        for choice in range(len(costs)):
            total += costs[choice, fits[line, choice]]
        totals[line] = total


class Trial:
    """Choices from every seating, with the moves that fit each line of a pool."""

    def __init__(self, samples: Mapping[Seating, Sample], pool: Sequence[Candidate]) -> None:
        rows = np.concatenate([sample.choices for sample in samples.values()])
        self._costs = np.concatenate(
            [
                (100 * losses + SLIP_COST * (losses >= SLIP)) * weights[:, None] * seating.weight
                for seating, (_, losses, weights) in samples.items()
            ]
        )
        self._pool = {line: index for index, line in enumerate(dict.fromkeys(pool))}
        self._legal, self._each = rows[:, TOKENS].astype(np.uint8), np.arange(len(rows))
        self._fits = np.array([_fitting(line, rows[:, SIGNS:]) for line in self._pool])

    def _narrowed(self, moves: Sets, lines: Sequence[Candidate]) -> Sets:
        for line in lines:
            moves = _NARROWED.take(moves << 4 | self._fits[self._pool[line]])
        return moves

    def tokens(self, lines: Sequence[Candidate]) -> Numbers:
        """The token that a list moves in each choice."""
        chosen: Numbers = _FRONT[self._narrowed(self._legal, lines)]
        return chosen

    def cost(self, lines: Sequence[Candidate]) -> float:
        lost = float(self._costs[self._each, self.tokens(lines)].sum())
        return lost + SIGN_COST * sum(line.length for line in lines)

    def costs_with_each(self, lines: Sequence[Candidate], place: int) -> dict[Candidate, float]:
        """The list's cost with each other line of the pool put in at this place."""
        running = self._narrowed(self._legal, lines[:place])
        ends = self._narrowed(np.ascontiguousarray(_NARROWED[running].T), lines[place:])
        by_fit = np.take_along_axis(self._costs, _FRONT[ends.T], axis=1)
        totals = np.zeros(len(self._pool))
        _sum_costs(self._fits, np.ascontiguousarray(by_fit), totals)
        length = sum(line.length for line in lines)
        return {
            line: float(totals[index]) + SIGN_COST * (length + line.length)
            for line, index in self._pool.items()
            if line not in lines
        }


def _fitting(line: Candidate, signs: Numbers) -> Sets:
    fits = (signs & (line.has | line.lacks) == line.has) != line.forbids
    return np.packbits(fits, axis=1, bitorder="little")[:, 0]


def anneal(
    trial: Trial, lines: Sequence[Candidate], steps: int, random: np.random.Generator
) -> list[Candidate]:
    """Again and again, take a line out and put one in, less and less ready to accept a loss."""
    now = best = list(lines)
    cost = least = trial.cost(now)
    for step in range(steps):
        heat, out = FIRST_HEAT * (1 - step / steps), int(random.integers(len(now)))
        rest = now[:out] + now[out + 1 :]
        place = out if random.random() < 0.3 else int(random.integers(len(now)))
        costs = trial.costs_with_each(rest, place)
        line = min(costs, key=lambda line: costs[line] - heat * random.gumbel())
        if costs[line] < cost - heat * math.log1p(-random.random()):
            now, cost = [*rest[:place], line, *rest[place:]], costs[line]
        if cost < least:
            best, least = now, cost
    return best
