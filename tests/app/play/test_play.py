import re
from random import Random

import pytest
from hypothesis import given, settings

from coach_app.bench.app.sample_data import set_up_game
from coach_app.model.seats import Seat
from coach_app.services.play import new_games
from coach_app.services.play.new_games import GameSetup
from coach_app.ui.screens.play.controller import PlayController
from ludo_core import Colour, LudoError, Position, Rules
from ludo_core.game.dice import Dice
from tests.support.games import any_seating, at, seeds
from tests.support.tab import Tab, seed_that_throws

TWO_MOVES = "red=Y,Y,3,12 yellow=Y,Y,Y,5 turn=red"


def game_at(user, text, rules="classic", **more):
    set_up_game(user.learner, at(text, rules), **more)
    return Tab(PlayController, user)


def saved(user):
    return user.learner.games.latest()


def test_it_opens_on_a_game_against_easy_that_is_ready_to_throw(user):
    tab = Tab(PlayController, user).wait()
    assert tab.title == "Player v Easy"
    assert tab.board["tap"] == "throw"
    assert "Opening throw" in tab.log[-1]
    assert saved(user).game.start.turn == Dice(saved(user).seed).starter(["red", "yellow"])


def test_nobody_can_throw_again_before_moving(user):
    tab = game_at(user, TWO_MOVES, seed=seed_that_throws(1, 5)).do("throw", "throw", "step")
    assert (saved(user).die, saved(user).game.throws) == (1, [])
    assert tab.board["tap"] == ""


def test_an_action_that_arrives_twice_is_played_once(user):
    tab = game_at(user, "red=Y,Y,Y,Y yellow=Y,Y,Y,Y turn=red", seed=seed_that_throws(6, 6))
    for _ in range(2):
        tab.controller.handle("throw", tab.ticket)
        tab.controller.screen()
    assert len(saved(user).game.throws) == 1


def test_a_second_tab_cannot_fork_the_game(user):
    user.learner.change_settings(coach="request")
    first = game_at(user, TWO_MOVES, die=1)
    second = Tab(PlayController, user)
    first.do("move:3")
    second.do("move:4")
    assert saved(user).game.position.tokens["red"][2:] == (4, 12)
    assert "another tab" in second.notice
    assert second.board["text"] == first.board["text"]


def test_a_reload_shows_the_same_board_and_the_same_die(user):
    tab = game_at(user, TWO_MOVES, seed=seed_that_throws(4)).do("throw")
    again = Tab(PlayController, user)
    assert "You threw a 4" in again.prompt
    assert again.board["pieces"] == tab.board["pieces"]


@pytest.mark.parametrize("number", [1, 2, 3])
def test_each_token_of_a_stack_can_be_picked(user, number):
    user.learner.change_settings(coach="off")
    tab = game_at(user, "red=9,9,9,20 yellow=Y,Y,Y,Y turn=red", die=1)
    assert len({tuple(target["areas"][0][:2]) for target in tab.board["targets"]}) == 4
    tab.do(f"move:{number}")
    assert saved(user).game.lineups[-1]["red"][number - 1] == 10


def test_tapping_a_token_that_cannot_move_says_why(user):
    tab = game_at(user, TWO_MOVES, die=4).do("move:1")
    assert "needs a 6" in tab.aside
    assert saved(user).die == 4


def test_the_turn_passes_when_nothing_can_move(user):
    tab = game_at(user, "red=Y,Y,Y,Y yellow=Y,Y,Y,Y turn=red", seed=seed_that_throws(3)).do("throw")
    assert (tab.auto, tab.log[0]) == ("step", "You threw a 3 and could not move.")


def test_forced_moves_and_throws_follow_the_settings(user):
    tab = game_at(user, "red=Y,Y,Y,4 yellow=Y,Y,Y,Y turn=red", seed=seed_that_throws(3))
    assert tab.auto == ""
    tab.do("set:auto_move:False", "set:auto_throw:True", "set:speed:fast", "set:speed:silly")
    assert (tab.auto, tab.pace) == ("throw", 0.5)
    assert tab.do("throw").actions.count("move:4") == 1


def test_a_take_back_keeps_the_dice_and_the_computers_replies(user):
    user.learner.change_settings(coach="off")
    tab = game_at(user, "red=Y,Y,3,12 yellow=2,5,9,20 turn=red", die=1).do("move:3").wait()
    first = saved(user).game.throws
    assert len(first) > 1
    assert "You threw a 1" in tab.do("back").prompt
    tab.do("move:3").wait()
    assert saved(user).game.throws == first


def test_a_finished_player_gets_no_turn_and_the_win_goes_to_their_seat(user):
    position = "red=55 green=30 yellow=40 turn=red"
    tab = game_at(user, position, "classic tokens=1", seed=seed_that_throws(1)).do("throw")
    assert "You won" in tab.aside
    tab.do("step", "skip")
    game = saved(user).game
    assert [throw.colour for throw in game.throws].count("red") == 1
    assert tab.prompt == "You win!"
    assert [place["colour"].lower() for place in tab.podium] == game.places


