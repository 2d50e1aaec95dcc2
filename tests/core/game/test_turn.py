"""The board and the rules of a turn. Red's step S is yellow's S - 26, or S + 26."""

from functools import cache

import pytest

from ludo_core import HOME, YARD, Game, IllegalMoveError, Move, Position, Rules
from ludo_core.game.board import COLOURS, FACES, loop_square, step_on, usual_colours
from tests.support.games import after, at, origins

EMPTY = "red=Y,Y,Y,Y yellow=Y,Y,Y,Y turn=red"


def test_two_players_sit_opposite_and_three_leave_out_blue():
    assert usual_colours(2) == ("red", "yellow")
    assert usual_colours(3) == ("red", "green", "yellow")
    assert usual_colours(4) == ("red", "green", "yellow", "blue")


def test_starts_are_thirteen_squares_apart_on_a_loop_of_52():
    assert [loop_square(colour.seat, 0) for colour in COLOURS] == [0, 13, 26, 39]
    assert [loop_square(colour.seat, 50) for colour in COLOURS] == [50, 11, 24, 37]
    for seat in range(4):
        assert [step_on(seat, loop_square(seat, s)) for s in range(-1, 51)] == [*range(-1, 51)]


def test_every_token_begins_in_its_yard():
    assert str(Position.start(Rules(), ["red", "yellow"])) == EMPTY


def test_play_passes_clockwise_however_the_colours_were_listed():
    game = Game(Position.start(Rules(), ["yellow", "red", "blue", "green"]))
    for _ in range(5):
        game.play(1, None)
    assert [throw.colour for throw in game.throws] == ["yellow", "blue", "red", "green", "yellow"]


@pytest.mark.parametrize("die", FACES)
def test_a_token_moves_as_many_steps_as_the_die_shows(die):
    position = at("red=Y,Y,Y,10 yellow=Y,Y,Y,Y turn=red")
    assert after(position, (die, 10)).tokens["red"] == (YARD, YARD, YARD, 10 + die)


def test_a_stack_gives_one_move_and_only_one_of_its_tokens_goes():
    position = at("red=Y,Y,10,10 yellow=Y,Y,Y,Y turn=red")
    assert position.legal_moves(6) == [Move(YARD, 0), Move(10, 16)]
    assert after(position, (6, 10)).tokens["red"] == (YARD, YARD, 10, 16)


def test_a_number_that_can_be_used_must_be():
    with pytest.raises(IllegalMoveError, match="Red must use the 3, from 10 or 20"):
        at("red=Y,Y,10,20 yellow=Y,Y,Y,Y turn=red").play(3, None)


@pytest.mark.parametrize("die", [3, 6])
def test_the_turn_passes_when_no_token_can_move_even_on_a_six(die):
    position = at("red=54,55,56,56 yellow=Y,Y,Y,Y turn=red")
    assert str(position.play(die, None)) == "red=54,55,56,56 yellow=Y,Y,Y,Y turn=yellow"


def test_only_a_six_brings_a_token_out_and_that_uses_it_up():
    assert [at(EMPTY).legal_moves(die) for die in FACES] == [[]] * 5 + [[Move(YARD, 0)]]


def test_landing_on_a_rival_sends_it_to_its_yard():
    position = at("red=Y,Y,Y,27 yellow=Y,Y,4,9 turn=red")
    assert position.legal_moves(3) == [Move(27, 30, (("yellow", 4),))]
    assert after(position, (3, 27)).tokens["yellow"] == (YARD, YARD, YARD, 9)


def test_passing_a_rival_does_nothing():
    position = at("red=Y,Y,Y,27 yellow=Y,Y,Y,4 turn=red")
    assert str(after(position, (5, 27))) == "red=Y,Y,Y,32 yellow=Y,Y,Y,4 turn=yellow"


@pytest.mark.parametrize("mover", COLOURS)
def test_the_starts_and_stars_are_the_only_safe_squares_for_every_colour(mover):
    for rival in set(COLOURS) - {mover}:
        spared = []
        for step in range(1, 51):
            theirs = (step + 13 * (mover.seat - rival.seat)) % 52
            if theirs != 51:
                text = f"{mover}={step - 1} {rival}={theirs} turn={mover}"
                rules = "classic tokens=1"
                spared += [] if at(text, rules).legal_moves(1)[0].captures else [step]
        assert spared == [8, 13, 21, 26, 34, 39, 47]


def test_colours_share_a_safe_square_freely():
    position = at("red=Y,Y,Y,32 green=Y,Y,21,21 yellow=Y,Y,Y,8 turn=red")
    assert position.legal_moves(2) == [Move(32, 34)]


def test_a_token_turns_into_its_lane_after_step_50_and_meets_nobody_there():
    position = at("red=Y,Y,Y,50 yellow=Y,25,27,53 turn=red")
    assert [position.legal_moves(die) for die in (1, 3)] == [[Move(50, 51)], [Move(50, 53)]]


def test_home_takes_the_exact_number():
    position = at("red=Y,Y,Y,53 yellow=Y,Y,Y,Y turn=red")
    assert position.legal_moves(3) == [Move(53, HOME)]
    assert position.legal_moves(4) == []


