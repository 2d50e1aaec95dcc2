"""One recommended move on every page, the card behind it, and teaching at the learner's stage."""

import pytest

from coach_app.bench.app.sample_data import set_up_game
from coach_app.ui.screens.analyse.controller import Analysis
from coach_app.ui.screens.play.controller import PlayController
from coach_app.ui.screens.review.controller import ReviewController
from coach_app.ui.screens.study.checklist_card import ChecklistCard
from coach_app.ui.screens.study.puzzles import Puzzles
from lessons.catalogue import course
from lessons.path import lesson_for_line
from ludo_core import Rules, analyse
from ludo_core.method.lines import METHOD, TIE_BREAK
from ludo_core.wording.checklist import line_name
from tests.support.games import at
from tests.support.tab import Tab

# The engine ranks token 4 first, by under a point. The method lands token 3 on a safe square.
NOT_FIRST = at("red=Y,Y,9,42 yellow=Y,Y,Y,21 turn=red"), 4
# Stage 1 moves token 3 in both, and a later line is better.
LATER_MISTAKE = at("red=0,0,22,50 yellow=Y,Y,Y,35 turn=red"), 6
LATER_BLUNDER = at("red=Y,0,34,56 yellow=0,0,51,56 turn=red"), 1
ESCAPE = at("red=Y,Y,2,13 yellow=6,26,34,39 turn=red"), 5


def playing(user, case):
    return Tab(PlayController, user, game=set_up_game(user.learner, *case).id)


def finish_the_course(user):
    for lesson in course().values():
        for exercise in lesson.exercises:
            user.learner.study.earn(lesson.id, exercise.id, 3)


def ask_for_details(user):
    user.learner.change_settings(voice="detailed")


def advised(tab):
    return [one.number for one, look in tab.controller.screen().scene.arrows if look == "best"]


def card_of(tab):
    return [(line["name"], line["look"]) for line in tab.blocks_of("Method")[0]["lines"]]


def test_every_page_recommends_the_methods_move_though_another_ranks_first(user):
    position, die = NOT_FIRST
    assert analyse(position, die)[0].number == 4
    hint = playing(user, NOT_FIRST).do("hint", "hint")
    assert [one["action"] for one in hint.choices if one["look"] == "best"] == ["move:3"]
    board = Tab(Analysis, user, position=position, die=die)
    rows = Tab(Analysis, user, position=position, die=die, view="figures").blocks_of("Grid")[0][
        "rows"
    ]
    assert ["recommended" in row[0] for row in rows] == [False, True]
    user.learner.mistakes.add(position, die)
    assert advised(hint) == advised(board) == advised(Tab(Puzzles, user).do("reveal")) == [3]
    assert board.do("view:faces").blocks_of("Grid")[0]["rows"][die - 1][1].startswith("3 ")
    game = hint.do("move:4").address.partition("game=")[2]
    assert advised(Tab(ReviewController, user, game=game, throw=1).wait()) == [3]


def test_the_card_is_one_tap_away_with_the_deciding_line_lit_and_one_tap_back(user):
    tab = playing(user, ESCAPE).do("move:4")
    before = tab.coach, tab.choices, tab.board
    looks = [look for _, look in card_of(tab.do("card:open"))]
    assert looks == ["passed", "passed", "lit", "later", "later"]
    assert card_of(tab)[2][0] == before[0]["heading"] == "Run from danger"
    assert (tab.do("card:shut").coach, tab.choices, tab.board) == before


def test_the_card_opens_only_over_advice(user):
    tab = playing(user, ESCAPE).do("card:open")
    assert not tab.blocks_of("Method") and not tab.do("hint").blocks_of("Method")


def test_an_exception_names_its_line_and_the_card_marks_it(user):
    tab = playing(user, (at("red=0,40,56,56 yellow=21,44,56,56 turn=red"), 6)).do("hint", "hint")
    assert line_name(TIE_BREAK) in tab.advice
    assert card_of(tab.do("card:open"))[-1] == (line_name(TIE_BREAK), "exception")


def test_a_mistake_that_follows_the_known_lines_passes_and_the_later_line_is_offered(user):
    tab = playing(user, LATER_MISTAKE)
    user.learner.change_settings(knows_rules=True)
    assert "insist" not in tab.do("move:3").actions
    assert tab.coach["heading"] == "Hunt from behind" and "followed the method" in tab.words
    assert f"go:/?lesson={lesson_for_line('hunt').id}" in tab.actions


@pytest.mark.parametrize("change", [finish_the_course, ask_for_details])
def test_the_same_mistake_is_stopped_at_a_later_stage_or_in_the_detailed_voice(user, change):
    change(user)
    assert "insist" in playing(user, LATER_MISTAKE).do("move:3").actions


def test_a_blunder_is_stopped_and_told_that_it_followed_the_method(user):
    tab = playing(user, LATER_BLUNDER).do("move:3")
    assert "insist" in tab.actions and "followed the method" in tab.coach["note"]
    assert ("Keep a rival in front", "lit") in card_of(tab.do("card:open"))


def test_the_printed_card_has_three_stages_and_follows_the_learners_rules(user):
    def sheet(tab):
        return tab.blocks_of("Printable")[0]

    tab = Tab(ChecklistCard, user)
    assert [(line["name"], line["remark"]) for line in sheet(tab)["lines"]] == [
        (line_name(line), f"Stage {line.stage}") for line in (*METHOD, TIE_BREAK)
    ]
    assert "chased" in tab.words and "in a block" in tab.words
    assert len(sheet(tab.do("stage:1"))["lines"]) == 5 and "chased" not in tab.words
    user.learner.change_settings(rules=Rules(goal="first_home", stars="plain", pairs="captured"))
    assert sheet(tab.look())["lines"][0]["name"] == "One token is enough"
    assert "stars" not in tab.words and "block" not in tab.words
    assert "cannot be read" in Tab(ChecklistCard, user, rules="nonsense").notice
