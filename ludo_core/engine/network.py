"""The value network: a position in, each seat's chance of finishing first out.

Each seat's feature rows are summed into one vector. The vectors are laid side by side, the
thrower's first, and two dense layers turn them into a score for each seat.
"""

import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludo_core.engine.features import MAX_ROWS, Rows, row_count, seat_rows
from ludo_core.engine.jit import compiled, compiled_inline
from ludo_core.engine.kernel import ALL_HOME, Options, State, is_won
from ludo_core.engine.seating import Seating
from ludo_core.engine.simd import VECTOR_WIDTH, add, add_scaled, load, rectify, store, zeros

Floats = NDArray[np.float32]
Chances = tuple[float, float, float, float]  # by seat, red first

INPUTS = 256
HIDDEN = VECTOR_WIDTH
WEIGHTS_FOLDER = Path(__file__).parent / "weights"

SEATS = {Seating.OPPOSITE: 2, Seating.GENERAL: 4}

# The dense weights are rows of one vector each. These are each layer's first row; its bias is last.
FIRST = 0
SECOND = FIRST + INPUTS + 1
SCORES = SECOND + HIDDEN + 1
DENSE_ROWS = SCORES + HIDDEN + 1


class Network(NamedTuple):
    """Weights, and one thread's room to work."""

    embedding: Floats  # a row for each feature, INPUTS / seats wide
    dense: Floats
    rows: Rows
    units: Floats  # laid out as the dense rows are, with the scores at the end


def aligned(shape: tuple[int, ...]) -> Floats:
    """Zeros that start on a cache line, which makes vector loads much faster."""
    size = math.prod(shape)
    room = np.zeros(size + 16, np.float32)
    start = -room.ctypes.data % 64 // 4
    return room[start : start + size].reshape(shape)


def blank_weights(seating: Seating) -> tuple[Floats, Floats]:
    seats = SEATS[seating]
    return aligned((row_count(seats - 1), INPUTS // seats)), aligned((DENSE_ROWS, VECTOR_WIDTH))


def make_network(embedding: Floats, dense: Floats) -> Network:
    return Network(
        embedding, dense, np.zeros(MAX_ROWS, np.int32), aligned((DENSE_ROWS + VECTOR_WIDTH,))
    )


def read_weights(path: Path, seating: Seating) -> tuple[Floats, Floats]:
    embedding, dense = blank_weights(seating)
    with np.load(path, allow_pickle=False) as stored:
        embedding[:], dense[:] = stored["embedding"], stored["dense"]
    return embedding, dense


@cache
def _shipped_weights(seating: Seating) -> tuple[Floats, Floats]:
    return read_weights(WEIGHTS_FOLDER / f"{seating}.npz", seating)


def network_for(state: State) -> Network:
    """The shipped network for this seating, with fresh room to work."""
    seats = [seat for seat, hand in enumerate(state.hands) if hand != ALL_HOME]
    seating = Seating.OPPOSITE if seats in ([0, 2], [1, 3]) else Seating.GENERAL
    return make_network(*_shipped_weights(seating))


@compiled_inline
def _layer(dense: Floats, units: Floats, first: int, count: int) -> object:
    # Four running sums, so that each multiplication need not wait for the last.
    a, b, c, d = load(dense, (first + count) * VECTOR_WIDTH), zeros(), zeros(), zeros()
    for unit in range(first, first + count, 4):
        a = add_scaled(a, load(dense, unit * VECTOR_WIDTH), units[np.uint64(unit)])
        b = add_scaled(b, load(dense, (unit + 1) * VECTOR_WIDTH), units[np.uint64(unit + 1)])
        c = add_scaled(c, load(dense, (unit + 2) * VECTOR_WIDTH), units[np.uint64(unit + 2)])
        d = add_scaled(d, load(dense, (unit + 3) * VECTOR_WIDTH), units[np.uint64(unit + 3)])
    return add(add(a, b), add(c, d))


@compiled_inline
def _weight(network: Network, state: State, seat: int, stride: int) -> float:
    if state.hands[seat] == ALL_HOME:
        return 0.0
    score = network.units[DENSE_ROWS + ((seat - state.turn) & 3) // stride]
    return math.exp(min(max(score, -40.0), 40.0))


@compiled
def evaluate(network: Network, options: Options, state: State) -> Chances:
    if is_won(state):
        seat = state.turn
        return 1.0 * (seat == 0), 1.0 * (seat == 1), 1.0 * (seat == 2), 1.0 * (seat == 3)
    embedding, dense, rows, units = network
    width = embedding.shape[1]
    seats = INPUTS // width
    stride = 4 // seats
    for slot in range(seats):
        seat = (state.turn + slot * stride) & 3
        count = 0
        if state.hands[seat] != ALL_HOME:
            count = seat_rows(options, state, seat, seats - 1, rows, count)
        for column in range(0, width, 2 * VECTOR_WIDTH):
            low, high = zeros(), zeros()
            for index in range(count):
                start = rows[index] * width + column
                low = add(low, load(embedding, start))
                high = add(high, load(embedding, start + VECTOR_WIDTH))
            store(units, slot * width + column, rectify(low))
            store(units, slot * width + column + VECTOR_WIDTH, rectify(high))
    store(units, SECOND, rectify(_layer(dense, units, FIRST, INPUTS)))
    store(units, SCORES, rectify(_layer(dense, units, SECOND, HIDDEN)))
    store(units, DENSE_ROWS, _layer(dense, units, SCORES, HIDDEN))
    red, green = _weight(network, state, 0, stride), _weight(network, state, 1, stride)
    yellow, blue = _weight(network, state, 2, stride), _weight(network, state, 3, stride)
    scale = 1.0 / (red + green + yellow + blue)
    return red * scale, green * scale, yellow * scale, blue * scale
