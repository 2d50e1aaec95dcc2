"""The engine's answers: sound, repeatable, and marked exact only when they are."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import mean

import numpy as np
import pytest
from hypothesis import given, settings

from ludo_core import Position, Rules, win_chances
from ludo_core.engine.evaluation import is_exact, outcomes
from ludo_core.engine.network import WEIGHTS_FOLDER
from ludo_core.engine.network_kind import NetworkKind
from ludo_core.game.board import COLOURS, FACES
from ludo_core.game.setup import Setup
from tests.support.games import ROOT, any_position, at, played

MIDGAME = "red=Y,10,28,53 yellow=Y,1,40,40 turn=red"
SMALL = at("red=5,30 yellow=Y,1 turn=red", "quick")


@settings(max_examples=60)
@given(any_position())
def test_every_move_is_ranked_best_first_with_chances_that_add_up(position):
    for die in FACES:
        ranked = outcomes(position, die)
        assert {outcome.move for outcome in ranked} == set(position.legal_moves(die) or [None])
        own = [outcome.win_chance for outcome in ranked]
        assert own == sorted(own, reverse=True)
        for outcome in ranked:
            assert tuple(outcome.chances) == position.contenders
            assert sum(outcome.chances.values()) == pytest.approx(1 + position.rules.partners)
            team = position.rules.team(position.mover)
            assert {outcome.chances[colour] for colour in team} == {outcome.win_chance}
            assert min(outcome.chances.values()) >= 0
    best = mean(outcomes(position, die)[0].win_chance for die in FACES)
    assert win_chances(position)[position.mover] == pytest.approx(best)


@settings(max_examples=40)
@given(any_position())
def test_turning_the_board_round_changes_no_chance(position):
    position = Position.from_setup(position.setup, position.rules)
    turn = dict(zip(COLOURS, COLOURS[1:] + COLOURS[:1], strict=True))
    tokens = {turn[colour]: steps for colour, steps in position.tokens.items()}
    captured = frozenset(map(turn.get, position.captured))
    setup = Setup(tokens, turn[position.turn], position.sixes, captured)
    expected = {turn[colour]: chance for colour, chance in win_chances(position).items()}
    assert win_chances(Position.from_setup(setup, position.rules)) == pytest.approx(expected)


def test_the_same_question_gets_the_same_answer_in_any_order_and_on_any_thread():
    positions = played(at(MIDGAME), seed=1, throws=40).positions
    first = list(map(win_chances, positions))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(win_chances, positions[::-1])) == first[::-1]


def test_another_process_gives_the_same_answer_and_loads_the_compiler_only_when_asked():
    program = (
        "import sys; from ludo_core import *\n"
        f"position = Position.parse({MIDGAME!r})\n"
        "make_bot('hard').choose(position, 6), capture_risk(position, 'red', 28)\n"
        "print('numba' in sys.modules, win_chances(position), 'numba' in sys.modules)"
    )
    expected = f"False {win_chances(at(MIDGAME))} True"
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert printed.strip() == expected


def test_answers_are_estimates_until_the_table_is_there(request):
    assert (is_exact(SMALL), outcomes(SMALL, 4)[0].exact) == (False, False)
    estimate = win_chances(SMALL)
    request.getfixturevalue("quick_table")
    assert (is_exact(SMALL), outcomes(SMALL, 4)[0].exact) == (True, True)
    assert win_chances(SMALL, tables=False) == estimate != win_chances(SMALL)


def test_without_the_table_the_search_is_still_close_to_perfect_play(quick_table):
    random, misses, losses = Random(1), [], []
    for seed in range(15):
        game = played(Position.start(SMALL.rules, ["red", "yellow"]), seed, "medium")
        for position in game.positions[:-1]:
            die = random.choice(FACES)
            exact = {outcome.move: outcome.win_chance for outcome in outcomes(position, die)}
            if len(exact) > 1:
                pick = outcomes(position, die, tables=False)[0]
                misses.append(abs(pick.win_chance - exact[pick.move]))
                losses.append(max(exact.values()) - exact[pick.move])
    assert len(losses) > 400
    assert mean(losses) < 0.0002
    assert mean(misses) < 0.006


def test_the_winning_move_is_worth_a_whole_win():
    position = at("red=53,56,56,56 green=Y,Y,Y,9 blue=55,56,56,56 turn=red")
    assert outcomes(position, 3)[0].chances == {"red": 1, "green": 0, "blue": 0}


def test_the_first_token_home_wins_the_short_game_at_once():
    position = at("red=Y,Y,0,53 yellow=Y,Y,0,50 turn=red captured=red,yellow", "sprint")
    best, other = outcomes(position, 3)
    assert (best.move.origin, best.win_chance) == (53, 1) and other.win_chance < 0.9


def test_a_team_wins_only_when_both_partners_have_finished():
    board = "red=55 green=55 yellow={} blue=55 turn=red"
    first, second = (at(board.format(step), "teams tokens=1") for step in ("Y", 56))
    assert outcomes(first, 1)[0].win_chance < 0.5
    won = {"red": 1, "green": 0, "yellow": 1, "blue": 0}
    assert outcomes(second, 1)[0].chances == won
    assert win_chances(second.play(1, second.move_from(55, 1))) == won


def test_a_finished_game_has_a_certain_result_or_no_race_left():
    assert win_chances(at("red=Y,4 blue=56,56 turn=none", "quick")) == {"red": 0, "blue": 1}
    assert win_chances(at("red=Y,4 green=56,56 blue=56,56 turn=none", "quick")) == {}


@pytest.mark.parametrize("colours", [("red", "yellow"), ("red", "green"), COLOURS[:3], COLOURS])
def test_a_new_game_is_about_even(colours):
    chances = win_chances(Position.start(Rules(), colours))
    assert chances == pytest.approx(dict.fromkeys(colours, 1 / len(colours)), abs=0.06)


def test_the_shipped_weights_are_small_and_hold_only_numbers():
    files = sorted(WEIGHTS_FOLDER.iterdir())
    assert sorted(path.stem for path in files) == sorted(NetworkKind)
    assert sum(path.stat().st_size for path in files) < 10_000_000
    for path in files:
        with np.load(path, allow_pickle=False) as stored:
            assert all(np.isfinite(array).all() for array in stored.values())
