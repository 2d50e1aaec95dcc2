"""Compiled code checks no index, so a row past the end would be read without a word."""

import numpy as np
from numba import njit

from ludo_core.engine.features import MAX_ROWS, row_count, seat_rows
from ludo_core.engine.kernel import is_contender
from ludo_core.engine.network_kind import NetworkKind
from ludo_core.engine.packing import pack, pack_rules
from tests.support.games import under_mixed_rules


@njit
def written(options, state, seat, rivals, rows):
    is_seen = is_contender(options, state.hands[seat])
    return rows[: seat_rows(options, state, seat, rivals, rows, 0) if is_seen else 0]


def test_every_row_is_in_its_network_and_a_seat_fits_the_room_for_it():
    kinds, room = set(), np.zeros(4 * MAX_ROWS, np.int32)
    for position in under_mixed_rules(seed=1, count=4_000):
        kind = NetworkKind.of(position.rules, position.playing)
        for seat in range(4):
            rows = written(pack_rules(position.rules), pack(position), seat, kind.seats - 1, room)
            assert len(rows) <= MAX_ROWS, position
            assert all(0 <= row < row_count(kind) for row in rows), position
        kinds.add(kind)
    assert kinds == set(NetworkKind)
