import pytest

from ludo_core import YARD, Colour, Rules, Throw
from ludo_core.game.lineup import lineup_of
from ludo_core.wording.figures import percent, points
from ludo_core.wording.narration import throw_told, where, why_not
from tests.support.games import after, at


@pytest.mark.parametrize(
    ("chance", "words"),
    [(0, "0%"), (1e-9, "under 1%"), (0.005001, "1%"), (0.994, "99%"), (0.9999, "over 99%")],
)
def test_a_chance_is_never_rounded_to_certainty(chance, words):
    assert percent(chance) == words


def test_half_a_point_exactly_is_not_called_nothing():
    assert percent(0.005) != "0%"
    assert points(0.0251) == "2.5 points"


@pytest.mark.parametrize(
    ("step", "words"),
    [
        (YARD, "in the yard"),
        (-1, "on the square just behind its start"),
        (0, "on step 0, Blue's start"),
        (13, "on step 13, Red's start"),
        (21, "on step 21, a star"),
        (22, "on step 22"),
        (55, "in the lane, 1 square from home"),
        (56, "home"),
    ],
)
def test_a_place_is_named_from_its_owners_side(step, words):
    assert where(Colour.BLUE, step, Rules()) == words


def told(position, die, move):
    return throw_told(position, lineup_of(position), Throw(position.mover, die, move))


@pytest.mark.parametrize(
    ("text", "rules", "die", "origin", "words"),
    [
        ("red=Y,5 yellow=Y,Y", "quick", 1, YARD, "brought token 1 out"),
        ("red=Y,5 yellow=Y,Y", "quick", 2, 5, "and moved token 2."),
        ("red=Y,5 yellow=Y,Y", "quick", 3, 5, "moved token 2 to a star"),
        ("red=Y,Y yellow=Y,Y", "quick", 3, None, "could not move"),
        ("red=Y,5 yellow=Y,33", "quick", 2, 5, "captured a Yellow token"),
        ("red=Y,5 yellow=33,33", "duel tokens=2", 2, 5, "captured 2 Yellow tokens"),
        (
            "red=Y yellow=26",
            "quick tokens=1 safe_starts=own",
            6,
            YARD,
            "brought token 1 out and captured a",
        ),
        ("red=Y,49 yellow=Y,Y", "quick", 3, 49, "token 2 into the lane"),
        ("red=Y,52 yellow=Y,Y", "quick", 3, 52, "token 2 up the lane"),
        ("red=Y,52 yellow=Y,Y", "quick", 4, 52, "brought token 2 home"),
        ("red=52,56 yellow=Y,Y", "quick", 4, 52, "brought the last token home"),
        ("red=Y,54 yellow=Y,Y", "quick overshoot=bounce", 5, 54, "bounced back from home"),
        ("red=Y,50 yellow=Y,Y", "quick capture_first=true", 1, 50, "to go round again"),
    ],
)
def test_a_throw_is_told_by_what_it_did(text, rules, die, origin, words):
    position = at(f"{text} turn=red", rules)
    move = None if origin is None else position.move_from(origin, die)
    said = told(position, die, move)
    assert said.startswith(f"Red threw a {die}") and words in said


@pytest.mark.parametrize(("rule", "undone"), [("lose_turn", False), ("undo_sixes", True)])
def test_a_third_six_says_whether_the_first_two_stand(rule, undone):
    position = after(at("red=Y,5 yellow=Y,Y turn=red", f"quick third_six={rule}"), (6, 5), (6, 11))
    said = told(position, 6, None)
    assert said.startswith("Red threw a third 6") and ("undid" in said) == undone
    assert why_not(position, 17, 6) == "A third 6 in a row is not played."


@pytest.mark.parametrize(
    ("rules", "origin", "die", "words"),
    [
        ("classic", YARD, 1, "needs a 6 to come out"),
        ("classic release=one_or_six", YARD, 2, "needs a 1 or a 6 to come out"),
        ("classic", 56, 1, "already home"),
        ("classic", 53, 5, "needs exactly 3 to get home, so a 5 is too much"),
        ("classic", 5, 2, "land on a block"),
        ("classic pairs=wall", 5, 4, "a pair is a wall"),
    ],
)
def test_a_token_that_cannot_move_says_why(rules, origin, die, words):
    position = at("red=Y,5,53,56 yellow=Y,Y,33,33 turn=red", rules)
    assert words in why_not(position, origin, die)
    assert why_not(position, 5, 1) == ""
