"""Choosing rules: the questions, the learner's own rules, and the form in each of its places."""

import re
from itertools import product
from urllib.parse import urlencode

import pytest

from coach_app.bench.app.sample_data import set_up_game
from coach_app.services.learners import arriving, own_rules
from coach_app.services.play import new_games
from coach_app.ui.screens.analyse.controller import Analysis
from coach_app.ui.screens.learners.which_ludo import WhichLudo
from coach_app.ui.screens.play.new_game import NewGame
from coach_app.ui.screens.study.course_map import CourseMap
from coach_app.ui.screens.study.lesson import LessonController
from coach_app.ui.screens.study.puzzles import Puzzles
from coach_app.ui.screens.study.reference import Reference
from lessons.options import HOUSE_RULE_NAMES
from lessons.path import lessons_on
from lessons.reference import glossary, questions, rule_sections
from lessons.tips import TIPS
from lessons.which_ludo import QUESTIONS
from ludo_core import Rules
from ludo_core.game.rules import PRESETS
from tests.support.backups import exported, imported
from tests.support.games import at
from tests.support.tab import Tab

ANSWERS = {"classic": "11111", "sprint": "13112", "british": "21221", "teams": "11114"}


@pytest.mark.parametrize("preset", ANSWERS)
def test_the_answers_become_the_rules_of_games_and_of_the_rules_page(user, learners, preset):
    rules, name = PRESETS[preset], f"{preset.capitalize()} rules"
    user.engine.ready.clear()
    opened_by_play = new_games.current(user)
    *first, last = (f"answer:{digit}" for digit in ANSWERS[preset])
    tab = Tab(WhichLudo, user, ask=1).do("answer:2", "ask:1", *first)
    assert user.learner.settings.rules is None
    assert name in tab.do(last).words
    assert new_games.current(user).game.rules == rules and arriving.is_new(user)
    assert (new_games.current(user).id == opened_by_play.id) == (preset == "classic")
    assert new_games.start_against(user.learner, "hard").game.rules == rules
    set_up_game(user.learner, at("red=Y,3 yellow=Y,Y turn=red", "quick"), die=2)
    assert name in Tab(NewGame, user).words
    assert Tab(Reference, user).subtitle == Tab(Analysis, user).subtitle == name
    assert imported(learners, exported(user.learner)).settings.rules == rules


def test_a_game_in_which_only_the_computer_has_thrown_makes_way_for_the_answer(user):
    saved = set_up_game(user.learner, at("red=Y,Y,Y,Y yellow=Y,Y,Y,Y turn=yellow"))
    saved.game.play(3, None)
    user.learner.games.save(saved)
    own_rules.choose(user, Rules.parse("british"))
    assert new_games.current(user).game.rules == Rules.parse("british")


def test_a_game_under_way_and_a_link_to_a_position_keep_their_rules(user):
    saved = set_up_game(user.learner, at("red=Y,3 yellow=Y,Y turn=red", "quick"), die=2)
    own_rules.choose(user, PRESETS["teams"])
    assert new_games.current(user).id == saved.id
    linked = Tab(Analysis, user, position="red=Y,Y,Y,3 yellow=Y,Y,Y,Y turn=red")
    assert linked.subtitle == "Classic rules"


def test_the_course_offers_the_questions_and_then_says_what_was_chosen(user):
    assert "go:/rules?ask=1" in Tab(CourseMap, user).actions
    Tab(WhichLudo, user).do("ask:done", "preset:duel", "rule:overshoot:bounce")
    assert "You play Duel with 1 house rule" in Tab(CourseMap, user).words


def test_every_answer_has_a_picture_of_its_own_and_undoes_any_other(user):
    for number, answers in enumerate(QUESTIONS.values(), start=1):
        buttons = Tab(WhichLudo, user, ask=number).blocks[0]["buttons"]
        assert len({button["picture"] for button in buttons}) == len(answers)
        assert len({frozenset(answer.options) for answer in answers}) == 1
        assert Rules(**answers[0].options) == Rules()


