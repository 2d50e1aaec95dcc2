"""`terms` and `signs` on packed states, for matches. A test holds them equal to the plain ones."""

from ludo_core.engine.compiler import compiled, compiled_inline
from ludo_core.engine.kernel import (
    ALL_HOME,
    MUST_LAP,
    NO_MOVE,
    Options,
    State,
    after_move,
    count_on,
    is_safe,
    pairs_are_immune,
    rival_hand,
    seen_by,
    squares_to,
    step_of,
    target_of,
    victims,
)
from ludo_core.game.board import HOME, LAST_LOOP_STEP, START, YARD
from ludo_core.method.signs import FEW_TOKENS, WHOLE_WAY, Sign
from ludo_core.method.terms import TWO_THROWS
from ludo_core.tactics.fast_reach import is_unsafe, on_loop
from ludo_core.tactics.reach import ONE_THROW

FAR = WHOLE_WAY + 1  # in place of a distance, where there is no such rival


@compiled_inline
def is_exposed(options: Options, hand: int, step: int) -> bool:
    return is_unsafe(options, step) and not (pairs_are_immune(options) and count_on(hand, step) > 1)


@compiled
def behind(options: Options, state: State, step: int) -> tuple[bool, bool]:
    """Whether the mover's token on this step is in danger, and whether it is chased."""
    in_danger = is_chased = False
    if is_exposed(options, state.hands[state.turn], step):
        for seats_on in range(1, 4):
            rival, goal = rival_hand(options, state, seats_on), seen_by(step, seats_on)
            for token in range(4):
                theirs = step_of(rival, token)
                squares = squares_to(rival, theirs, goal) if on_loop(theirs) else 0
                is_chased |= 1 <= squares <= TWO_THROWS
                die = ONE_THROW if theirs == YARD and goal == START else squares
                if 1 <= die <= ONE_THROW:
                    reply = State(state.hands, (state.turn + seats_on) & 3, 0, state.hands)
                    if target_of(options, reply, token, die) != NO_MOVE:
                        in_danger |= victims(options, reply, goal, 4 - seats_on) > 0
    return in_danger, is_chased


@compiled
def ahead(options: Options, state: State, step: int) -> tuple[int, int]:
    """The squares from a step to the next rival, and to the next that is not safe."""
    to_rival = to_prey = FAR
    if on_loop(step):
        for seats_on in range(1, 4):
            rival = rival_hand(options, state, seats_on)
            for token in range(4):
                theirs = step_of(rival, token)
                squares = squares_to(state.hands[state.turn], step, seen_by(theirs, 4 - seats_on))
                if on_loop(theirs) and squares > 0:
                    to_rival = min(to_rival, squares)
                    if is_exposed(options, rival, theirs):
                        to_prey = min(to_prey, squares)
    return to_rival, to_prey


@compiled
def signs_of(options: Options, state: State, token: int, die: int) -> int:
    """A bit for each sign that holds of a legal move."""
    hand = state.hands[state.turn]
    origin, target = step_of(hand, token), target_of(options, state, token, die)
    hands = after_move(options, state, token, target, die).hands
    after = State(hands, state.turn, 0, hands)
    players, captured, furthest, is_nearly_done = 0, 0, target, False
    for index in range(4):
        rival = rival_hand(options, state, index)
        players += state.hands[index] != ALL_HOME
        captured += victims(options, state, target, index)
        furthest = max(furthest, target_of(options, state, index, die))
        is_nearly_done |= rival != ALL_HOME and step_of(rival, FEW_TOKENS) == HOME
    in_danger, is_chased = behind(options, state, origin)
    to_rival, to_prey = ahead(options, after, target)
    rests = origin > LAST_LOOP_STEP or (is_safe(options, origin) and count_on(hand, origin) == 1)
    return (
        (origin == YARD) << Sign.COMES_OUT.value
        | in_danger << Sign.IN_DANGER.value
        | is_chased << Sign.CHASED.value
        | (ahead(options, state, origin)[1] < die) << Sign.OVERTAKES.value
        | rests << Sign.RESTS.value
        | (die == 6) << Sign.SIX.value
        | (players == 2) << Sign.TWO_PLAYERS.value
        | is_nearly_done << Sign.RIVAL_NEARLY_DONE.value
        | (hand & MUST_LAP == 0) << Sign.LANE_IS_OPEN.value
        | (captured > 0) << Sign.CAPTURES.value
        | (target == HOME) << Sign.GOES_HOME.value
        | (origin <= LAST_LOOP_STEP < target) << Sign.LEAVES_LOOP.value
        | behind(options, after, target)[0] << Sign.LANDS_IN_DANGER.value
        | (not is_exposed(options, hands[state.turn], target)) << Sign.LANDS_SAFE.value
        | is_safe(options, target) << Sign.LANDS_ON_SAFE_SQUARE.value
        | (to_prey <= ONE_THROW) << Sign.LANDS_CLOSE_BEHIND.value
        | (to_rival < FAR) << Sign.LANDS_BEHIND.value
        | (target == furthest) << Sign.ENDS_NEAREST_HOME.value
    )
