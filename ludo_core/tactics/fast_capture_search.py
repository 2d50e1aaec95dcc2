"""`capture_search` again, compiled: a crowded board has thousands of chains of bonuses."""

import threading
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludo_core.engine.jit import compiled_entry, compiled_inline
from ludo_core.engine.kernel import (
    ALL_HOME,
    MUST_LAP,
    NO_MOVE,
    Options,
    State,
    after_move,
    after_pass,
    count_on,
    seen_by,
    step_of,
    target_of,
)
from ludo_core.engine.packing import pack_hand, pack_rules
from ludo_core.game.board import Board
from ludo_core.game.moves import Token
from ludo_core.game.rules import Rules
from ludo_core.tactics.capture_search import FIRST_THROWS, WHOLE_TURN

_SLOTS = 1 << 16
_MOST_BOARDS = 40_000  # more than `capture_search` allows itself, because less is pruned here
_searches = count(1)
_own = threading.local()


class _Memory(NamedTuple):
    """One thread's table of boards. A row holds the four hands and the stamp of its search."""

    keys: NDArray[np.int64]
    values: NDArray[np.float64]
    boards_left: NDArray[np.int64]


def chance(rules: Rules, board: Board, prey: Token, seat: int, sixes: int, must_lap: bool) -> float:
    if not hasattr(_own, "memory"):
        keys, boards_left = np.zeros((_SLOTS, 5), np.int64), np.zeros(1, np.int64)
        _own.memory = _Memory(keys, np.zeros(_SLOTS), boards_left)
    red, green, yellow, blue = (pack_hand(s, must_lap and n == seat) for n, s in enumerate(board))
    hands, memory = (red, green, yellow, blue), _own.memory
    question = (
        pack_rules(rules),
        State(hands, seat, int(sixes), hands),
        (prey[0].seat, int(prey[1])),
    )
    memory.boards_left[0] = _MOST_BOARDS
    found = _chance(*question, WHOLE_TURN, next(_searches), memory)
    if memory.boards_left[0] < 0:
        found = _chance(*question, FIRST_THROWS, next(_searches), memory)
    return found


@compiled_inline
def _slot(state: State, throws: int) -> int:
    mixed = (state.sixes + 3 * throws) << 40
    for seat in range(4):
        mixed = (mixed + state.hands[seat]) * 0x2545F4914F6CDD1D
        mixed ^= mixed >> 32
    return mixed & (_SLOTS - 1)


@compiled_entry
def _chance(
    options: Options, state: State, prey: tuple[int, int], throws: int, search: int, memory: _Memory
) -> float:
    seat, own, keys = state.turn, state.hands[state.turn], memory.keys
    caught = 0.0 if count_on(state.hands[prey[0]], prey[1]) else 1.0
    if own == ALL_HOME or throws == 0 or (caught and not (state.sixes and options.undo_sixes)):
        return caught
    is_past = step_of(own, 0) >= seen_by(prey[1], (seat - prey[0]) & 3) and not own & MUST_LAP
    if is_past and not caught:
        return 0.0
    slot, stamp = _slot(state, throws), (search * 64 + throws) * 3 + state.sixes
    is_known = keys[slot, 4] == stamp
    for other in range(4):
        is_known &= keys[slot, other] == state.hands[other]
    if is_known:
        return float(memory.values[slot])
    memory.boards_left[0] -= 1
    if throws == WHOLE_TURN and memory.boards_left[0] < 0:
        return 0.0
    total, throws = 5.0 * caught, max(throws - 1, WHOLE_TURN)
    for die in range(6 if caught else 1, 6 if state.sixes == 2 else 7):
        best, can_move = 0.0, False
        for token in range(3, -1, -1):
            target = target_of(options, state, token, die)
            if target != NO_MOVE and best < 1.0:
                after, can_move = after_move(options, state, token, target, die), True
                if after.turn == seat:
                    best = max(best, _chance(options, after, prey, throws, search, memory))
        if die == 6 and not can_move:
            best = caught
            if options.unused_six_rethrows:
                best = _chance(options, after_pass(options, state, 6), prey, throws, search, memory)
        total += best
    for other in range(4):
        keys[slot, other] = state.hands[other]
    keys[slot, 4], memory.values[slot] = stamp, total / 6
    return total / 6
