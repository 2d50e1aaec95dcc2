"""`reach` on packed states, always for the mover. Tests of the levels hold the two equal."""

from ludo_core.engine.jit import compiled, compiled_inline
from ludo_core.engine.kernel import (
    Options,
    State,
    is_safe,
    rival_hand,
    seen_by,
    squares_to,
    step_of,
)
from ludo_core.game.board import LAST_LOOP_STEP, START, YARD
from ludo_core.tactics.reach import ONE_THROW


@compiled_inline
def on_loop(step: int) -> bool:
    return YARD < step <= LAST_LOOP_STEP


@compiled_inline
def is_unsafe(options: Options, step: int) -> bool:
    return on_loop(step) and not is_safe(options, step)


@compiled
def is_in_danger(options: Options, state: State, step: int, count_laps: bool) -> bool:
    """Whether a step is unsafe, with a rival up to one throw behind it."""
    if is_unsafe(options, step):
        for seats_on in range(1, 4):
            rival, goal = rival_hand(options, state, seats_on), seen_by(step, seats_on)
            for token in range(4):
                theirs = step_of(rival, token)
                squares = squares_to(rival, theirs, goal) if count_laps else goal - theirs
                if on_loop(theirs) and 1 <= squares <= ONE_THROW:
                    return True
    return False


@compiled
def has_rival_ahead(
    options: Options, state: State, step: int, within: int, only_unsafe: bool
) -> bool:
    if on_loop(step):
        for seats_on in range(1, 4):
            for token in range(4):
                theirs = step_of(rival_hand(options, state, seats_on), token)
                squares = squares_to(state.hands[state.turn], step, seen_by(theirs, 4 - seats_on))
                counts = is_unsafe(options, theirs) if only_unsafe else on_loop(theirs)
                if counts and 1 <= squares <= within:
                    return True
    return False


@compiled
def is_past_a_waiting_rival(options: Options, state: State, step: int) -> bool:
    """Whether a loop step is up to one throw past the start of a rival with a token in its yard."""
    found = False
    for seats_on in range(1, 4):
        is_waiting = step_of(rival_hand(options, state, seats_on), 0) == YARD
        found |= is_waiting and START < seen_by(step, seats_on) <= ONE_THROW
    return found
