"""Arriving, the guided game, and the path that follows."""

from random import Random
from urllib.parse import parse_qsl, urlsplit
from xml.etree import ElementTree

import pytest

from coach_app.bench.app.sample_data import play_whole_game
from coach_app.services.play import new_games
from coach_app.services.study import learning
from coach_app.ui.routes import ROUTES
from coach_app.ui.screens.study.pictures import picture_named
from lessons.catalogue import course
from ludo_core.coach.rules_met import Rule
from tests.support.tab import Tab


def opened(user, address="/"):
    return Tab(ROUTES["learn"], user, **dict(parse_qsl(urlsplit(address).query)))


def next_step(user):
    return opened(user).blocks_of("Cards")[0]["cards"][0]["action"]


def complete(learner, *chapters):
    for lesson in (one for one in course().values() if one.chapter in chapters):
        for exercise in lesson.exercises:
            learner.study.earn(lesson.id, exercise.id, 3)


@pytest.mark.parametrize(
    ("answer", "name", "voice", "goes_to", "then"),
    [
        ("new:", "Player", "plain", "/?lesson=first-game", "first-game"),
        ("knows: <b>Mia: 1 ", "<b>Mia: 1", "detailed", "/", "danger-zone"),
    ],
)
def test_the_answer_picks_the_voice_and_the_next_step(
    user, learners, answer, name, voice, goes_to, then
):
    new_games.current(user)  # a look at Play is no progress
    tab = opened(user)
    assert tab.board and tab.actions[-2:] == ["new", "knows"]
    assert tab.do(answer).controller.leaving_for == goes_to
    assert (learners.current().name, learners.current().settings.voice) == (name, voice)
    assert learners.current().settings.knows_rules == (voice == "detailed")
    assert next_step(user) == f"go:/?lesson={then}"


def test_a_name_that_is_taken_is_refused_and_the_question_stays(user, learners):
    learners.add("Mia")
    tab = opened(user).do("new:mia")
    assert "already has that name" in tab.notice and not tab.controller.leaving_for
    assert learners.get(user.learner.id).settings.began_as is None


@pytest.mark.parametrize(
    "progress",
    [
        lambda learner: learner.study.earn("captures", "first-capture", 2),
        lambda learner: learner.study.attempt("a-puzzle", solved=False),
        lambda learner: play_whole_game(learner, 1, rules="classic tokens=1"),
    ],
    ids=["a lesson", "a puzzle", "a game"],
)
def test_someone_with_progress_is_not_asked_and_keeps_their_settings(user, learners, progress):
    user.learner.change_settings(voice="detailed", speed="fast")
    left_open, settings = opened(user), user.learner.settings
    progress(user.learner)
    assert opened(user).title == "Learn Ludo"
    left_open.do("new:Someone")
    assert (learners.current().name, learners.current().settings) == ("Player", settings)


def test_the_guided_game_is_played_from_its_buttons_through_reloads_to_a_real_game(user):
    tab, random = opened(user, opened(user).do("new:").controller.leaving_for), Random(2)
    assert "set dice" in tab.subtitle
    while not tab.celebrates:
        assert tab.prompt and "→" not in str(tab.choices)
        tab.do(tab.auto or random.choice(tab.choices)["action"])
        again = opened(user, tab.address)
        assert (again.board["text"], again.words) == (tab.board["text"], tab.words)
    met = set(user.learner.settings.rules_met)
    assert {Rule.COME_OUT, Rule.CAPTURE, Rule.EXACT} < met and Rule.BLOCK not in met
    assert next_step(user) == "start:easy"
    tab.do(tab.choices[0]["action"])
    assert user.learner.games.latest().is_short
    assert tab.controller.leaving_for == f"/play?game={user.learner.games.latest().id}"


@pytest.mark.parametrize("done", ["x", "9", "٣", "n" * 9000, "n4n0"])
def test_a_mangled_address_still_opens_the_guided_game(user, done):
    tab = opened(user, f"/?lesson=first-game&done={done}")
    assert tab.choices and tab.address.partition("done=")[2] in ("", "n")


def test_the_path_leads_through_a_real_game_and_past_the_house_rules(user):
    complete(user.learner, "rules")
    assert next_step(user) == "start:easy"
    begun = new_games.start_against(user.learner, "easy")
    assert next_step(user) == f"go:/play?game={begun.id}"
    user.learner.study.earn("danger-zone", "look-behind-you", 3)
    assert next_step(user) == "go:/?lesson=danger-zone"
    complete(user.learner, "stage-1", "more-rules", "stage-2", "stage-3", "exceptions", "strategy")
    assert next_step(user) == "start:hard" and learning.next_lesson(user) is None
    roads = [path["is_side_road"] for path in opened(user).blocks_of("Path")]
    assert roads[-3:] == [False, True, True]


def test_every_stop_has_a_picture_of_its_own(user):
    user.learner.change_settings(began_as="beginner")
    stops = {c["action"]: c for path in opened(user).blocks_of("Path") for c in path["cards"]}
    assert [stop["look"] for stop in stops.values()].count("next") == 1
    drawn = {
        picture_named(stop["picture"].removeprefix("/pictures/").removesuffix(".svg"))
        for action, stop in stops.items()
        if not action.startswith("start:")
    }
    assert len(drawn) == len(course()) + 1  # the guided game
    assert stops["start:medium"]["picture"].endswith("/faces/medium.svg")
    assert all(ElementTree.fromstring(svg).tag.endswith("svg") for svg in drawn)
    assert picture_named("../secret") is None
    for name, lesson in course().items():
        stop = stops[f"go:/?lesson={name}"]
        assert lesson.picture and stop["title"] == lesson.title


def test_a_stage_ends_in_its_card(user):
    card = opened(user, "/?lesson=the-checklist&exercise=end").actions
    assert "go:/?card=checklist&stage=1" in card
