"""What FOUR_SEATS_BRITISH sees of one seat, in place of the rows for each pair of steps.

With four players and no stars, a game turns on the traffic round each token and on who waits
behind whose wall. A wall lasts as long as its owner has other squares to spend its throws on.
"""

from ludo_core.engine.added_features import Rows, has_added_rows, put
from ludo_core.engine.compiler import compiled, compiled_inline, trailing_zeros
from ludo_core.engine.kernel import (
    ALL_HOME,
    RIVAL_WALL,
    WALL,
    Options,
    State,
    count_on,
    is_safe,
    seen_by,
    squares_to,
    step_of,
)
from ludo_core.game.board import HOME, LAST_LOOP_STEP, START, YARD

_IN_YARD = HOME + 9  # squares to go, with the wait for a 6
_PURSUIT = 26  # squares: a rival further back than this is only counted
_SPARES, _GAPS, _QUARTERS, _EIGHTHS = 8, 10, 13, 7  # the last two: the loop in 4s and 8s of steps

# The first row of each group, and what picks a row within it.
_RACE = 0  # tokens in the yard, squares to go
_LEAD = _RACE + 5 * 44  # squares to go, lead over the nearest rival
_TRAFFIC = _LEAD + 8 * 25  # which rival, its tokens behind, those in its yard, is a pair, step
_AHEAD = _TRAFFIC + 3 * 4 * 3 * 2 * _QUARTERS  # rival tokens on the way, step
_STOPPED = _AHEAD + 7 * _QUARTERS  # the next wall's spare squares, the gap, stage, is a pair
_HOLDING = _STOPPED + _SPARES * _GAPS * 4 * 2  # an own wall's spare squares, rivals close by, step
_BARRING = _HOLDING + _SPARES * 5 * _EIGHTHS  # the same, own yard, rivals to come, is stopped too
_FREE = _BARRING + _SPARES * 5 * 7 * 2  # squares left before every token is stopped, own yard
_PURSUER = _FREE + _SPARES * 5  # which rival, its tokens on the loop, the gap, is a pair, step
_MATE = _PURSUER + 3 * 3 * _GAPS * 2 * _EIGHTHS  # the gap to the next own token, to come, step
WALL_ROWS = _MATE + _GAPS * 5 * _EIGHTHS


@compiled_inline
def has_wall_rows(options: Options, rivals: int) -> bool:
    return rivals == 3 and has_added_rows(options) and not (options.first_home or options.partners)


@compiled_inline
def _spare_band(squares: int) -> int:
    few = (squares > 0) + (squares > 5) + (squares > 12)
    return few + (squares > 21) + (squares > 33) + (squares > 48) + (squares > 70)


@compiled_inline
def _gap_band(squares: int) -> int:
    return min(squares, 7) - 1 + (squares > 10) + (squares > 16) + (squares > _PURSUIT)


@compiled_inline
def _to_go(hand: int) -> int:
    squares = 0
    for token in range(4):
        step = step_of(hand, token)
        squares += _IN_YARD if step == YARD else HOME - step
    return squares


@compiled_inline
def _walls(options: Options, hand: int, seats_on: int) -> int:
    """A bit for each of a hand's walls, at its step for the seat so many places clockwise."""
    walls = 0
    for token in range(1, 4):
        step = step_of(hand, token)
        if not YARD < step <= LAST_LOOP_STEP or step != step_of(hand, token - 1):
            continue
        if options.pairs == WALL or (options.pairs == RIVAL_WALL and not is_safe(options, step)):
            theirs = seen_by(step, seats_on)
            walls |= 1 << theirs if theirs >= START else 0
    return walls


@compiled_inline
def _rival_walls(options: Options, state: State, seat: int) -> int:
    walls = 0
    for seats_on in range(1, 4):
        walls |= _walls(options, state.hands[(seat + seats_on) & 3], 4 - seats_on)
    return walls


@compiled_inline
def _gap_to_wall(walls: int, step: int) -> int:
    """0 if there is none ahead."""
    ahead = walls >> (step + 1)
    return trailing_zeros(ahead) + 1 if ahead else 0


@compiled_inline
def _spare_squares(hand: int, walls: int, kept: int) -> int:
    """How far a hand's tokens can still go, leaving two of them on the step `kept`."""
    squares = staying = 0
    for token in range(4):
        step = step_of(hand, token)
        if step == kept and staying < 2:
            staying += 1
        elif step != YARD:
            gap = _gap_to_wall(walls, step)
            squares += gap - 1 if gap else HOME - step
    return squares