@pytest.mark.parametrize(("kind", "view"), [(Reference, "rules"), (Analysis, "house-rules")])
def test_every_preset_and_house_rule_can_be_chosen(user, kind, view):
    user.engine.ready.clear()
    tab = Tab(kind, user, view=view)
    for name in PRESETS:
        assert tab.do(f"preset:{name}").subtitle == f"{name.capitalize()} rules"
    for option, value in HOUSE_RULE_NAMES:
        assert (action := f"rule:{option}:{value}") in tab.do("preset:classic").actions
        assert urlencode({"rules": Rules(**{option: value})}) + "&" in tab.do(action).address
    assert "not an option" in tab.do("rule:colour:red").notice


def test_analyse_makes_the_board_suit_the_rules(user):
    user.engine.ready.clear()
    tab = Tab(Analysis, user, position="red=Y,Y,12,53 yellow=Y,Y,1,20 turn=red")
    tab.do("preset:sprint", "rule:partners:True", "seat:blue")
    assert "all four" in tab.notice
    assert str(tab.controller.editor.position()) == (
        "red=Y,Y,12,53 green=Y,Y,0,0 yellow=Y,Y,1,20 blue=Y,Y,0,0 turn=red captured=red"
    )


@pytest.mark.parametrize(
    ("claim", "holds"),
    [
        (r"stars are safe|'Star'", lambda rules: rules.stars == "safe"),
        (r"capture or a token reaching home earns", lambda rules: rules.bonus_throws == "all"),
        (r"all your tokens are home", lambda rules: rules.goal == "all_home"),
        (r"first to finish wins|They take opposite", lambda rules: not rules.partners),
        (r"[Pp]artner", lambda rules: rules.partners),
        (r"begins in its yard", lambda rules: not rules.start_out),
    ],
)
def test_the_rules_page_says_a_thing_just_where_it_holds(claim, holds):
    for preset, (option, value) in product(PRESETS.values(), HOUSE_RULE_NAMES):
        rules = preset.changed(**{option: value})
        page = str([rule_sections(rules), questions(rules), glossary(rules)])
        assert bool(re.search(claim, page)) == holds(rules), rules


def test_puzzles_are_of_the_learners_game_unless_another_is_asked_for(user):
    assert Tab(Puzzles, user).subtitle.endswith(("Classic rules", "Quick rules"))
    own_rules.choose(user, PRESETS["duel"])  # which has none of its own
    assert Tab(Puzzles, user).subtitle.endswith("Classic rules")
    own_rules.choose(user, Rules.parse("sprint start_out=1"))
    tab = Tab(Puzzles, user)
    for _ in range(3):
        assert tab.subtitle.endswith("Sprint rules") and "One token home is enough" in tab.aside
        tab.do("reveal", "next")
    assert "go:/puzzles?more=1&rules=british" in tab.actions
    assert Tab(Puzzles, user, more=1).subtitle.endswith("Sprint rules")
    other = Tab(Puzzles, user, more=1, rules="british").do("reveal", "next")
    assert other.subtitle.endswith("British rules") and "rules=british" in other.address


@pytest.mark.parametrize("preset", ["sprint", "british", "teams"])
def test_a_newer_preset_leads_through_its_two_lessons_to_its_game(user, preset):
    rules_lesson, strategy = lessons_on(PRESETS[preset])
    assert strategy.tips and {TIPS[tip].preset for tip in strategy.tips} == {preset}
    own_rules.choose(user, PRESETS[preset])
    user.learner.change_settings(began_as="player")
    for lesson in (rules_lesson, strategy):
        card = Tab(CourseMap, user).blocks[1]["cards"][0]
        assert card["action"] == f"go:/?lesson={lesson.id}"
        for exercise in lesson.exercises:
            user.learner.study.earn(lesson.id, exercise.id, 3)
    ending = Tab(LessonController, user, lesson=strategy.id, exercise="end", tip=9)
    assert ending.blocks[-1]["buttons"][0]["action"] == f"go:/play?new=1&rules={preset}"
