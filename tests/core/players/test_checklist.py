"""The checklist does what its lines say, plain or compiled, and is worth learning."""

import subprocess
import sys

import pytest
from hypothesis import given, settings

from ludo_core import YARD, Rules, make_bot
from ludo_core.engine import kernel
from ludo_core.engine.jit import compiled_entry
from ludo_core.engine.packing import pack, pack_rules
from ludo_core.game.board import FACES
from ludo_core.players.checklist import Line, by_checklist, checklist_for, moves_left
from ludo_core.players.fast_checklist import checklist_token
from ludo_core.players.match import play_match
from ludo_core.wording.checklist import checklist_lines
from tests.support.games import any_position, at, played, seeds, under_mixed_rules

IN_THEIR_LANES = "green=55,56,56,56 blue=55,56,56,56"
# A line, then a board and a die on which that line decides.
DECIDED_FOR_TWO = [
    (Line.CAPTURE, "red=Y,Y,Y,10 yellow=Y,Y,Y,42", 6, 10),
    (Line.COME_OUT, "red=Y,Y,Y,50 yellow=Y,Y,Y,5", 6, YARD),
    (Line.GO_HOME, "red=Y,Y,30,53 yellow=Y,Y,Y,2", 3, 53),
    (Line.LAND_OUT_OF_DANGER, "red=Y,Y,10,28 yellow=Y,Y,Y,1", 3, 10),
    (Line.MOVE_ENDANGERED, "red=Y,Y,30,40 yellow=Y,Y,Y,1", 5, 30),
    (Line.NO_OVERTAKING, "red=Y,Y,10,30 yellow=Y,Y,Y,6", 4, 10),
    (Line.LAND_BEHIND, "red=Y,Y,10,30 yellow=Y,Y,Y,44", 2, 10),
    (Line.FURTHEST, "red=5,10,21,52 yellow=Y,Y,Y,Y", 2, 10),
    (Line.FURTHEST, "red=Y,8,21,52 yellow=Y,Y,Y,Y", 2, 52),
]
DECIDED_FOR_FOUR = [
    (Line.CAPTURE, "red=Y,Y,Y,10 yellow=Y,Y,Y,42", 6, 10),
    (Line.COME_OUT, "red=Y,Y,Y,50 yellow=Y,Y,Y,5", 6, YARD),
    (Line.NO_NEW_DANGER, "red=Y,Y,10,25 yellow=Y,Y,Y,1", 3, 10),
    (Line.ESCAPE, "red=Y,Y,30,45 yellow=Y,Y,Y,1", 5, 30),
    (Line.REACH_SAFETY, "red=Y,Y,5,40 yellow=Y,Y,Y,Y", 3, 5),
    (Line.REACH_SAFETY, "red=Y,Y,40,53 yellow=Y,Y,Y,Y", 3, 53),
    (Line.KEEP_CHASING, "red=Y,Y,5,31 yellow=Y,Y,Y,6", 3, 5),
    (Line.LEAVE_A_START, "red=Y,Y,28,40 yellow=Y,Y,Y,Y", 2, 28),
    (Line.FURTHEST, "red=5,10,21,52 yellow=Y,Y,Y,Y", 2, 10),
]
DECIDED = DECIDED_FOR_TWO + [
    (line, f"{board} {IN_THEIR_LANES}", die, origin)
    for line, board, die, origin in DECIDED_FOR_FOUR
]


@pytest.mark.parametrize(("players", "cases"), [(2, DECIDED_FOR_TWO), (4, DECIDED_FOR_FOUR)])
def test_each_list_has_eight_short_lines_and_a_case_for_each(players, cases):
    assert len(set(checklist_lines(players))) == 8
    assert all(len(line.split()) <= 25 for line in checklist_lines(players))
    assert set(checklist_for(players)) == {case[0] for case in cases}


@pytest.mark.parametrize(("line", "board", "die", "origin"), DECIDED)
def test_each_line_decides_where_the_lines_above_it_do_not(line, board, die, origin):
    position = at(f"{board} turn=red", "duel")
    left = moves_left(position, die)
    assert next(deciding for deciding, moves in left.items() if len(moves) == 1) == line
    assert make_bot("checklist").choose(position, die).origin == origin


def test_the_list_for_two_takes_over_when_two_players_are_left():
    board = "red=Y,Y,30,53 green=56,56,56,{} yellow=Y,Y,Y,2 turn=red"
    assert tuple(moves_left(at(board.format(55)), 3)) == checklist_for(4)
    assert tuple(moves_left(at(board.format(56)), 3)) == checklist_for(2) != checklist_for(4)


def test_lower_lines_choose_between_two_captures():
    position = at("red=Y,Y,10,30 yellow=Y,2,6,38 turn=red")
    assert [len(moves) for moves in moves_left(position, 2).values()] == [2, 2, 2, 1, 1, 1, 1, 1]
    assert by_checklist(position, 2).origin == 10


@pytest.mark.parametrize(("rules", "origin"), [("classic", 40), ("classic capture_first=true", 27)])
def test_a_rival_is_no_danger_beyond_its_lane_unless_it_must_lap(rules, origin):
    assert by_checklist(at("red=Y,Y,27,40 yellow=Y,Y,Y,49 turn=red", rules), 4).origin == origin


@pytest.mark.parametrize("others", ["", "green=Y,Y,Y,Y"])
def test_where_one_token_is_enough_going_home_comes_before_a_capture(others):
    board = f"red=Y,Y,7,53 yellow=Y,Y,Y,36 {others} turn=red"
    assert [by_checklist(at(board, r), 3).origin for r in ("classic", "goal=first_home")] == [7, 53]


def test_there_is_no_choice_without_a_move():
    assert by_checklist(at("red=Y,Y,Y,Y yellow=Y,Y,Y,Y turn=red"), 3) is None


def test_the_plain_checklist_does_not_load_the_compiler():
    code = "import sys, ludo_core.players.checklist; sys.exit('numba' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


@compiled_entry
def compiled_choice(options, state, die):
    return checklist_token(options, state, kernel.movable(options, state, die), die)


def check_every_throw(position):
    options, state = pack_rules(position.rules), pack(position)
    for die in FACES:
        if move := by_checklist(position, die):
            token = compiled_choice(options, state, die)
            assert position.steps(position.mover)[token] == move.origin, (position, die)


def test_plain_and_compiled_choose_alike_under_any_mix_of_options():
    for position in under_mixed_rules(seed=2, count=2_500):
        check_every_throw(position)


@settings(max_examples=40)
@given(any_position(), seeds)
def test_plain_and_compiled_choose_alike_through_stretches_of_play(position, seed):
    for reached in played(position, seed, throws=60).positions[:-1]:
        check_every_throw(reached)


def test_it_clearly_beats_hard():
    result = play_match(["checklist", "hard"], 10_000, Rules.parse("duel"), seed=1, threads=1)
    assert result.interval()[0] > 0.55


def test_it_clearly_beats_its_share_against_three_hard():
    result = play_match(["checklist", *["hard"] * 3], 10_000, Rules(), seed=1, threads=1)
    assert result.interval()[0] > 0.30
