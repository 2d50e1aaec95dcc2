from statistics import mean, stdev

import pytest

from ludo_core import Colour, LudoError, win_chances
from ludo_core.engine.rollout import roll_out
from tests.support.games import at

RED, YELLOW = Colour.RED, Colour.YELLOW
SMALL = at("red=5,30 yellow=Y,1 turn=red", "quick")


@pytest.mark.parametrize(
    "text",
    [
        "red=Y,Y yellow=Y,Y turn=red",
        "red=5,30 yellow=Y,1 turn=yellow sixes=1",
        "red=44,52 yellow=14,56 turn=red",
    ],
)
def test_a_rollout_agrees_with_the_exact_value(text, quick_table):
    position = at(text, "quick")
    rollout = roll_out(position, RED, 300)
    assert abs(rollout.chance - win_chances(position)["red"]) < 4 * rollout.standard_error


def test_taking_out_the_luck_makes_the_error_far_smaller_than_counting_wins():
    rollout = roll_out(at("red=Y,10,28,53 yellow=Y,1,40,40 turn=red", "duel"), RED, 100)
    counting_wins = (rollout.chance * (1 - rollout.chance) / 100) ** 0.5
    assert 0 < rollout.standard_error < counting_wins / 4


def test_the_standard_error_is_how_much_rollouts_differ_from_seed_to_seed():
    rollouts = [roll_out(SMALL, RED, 30, seed) for seed in range(40)]
    claimed = mean(rollout.standard_error**2 for rollout in rollouts) ** 0.5
    assert stdev(rollout.chance for rollout in rollouts) == pytest.approx(claimed, rel=0.35)


def test_a_seed_repeats_its_games_and_more_games_only_add_to_them():
    assert list(roll_out(SMALL, RED, 30, 4).results) == list(
        roll_out(SMALL, RED, 50, 4).results[:30]
    )


def test_the_colours_chances_add_up_game_by_game():
    position = at("red=5,30 green=Y,47 yellow=Y,1 turn=green", "quick")
    total = sum(roll_out(position, colour, 10).results for colour in position.colours)
    assert total == pytest.approx(1)


def test_the_gap_between_two_moves_is_measured_with_its_own_error(quick_table):
    first, second = (SMALL.play(4, move) for move in SMALL.legal_moves(4))
    gap = roll_out(first, RED, 300) - roll_out(second, RED, 300)
    exact = win_chances(first)["red"] - win_chances(second)["red"]
    assert abs(gap.chance - exact) < 4 * gap.standard_error < abs(exact)


def test_a_finished_game_needs_no_playing():
    position = at("red=56,56 yellow=Y,1 turn=none", "quick")
    assert [roll_out(position, colour, 2).chance for colour in (RED, YELLOW)] == [1, 0]


def test_a_partner_that_has_finished_still_shares_its_teams_result():
    position = at("red=56 green=30 yellow=20 blue=40 turn=green", "teams tokens=1")
    red, green, yellow, _ = (roll_out(position, colour, 20).results for colour in position.colours)
    assert list(red) == list(yellow) == pytest.approx(1 - green) and 0.1 < red.mean() < 0.9


def test_a_colour_that_is_not_in_the_game_is_refused():
    with pytest.raises(LudoError, match="Blue is not in this game"):
        roll_out(SMALL, Colour.BLUE, 2)


def test_one_game_has_no_standard_error_and_is_refused():
    with pytest.raises(LudoError, match="at least 2 games"):
        roll_out(SMALL, RED, 1)