@pytest.mark.parametrize(
    ("die", "origin", "turn"),
    [(6, 10, "red"), (3, 27, "red"), (2, 54, "red"), (3, 10, "yellow"), (1, 54, "yellow")],
    ids=["six", "capture", "home", "plain move", "lane"],
)
def test_a_six_a_capture_or_reaching_home_earns_another_throw(die, origin, turn):
    assert after(at("red=Y,10,27,54 yellow=Y,Y,Y,4 turn=red"), (die, origin)).turn == turn


@pytest.mark.parametrize("origin", [24, 50], ids=["capture", "home"])
def test_a_six_with_a_bonus_earns_one_throw_and_not_two(origin):
    position = after(at("red=Y,10,24,50 yellow=Y,Y,Y,4 turn=red"), (6, origin))
    assert (position.turn, after(position, (1, 10)).turn) == ("red", "yellow")


def test_the_third_six_is_not_played_and_ends_the_turn():
    position = after(at(EMPTY), (6, YARD), (6, 0))
    assert position.legal_moves(6) == []
    assert str(position.play(6, None)) == "red=Y,Y,Y,6 yellow=Y,Y,Y,Y turn=yellow"


def test_any_other_number_ends_a_run_of_sixes():
    position = after(at("red=Y,Y,Y,27 yellow=Y,Y,Y,4 turn=red sixes=2"), (3, 27))
    assert (position.turn, position.sixes, origins(position, 6)) == ("red", 0, [YARD, 30])


def test_the_last_token_home_ends_a_game_of_two_with_no_bonus_throw():
    position = after(at("red=50,56,56,56 yellow=Y,Y,Y,4 turn=red"), (6, 50))
    assert str(position) == "red=56,56,56,56 yellow=Y,Y,Y,4 turn=none"
    assert position.legal_moves(6) == []
    with pytest.raises(IllegalMoveError, match="game is over"):
        position.play(1, None)


def test_a_finished_player_gets_no_turn_while_the_others_play_on():
    game = Game(at("red=Y green=50 yellow=Y blue=Y turn=green", "classic tokens=1"))
    game.play_from(6, 50)
    for _ in range(6):
        game.play(1, None)
    assert [throw.colour for throw in game.throws[1:]] == ["yellow", "blue", "red"] * 2
    assert (game.places, game.is_over) == (["green"], False)


@pytest.mark.parametrize("first", range(4))
def test_places_go_to_the_seats_that_earned_them(first):
    order = [COLOURS[(first + seat) % 4] for seat in range(4)]
    game = Game(at(f"red=55 green=55 yellow=55 blue=55 turn={order[0]}", "classic tokens=1"))
    for die, origin in [(2, None), (1, 55), (2, None), (1, 55), (1, 55)]:
        game.play_from(die, origin)
    assert game.is_over
    assert game.places == [order[1], order[3], order[0], order[2]]


@pytest.mark.parametrize(
    ("die", "move", "cause"),
    [
        (3, Move(11, 14), "Red has no token on 11"),
        (3, Move(YARD, 0), "does not bring a token out"),
        (3, Move(54, 57), "home takes the exact number"),
        (3, Move(HOME, HOME), "already home"),
        (3, Move(27, 30), "land on a block"),
        (2, Move(27, 31), "not what a 2 does"),
        (2, Move(27, 29, (("yellow", 4),)), "not what a 2 does"),
        *[(die, None, "A die shows 1 to 6") for die in (0, 7, "6", 6.0, True, None)],
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(die, move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        at("red=Y,27,54,56 yellow=Y,Y,4,4 turn=red").play(die, move)


@cache
def ways(position, throws):
    if throws == 0 or position.is_over:
        return 1
    choices = [(die, move) for die in FACES for move in position.legal_moves(die) or [None]]
    if throws == 1:
        return len(choices)
    return sum(ways(position.play(die, move), throws - 1) for die, move in choices)


@pytest.mark.parametrize(
    ("rules", "text", "count"),
    [
        ("classic", EMPTY, 1_417),
        ("classic", "red=Y,10,28,53 yellow=Y,1,40,40 turn=red", 48_108),
        ("duel", "red=Y,10,28,53 yellow=Y,1,40,40 turn=red", 51_504),
        ("quick", "red=5,50 green=Y,47 yellow=30,55 blue=Y,20 turn=green", 3_709),
        ("british", "red=Y,10,28,53 yellow=Y,1,40,40 turn=red", 37_747),
        ("sprint", "red=Y,Y,0,0 yellow=Y,Y,0,0 turn=red", 7_015),
        ("sprint", "red=Y,10,28,53 yellow=Y,1,40,48 turn=red captured=red", 77_696),
        (
            "teams",
            "red=Y,3,20,56 green=Y,Y,9,45 yellow=Y,31,31,49 blue=55,56,56,56 turn=red",
            24_041,
        ),
    ],
)
def test_known_number_of_ways_that_four_throws_can_go(rules, text, count):
    assert ways(at(text, rules), 4) == count
