"""Signs that the search may try, beyond those that the method uses."""

from enum import IntEnum, auto

from ludo_core.engine.compiler import compiled
from ludo_core.engine.kernel import (
    Options,
    State,
    count_on,
    rival_hand,
    seen_by,
    step_of,
    target_of,
    with_hand,
    with_step,
)
from ludo_core.game.board import LAST_LOOP_STEP, LOOP_LENGTH, START, YARD
from ludo_core.method.fast_signs import FAR, ahead, behind, is_exposed, signs_of
from ludo_core.method.signs import Sign
from ludo_core.tactics.fast_reach import on_loop
from ludo_core.tactics.reach import ONE_THROW


class TrialSign(IntEnum):
    EXPOSED = len(Sign)  # not safe
    IN_LANE = auto()
    IN_PAIR = auto()
    PAST_HALFWAY = auto()
    PAST_A_START = auto()  # not safe, 1 to 6 past the start of a rival with a token in its yard
    CLOSE_BEHIND = auto()
    BEHIND = auto()
    OVERTAKES_ANY = auto()
    IS_FRONT = auto()  # of its colour's tokens on the loop
    IS_BACK = auto()
    MAKES_PAIR = auto()
    LANDS_CHASED = auto()


@compiled
def all_signs_of(options: Options, state: State, token: int, die: int) -> int:
    hand = state.hands[state.turn]
    origin, target = step_of(hand, token), target_of(options, state, token, die)
    hands = with_hand(state.hands, state.turn, with_step(hand, token, target))
    exposed, is_past_a_start = is_exposed(options, hand, origin), False
    is_front = is_back = on_loop(origin)
    for index in range(4):
        is_waiting = step_of(rival_hand(options, state, index), 0) == YARD
        is_past_a_start |= is_waiting and START < seen_by(origin, index) <= ONE_THROW
        is_front &= not origin < step_of(hand, index) <= LAST_LOOP_STEP
        is_back &= not YARD < step_of(hand, index) < origin
    to_rival, to_prey = ahead(options, state, origin)
    lands_chased = behind(options, State(hands, state.turn, 0, hands), target)[1]
    return (
        signs_of(options, state, token, die)
        | exposed << TrialSign.EXPOSED.value
        | (origin > LAST_LOOP_STEP) << TrialSign.IN_LANE.value
        | (on_loop(origin) and count_on(hand, origin) > 1) << TrialSign.IN_PAIR.value
        | (LOOP_LENGTH // 2 <= origin <= LAST_LOOP_STEP) << TrialSign.PAST_HALFWAY.value
        | (exposed and is_past_a_start) << TrialSign.PAST_A_START.value
        | (to_prey <= ONE_THROW) << TrialSign.CLOSE_BEHIND.value
        | (to_rival < FAR) << TrialSign.BEHIND.value
        | (to_rival < die) << TrialSign.OVERTAKES_ANY.value
        | is_front << TrialSign.IS_FRONT.value
        | is_back << TrialSign.IS_BACK.value
        | (on_loop(target) and count_on(hand, target) > 0) << TrialSign.MAKES_PAIR.value
        | lands_chased << TrialSign.LANDS_CHASED.value
    )
