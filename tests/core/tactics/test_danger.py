import re

import pytest
from hypothesis import given, settings

from ludo_core import YARD, Colour, capture_risk
from ludo_core.tactics.danger import Hunter, dangers
from ludo_core.wording.narration import percent
from tests.core.coach.claims import distance, square
from tests.support.games import any_position, at

RED, YELLOW = Colour.RED, Colour.YELLOW


@pytest.mark.parametrize(
    ("red", "yellow", "words"),
    [
        (30, "56,1", "is 3 squares ahead of Yellow: the risk of capture is 17%."),
        (35, "56,1", "is 8 squares ahead of Yellow, who needs more than one throw: the risk"),
        (28, "Y,Y", "is 2 squares past Yellow's start, where a token can come out: the risk"),
        (30, "1,3", "is 1 square ahead of Yellow, with 1 more threat besides: the risk of"),
        (20, "Y,1", "is out of every rival's reach for now."),
    ],
)
def test_danger_is_told_by_its_nearest_cause(red, yellow, words):
    (danger,) = dangers(at(f"red=Y,{red} yellow={yellow} turn=yellow", "classic tokens=2"), RED)
    assert danger.describe([2]).startswith(f"Token 2 {words}")


def test_a_visitor_on_an_unsafe_start_is_threatened_from_the_yard():
    (danger,) = dangers(at("red=26,26 yellow=Y,Y turn=red", "duel tokens=2 safe_starts=own"), RED)
    assert danger.hunters == (Hunter(0, YELLOW, YARD),)
    assert danger.describe([1, 2]).startswith("Tokens 1 and 2 are on Yellow's start, where")


@pytest.mark.parametrize(
    ("pairs", "steps"), [("block", []), ("wall", []), ("captured", [30]), ("pair_breaks", [30])]
)
def test_stars_the_lane_and_blocks_are_not_dangers(pairs, steps):
    position = at("red=30,30,34,53 yellow=Y,Y,1,2 turn=yellow", f"classic pairs={pairs}")
    assert [danger.step for danger in dangers(position, RED)] == steps


def test_the_zone_is_the_six_squares_behind_even_across_the_start():
    (danger,) = dangers(at("red=Y,Y yellow=Y,2 turn=red", "quick"), YELLOW)
    assert danger.zone == [(RED, step) for step in (27, 26, 25, 24, 23, 22)]
    (danger,) = dangers(at("red=Y,2 yellow=Y,Y turn=red", "quick"), RED)
    assert danger.zone == [(RED, step) for step in (1, 0, -1, 50, 49, 48)]


def test_a_rival_that_turns_into_its_lane_first_is_no_hunter():
    (danger,) = dangers(at("red=Y,27 yellow=49,56 turn=yellow", "quick"), RED)
    assert (danger.risk, danger.hunters) == (0, ())


@settings(max_examples=50)
@given(any_position())
def test_every_risk_has_a_hunter_at_the_distance_named(position):
    colour = position.playing[-1]
    found = dangers(position, colour)
    assert [danger.risk for danger in found] == sorted((d.risk for d in found), reverse=True)
    for danger in found:
        assert danger.risk == capture_risk(position, colour, danger.step)
        assert bool(danger.hunters) == (danger.risk > 0)
        here = square(colour, danger.step)
        for hunter in danger.hunters:
            assert hunter.step in position.tokens[hunter.colour]
            start = 0 if hunter.step == YARD else hunter.step
            is_on_start = hunter.step == YARD and here == square(hunter.colour, 0)
            way = 0 if is_on_start else distance(position, hunter.colour, start, here)
            assert hunter.squares == way
        if danger.hunters:
            said, first = danger.describe([1]), danger.hunters[0]
            assert said.endswith(f"is {percent(danger.risk)}.") and first.colour.label in said
            assert re.findall(r"(\d+) square", said) == [str(first.squares)] * bool(first.squares)
