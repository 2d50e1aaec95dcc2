import re
import time

import pytest

from coach_app.ui.board.geometry import centre_of
from coach_app.ui.screens.screen import Screen
from coach_app.ui.screens.study.course_map import CourseMap
from coach_app.ui.screens.study.exercise import exercise_screen
from coach_app.ui.screens.study.lesson import LessonController
from coach_app.ui.screens.study.reference import Reference
from lessons.catalogue import course
from lessons.evidence import checklist_finding, tip_figures
from lessons.path import standings
from lessons.rehearsal import answers, play_out, rehearse
from lessons.runner import Phase
from ludo_core.game.lineup import number_on
from ludo_core.game.rules import Rules
from ludo_core.method.lines import LINES, TIE_BREAK, lines_for
from ludo_core.method.walk import walk
from ludo_core.wording.checklist import line_name
from ludo_core.wording.topics import topic_how
from tests.support.tab import Tab

FIGURES = re.compile(r"\d%[ .,]|\bpoints?\b")


def right_action(run):
    step = run.step
    if run.phase is not Phase.ASKING or step.do in ("tell", "throw", "watch"):
        return "next"
    if step.do == "move":
        return f"move:{number_on(run.game.lineups[-1], run.game.position.mover, step.right[0])}"
    if step.do == "ask":
        return f"answer:{1 + [choice.right for choice in step.choices].index(True)}"
    x, y = centre_of(*next(square for square in step.right if square not in run.found))
    return f"square:{x}:{y}"


def finish(tab):
    while run := tab.controller.run:
        action = right_action(run)
        assert tab.prompt
        assert action in [*tab.actions, tab.auto] or tab.board["picksSquares"]
        tab.do(action)
    return tab


@pytest.mark.parametrize("name", course())
def test_every_lesson_can_be_finished_with_what_is_on_screen(user, name):
    lesson, tab = course()[name], finish(Tab(LessonController, user, lesson=name))
    for tip in lesson.tips:
        figure = tip_figures()[tip]
        assert tab.aside.startswith(figure.plain_finding) and not FIGURES.search(tab.words)
        assert figure.beside_the_list in tab.words
        assert tab.do("details").aside.startswith(figure.finding)
        assert ("In Classic" in tab.aside) == bool(figure.in_classic)
        tab.do("details", "next")
    assert (tab.prompt, tab.blocks_of("Stars")[0]["count"]) == ("Lesson complete!", 3)
    assert tab.celebrates
    assert not lesson.topic or lesson.checklist or topic_how(lesson.topic) in tab.words
    assert not FIGURES.search(tab.words)
    tab.do("details")
    assert all(
        (checklist_finding(n, lesson.stage) in tab.words) == lesson.checklist for n in (2, 4)
    )


def test_a_strategy_lesson_ends_by_putting_its_tip_to_the_test(user):
    tab = finish(Tab(LessonController, user, lesson="when-to-capture"))
    assert "The tip:" in tab.prompt + tab.aside and "times in 100" in tab.prompt + tab.aside
    assert "A real exception:" in tab.words


def test_a_wrong_answer_is_played_out_and_costs_a_star(user):
    tab = Tab(LessonController, user, lesson="captures", exercise=2)
    before = tab.board["text"]
    tab.do("answer:1")
    assert tab.do("next").board["events"][0]["hop"]
    assert (tab.tone, tab.choices[0]["label"]) == ("bad", "Try again")
    assert tab.do("next").board["text"] == before
    tab.do("answer:2").wait()
    assert user.learner.study.stars() == {"captures": {"passing-does-nothing": 2}}


def test_a_lesson_resumes_at_the_first_exercise_not_done(user):
    user.learner.study.earn("captures", course()["captures"].exercises[0].id, 3)
    assert Tab(LessonController, user, lesson="captures").subtitle.startswith("Exercise 2 of")
    assert Tab(CourseMap, user).blocks[0]["cards"][0]["title"] == "Captures"


@pytest.mark.parametrize("exercise", ["0", "99", "-1", "x", "٣", "9" * 5000])
def test_a_mangled_exercise_number_opens_the_lesson_anyway(user, exercise):
    tab = Tab(LessonController, user, lesson="captures", exercise=exercise)
    assert tab.address == "/?lesson=captures&exercise=1"


def test_the_rules_lead_into_a_first_game(user):
    last = [lesson for lesson in course().values() if lesson.chapter == "rules"][-1]
    tab = Tab(LessonController, user, lesson=last.id, exercise="end").do("start:easy")
    assert "start:easy" in tab.actions
    assert tab.controller.leaving_for == f"/play?game={user.learner.games.latest().id}"
    assert user.learner.games.latest().title == "Player v Easy"