@compiled_inline
def _race_rows(state: State, seat: int, first: int, rows: Rows, end: int) -> int:
    to_go, nearest = _to_go(state.hands[seat]), 4 * _IN_YARD
    for seats_on in range(1, 4):
        rival = state.hands[(seat + seats_on) & 3]
        nearest = nearest if rival == ALL_HOME else min(nearest, _to_go(rival))
    end = put(rows, end, first + _RACE + count_on(state.hands[seat], YARD) * 44 + to_go // 6)
    lead = min(max((nearest - to_go) // 10 + 12, 0), 24)
    return put(rows, end, first + _LEAD + to_go // 33 * 25 + lead)


@compiled_inline
def _stopping_wall(options: Options, state: State, seat: int, step: int) -> int:
    """The band of spare squares of the rival whose wall is on this step."""
    for seats_on in range(1, 4):
        owner, theirs = (seat + seats_on) & 3, seen_by(step, seats_on)
        if count_on(state.hands[owner], theirs) > 1:
            walls = _rival_walls(options, state, owner)
            return _spare_band(_spare_squares(state.hands[owner], walls, theirs))
    return 0


@compiled
def wall_rows(options: Options, state: State, seat: int, first: int, rows: Rows, end: int) -> int:
    """Write a seat's rows, numbered from `first`, from index `end` on. Return the new end."""
    hand = state.hands[seat]
    end = _race_rows(state, seat, first, rows, end)
    walls, own_walls = _rival_walls(options, state, seat), _walls(options, hand, 0)
    in_yard, is_stopped, mate = count_on(hand, YARD), False, YARD
    for token in range(4):
        step = step_of(hand, token)
        if not YARD < step <= LAST_LOOP_STEP or (token and step == step_of(hand, token - 1)):
            continue
        is_pair, along = int(count_on(hand, step) > 1), max(step, START)
        ahead = close = to_come = 0
        for seats_on in range(1, 4):
            rival = state.hands[(seat + seats_on) & 3]
            if rival == ALL_HOME:
                continue
            goal, on_loop, behind = seen_by(step, seats_on), 0, 0
            for other in range(4):
                on_loop += YARD < step_of(rival, other) <= LAST_LOOP_STEP
            for other in range(4):
                theirs = step_of(rival, other)
                if not YARD < theirs <= LAST_LOOP_STEP:
                    continue
                ahead += seen_by(theirs, 4 - seats_on) > step
                gap = squares_to(rival, theirs, goal)
                behind += gap > 0
                close += 0 < gap <= 12
                if 0 < gap <= _PURSUIT:
                    kind = ((seats_on - 1) * 3 + min(on_loop, 3) - 1) * _GAPS + _gap_band(gap)
                    kind = (kind * 2 + is_pair) * _EIGHTHS + along // 8
                    end = put(rows, end, first + _PURSUER + kind)
            waiting = count_on(rival, YARD)
            to_come += behind + waiting
            kind = (((seats_on - 1) * 4 + min(behind, 3)) * 3 + min(waiting, 2)) * 2 + is_pair
            end = put(rows, end, first + _TRAFFIC + kind * _QUARTERS + along // 4)
        end = put(rows, end, first + _AHEAD + min(ahead, 6) * _QUARTERS + along // 4)
        if mate != YARD:
            kind = _gap_band(step - mate) * 5 + to_come // 3
            end = put(rows, end, first + _MATE + kind * _EIGHTHS + along // 8)
        mate = step
        gap = _gap_to_wall(walls, step)
        if gap:
            is_stopped = True
            kind = _stopping_wall(options, state, seat, step + gap) * _GAPS + _gap_band(gap)
            end = put(rows, end, first + _STOPPED + (kind * 4 + along // 13) * 2 + is_pair)
        if step >= START and own_walls >> step & 1:
            spare = _spare_band(_spare_squares(hand, walls, step))
            kind = spare * 5 + min(close, 4)
            end = put(rows, end, first + _HOLDING + kind * _EIGHTHS + along // 8)
            kind = ((spare * 5 + in_yard) * 7 + to_come // 2) * 2 + (0 < gap <= 3)
            end = put(rows, end, first + _BARRING + kind)
    if is_stopped:
        free = _spare_band(_spare_squares(hand, walls, HOME))
        end = put(rows, end, first + _FREE + free * 5 + in_yard)
    return end
