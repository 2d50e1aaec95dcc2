import pytest

from ludo_core import capture_risk
from ludo_core.coach.move_risk import move_risks
from ludo_core.game.lineup import lineup_of
from ludo_core.wording.danger import landing_figure, left_behind
from tests.support.games import at


def risks_at(text, die):
    return move_risks(at(text), die, lineup_of(at(text)))


def test_each_move_has_the_risk_where_it_lands():
    exposed, on_star = risks_at("red=Y,Y,28,30 yellow=Y,Y,Y,1 turn=red", 4)
    assert exposed.risk == capture_risk(at("red=Y,Y,30,32 yellow=Y,Y,Y,1 turn=yellow"), "red", 32)
    assert (on_star.number, on_star.risk, on_star.left_behind) == (4, 0, None)


def test_splitting_a_block_names_the_token_left_behind():
    (split,) = risks_at("red=Y,Y,30,30 yellow=Y,Y,Y,1 turn=red", 4)
    assert split.left_behind == (4, pytest.approx(25 / 108))
    assert left_behind(split) == "Moving token 3 leaves token 4 with a risk of 23%."


def test_a_slight_risk_is_not_rounded_to_none():
    (far,) = risks_at("red=Y,Y,Y,39 yellow=Y,Y,Y,1 turn=red", 1)
    assert landing_figure(far) == "risk <1%"