def test_the_map_links_to_every_lesson(user):
    assert {f"go:/?lesson={name}" for name in course()} <= set(Tab(CourseMap, user).actions)


def test_the_reference_follows_the_rules_chosen(user):
    assert "no blocks" in Tab(Reference, user, rules="duel").words
    mangled = Tab(Reference, user, rules="dual")
    assert "no blocks" not in mangled.words and "'dual' is not a preset" in mangled.notice


def test_a_marked_square_is_not_lost_among_landing_frames(user):
    marked = LessonController(user, {"lesson": "moving", "exercise": "2"}).describe().scene
    plain = LessonController(user, {"lesson": "moving", "exercise": "3"}).describe().scene
    assert marked.squares and not marked.shows_landings
    assert plain.shows_landings


def test_a_lesson_that_compares_rules_names_classic_too(user):
    assert Tab(LessonController, user, lesson="walls").subtitle.endswith("Classic rules")
    assert "Classic" not in Tab(LessonController, user, lesson="moving").subtitle
    user.learner.change_settings(rules="british")  # whose board has no stars
    assert "Classic" in Tab(LessonController, user, lesson="safe-squares").subtitle


@pytest.mark.parametrize(
    ("name", "stage", "lit"), [("the-checklist", 1, "escape"), ("twelve-lines", 3, "stay-behind")]
)
def test_a_stages_list_is_on_screen_and_a_right_answer_lights_its_line(user, name, stage, lit):
    tab = Tab(LessonController, user, lesson=name, exercise=3)
    asked = tab.blocks_of("Method")[0]["lines"]
    names = [line_name(line) for line in (*lines_for(Rules(), stage), TIE_BREAK)]
    assert [(line["name"], line["look"]) for line in asked] == [(one, "") for one in names]
    answered = tab.do(right_action(tab.controller.run)).blocks_of("Method")[0]["lines"]
    assert [line["name"] for line in answered if line["look"]] == [line_name(LINES[lit])]


def test_an_exercise_remembers_its_wrong_answers_until_it_is_finished(user, database):
    def opened(**more):
        return Tab(LessonController, user, lesson="captures", exercise=2, **more)

    began = time.time()
    opened().do("answer:1")
    done = opened().do("answer:2").wait().address.partition("done=")[2]
    opened(done=done).do("next")  # a reload on the last answer earns nothing more
    assert user.learner.study.stars() == {"captures": {"passing-does-nothing": 2}}
    log = database.rows(
        "SELECT solved, at BETWEEN ? AND ? FROM exercise_attempts", began, time.time()
    )
    assert [tuple(row) for row in log] == [(0, 1), (1, 1)]
    opened().do("answer:2").wait()
    assert user.learner.study.stars() == {"captures": {"passing-does-nothing": 3}}


def test_the_totals_given_for_a_wrong_move_are_those_on_the_board(user):
    tab = Tab(LessonController, user, lesson="ahead-or-behind", exercise=3).do("move:3").wait()
    tokens = tab.controller.run.game.position.tokens
    yellow, red = (sum(max(step, 0) for step in tokens[c]) for c in ("yellow", "red"))
    assert f"{yellow} steps to {red}" in tab.prompt


@pytest.mark.parametrize("name", course())
def test_what_a_step_says_is_what_its_board_draws_and_a_move_against_the_method_is_flagged(name):
    standing = standings({})[name]
    for run in (run for exercise in course()[name].exercises for run in rehearse(exercise)):
        shown = Screen("")
        exercise_screen(shown, run, standing, 0)
        scene, text = shown.scene, f"{run.text} {getattr(run.step, 'otherwise', '')}"
        details = "".join(button.detail for button in shown.choices)
        assert scene.squares or not re.search("purple|marked", text), text
        assert scene.dangers or not re.search(r"shade|\brings?\b", text), text
        assert len(scene.numbered) > 50 or not re.search(r"\bsteps? \d|→", text + details), text
        assert (
            not set(scene.numbered) & set(scene.rules.star_steps)
            and "arrow keys" not in text + details
        )
        if run.step.do == "move":
            answered, picked = Screen(""), walk(run.game.position, run.step.die).move
            exercise_screen(answered, play_out(run, answers(run)[0][0]), standing, 0)
            is_said = re.search("is an exception|to try out a rule", repr(answered.blocks))
            assert bool(is_said) == (picked.origin not in run.step.right), text
