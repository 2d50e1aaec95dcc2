"""Choices only, and the short first game."""

import pytest

from coach_app.bench.app.pace import rehearsed, token_moved
from coach_app.bench.app.sample_data import set_up_game
from coach_app.model.seats import Seat
from coach_app.services.learners import own_rules
from coach_app.services.play import new_games
from coach_app.services.study import learning
from coach_app.ui.screens.play.controller import PlayController
from coach_app.ui.screens.play.new_game import NewGame
from ludo_core import Colour, Position, Rules
from tests.support.games import at
from tests.support.tab import Tab, seed_that_throws

ON, OFF = "set:choices_only:True", "set:choices_only:False"


def test_it_stops_at_every_choice_and_nowhere_else_and_leaves_an_ordinary_game(person):
    user = person("Asha")
    start = Position.start(Rules.parse("quick"), ["red", "yellow"], Colour.RED)
    game, choices = rehearsed(start, 43)
    user.learner.change_settings(coach="off", auto_move=False)
    set_up_game(user.learner, start, seed=43)
    tab, stops, shown = Tab(PlayController, user).do(ON), [], []
    while not tab.podium:
        if tab.auto:
            tab.do(tab.auto)
        else:
            stops.append(len(user.learner.games.latest().game.throws))
            tab.do(f"move:{token_moved(game, stops[-1])}")
        if len(user.learner.games.latest().game.throws) > len(shown):
            [event] = tab.board["events"]
            shown.append((event["feat"] == "capture", tab.board["haste"], tab.pause))
    assert stops == choices and user.learner.games.latest().game.positions == game.positions
    assert len(shown) == len(game.throws) and any(is_capture for is_capture, *_ in shown)
    for is_capture, haste, pause in shown[:-1]:
        assert (haste == 1 and pause > 500) if is_capture else (haste > 2 and pause < 100)


def test_it_is_switched_on_and_off_in_the_middle_of_a_game(user):
    user.learner.change_settings(auto_move=False)
    set_up_game(user.learner, at("red=Y,Y,Y,3 yellow=Y,Y,Y,Y turn=red"), seed=seed_that_throws(2))
    tab = Tab(PlayController, user)
    assert (tab.do(ON).auto, tab.do(OFF).auto) == ("throw", "")
    assert tab.do("throw").auto == "" and tab.do(ON).auto.startswith("move:")
    assert tab.do(tab.auto).auto == "step" and tab.do("settings").auto == ""


@pytest.mark.parametrize(("rival", "seed"), [(Seat("Gran"), 1), (Seat(level="easy"), None)])
def test_it_never_throws_in_a_game_between_people_or_with_real_dice(user, rival, seed):
    Tab(NewGame, user).do("choices-only:True")
    seats = {Colour.RED: user.learner.seat, Colour.YELLOW: rival}
    new_games.start_from(user.learner, at("red=Y,Y,Y,3 yellow=Y,Y,Y,Y turn=red"), seats, seed)
    tab = Tab(PlayController, user)
    assert user.learner.settings.choices_only and not tab.auto and OFF not in tab.actions


@pytest.mark.parametrize("own", ["classic", "british"])
def test_a_beginners_first_game_is_short_and_the_full_one_comes_next(user, own):
    user.learner.change_settings(began_as="beginner", coach="off")
    new_games.current(user)
    own_rules.choose(user, Rules.parse(own))
    short = new_games.current(user)
    assert short.game.rules == Rules.parse(f"{own} tokens=2 start_out=2")
    for throw in rehearsed(short.game.start, 1)[0].throws:
        short.game.play(throw.die, throw.move)
    user.learner.games.save(short)
    tab = Tab(PlayController, user)
    assert tab.choices[0]["label"] == "Play the full game" and not learning.levels_played(user)
    tab.do(tab.choices[0]["action"])
    assert user.learner.games.latest().game.rules == Rules.parse(own)


def test_someone_who_knows_the_rules_begins_with_the_full_game(user):
    user.learner.change_settings(began_as="player")
    assert new_games.current(user).game.rules == Rules()
