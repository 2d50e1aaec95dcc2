"""Each row of the list that `hard` follows. Red's step S is yellow's S - 26, or S + 26."""

import pytest

from ludo_core import YARD, make_bot
from ludo_core.players.priority import Priority, in_reach, priority
from tests.support.games import at


def chosen(board, die, rules="classic"):
    return make_bot("hard").choose(at(f"{board} turn=red", rules), die).origin


def test_the_rows_have_their_scores():
    assert list(Priority) == [1000, 800, 600, 400, 200, 0]


@pytest.mark.parametrize(
    ("board", "die", "origin", "row"),
    [
        ("red=Y,27 yellow=Y,4", 3, 27, Priority.CAPTURE),
        ("red=Y,53 yellow=Y,4", 3, 53, Priority.REACH_HOME),
        ("red=Y,50 yellow=Y,22", 6, 50, Priority.REACH_HOME),
        ("red=Y,31 yellow=Y,4", 3, 31, Priority.SHELTER),
        ("red=Y,49 yellow=Y,22", 3, 49, Priority.SHELTER),
        ("red=Y,31 yellow=Y,4", 6, YARD, Priority.COME_OUT),
        ("red=Y,33 yellow=Y,4", 4, 33, Priority.ESCAPE),
        ("red=Y,33 yellow=Y,4", 3, 33, Priority.OTHER),
        ("red=Y,31 yellow=Y,Y", 3, 31, Priority.OTHER),
        ("red=Y,49 yellow=Y,Y", 3, 49, Priority.OTHER),
    ],
)
def test_a_move_is_scored_by_the_first_row_that_fits(board, die, origin, row):
    position = at(f"{board} turn=red", "quick")
    assert priority(position, position.move_from(origin, die)) == row


@pytest.mark.parametrize(
    ("board", "die", "origin"),
    [
        ("red=Y,Y,2,53 yellow=Y,Y,Y,31", 3, 2),
        ("red=Y,Y,50,56 yellow=Y,Y,Y,22", 6, 50),
        ("red=Y,Y,31,53 yellow=Y,Y,Y,4", 3, 53),
        ("red=Y,Y,2,40 yellow=Y,Y,Y,27", 6, 2),
        ("red=Y,Y,Y,35 yellow=Y,Y,Y,4", 6, YARD),
        ("red=Y,Y,5,40 yellow=Y,Y,Y,27", 4, 5),
    ],
    ids=[
        "capturing over home",
        "home over coming out",
        "home over shelter",
        "shelter over coming out",
        "coming out over escape",
        "escape over the rest",
    ],
)
def test_a_higher_row_wins(board, die, origin):
    assert chosen(board, die) == origin


def test_within_a_row_the_furthest_landing_wins():
    assert chosen("red=Y,2,10,40 yellow=Y,Y,Y,Y", 3) == 40
    assert chosen("red=Y,Y,53,54 yellow=Y,Y,Y,Y", 5, "classic overshoot=bounce") == 53


def test_landing_in_reach_costs_more_than_any_distance():
    assert chosen("red=Y,Y,1,47 yellow=Y,Y,Y,19", 3) == 1


def test_landing_in_reach_costs_exactly_150():
    # Home scores 800 + 56. A capture in reach scores 1000 - 150 + its step, and loses a tie.
    assert chosen("red=Y,Y,3,53 yellow=Y,Y,27,32", 3) == 53
    assert chosen("red=Y,Y,4,53 yellow=Y,Y,27,33", 3) == 4


def test_on_a_tie_the_token_furthest_along_moves():
    position = at("red=53,55 yellow=Y,Y turn=red", "quick overshoot=bounce")
    assert [move.target for move in position.legal_moves(2)] == [55, 55]
    assert make_bot("hard").choose(position, 2).origin == 55


@pytest.mark.parametrize(
    ("changes", "yellow", "steps"),
    [
        ("", "Y,14", [41, 42, 43, 44, 45, 46]),
        ("", "Y,4", [31, 32, 33, 35, 36]),
        ("", "Y,48", [23, 24]),
        ("", "Y,51", []),
        ("safe_starts=none", "Y,Y", []),
        ("safe_starts=own", "Y,10", [37, 38, 39, 40, 41, 42]),
        ("capture_first=true", "Y,48", [23, 24]),
    ],
    ids=["six ahead", "a star", "the turn", "the lane", "the yard", "an unsafe start", "a lap"],
)
def test_in_reach_is_one_throw_from_a_rival_on_the_loop(changes, yellow, steps):
    position = at(f"red=Y,Y yellow={yellow} turn=red", f"quick {changes}")
    assert [step for step in range(YARD, 57) if in_reach(position, step)] == steps


def test_in_reach_ignores_blocks():
    position = at("red=Y,42,42,44 yellow=Y,Y,Y,14 turn=red", "classic pairs=wall")
    assert (in_reach(position, 42), in_reach(position, 44)) == (True, True)
