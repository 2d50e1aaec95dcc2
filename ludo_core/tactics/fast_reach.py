"""`reach` on packed states, always for the mover. Tests of the levels hold the two equal."""

from ludo_core.engine.compiler import compiled, compiled_inline
from ludo_core.engine.kernel import (
    Options,
    State,
    is_safe,
    rival_hand,
    seen_by,
    step_of,
)
from ludo_core.game.board import LAST_LOOP_STEP, YARD
from ludo_core.tactics.reach import ONE_THROW


@compiled_inline
def on_loop(step: int) -> bool:
    return YARD < step <= LAST_LOOP_STEP


@compiled_inline
def is_unsafe(options: Options, step: int) -> bool:
    return on_loop(step) and not is_safe(options, step)


@compiled
def is_in_reach(options: Options, state: State, step: int) -> bool:
    """Whether a step is unsafe, with a rival up to one throw behind it that need not lap."""
    if is_unsafe(options, step):
        for seats_on in range(1, 4):
            rival, goal = rival_hand(options, state, seats_on), seen_by(step, seats_on)
            for token in range(4):
                theirs = step_of(rival, token)
                if on_loop(theirs) and 1 <= goal - theirs <= ONE_THROW:
                    return True
    return False
