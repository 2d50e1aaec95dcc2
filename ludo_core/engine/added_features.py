"""What every network but the two bases also sees of one seat.

These rows count by distance and by rank, where the others count by step. So they hold wherever
the safe squares are, and tell the leading token from the rest.
"""

import numpy as np
from numpy.typing import NDArray

from ludo_core.engine.compiler import compiled, compiled_inline
from ludo_core.engine.kernel import (
    MUST_LAP,
    RIVAL_WALL,
    WALL,
    Options,
    State,
    count_on,
    is_rival,
    is_safe,
    pairs_are_immune,
    seen_by,
    squares_to,
    step_of,
)
from ludo_core.game.board import HOME, LAST_LOOP_STEP, YARD

Rows = NDArray[np.int32]

STEPS = HOME - YARD + 1
_NEAR = 12  # squares
_SAFE, _OPEN, _BLOCK, _WALL, _BEHIND_OWN_WALL = range(5)  # a token's cover

# The first row of each group, and what picks a row within it.
_RULE = 0
_RANK = _RULE + 4  # the goal, must lap, place from the front, step
_CHASED = _RANK + 2 * 2 * 4 * STEPS  # stage (and whether it leads), cover, chaser must lap, squares
_CHASING = _CHASED + 8 * 5 * 2 * _NEAR  # must lap or leads, is safe, their cover and stage, squares
ADDED_ROWS = _CHASING + 3 * 2 * 4 * 4 * _NEAR


@compiled_inline
def has_added_rows(options: Options) -> bool:
    changes = options.plain_stars | options.six_only | options.first_home | options.partners
    return changes != 0 or options.pairs == RIVAL_WALL


@compiled_inline
def put(rows: Rows, end: int, row: int) -> int:
    rows[end] = row
    return end + 1


@compiled_inline
def _cover(options: Options, hand: int, step: int) -> int:
    if is_safe(options, step):
        return _SAFE
    if count_on(hand, step) < 2 or not pairs_are_immune(options):
        return _OPEN
    return _WALL if options.pairs == WALL or options.pairs == RIVAL_WALL else _BLOCK


@compiled_inline
def _stage(hand: int, step: int) -> int:
    """0 for a token that must lap, else which third of the loop it is in."""
    return 0 if hand & MUST_LAP else 1 + (step > 16) + (step > 33)


@compiled
def added_rows(options: Options, state: State, seat: int, first: int, rows: Rows, end: int) -> int:
    """Write a seat's rows, numbered from `first`, from index `end` on. Return the new end."""
    hand = state.hands[seat]
    rules = (int(options.pairs == RIVAL_WALL), options.plain_stars, options.six_only)
    for rule in range(4):
        if rules[rule] if rule < 3 else options.first_home:
            end = put(rows, end, first + _RULE + rule)
    laps, front, wall = int(hand & MUST_LAP != 0), 3 - count_on(hand, HOME), -HOME
    for token in range(front + 1):
        step = step_of(hand, token)
        rank = (options.first_home * 2 + laps) * 4 + front - token
        end = put(rows, end, first + _RANK + rank * STEPS + step - YARD)
        if not YARD < step <= LAST_LOOP_STEP or (token and step == step_of(hand, token - 1)):
            continue
        leads, cover = int(step == step_of(hand, front)), _cover(options, hand, step)
        as_chased = (_stage(hand, step) * 2 + leads) * 5
        as_chaser = (2 if laps else leads) * 2 + (cover == _SAFE)
        for seats_on in range(1, 4):
            if not is_rival(options, seats_on):
                continue
            rival, goal = state.hands[(seat + seats_on) & 3], seen_by(step, seats_on)
            for other in range(4):
                theirs = step_of(rival, other)
                if not YARD < theirs <= LAST_LOOP_STEP:
                    continue
                if other and theirs == step_of(rival, other - 1):
                    continue
                behind = squares_to(rival, theirs, goal)
                if 1 <= behind <= _NEAR:
                    met = _BEHIND_OWN_WALL if step - wall < behind else cover
                    kind = (as_chased + met) * 2 + (rival & MUST_LAP != 0)
                    end = put(rows, end, first + _CHASED + kind * _NEAR + behind - 1)
                ahead = squares_to(hand, step, seen_by(theirs, 4 - seats_on))
                if 1 <= ahead <= _NEAR:
                    kind = as_chaser * 4 + _cover(options, rival, theirs)
                    kind = kind * 4 + _stage(rival, theirs)
                    end = put(rows, end, first + _CHASING + kind * _NEAR + ahead - 1)
        if cover == _WALL:
            wall = step
    return end
