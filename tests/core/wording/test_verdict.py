import re
from collections import Counter
from fractions import Fraction
from math import comb
from random import Random

import pytest

from ludo_core import Colour, Game, Position, Rules
from ludo_core.coach.review import review
from ludo_core.coach.themes import Theme
from ludo_core.wording import verdict
from tests.support.games import at, played

RED, YELLOW = Colour.RED, Colour.YELLOW


def reviewed(text, *throws, rules="classic"):
    game = Game(at(text, rules))
    for die, origin in throws:
        game.play_from(die, origin)
    return review(game)


def faces(*counts):
    return Counter(dict(enumerate(counts, start=1)))


def test_luck_and_skill_add_up_from_the_opening_chance_to_the_result():
    game = played(Position.start(Rules.parse("quick"), ["red", "yellow"]), 2)
    found = review(game)
    for colour, rival in ((RED, "Yellow"), (YELLOW, "Red")):
        shape = (
            r"The dice (gave|cost) you (\d+) points of win chance\. "
            rf"Your choices cost you (\d+) points?, and {rival}'s choices gave you (\d+) points?\."
        )
        verb, *numbers = re.fullmatch(shape, verdict.luck_and_skill(found, colour)).groups()
        dice, own, theirs = map(int, numbers)
        change = 100 * ((game.places[0] == colour) - found.opening[colour])
        assert (dice if verb == "gave" else -dice) - own + theirs == pytest.approx(change, abs=1.5)
        assert own == round(100 * found.players[colour].loss)


def test_an_empty_game_gets_no_verdict():
    found = reviewed("red=Y,Y,8,30 yellow=Y,Y,Y,1 turn=red")
    assert verdict.luck_and_skill(found, RED).startswith("No throws yet")
    assert verdict.accuracy_words(found.players[RED]) == "no real choices to judge"
    assert verdict.costliest_habit(found.players[RED]) is None
    assert verdict.dice_words(found.players[RED].faces) == "No throws yet."


def test_a_player_who_had_finished_is_not_given_luck():
    found = reviewed("red=56,56 green=Y,5 yellow=Y,9 turn=green", (2, 5), rules="quick")
    assert verdict.luck_and_skill(found, RED) == "You had already finished when this game began."
    assert "choices made next to no difference" in verdict.luck_and_skill(found, Colour.GREEN)
    assert found.key_moments(RED) == []


def test_a_missed_capture_is_the_moment_and_the_habit():
    found = reviewed("red=Y,Y,2,17 yellow=Y,Y,Y,45 turn=red", (2, 2))
    player, cost = found.players[RED], f"{100 * found.throws[0].loss:.1f} points"
    habit = f"The habit that cost you most was missing the best capture: {cost}."
    assert verdict.costliest_habit(player) == (Theme.CAPTURE, habit)
    assert (
        verdict.moment(found.throws[0], RED) == f"Your move with a 2 was a blunder and cost {cost}"
    )
    assert verdict.accuracy_words(player).startswith("0% accuracy over 1 choice, most like the ")
    assert verdict.accuracy_words(player).endswith("(too few to be sure)")


def test_a_swing_is_told_from_the_readers_side():
    (throw,) = reviewed("red=Y,Y,2,17 yellow=Y,Y,Y,45 turn=red", (2, 17)).throws
    swings = {}
    for colour, who in ((RED, "You"), (YELLOW, "Red")):
        shape = (
            rf"{who} threw a 2 and captured a Yellow token: your chance went from (.+)% to (.+)%"
        )
        swings[colour] = [
            int(n) for n in re.fullmatch(shape, verdict.moment(throw, colour)).groups()
        ]
    assert swings[RED][0] < swings[RED][1] and swings[YELLOW] == [100 - n for n in swings[RED]]


@pytest.mark.parametrize(
    ("sixes", "die", "words"), [("", 3, "could not move"), ("sixes=2", 6, "lost the turn for")]
)
def test_a_throw_without_a_move_is_told_plainly(sixes, die, words):
    (throw,) = reviewed(f"red=Y,55 yellow=Y,9 turn=red {sixes}", (die, None), rules="quick").throws
    assert verdict.moment(throw, RED).startswith(f"You threw a {die} and {words}")


@pytest.mark.parametrize("throws", [1, 5, 30, 61, 200, 1_000])
def test_the_usual_range_is_the_narrowest_with_tails_of_a_fortieth(throws):
    low, high = verdict.usual_count(throws)
    ways = [Fraction(comb(throws, k) * 5 ** (throws - k), 6**throws) for k in range(throws + 1)]
    assert sum(ways[:low]) <= 0.025 < sum(ways[: low + 1])
    assert sum(ways[high + 1 :]) <= 0.025 < sum(ways[high:])


def test_a_fair_die_is_called_uneven_one_time_in_twenty():
    random = Random(1)
    games = [Counter(random.choices(range(1, 7), k=90)) for _ in range(3_000)]
    assert 0.035 < sum(verdict.unevenness(game) < 0.05 for game in games) / 3_000 < 0.065


@pytest.mark.parametrize(
    ("counts", "start", "end"),
    [
        ((10, 10, 10, 10, 10, 10), "10 sixes in 60 throws is normal", "faces is normal too."),
        ((12, 12, 11, 11, 11, 3), "3 sixes in 60 throws is unusually few", "gives 5 to 16."),
        ((6, 6, 6, 6, 6, 30), "30 sixes in 60 throws is unusually many", "under 1% of the time."),
        ((1, 0, 0, 0, 0, 1), "1 six in 2 throws is normal", "usually gives 0 to 2."),
    ],
)
def test_the_dice_are_set_beside_what_chance_gives(counts, start, end):
    said = verdict.dice_words(faces(*counts))
    assert said.startswith(start) and said.endswith(end)
