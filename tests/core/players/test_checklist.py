"""The checklist does what its lines say, plain or compiled, and is worth learning."""

import subprocess
import sys

import numba
import pytest
from hypothesis import given, settings

from ludo_core import YARD, Rules, make_bot
from ludo_core.engine import kernel
from ludo_core.engine.packing import pack, pack_rules
from ludo_core.game.board import FACES
from ludo_core.players.checklist import CHECKLIST, by_checklist, moves_left
from ludo_core.players.fast_checklist import checklist_token
from ludo_core.players.match import play_match
from tests.support.games import any_position, at, played, seeds, under_every_combination

# The words that a line begins with, then a board and a die on which that line decides.
DECIDED = [
    ("Capture", "red=Y,Y,Y,10 yellow=Y,Y,Y,42", 6, 10),
    ("Bring a token out", "red=Y,Y,Y,50 yellow=Y,Y,Y,5", 6, YARD),
    ("Take a token home", "red=Y,Y,30,53 yellow=Y,Y,Y,2", 3, 53),
    ("Don't land in danger", "red=Y,Y,10,28 yellow=Y,Y,Y,1", 3, 10),
    ("Move a token that is in danger", "red=Y,Y,30,40 yellow=Y,Y,Y,1", 5, 30),
    ("Don't jump", "red=Y,Y,10,30 yellow=Y,Y,Y,6", 4, 10),
    ("Land 1 to 6 steps behind", "red=Y,Y,10,30 yellow=Y,Y,Y,44", 2, 10),
    ("Move the front token", "red=5,10,21,52 yellow=Y,Y,Y,Y", 2, 10),
    ("Move the front token", "red=Y,8,21,52 yellow=Y,Y,Y,Y", 2, 52),
]


def test_the_list_is_short_enough_to_remember():
    assert len(CHECKLIST) <= 8
    assert max(map(len, CHECKLIST)) < 90
    assert all(line.startswith(tuple(case[0] for case in DECIDED)) for line in CHECKLIST)


@pytest.mark.parametrize(("words", "board", "die", "origin"), DECIDED)
def test_each_line_decides_where_the_lines_above_it_do_not(words, board, die, origin):
    position = at(f"{board} turn=red", "duel")
    left = zip(CHECKLIST, moves_left(position, die), strict=True)
    assert next(line for line, moves in left if len(moves) == 1).startswith(words)
    assert make_bot("checklist").choose(position, die).origin == origin


def test_lower_lines_choose_between_two_captures():
    position = at("red=Y,Y,10,30 yellow=Y,2,6,38 turn=red")
    assert [len(moves) for moves in moves_left(position, 2)] == [2, 2, 2, 1, 1, 1, 1, 1]
    assert by_checklist(position, 2).origin == 10


@pytest.mark.parametrize(("rules", "origin"), [("classic", 40), ("classic capture_first=true", 27)])
def test_a_rival_is_no_danger_beyond_its_lane_unless_it_must_lap(rules, origin):
    assert by_checklist(at("red=Y,Y,27,40 yellow=Y,Y,Y,49 turn=red", rules), 4).origin == origin


def test_there_is_no_choice_without_a_move():
    assert by_checklist(at("red=Y,Y,Y,Y yellow=Y,Y,Y,Y turn=red"), 3) is None


def test_the_plain_checklist_does_not_load_the_compiler():
    code = "import sys, ludo_core.players.checklist; sys.exit('numba' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


@numba.njit
def compiled_choice(options, state, die):
    return checklist_token(options, state, kernel.movable(options, state, die), die)


def check_every_throw(position):
    options, state = pack_rules(position.rules), pack(position)
    for die in FACES:
        if move := by_checklist(position, die):
            token = compiled_choice(options, state, die)
            assert position.steps(position.mover)[token] == move.origin, (position, die)


def test_plain_and_compiled_choose_alike_under_every_combination_of_options():
    for position in under_every_combination(seed=2):
        check_every_throw(position)


@settings(max_examples=40)
@given(any_position(), seeds)
def test_plain_and_compiled_choose_alike_through_stretches_of_play(position, seed):
    for reached in played(position, seed, throws=60).positions[:-1]:
        check_every_throw(reached)


def test_it_clearly_beats_hard():
    result = play_match(["checklist", "hard"], 10_000, Rules.parse("duel"), seed=1, threads=1)
    assert result.interval()[0] > 0.55
