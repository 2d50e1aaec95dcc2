"""Value iteration for two players with two tokens each."""

from collections.abc import Callable
from math import log

import numpy as np
from numpy.typing import NDArray

from ludo_core.engine.compiler import compiled_entry, compiled_inline
from ludo_core.engine.kernel import (
    ALL_HOME,
    NO_MOVE,
    Options,
    State,
    after_move,
    after_pass,
    is_won,
    step_of,
    target_of,
    with_hand,
)
from ludo_core.engine.network import Floats
from ludo_core.engine.packing import pack_hand
from ludo_core.game.board import HOME, YARD

Links = NDArray[np.int32]

_STEPS = (*range(HOME, -1, -1), YARD)
HANDS = len(_STEPS) * (len(_STEPS) + 1) // 2
TOLERANCE = 2e-7

# A link is the placement that a move leads to, times 4, plus what happens next.
_RIVAL_THROWS, _THROWS_AGAIN, _SIX_COUNTS, _WINS = 0, 1, 2, 3


@compiled_inline
def _squares_left(step: int) -> int:
    return HOME - max(step, -1)  # the yard takes the place of step -1, which is never solved


@compiled_inline
def _hand_index(hand: int) -> int:
    """Hands nearest home come first, so one sweep carries values the whole way back."""
    behind, ahead = _squares_left(step_of(hand, 0)), _squares_left(step_of(hand, 1))
    return behind * (behind + 1) // 2 + ahead


@compiled_inline
def placement(state: State) -> int:
    """The row for a two-player state. Neighbours need a half for each side of the gap."""
    seats_on = 1
    while state.hands[(state.turn + seats_on) & 3] == ALL_HOME:
        seats_on += 1
    mover, rival = state.hands[state.turn], state.hands[(state.turn + seats_on) & 3]
    return ((seats_on == 3) * HANDS + _hand_index(mover)) * HANDS + _hand_index(rival)


@compiled_inline
def _link(state: State, after: State) -> int:
    if is_won(after):
        return _WINS
    again = _SIX_COUNTS if after.sixes else _THROWS_AGAIN
    return placement(after) * 4 + (again if after.turn == state.turn else _RIVAL_THROWS)


@compiled_entry
def _link_moves(options: Options, hands: NDArray[np.int64], seats_on: int, links: Links) -> None:
    """For each placement and face, where each token's move leads. A pass fills both slots."""
    for mover in range(1, HANDS):
        for rival in range(1, HANDS):
            board = with_hand((hands[mover], ALL_HOME, ALL_HOME, ALL_HOME), seats_on, hands[rival])
            state = State(board, 0, 0, board)
            row = placement(state)
            for die in range(1, 7):
                found = 0
                for token in range(2):
                    target = target_of(options, state, token, die)
                    if target != NO_MOVE:
                        link = _link(state, after_move(options, state, token, target, die))
                        links[row, die - 1, found] = links[row, die - 1, 1] = link
                        found += 1
                if not found:
                    link = _link(state, after_pass(options, state, die))
                    links[row, die - 1, 0] = links[row, die - 1, 1] = link


@compiled_inline
def _worth(values: Floats, link: int, sixes: int) -> float:
    kind = link & 3
    value: float = values[np.uint64(link >> 2), np.uint64(sixes + 1 if kind == _SIX_COUNTS else 0)]
    return 1.0 if kind == _WINS else 1.0 - value if kind == _RIVAL_THROWS else value


@compiled_inline
def _update(links: Links, values: Floats, row: int, mirror: int) -> float:
    others = 0.0
    for face in range(5):
        others += max(
            _worth(values, links[row, face, 0], 0), _worth(values, links[row, face, 1], 0)
        )
    before = values[row, 0]
    values[row, 2] = (others + 1.0 - values[mirror, 0]) / 6
    for sixes in (1, 0):
        first, second = links[row, 5, 0], links[row, 5, 1]
        six = max(_worth(values, first, sixes), _worth(values, second, sixes))
        values[row, sixes] = (others + six) / 6
    change: float = abs(values[row, 0] - before)
    return change


@compiled_entry
def _sweep(links: Links, values: Floats) -> float:
    """One Gauss-Seidel sweep. Only captures lead to placements that it has not yet reached."""
    sides = len(values) // (HANDS * HANDS)
    largest = 0.0
    for first in range(1, HANDS):
        for side in range(sides):  # not innermost: the processor prefetches only even strides
            for second in range(1, first + 1):
                row = (side * HANDS + first) * HANDS + second
                mirror = ((sides - 1 - side) * HANDS + second) * HANDS + first
                passes = links[row, 4, 0] >> 2 == mirror
                # Where both sides can be stuck they hand the turn back and forth: settle that here.
                both_pass = passes and links[mirror, 4, 0] >> 2 == row
                if passes:  # what it passes to comes first, or solving takes four times the sweeps
                    row, mirror = mirror, row
                for _ in range(12 if both_pass else 1):
                    largest = max(largest, _update(links, values, row, mirror))
                    largest = max(largest, _update(links, values, mirror, row))
    return largest


def solve(options: Options, opposite: bool, report: Callable[[float], None]) -> Floats:
    """The mover's chance, by placement and count of sixes. `report` gets progress, 0 to 1."""
    hands = np.array([pack_hand((a, b)) for a in _STEPS for b in _STEPS if b >= a], np.int64)
    gaps = (2,) if opposite else (1, 3)
    links = np.zeros((len(gaps) * HANDS * HANDS, 6, 2), np.int32)
    values = np.full((len(links), 3), 0.5, np.float32)
    for gap in gaps:
        _link_moves(options, hands, gap, links)
    progress = 0.0
    while (change := _sweep(links, values)) > TOLERANCE:
        progress = max(progress, log(change, TOLERANCE))  # each sweep gains about as many digits
        report(min(progress, 0.99))
    return values
