"""Rules and positions as text."""

from random import Random

import pytest

from ludo_core import ImpossiblePositionError, NotationError, Position, Rules
from tests.support.games import at, mixed_rules

CLEAN = "red=Y,Y,12,50 yellow=Y,3,3,56 turn=red"


def test_any_combination_of_options_reads_back():
    random = Random(1)
    for rules in (mixed_rules(random) for _ in range(2_000)):
        assert Rules.parse(str(rules)) == rules


@pytest.mark.parametrize(
    "text",
    [
        "classic pairs=wall overshoot=bounce",
        "Classic  OVERSHOOT = Bounce,\tpairs=wall\r\n",
        "pairs=wall; overshoot=bounce",
        "\ufeff“classic\u00a0pairs=wall overshoot=bounce”",
        "quick tokens=4 release=six pairs=wall overshoot=bounce",
    ],
)
def test_rules_are_a_preset_and_changes_in_any_order_case_and_spacing(text):
    assert str(Rules.parse(text)) == "classic pairs=wall overshoot=bounce"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a preset"),
        ("chess", "'chess' is not a preset"),
        ("classic walls=true", "'walls' is not an option"),
        ("classic self=1", "'self' is not an option"),
        ("classic pairs=moat", "pairs cannot be 'moat': use block, captured, wall, pair_breaks or"),
        ("classic tokens=5", "tokens cannot be '5'"),
        ("classic tokens=2 tokens=3", "'tokens' is given twice"),
        ("classic" + " " * 1_000, "at most 1,000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_rules_are_refused_with_the_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        Rules.parse(text)


def test_a_bad_option_is_refused_without_parsing_too():
    with pytest.raises(NotationError, match="tokens cannot be '0'"):
        Rules(tokens=0)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        f"`{CLEAN}`.",
        "turn=red yellow=56,3,Y,3 red=50,12,Y,Y",
        "RED=y,y,12,50 Yellow=Yard,3,3,56 Turn=Red",
        "  red = Y, Y, 12, 50\tyellow = Y 3 3 56\r\n\r\nturn = red  ",
        "red=Y,Y,12,50; yellow=Y,3,3,56, turn=red sixes=0",
        "\ufeff“red=Y,Y,１２,50\u00a0yellow=Y,03,3,56\u200b turn=red”",
    ],
)
def test_a_position_reads_in_any_order_case_and_spacing(text):
    assert str(at(text)) == CLEAN


@pytest.mark.parametrize("dash", "-‐‑–—−")
def test_colours_go_clockwise_and_steps_rise_with_the_yard_first(dash):
    text = f"captured=blue,red sixes=2 turn=blue blue=52,Y red={dash}1,Y"
    written = "red=Y,-1 blue=Y,52 turn=blue sixes=2 captured=red,blue"
    assert str(at(text, "quick capture_first=true")) == written


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "The position is empty"),
        ("red Y Y", "Cannot read 'red y y'"),
        ("red=Y,Y pink=Y,Y turn=red", "'pink' is not a colour"),
        ("red=Y,x yellow=Y,Y turn=red", "'x' is not a step"),
        ("red=Y,-2 yellow=Y,Y turn=red", "'-2' is not a step"),
        ("red=Y,1.5 yellow=Y,Y turn=red", "'1.5' is not a step"),
        ("red=Y,Y red=Y,3 yellow=Y,Y turn=red", "'red' is given twice"),
        ("red=Y,Y yellow=Y,Y", "Say whose turn it is"),
        ("red=Y,Y yellow=Y,Y turn=red sixes=3", "sixes cannot be '3'"),
        ("red=" + "Y," * 1_000, "at most 1,000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_a_misspelt_position_is_refused_with_the_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        at(text, "quick")


@pytest.mark.parametrize(
    ("changes", "text", "cause"),
    [
        ("", "red=Y,Y turn=red", "at least two colours"),
        ("", "red=Y yellow=Y,Y turn=red", "Red has 1 token, but these rules give each player 2"),
        ("", "red=Y,Y yellow=Y,Y,Y turn=red", "Yellow has 3 tokens"),
        ("", "red=Y,57 yellow=Y,Y turn=red", "Red cannot be on step 57"),
        ("", "red=Y,-1 yellow=Y,Y turn=red", "only the rule capture_first"),
        ("", "red=Y,Y yellow=Y,Y turn=red captured=red", "belongs only to the rule capture_first"),
        ("capture_first=true", "red=Y,51 yellow=Y,Y turn=red", "must capture before"),
        ("capture_first=true", "red=Y,Y yellow=Y,Y turn=red captured=blue", "not in the game"),
        ("", "red=Y,30 yellow=Y,4 turn=red", "Red on step 30 and Yellow on step 4 share"),
        ("", "red=Y,30 yellow=4,4 turn=red", "would have been captured"),
        ("safe_starts=none", "red=Y,0 yellow=Y,26 turn=red", "would have been captured"),
        ("safe_starts=own", "red=Y,13 yellow=Y,39 turn=red", "would have been captured"),
        ("pairs=pair_breaks", "red=30,30 yellow=4,4 turn=red", "would have been captured"),
        ("pairs=pair_breaks", "red=Y,30 green=Y,17 yellow=4,4 turn=red", "would have been"),
        ("", "red=Y,Y yellow=Y,Y turn=blue", "Blue is not in the game"),
        ("", "red=56,56 green=Y,Y yellow=Y,Y turn=red", "Red has finished"),
        ("", "red=56,56 yellow=Y,Y turn=yellow", "The game is over"),
        ("", "red=Y,Y yellow=Y,Y turn=none", "this one is not over"),
        ("", "red=56,56 yellow=56,56 turn=none", "Every colour is home"),
        ("", "red=56,56 yellow=Y,Y turn=none sixes=1", "no run of sixes"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(changes, text, cause):
    with pytest.raises(ImpossiblePositionError, match=cause):
        at(text, f"quick {changes}")


@pytest.mark.parametrize(
    ("changes", "text"),
    [
        ("", "red=34,34 yellow=8,8 turn=red"),
        ("", "red=Y,53 yellow=27,53 turn=red"),
        ("", "red=56,56 yellow=Y,Y turn=none"),
        ("safe_starts=own", "red=0,0 yellow=26,26 turn=red"),
        ("pairs=pair_breaks", "red=Y,30 yellow=4,4 turn=red"),
        ("pairs=pair_breaks", "red=Y,30 yellow=4,5 turn=red"),
    ],
)
def test_an_unusual_position_that_play_can_reach_is_accepted(changes, text):
    assert str(at(text, f"quick {changes}")) == text


def test_a_start_needs_two_to_four_different_colours():
    with pytest.raises(ImpossiblePositionError, match="at least two"):
        Position.start(Rules(), ["red"])
    with pytest.raises(NotationError, match="Red is given twice"):
        Position.start(Rules(), ["red", "Red"])
