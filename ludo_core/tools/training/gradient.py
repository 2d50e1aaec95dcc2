"""One step of learning: back-propagation over a batch, then Adam."""

import math

import numpy as np

from ludo_core.engine.added_features import Rows
from ludo_core.engine.compiler import add, compiled_entry, load, store
from ludo_core.engine.features import seat_rows
from ludo_core.engine.kernel import is_contender
from ludo_core.engine.network import (
    DENSE_ROWS,
    FIRST,
    HIDDEN,
    INPUTS,
    SCORES,
    SECOND,
    Floats,
    Network,
    evaluate,
)
from ludo_core.engine.network_kind import VECTOR_WIDTH
from ludo_core.tools.training.self_play import Samples, read_sample


def gradients(
    network: Network, samples: Samples, targets: Floats, embedding: Floats, dense: Floats
) -> float:
    """Add the batch's cross-entropy gradients to `embedding` and `dense`; return its mean miss."""
    units = np.empty((len(samples), DENSE_ROWS), np.float32)
    error = np.zeros((len(samples), VECTOR_WIDTH), np.float32)
    _forward(network, samples, targets, units, error)
    miss = float(np.abs(error[:, 0]).mean())
    for first, count in ((SCORES, HIDDEN), (SECOND, HIDDEN), (FIRST, INPUTS)):
        layer = slice(first, first + count)
        dense[layer] += units[:, layer].T @ error
        dense[first + count] += error.sum(axis=0)
        error = error @ network.dense[layer].T
        error *= units[:, layer] > 0
    _scatter(samples, error, network.rows, embedding)
    return miss


@compiled_entry
def _forward(
    network: Network, samples: Samples, targets: Floats, units: Floats, error: Floats
) -> None:
    stride = 4 * network.embedding.shape[1] // INPUTS
    for index in range(len(samples)):
        options, state = read_sample(samples, index)
        chances = evaluate(network, options, state)
        for unit in range(DENSE_ROWS):
            units[index, unit] = network.units[unit]
        for slot in range(2 if options.partners else 4 // stride):
            seat = (state.turn + slot * stride) & 3
            error[index, slot] = chances[seat] - targets[index, seat]


@compiled_entry
def _scatter(samples: Samples, error: Floats, rows: Rows, embedding: Floats) -> None:
    width = embedding.shape[1]
    seats = INPUTS // width
    for index in range(len(samples)):
        options, state = read_sample(samples, index)
        for slot in range(seats):
            seat = (state.turn + slot * (4 // seats)) & 3
            if not is_contender(options, state.hands[seat]):
                continue
            count = seat_rows(options, state, seat, seats - 1, rows, 0)
            for column in range(0, width, VECTOR_WIDTH):
                share = load(error, index * INPUTS + slot * width + column)
                for row in range(count):
                    start = rows[row] * width + column
                    store(embedding, start, add(load(embedding, start), share))


@compiled_entry
def adam_step(
    weights: Floats, gradient: Floats, mean: Floats, power: Floats, rate: float, decay: float
) -> None:
    """Move flat weights against their gradient, and clear it for the next batch."""
    single = np.float32  # keeps the loop in single precision, where it vectorises twice as wide
    step, tiny = single(rate), single(1e-12)  # `tiny` keeps idle weights out of denormals
    kept = single(1 - rate * decay)
    for index in range(len(weights)):
        slope = gradient[index] + tiny
        mean[index] += single(0.1) * (slope - mean[index])
        power[index] += single(0.002) * (slope * slope - power[index])
        weights[index] *= kept
        weights[index] -= step * mean[index] / (single(math.sqrt(power[index])) + single(1e-4))
        gradient[index] = 0
