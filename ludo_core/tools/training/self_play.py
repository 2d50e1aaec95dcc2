"""Self-play games, and the value that each of their positions should learn."""

import numpy as np
from numpy.typing import NDArray

from ludo_core.engine.compiler import compiled_entry, compiled_inline
from ludo_core.engine.kernel import Options, State, is_won, movable, play
from ludo_core.engine.network import Floats, Network
from ludo_core.engine.rng import draw, pick_bit, throw
from ludo_core.engine.search import look_past_throw

Samples = NDArray[np.int64]  # a row holds a State's ten numbers, then its Options
SAMPLE_WIDTH = 10 + len(Options._fields)


@compiled_inline
def read_sample(samples: Samples, index: int) -> tuple[Options, State]:
    s = samples[index]
    options = Options(
        s[10], s[11], s[12], s[13], s[14], s[15], s[16], s[17], s[18], s[19], s[20], s[21], s[22]
    )
    return options, State((s[0], s[1], s[2], s[3]), s[8], s[9], (s[4], s[5], s[6], s[7]))


def as_sample(options: Options, state: State) -> tuple[int, ...]:
    return (*state.hands, *state.before_sixes, state.turn, state.sixes, *options)


@compiled_entry
def play_game(
    network: Network,
    samples: Samples,
    targets: Floats,
    reached: Floats,
    seed: int,
    wander: float,
    td_lambda: float,
) -> int:
    """Play on from sample 0, fill in each position and its target, and return their number.

    A target is the TD(λ) return with every throw's luck taken out. A share `wander` of the moves
    is random, so that the network also knows the positions that weaker players reach.
    """
    options, state = read_sample(samples, 0)
    count = 0
    while count < len(samples) and not is_won(state):
        for column in range(10, SAMPLE_WIDTH):
            samples[count, column] = samples[0, column]
        for seat in range(4):
            samples[count, seat] = state.hands[seat]
            samples[count, 4 + seat] = state.before_sixes[seat]
        samples[count, 8], samples[count, 9] = state.turn, state.sixes
        die = throw(seed, 3 * count)
        mean, after, chances = look_past_throw(network, options, state, die)
        for seat in range(4):
            targets[count, seat], reached[count, seat] = mean[seat], chances[seat]
        tokens = movable(options, state, die)
        if tokens and draw(seed, 3 * count + 1) < wander * 2.0**53:
            other = play(options, state, pick_bit(tokens, draw(seed, 3 * count + 2)), die)
            if other.hands != after.hands:
                after, reached[count, 0] = other, -1.0  # what follows says nothing of best play
        state = after
        count += 1
    for index in range(count - 2, -1, -1):
        if reached[index, 0] >= 0:
            for seat in range(4):
                targets[index, seat] += td_lambda * (
                    targets[index + 1, seat] - reached[index, seat]
                )
    return count
