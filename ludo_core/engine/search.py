"""Expectimax over the real rules, with the network at the leaves.

Every value is a chance for each seat, and each thrower takes the move that is best for itself,
which with partners is the one that is best for its team.
"""

from ludo_core.engine.compiler import compiled, compiled_inline
from ludo_core.engine.kernel import (
    NO_MOVE,
    Options,
    State,
    after_move,
    after_pass,
    is_won,
    target_of,
)
from ludo_core.engine.network import Chances, Network, evaluate

NOTHING = (0.0, 0.0, 0.0, 0.0)


@compiled_inline
def plus(total: Chances, more: Chances, scale: float) -> Chances:
    return (
        total[0] + more[0] * scale,
        total[1] + more[1] * scale,
        total[2] + more[2] * scale,
        total[3] + more[3] * scale,
    )


@compiled
def best_reply(network: Network, options: Options, state: State, die: int) -> tuple[State, Chances]:
    """Where the network's own choice leads, and what it thinks of the result."""
    best, chances, found = state, NOTHING, False
    for token in range(4):
        target = target_of(options, state, token, die)
        if target != NO_MOVE:
            after = after_move(options, state, token, target, die)
            value = evaluate(network, options, after)
            if not found or value[state.turn] > chances[state.turn]:
                best, chances, found = after, value, True
    if not found:
        best = after_pass(options, state, die)
        chances = evaluate(network, options, best)
    return best, chances


@compiled
def look_past_throw(
    network: Network, options: Options, state: State, die: int
) -> tuple[Chances, State, Chances]:
    """The mean over all six faces, then the best reply to the face thrown and its value."""
    mean, reached, chances = NOTHING, state, NOTHING
    for face in range(1, 7):
        after, value = best_reply(network, options, state, face)
        mean = plus(mean, value, 1 / 6)
        if face == die:
            reached, chances = after, value
    return mean, reached, chances


@compiled
def search(network: Network, options: Options, state: State) -> Chances:
    """Chances two throws deep. The first throw's reply is the one the network likes best."""
    if is_won(state):
        return evaluate(network, options, state)
    mean = NOTHING
    for face in range(1, 7):
        after, value = best_reply(network, options, state, face)
        if not is_won(after):
            value = look_past_throw(network, options, after, face)[0]
        mean = plus(mean, value, 1 / 6)
    return mean
