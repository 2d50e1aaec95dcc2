"""The rules again, on packed integers, for compiled code. A test holds them equal to `game`'s.

A *hand* packs one seat: a byte for each of four sorted steps, and a bit for "must lap". Tokens
and seats that are not in the game are packed as home, so one form serves every size of game.
The kernel plays to the first finisher among those still playing, or to the first whole team.
"""

from typing import NamedTuple

from ludo_core.engine.compiler import compiled, compiled_inline
from ludo_core.game.board import HOME, LAST_LOOP_STEP, LOOP_LENGTH, SEAT_GAP, START, YARD

Hands = tuple[int, int, int, int]

# The networks were trained on these numbers, so a new value takes a new one.
SIX, ONE_OR_SIX, ONE_IF_NONE_OUT = 0, 1, 2
BLOCK, CAPTURED, WALL, PAIR_BREAKS, RIVAL_WALL = 0, 1, 2, 3, 4

MUST_LAP = 1 << 32
ALL_HOME = (HOME - YARD) * 0x01010101
NO_MOVE = -9
PASS = -1  # in place of a token's index


class Options(NamedTuple):
    release: int
    pairs: int
    safe_starts: int
    bounce: int
    undo_sixes: int
    capture_first: int
    bonus_resets_sixes: int
    unused_six_rethrows: int
    safe_steps: int  # bit (step - YARD) is set for each safe loop step
    plain_stars: int
    six_only: int
    first_home: int
    partners: int


class State(NamedTuple):
    hands: Hands
    turn: int  # once the game is won, the seat whose move won it
    sixes: int
    before_sixes: Hands


@compiled_inline
def step_of(hand: int, token: int) -> int:
    return ((hand >> (8 * token)) & 0xFF) + YARD


@compiled_inline
def count_on(hand: int, step: int) -> int:
    count = 0
    for token in range(4):
        count += step_of(hand, token) == step
    return count


@compiled_inline
def with_step(hand: int, token: int, step: int) -> int:
    """The hand with one token put on a step, sorted again."""
    hand = hand & ~(0xFF << (8 * token)) | (step - YARD) << (8 * token)
    a, b, c, d = hand & 0xFF, hand >> 8 & 0xFF, hand >> 16 & 0xFF, hand >> 24 & 0xFF
    a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
    a, c, b, d = min(a, c), max(a, c), min(b, d), max(b, d)
    return hand & MUST_LAP | a | min(b, c) << 8 | max(b, c) << 16 | d << 24


@compiled_inline
def with_hand(hands: Hands, seat: int, hand: int) -> Hands:
    return (
        hand if seat == 0 else hands[0],
        hand if seat == 1 else hands[1],
        hand if seat == 2 else hands[2],
        hand if seat == 3 else hands[3],
    )


@compiled_inline
def is_won(state: State) -> bool:
    return state.hands[state.turn] == ALL_HOME


@compiled_inline
def is_contender(options: Options, hand: int) -> bool:
    """Whether a seat has a win chance. A partner that has finished still has its team's."""
    return hand != ALL_HOME or options.partners != 0


@compiled_inline
def is_rival(options: Options, seats_on: int) -> bool:
    """Whether the seat so many places clockwise is on another side."""
    return seats_on & (1 if options.partners else 3) != 0


@compiled_inline
def rival_hand(options: Options, state: State, seats_on: int) -> int:
    """The hand so many places clockwise from the mover's, or none if it is the partner's."""
    return state.hands[(state.turn + seats_on) & 3] if is_rival(options, seats_on) else ALL_HOME


@compiled_inline
def is_safe(options: Options, step: int) -> bool:
    return options.safe_steps >> (step - YARD) & 1 == 1


@compiled_inline
def pairs_are_immune(options: Options) -> bool:
    return options.pairs != CAPTURED and options.pairs != PAIR_BREAKS


@compiled_inline
def seen_by(step: int, seats_on: int) -> int:
    """A loop step as it is counted by the seat so many places clockwise."""
    theirs = step - SEAT_GAP * seats_on
    return theirs + LOOP_LENGTH if theirs < -1 else theirs


@compiled_inline
def squares_to(hand: int, origin: int, goal: int) -> int:
    """From one of a hand's loop steps to another. Negative if it turns into its lane first."""
    return goal - origin + (LOOP_LENGTH if goal < origin and hand & MUST_LAP else 0)


@compiled_inline
def releases(options: Options, hand: int, die: int) -> bool:
    if die != 1:
        return die == 6
    if options.release == ONE_IF_NONE_OUT:
        return count_on(hand, YARD) + count_on(hand, HOME) == 4
    return options.release == ONE_OR_SIX


@compiled_inline
def _advance(hand: int, origin: int, squares: int) -> int:
    step = origin + squares
    if step > LAST_LOOP_STEP and hand & MUST_LAP:
        return step - LOOP_LENGTH
    return step if step <= HOME else 2 * HOME - step