@pytest.mark.parametrize("own", ["red", "yellow"])
def test_a_result_is_recorded_for_the_learners_own_seat(user, own):
    seats = {Colour.RED: Seat(level="hard"), Colour.YELLOW: Seat(level="hard")}
    new_games.begin(user, GameSetup(Rules(tokens=1), seats | {Colour(own): user.learner.seat}))
    tab = Tab(PlayController, user).wait()
    while "rematch" not in tab.actions:
        tab.do("throw").wait()
    won = saved(user).game.places[0] == own
    assert user.learner.games.results() == {"hard": (won, 1)}
    assert (tab.prompt == "You win!") == tab.celebrates == won
    finished = saved(user)
    tab.do("rematch")
    assert (saved(user).seats, saved(user).game.throws) == (finished.seats, [])
    assert saved(user).seed != finished.seed


def test_real_dice_are_entered_for_every_seat_and_can_be_corrected(user):
    seats = {Colour.RED: Seat("Asha"), Colour.BLUE: Seat(level="hard")}
    new_games.begin(user, GameSetup(Rules(), seats, Colour.BLUE))
    tab = Tab(PlayController, user)
    assert (tab.auto, tab.prompt) == ("", "Throw for Blue, and enter it.")
    tab.do("step", "enter:7", "enter:6", "enter:2", "enter:5", "back", "enter:6")
    assert [(t.colour, t.die) for t in saved(user).game.throws] == [
        ("blue", 6),
        ("blue", 2),
        ("red", 6),
    ]


def test_seeded_dice_cannot_be_entered(user):
    game_at(user, TWO_MOVES).do("enter:6")
    assert (saved(user).die, saved(user).game.throws) == (None, [])


def test_people_who_share_the_screen_are_called_by_name(user):
    seats = {Colour.RED: Seat("<b>Zoë"), Colour.GREEN: Seat(" ")}
    new_games.begin(user, GameSetup(Rules(), seats, Colour.RED))
    tab = Tab(PlayController, user)
    assert tab.title == "<b>Zoë v Green"
    assert tab.prompt.startswith("<b>Zoë (Red): ")
    assert "&lt;b&gt;Zoë" in tab.board["marks"]["data"][0]["text"]


def test_a_new_game_needs_two_seats(user):
    with pytest.raises(LudoError, match="at least two"):
        new_games.begin(user, GameSetup(Rules(), {Colour.RED: Seat(level="easy")}))


@settings(max_examples=12)
@given(any_seating, seeds)
def test_any_run_of_clicks_leaves_a_screen_with_a_way_on(user, seating, seed):
    rules, colours = seating
    random = Random(seed)
    seats = {c: random.choice([Seat("A"), Seat(level="master"), Seat("B")]) for c in colours}
    new_games.start_from(user.learner, Position.start(rules, colours), seats, seed)
    tab = Tab(PlayController, user)
    for _ in range(80):
        ways = [a for a in [*tab.actions, tab.auto] if a and not a.startswith(("go:", "set:"))]
        onward = [choice["action"] for choice in tab.choices if choice["action"]] or [tab.auto]
        assert tab.prompt and all(onward) and not tab.notice
        junk = ["move:9", "move:x", "enter:", "set:a", "insist", "skip"]
        tab.do(random.choice(random.choice([onward, onward, onward, ways, junk])))


def test_the_plain_screen_has_no_figures_and_the_same_few_tools_until_it_is_switched(user):
    random, tab = Random(2), game_at(user, "red=Y,5,30,44 yellow=Y,1,12,36 turn=red", die=6)
    for _ in range(150):
        buttons = [f"{b['label']} {b['detail']}" for b in tab.choices]
        assert not re.search(r"%|→|\b[Ss]teps? \d", " ".join([tab.words, *tab.log, *buttons]))
        assert tab.chances is None and "details" not in tab.actions
        labels = [tool["label"] for tool in tab.tools[1:]]
        assert labels == ["Take back", "Settings", "Choices only", "Detailed"]
        looks = [action for action in tab.actions if action.startswith(("hint", "inspect"))]
        tab.do(random.choice([choice["action"] or tab.auto for choice in tab.choices] + looks))
        if tab.podium:
            break
    tab = game_at(user, TWO_MOVES, die=1).do("voice")
    assert "%" in tab.chances["text"] and "3 → 4" in tab.choices[0]["detail"]
    assert Tab(PlayController, user).do("voice").chances is None


def test_someone_called_you_is_spoken_of_in_good_english(user):
    seats = {Colour.RED: Seat("You"), Colour.YELLOW: Seat("Gran")}
    position = at("red=55 yellow=3 turn=red", "classic tokens=1")
    new_games.start_from(user.learner, position, seats, seed_that_throws(1))
    assert Tab(PlayController, user).do("throw").prompt == "You won as Red."


def test_a_game_that_is_deleted_elsewhere_leaves_a_way_on(user):
    tab = game_at(user, TWO_MOVES)
    user.learner.games.delete(saved(user).id)
    assert tab.do("throw").title == "That game is not here"
    assert tab.do("another").title == "Player v Easy"
