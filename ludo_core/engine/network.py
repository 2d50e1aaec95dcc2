"""The value network: a position in, each seat's chance of winning out.

Each seat's feature rows are summed into one vector. The vectors are laid side by side, the
thrower's first, and two dense layers turn them into a score for each seat.
"""

import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludo_core.engine.added_features import Rows
from ludo_core.engine.compiler import (
    IS_NARROW,
    add,
    add_scaled,
    compiled,
    compiled_inline,
    load,
    positive_lanes,
    rectify,
    store,
    trailing_zeros,
    zeros,
)
from ludo_core.engine.features import MAX_ROWS, row_count, seat_rows
from ludo_core.engine.kernel import Options, State, is_contender, is_rival, is_won
from ludo_core.engine.network_kind import VECTOR_WIDTH, NetworkKind
from ludo_core.game.position import Position

Floats = NDArray[np.float32]
Chances = tuple[float, float, float, float]  # by seat, red first

INPUTS = 256
HIDDEN = VECTOR_WIDTH
WEIGHTS_FOLDER = Path(__file__).parent / "weights"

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


def blank_weights(kind: NetworkKind) -> tuple[Floats, Floats]:
    return aligned((row_count(kind), INPUTS // kind.seats)), aligned((DENSE_ROWS, VECTOR_WIDTH))


def make_network(embedding: Floats, dense: Floats) -> Network:
    return Network(
        embedding, dense, np.zeros(MAX_ROWS, np.int32), aligned((DENSE_ROWS + VECTOR_WIDTH,))
    )


def read_weights(path: Path, kind: NetworkKind) -> tuple[Floats, Floats]:
    embedding, dense = blank_weights(kind)
    with np.load(path, allow_pickle=False) as stored:
        embedding[:], dense[:] = stored["embedding"], stored["dense"]
    return embedding, dense


@cache
def shipped_weights(kind: NetworkKind) -> tuple[Floats, Floats]:
    return read_weights(WEIGHTS_FOLDER / f"{kind}.npz", kind)


def network_for(position: Position) -> Network:
    """The shipped network for these rules and players, with fresh room to work."""
    return make_network(*shipped_weights(NetworkKind.of(position.rules, position.playing)))


@compiled_inline
def _narrow_layer(dense: Floats, units: Floats, first: int, count: int) -> object:
    """One running sum fills the registers, and it pays to skip the many units that are zero."""
    total = load(dense, (first + count) * VECTOR_WIDTH)
    for start in range(first, first + count, 2 * VECTOR_WIDTH):
        lanes = positive_lanes(load(units, start))
        if count > VECTOR_WIDTH:
            lanes |= positive_lanes(load(units, start + VECTOR_WIDTH)) << VECTOR_WIDTH
        while lanes:
            unit = start + trailing_zeros(lanes)
            total = add_scaled(total, load(dense, unit * VECTOR_WIDTH), units[np.uint64(unit)])
            lanes &= lanes - 1
    return total


@compiled_inline
def _layer(dense: Floats, units: Floats, first: int, count: int) -> object:
    if IS_NARROW:
        return _narrow_layer(dense, units, first, count)
    # Four running sums, so that each multiplication need not wait for the last.
    a, b, c, d = load(dense, (first + count) * VECTOR_WIDTH), zeros(), zeros(), zeros()
    for unit in range(first, first + count, 4):
        a = add_scaled(a, load(dense, unit * VECTOR_WIDTH), units[np.uint64(unit)])
        b = add_scaled(b, load(dense, (unit + 1) * VECTOR_WIDTH), units[np.uint64(unit + 1)])
        c = add_scaled(c, load(dense, (unit + 2) * VECTOR_WIDTH), units[np.uint64(unit + 2)])
        d = add_scaled(d, load(dense, (unit + 3) * VECTOR_WIDTH), units[np.uint64(unit + 3)])
    return add(add(a, b), add(c, d))


@compiled_inline
def _weight(network: Network, options: Options, state: State, seat: int, stride: int) -> float:
    if not is_contender(options, state.hands[seat]):
        return 0.0
    side = (seat - state.turn) & (1 if options.partners else 3)  # partners share a score
    return math.exp(min(max(network.units[DENSE_ROWS + side // stride], -40.0), 40.0))


@compiled_inline
def _result(options: Options, state: State, seat: int) -> float:
    return 0.0 if is_rival(options, seat - state.turn) else 1.0


@compiled
def evaluate(network: Network, options: Options, state: State) -> Chances:
    if is_won(state):
        red, green = _result(options, state, 0), _result(options, state, 1)
        return red, green, _result(options, state, 2), _result(options, state, 3)
    embedding, dense, rows, units = network
    width = embedding.shape[1]
    seats = INPUTS // width
    stride = 4 // seats
    for slot in range(seats):
        seat = (state.turn + slot * stride) & 3
        count = 0
        if is_contender(options, state.hands[seat]):
            count = seat_rows(options, state, seat, seats - 1, rows, count)
        for column in range(0, width, (1 if IS_NARROW else 2) * VECTOR_WIDTH):
            low, high = zeros(), zeros()
            for index in range(count):
                start = rows[index] * width + column
                low = add(low, load(embedding, start))
                if not IS_NARROW:
                    high = add(high, load(embedding, start + VECTOR_WIDTH))
            store(units, slot * width + column, rectify(low))
            if not IS_NARROW:
                store(units, slot * width + column + VECTOR_WIDTH, rectify(high))
    store(units, SECOND, rectify(_layer(dense, units, FIRST, INPUTS)))
    store(units, SCORES, rectify(_layer(dense, units, SECOND, HIDDEN)))
    store(units, DENSE_ROWS, _layer(dense, units, SCORES, HIDDEN))
    red = _weight(network, options, state, 0, stride)
    green = _weight(network, options, state, 1, stride)
    yellow = _weight(network, options, state, 2, stride)
    blue = _weight(network, options, state, 3, stride)
    scale = (1.0 + options.partners) / (red + green + yellow + blue)
    return red * scale, green * scale, yellow * scale, blue * scale
