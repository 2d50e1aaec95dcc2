"""The last words on a game, and the faces that go with them."""

import re
from typing import get_args

import pytest

from coach_app.bench.app.sample_data import play_whole_game, set_up_game
from coach_app.model.seats import LADDER, Seat
from coach_app.model.settings import Face
from coach_app.services.play import new_games
from coach_app.services.review import reviews
from coach_app.services.tables import seating
from coach_app.ui.screens import faces
from coach_app.ui.screens.play.controller import PlayController
from coach_app.ui.web_files import WEB
from ludo_core import Colour
from tests.support.backups import exported, imported
from tests.support.games import at
from tests.support.tab import Tab, seed_that_throws
from tests.support.tables import Club


def ended(user, position, dice, *actions, rules="classic"):
    user.learner.change_settings(coach="request")
    set_up_game(user.learner, at(position, rules), seed=seed_that_throws(*dice))
    tab = Tab(PlayController, user).do(*actions)
    assert tab.podium and not re.search(r"\d", tab.prompt + tab.aside + tab.coach["text"])
    return tab


@pytest.mark.parametrize(
    ("first", "second", "said"),
    [
        (["hint"], ["hint"], "Next time, try one choice alone."),
        (["hint"], [], "Next time, try one more choice alone."),
        ([], [], "You made every choice yourself."),
    ],
)
def test_a_win_with_hints_is_a_win(user, first, second, said):
    actions = ["throw", *first, "move:3", "throw", *second, "move:2", "throw"]
    tab = ended(
        user, "red=53,54,55 yellow=Y,Y,Y turn=red", (1, 2, 3), *actions, rules="classic tokens=3"
    )
    assert (tab.prompt, tab.coach["text"], tab.celebrates) == ("You win!", said, True)


@pytest.mark.parametrize(
    ("red", "dice", "said"),
    [
        ("Y,Y,Y,Y", (2, 1), "You played to the very end."),
        ("3,56,56,56", (2, 1), "You played to the very end."),  # those were home from the start
        ("Y,54,56,56", (2, 3, 1), "You had just one token left to bring home. You played"),
        ("Y,Y,Y,54", (2, 3, 1), "You got a token home! You played"),
    ],
)
def test_a_loss_ends_on_what_they_really_did(user, red, dice, said):
    actions = [*["throw"] * (len(dice) - 1), "step"]
    tab = ended(user, f"red={red} yellow=55,56,56,56 turn=red", dice, *actions)
    assert tab.prompt == "Pip won as Yellow." and tab.coach["text"].startswith(said)
    assert "go:/drills?set=next" in tab.actions


def test_each_person_at_one_screen_has_something_good(user):
    seats = {Colour.RED: Seat("Asha"), Colour.GREEN: Seat("Ben"), Colour.YELLOW: Seat("Gran")}
    position = at("red=55 green=55 yellow=3 turn=red", "classic tokens=1")
    new_games.start_from(user.learner, position, seats, seed_that_throws(1, 1))
    tab = Tab(PlayController, user).do("throw", "throw")
    assert tab.prompt == "Asha won as Red."
    assert tab.coach["text"] == "Ben came second! Gran played to the very end."


def test_a_badge_is_shown_by_the_game_that_earned_it_and_by_no_later_one(user):
    for is_first in (True, False):
        saved = play_whole_game(user.learner, 2, rules="classic tokens=2 start_out=2")
        assert reviews.start(user, saved).done.wait(60)
        tab = Tab(PlayController, user, game=saved.id)
        shown = [place["name"] for place in tab.podium if place["badges"]]
        assert shown == ["Player"] * is_first and ("You earned" in tab.coach["text"]) == is_first
        assert not re.search(r"\d", tab.coach["text"])


def test_a_face_follows_its_learner_to_a_table_and_into_an_export(user, learners):
    club = Club(user.learner.database, user.engine)
    asha, ben = club.browser("Asha"), club.browser("Ben")
    lobby = seating.invite(asha).id
    club.tab(asha, lobby).do("face:frog", "face:../icon", "face:master")
    assert club.tab(ben, lobby).blocks_of("Chairs")[0]["chairs"][0]["face"] == faces.picture("frog")
    game = club.table(asha, ben, computers=["green"])
    shown = [face["picture"] for face in club.tab(ben, game).board["faces"]]
    assert shown == [faces.picture(name) for name in ("frog", "hard", "smile")]
    assert imported(learners, exported(asha.learner)).settings.face == "frog"


def test_someone_who_resigns_at_once_is_praised_for_nothing_that_they_did_not_do(user):
    club = Club(user.learner.database, user.engine)
    asha, ben = club.browser("Asha"), club.browser("Ben")
    tab = club.tab(asha, club.table(asha, ben)).do("resign:red")
    assert (tab.aside, tab.coach["text"]) == ("You resigned.", "A new game is a fresh start.")


def test_every_level_and_every_choice_has_a_drawing_of_its_own():
    names = [*LADDER, *get_args(Face)]
    drawn = {(WEB / faces.picture(name).removeprefix("/web/")).read_text() for name in names}
    assert len(drawn) == len(names)