@compiled
def _passes_wall(hands: Hands, seat: int, origin: int, die: int) -> bool:
    for squares in range(1, die):
        step = _advance(hands[seat], origin, squares)
        if step <= LAST_LOOP_STEP:
            for seats_on in range(4):
                if count_on(hands[(seat + seats_on) & 3], seen_by(step, seats_on)) > 1:
                    return True
    return False


@compiled_inline
def _has_rival_block(options: Options, state: State, step: int) -> bool:
    """Whether a loop step of the mover's holds a rival's pair that is not safe there."""
    for seats_on in range(1, 4):
        theirs = seen_by(step, seats_on)
        is_pair = count_on(rival_hand(options, state, seats_on), theirs) > 1
        if is_pair and not is_safe(options, theirs):
            return True
    return False


@compiled
def _passes_rival_block(options: Options, state: State, origin: int, die: int) -> bool:
    for squares in range(1, die):
        step = _advance(state.hands[state.turn], origin, squares)
        if step <= LAST_LOOP_STEP and _has_rival_block(options, state, step):
            return True
    return False


@compiled_inline
def target_of(options: Options, state: State, token: int, die: int) -> int:
    """Where the mover's token would land, or NO_MOVE. Only the first of a stack moves."""
    hand = state.hands[state.turn]
    origin = step_of(hand, token)
    if origin == HOME or (die == 6 and state.sixes == 2):
        return NO_MOVE
    if token > 0 and step_of(hand, token - 1) == origin:
        return NO_MOVE
    if origin == YARD:
        if not releases(options, hand, die):
            return NO_MOVE
        target = START
    else:
        if origin + die > HOME and not options.bounce:
            return NO_MOVE
        if options.pairs == WALL and _passes_wall(state.hands, state.turn, origin, die):
            return NO_MOVE
        if options.pairs == RIVAL_WALL and _passes_rival_block(options, state, origin, die):
            return NO_MOVE
        target = _advance(hand, origin, die)
    may_be_blocked = target <= LAST_LOOP_STEP and pairs_are_immune(options)
    return NO_MOVE if may_be_blocked and _has_rival_block(options, state, target) else target


@compiled_inline
def victims(options: Options, state: State, target: int, seats_on: int) -> int:
    """How many tokens of one rival the mover captures by a legal landing."""
    theirs = seen_by(target, seats_on)
    if target > LAST_LOOP_STEP or is_safe(options, theirs):
        return 0
    count = count_on(rival_hand(options, state, seats_on), theirs)
    if count > 1 and options.pairs == PAIR_BREAKS:
        return count if count_on(state.hands[state.turn], target) else 0
    return count


@compiled_inline
def _next_turn(hands: Hands, seat: int) -> State:
    seat = (seat + 1) & 3
    while hands[seat] == ALL_HOME:
        seat = (seat + 1) & 3
    return State(hands, seat, 0, hands)


@compiled_inline
def _after_six(state: State, hands: Hands) -> State:
    before = state.before_sixes if state.sixes else state.hands
    return State(hands, state.turn, state.sixes + 1, before)


@compiled
def after_move(options: Options, state: State, token: int, target: int, die: int) -> State:
    hands, seat = state.hands, state.turn
    hand = with_step(hands[seat], token, target)
    bonus = target == HOME
    for seats_on in range(1, 4):
        for _ in range(victims(options, state, target, seats_on)):
            rival = hands[(seat + seats_on) & 3]
            caught = 0
            while step_of(rival, caught) != seen_by(target, seats_on):
                caught += 1
            hands = with_hand(hands, (seat + seats_on) & 3, with_step(rival, caught, YARD))
            hand &= ~MUST_LAP
            bonus = True
    if target == HOME and (options.first_home or hand == ALL_HOME):
        hands = with_hand(hands, seat, ALL_HOME)
        waits = options.partners and hands[seat ^ 2] != ALL_HOME
        return _next_turn(hands, seat) if waits else State(hands, seat, 0, hands)
    hands = with_hand(hands, seat, hand)
    if die == 6 and not (bonus and options.bonus_resets_sixes):
        return _after_six(state, hands)
    again = die == 6 or (bonus and not options.six_only)
    return State(hands, seat, 0, hands) if again else _next_turn(hands, seat)


@compiled
def after_pass(options: Options, state: State, die: int) -> State:
    if die == 6 and state.sixes == 2:
        return _next_turn(state.before_sixes if options.undo_sixes else state.hands, state.turn)
    if die == 6 and options.unused_six_rethrows:
        return _after_six(state, state.hands)
    return _next_turn(state.hands, state.turn)


@compiled
def movable(options: Options, state: State, die: int) -> int:
    """A bit for each token that can move."""
    tokens = 0
    for token in range(4):
        if target_of(options, state, token, die) != NO_MOVE:
            tokens |= 1 << token
    return tokens


@compiled
def play(options: Options, state: State, token: int, die: int) -> State:
    if token == PASS:
        return after_pass(options, state, die)
    return after_move(options, state, token, target_of(options, state, token, die), die)
