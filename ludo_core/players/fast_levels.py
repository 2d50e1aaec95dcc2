"""The levels on packed states, for matches. Tests hold them equal to the plain ones."""

from ludo_core.engine.compiler import compiled, compiled_inline
from ludo_core.engine.kernel import Options, State, step_of, target_of, victims
from ludo_core.engine.rng import pick_bit
from ludo_core.game.board import HOME, YARD
from ludo_core.players.priority import REACH_PENALTY, Priority
from ludo_core.tactics.fast_reach import is_in_reach, is_unsafe

_CAPTURE, _REACH_HOME, _SHELTER, _COME_OUT, _ESCAPE, _OTHER = map(int, Priority)


@compiled_inline
def captures(options: Options, state: State, target: int) -> bool:
    count = 0
    for seats_on in range(1, 4):
        count += victims(options, state, target, seats_on)
    return count > 0


@compiled
def priority_token(options: Options, state: State, tokens: int, die: int) -> int:
    best, best_score = 0, -REACH_PENALTY - 2
    for token in range(4):
        if not tokens >> token & 1:
            continue
        origin = step_of(state.hands[state.turn], token)
        target = target_of(options, state, token, die)
        threatened = is_in_reach(options, state, origin)
        exposed = is_in_reach(options, state, target)
        if captures(options, state, target):
            score = _CAPTURE
        elif target == HOME:
            score = _REACH_HOME
        elif threatened and not is_unsafe(options, target):
            score = _SHELTER
        elif origin == YARD:
            score = _COME_OUT
        else:
            score = _ESCAPE if threatened and not exposed else _OTHER
        score += target - (REACH_PENALTY if exposed else 0)
        if score >= best_score:
            best, best_score = token, score
    return best


@compiled
def random_token(state: State, tokens: int, random: int) -> int:
    """Any token that can move, counting each one in a stack; named by the first of its stack."""
    hand, every = state.hands[state.turn], tokens
    for token in range(1, 4):
        if every >> (token - 1) & 1 and step_of(hand, token) == step_of(hand, token - 1):
            every |= 1 << token
    token = pick_bit(every, random)
    while not tokens >> token & 1:
        token -= 1
    return token
