"""The value of each legal move: from the solution where it applies, else by search."""

import numpy as np
from numpy.typing import NDArray

from ludo_core.engine.compiler import compiled, compiled_entry, compiled_inline
from ludo_core.engine.kernel import (
    PASS,
    Options,
    State,
    is_contender,
    is_rival,
    is_won,
    movable,
    play,
    step_of,
)
from ludo_core.engine.network import Chances, Floats, Network
from ludo_core.engine.search import search
from ludo_core.engine.solver import placement
from ludo_core.game.board import HOME

UNSOLVED = np.zeros((0, 3), np.float32)


@compiled_inline
def _is_small(state: State) -> bool:
    small = True
    for seat in range(4):
        small &= step_of(state.hands[seat], 2) == HOME
    return small


@compiled_inline
def _share(options: Options, state: State, seat: int, chance: float) -> float:
    if not is_rival(options, seat - state.turn):
        return chance
    return 1.0 - chance if is_contender(options, state.hands[seat]) else 0.0


@compiled
def value_of(
    network: Network, solved: Floats, options: Options, state: State, token: int, die: int
) -> Chances:
    """Chances after a move. `solved` is UNSOLVED, or the values of this two-player game."""
    after = play(options, state, token, die)
    if len(solved) and _is_small(state) and not is_won(after):
        mover = float(solved[placement(after), after.sixes])
        red, green = _share(options, after, 0, mover), _share(options, after, 1, mover)
        return red, green, _share(options, after, 2, mover), _share(options, after, 3, mover)
    return search(network, options, after)


@compiled_entry
def value_moves(
    network: Network,
    solved: Floats,
    options: Options,
    state: State,
    die: int,
    chances: NDArray[np.float64],
) -> None:
    """Fill chances[token] for each token that can move, and the last row if none can."""
    tokens = movable(options, state, die)
    for token in range(PASS, 4):
        if tokens == 0 if token == PASS else tokens >> token & 1:
            value = value_of(network, solved, options, state, token, die)
            for seat in range(4):
                chances[token, seat] = value[seat]


@compiled
def best_token(
    network: Network, solved: Floats, options: Options, state: State, tokens: int, die: int
) -> int:
    """The best of the tokens whose bits are set; on a tie, the one furthest along."""
    best, best_chance = PASS, -1.0
    for token in range(4):
        if tokens >> token & 1:
            chance = value_of(network, solved, options, state, token, die)[state.turn]
            if chance >= best_chance:
                best, best_chance = token, chance
    return best
