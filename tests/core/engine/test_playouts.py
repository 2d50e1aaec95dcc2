from random import Random

import numpy as np
import pytest

from ludo_core import YARD, Colour, Game, Rules, capture_risk
from ludo_core.engine.playouts import capture_swings, last_game, play_out, token_index
from ludo_core.game.board import COLOURS
from ludo_core.game.lineup import lineup_of
from ludo_core.tools.training.curriculum import scattered
from tests.support.games import at

RED, YELLOW = Colour.RED, Colour.YELLOW
RULES = ["classic", "duel", "classic third_six=undo_sixes", "classic pairs=pair_breaks tokens=3"]
RULES += ["british", "sprint", "teams tokens=2 goal=first_home"]


@pytest.mark.parametrize("rules", RULES)
def test_the_captures_noted_are_those_of_the_game_replayed_on_the_plain_rules(rules):
    rules, random, captures = Rules.parse(rules), Random(1), 0
    for number in range(150):
        start = scattered(rules, COLOURS[: random.choice(rules.player_counts)], random)
        found = play_out(start, lineup_of(start), start.mover, 5, 7, range(number, number + 1))
        game = Game(start)
        for die, origin in last_game(found, sum(found.last_game[:, 0] > 0)):
            game.play_from(die, origin)
        for colour in start.colours:
            for token in range(1, start.rules.tokens + 1):
                index = token_index(colour, token)
                if throw := found.captured_at[0, index]:
                    made = game.throws[throw - 1]
                    assert colour in dict(made.move.captures)
                    assert made.colour.seat == found.captured_by[0, index] // 4
                    captures += 1
                elif start.steps(colour)[token - 1] != YARD:
                    # A token that was never captured accounts for one that is still out.
                    assert set(game.position.steps(colour)) != {YARD}
    assert captures > 60


def test_a_token_is_captured_in_one_round_about_as_often_as_its_risk_says():
    position = at("red=56,56,56,32 yellow=56,56,56,1 turn=yellow")
    found = play_out(position, lineup_of(position), RED, 0, 1, range(4_000))
    share = (found.captured_at[:, token_index(RED, 1)] > 0).mean()
    assert share == pytest.approx(capture_risk(position, RED, 32), abs=0.02)


def test_rounds_are_still_counted_once_the_watched_partner_has_finished():
    position = at("red=56 green=Y yellow=Y blue=Y turn=green", "teams tokens=1")
    found = play_out(position, lineup_of(position), RED, 1, 1, range(1))
    assert 6 <= sum(found.last_game[:, 0] > 0) <= 12


def test_games_depend_on_their_number_alone():
    position = at("red=Y,5,20,32 yellow=Y,1,9,40 turn=red")
    whole, part = (
        play_out(position, lineup_of(position), RED, 6, 3, g) for g in (range(9), range(4, 9))
    )
    assert (whole.captured_at[4:] == part.captured_at).all() and whole.captured_at.any()


def test_only_throws_that_move_nothing_useful_are_wasted():
    lane, loop = (at(f"red=56,56,56,{step} yellow=Y,Y,Y,Y turn=red") for step in (55, 0))
    assert play_out(lane, lineup_of(lane), RED, 0, 1, range(600)).wasted.mean() == pytest.approx(
        20 / 6, abs=0.3
    )
    assert not play_out(loop, lineup_of(loop), RED, 0, 1, range(600)).wasted.any()


def test_a_wall_stops_the_throws_that_would_reach_it():
    for rules, pips in (("british", (4 + 5 + 6) / 6), ("classic", 0)):
        position = at("red=56,56,56,25 yellow=3,3,56,56 turn=red sixes=1", rules)
        found = play_out(position, lineup_of(position), RED, 0, 1, range(2_000))
        first_throws = np.where(found.stopped_at[:, 0] == 1, found.stopped[:, 0], 0)
        assert np.minimum(first_throws, 6).mean() == pytest.approx(pips, abs=0.2)


def test_losing_a_token_costs_more_the_further_it_has_come():
    position = at("red=Y,3,45,56 yellow=Y,5,30,56 turn=yellow")
    swings = capture_swings(position, lineup_of(position), RED)
    yard, near, far, home = (swings[token_index(RED, number)] for number in (1, 2, 3, 4))
    assert far < near < 0 == yard == home < swings[token_index(YELLOW, 3)]
