"""What the network sees of one seat: a short list of rows in its embedding."""

from ludo_core.engine.added_features import (
    ADDED_ROWS,
    STEPS,
    Rows,
    added_rows,
    has_added_rows,
    put,
)
from ludo_core.engine.compiler import compiled, compiled_inline
from ludo_core.engine.kernel import (
    ALL_HOME,
    BLOCK,
    MUST_LAP,
    RIVAL_WALL,
    Hands,
    Options,
    State,
    count_on,
    is_rival,
    is_safe,
    seen_by,
    squares_to,
    step_of,
)
from ludo_core.engine.network_kind import NetworkKind
from ludo_core.engine.wall_features import WALL_ROWS, has_wall_rows, wall_rows
from ludo_core.game.board import HOME, LAST_LOOP_STEP, SEAT_GAP, STARS, START, YARD

_OUTER = LAST_LOOP_STEP - YARD + 1  # the yard and the loop: where tokens can still meet

# The first row of each group, and what picks a row within it.
_TOKEN = 0  # must lap, place in its stack, step
_STACK = _TOKEN + 2 * 4 * STEPS  # the pairs option, step
_VARIED = (
    _STACK + 4 * _OUTER
)  # a step that a house rule changes: unsafe start or star, bouncing lane
_THREAT = _VARIED + STEPS  # lone or each kind of pair, faces that reach it (1 to 3+), step
_RULE = _THREAT + 5 * 3 * _OUTER
_TURN = _RULE + 16  # seats to wait, or the mover's count of sixes
_STAKE = _TURN + 8  # count of sixes, and how much a third would undo
_MEETING = _STAKE + 2 * 16  # which rival, own step, rival's step

MAX_ROWS = 192


def base_rows(kind: NetworkKind) -> int:
    """The first rows, which mean the same as in the kind's base."""
    meetings = 0 if kind is NetworkKind.FOUR_SEATS_BRITISH else (kind.seats - 1) * _OUTER * _OUTER
    return _MEETING + meetings


def row_count(kind: NetworkKind) -> int:
    added = 0 if kind is kind.base else ADDED_ROWS
    return base_rows(kind) + added + (WALL_ROWS if kind is NetworkKind.FOUR_SEATS_BRITISH else 0)


@compiled_inline
def _pairs(options: Options) -> int:
    """A rival wall is a block here, and has added rows for the difference."""
    return BLOCK if options.pairs == RIVAL_WALL else options.pairs


@compiled_inline
def _lead(hands: Hands, seat: int) -> int:
    lead = 0
    for other in range(4):
        for token in range(4):
            step = step_of(hands[other], token)
            worth = -6 if step == YARD else step
            lead += worth if other == seat else -worth
    return lead


@compiled_inline
def _rule_rows(options: Options, rows: Rows, end: int) -> int:
    if options.release:
        end = put(rows, end, _RULE + options.release - 1)
    if _pairs(options):
        end = put(rows, end, _RULE + 1 + options.pairs)
    if options.safe_starts:
        end = put(rows, end, _RULE + 4 + options.safe_starts)
    if options.bounce:
        end = put(rows, end, _RULE + 7)
    if options.undo_sixes:
        end = put(rows, end, _RULE + 8)
    if options.bonus_resets_sixes or options.unused_six_rethrows:
        sixes = options.bonus_resets_sixes + 2 * options.unused_six_rethrows
        end = put(rows, end, _RULE + 8 + sixes)
    return end


@compiled
def seat_rows(options: Options, state: State, seat: int, rivals: int, rows: Rows, end: int) -> int:
    """Write a seat's rows from index `end` on, and return the new end."""
    hand = state.hands[seat]
    end = _rule_rows(options, rows, end)
    waits = (seat - state.turn) & 3
    end = put(rows, end, _TURN + (waits if waits else 4 + state.sixes))
    if waits == 0 and state.sixes and options.undo_sixes:
        stake = _lead(state.hands, seat) - _lead(state.before_sixes, seat)
        end = put(rows, end, _STAKE + (state.sixes - 1) * 16 + min(max(stake // 5, 0), 15))
    lapping = 4 * STEPS if hand & MUST_LAP else 0
    place, has_meetings = 0, not has_wall_rows(options, rivals)
    for token in range(4):
        step = step_of(hand, token)
        place = place + 1 if token and step == step_of(hand, token - 1) else 0
        end = put(rows, end, _TOKEN + lapping + place * STEPS + step - YARD)
        if step > LAST_LOOP_STEP:
            if options.bounce and step != HOME:
                end = put(rows, end, _VARIED + step - YARD)
            continue
        if place == 1 and step != YARD:
            end = put(rows, end, _STACK + _pairs(options) * _OUTER + step - YARD)
        if place:
            continue
        faces = 0  # a bit for each throw that brings some rival to this square
        for seats_on in range(1, 4):
            rival = state.hands[(seat + seats_on) & 3]
            if rival == ALL_HOME:
                continue
            first = _MEETING + ((seats_on - 1) % rivals * _OUTER + step - YARD) * _OUTER - YARD
            goal, previous = seen_by(step, seats_on), HOME
            for other in range(4):
                theirs = step_of(rival, other)
                if theirs > LAST_LOOP_STEP or theirs == previous:
                    continue
                previous = theirs
                if has_meetings:
                    end = put(rows, end, first + theirs)
                gap = squares_to(rival, theirs, goal)
                if theirs == YARD:
                    gap = 6 if goal == START else 0
                faces |= 1 << gap if 1 <= gap <= 6 and is_rival(options, seats_on) else 0
        if step == YARD or is_safe(options, step):
            continue
        if step % SEAT_GAP == 0 or step % SEAT_GAP == STARS[0]:
            end = put(rows, end, _VARIED + step - YARD)
        if faces:
            second = faces & (faces - 1)
            more = (second != 0) + (second & (second - 1) != 0)
            kind = 1 + _pairs(options) if count_on(hand, step) > 1 else 0
            end = put(rows, end, _THREAT + (kind * 3 + more) * _OUTER + step - YARD)
    first_added = _MEETING + (rivals * _OUTER * _OUTER if has_meetings else 0)
    if has_added_rows(options):
        end = added_rows(options, state, seat, first_added, rows, end)
    if not has_meetings:
        end = wall_rows(options, state, seat, first_added + ADDED_ROWS, rows, end)
    return end
