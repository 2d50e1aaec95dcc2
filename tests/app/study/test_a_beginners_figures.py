"""What a beginner is told on one page agrees with what they have done and read on another."""

import re

import pytest

from coach_app.bench.app.sample_data import play_whole_game, set_up_game
from coach_app.model.help import ARROW, Help
from coach_app.model.study import Report, Score
from coach_app.services.play import new_games
from coach_app.services.study import learning
from coach_app.ui.screens.play.controller import PlayController
from coach_app.ui.screens.review.controller import ReviewController
from coach_app.ui.screens.review.game_list import GameList
from coach_app.ui.screens.study.course_map import CourseMap
from coach_app.ui.screens.study.progress import Progress
from lessons.catalogue import course
from lessons.first_game import FIRST_GAME, WON
from lessons.runner import ExerciseRun
from ludo_core import Colour
from ludo_core.coach.rules_met import Rule
from tests.support.games import at
from tests.support.tab import CAPTURE_ON_OFFER, Tab, seed_that_throws


@pytest.mark.parametrize("is_hinted", [False, True])
def test_the_verdict_counts_each_slip_that_is_tried_again(user, quick_table, is_hinted):
    start = at(CAPTURE_ON_OFFER, "quick")
    saved = set_up_game(user.learner, start, die=2)
    saved.game.play_from(2, 3, 1)
    saved.die = None
    if is_hinted:
        saved.record_help(Help(index=0, position=str(start), die=2).after_hint(ARROW))
    user.learner.games.save(saved)
    tab = Tab(ReviewController, user, game=saved.id).wait()
    told = re.search(r'"text": "([^"]+)", "lead": "Your slips:', tab.words)[1]
    kind = "Slipped after a hint" if is_hinted else "Broke a line of your checklist"
    assert told == f"{kind}: 1" and "Slip 1 of 1" in tab.do("view:retry").words


@pytest.mark.parametrize(("choices", "is_named"), [(2, False), (3, True)])
def test_no_line_is_called_the_weakest_while_it_is_too_soon_to_say(user, choices, is_named):
    saved = play_whole_game(user.learner, 1, rules="classic tokens=1")
    filed = Report(accuracy=0.5, loss_by_theme={}, lines={"escape": Score(right=0, of=choices)})
    user.learner.study.file_report(saved.id, saved.revision, filed)
    words = Tab(Progress, user).words
    assert ("weakest line" in words, "Too soon to say" in words) == (is_named, not is_named)


def test_a_rule_is_not_new_once_its_lesson_is_finished(user):
    assert set(learning.RULES_TAUGHT) <= set(course())
    for exercise in course()["safe-squares"].exercises:
        assert Rule.STAR not in user.learner.settings.rules_met
        learning.Sitting(user, "safe-squares", exercise.id).finish(user, ExerciseRun(exercise))
    assert set(user.learner.settings.rules_met) == {Rule.STAR, Rule.SAFE_START}
    set_up_game(user.learner, at("red=Y,Y,Y,5 yellow=Y,Y,Y,Y turn=red"), seed=seed_that_throws(3))
    assert "New rule" not in Tab(PlayController, user).do("throw").words


def test_the_short_game_explains_its_start_and_keeps_its_name(user):
    user.learner.change_settings(began_as="beginner", coach="off")
    saved = new_games.current(user)
    if saved.game.position.mover != Colour.RED:
        saved.game.play_from(1, 0)
        user.learner.games.save(saved)
    assert "began out of the yard" in Tab(PlayController, user).words
    saved.game.play_from(1, 0)
    user.learner.games.save(saved)
    assert "A short game" in Tab(GameList, user).words
    assert Tab(ReviewController, user, game=saved.id).wait().subtitle == "A short game"


def test_the_count_of_lessons_tells_of_the_first_game(user):
    assert "First game done" not in Tab(CourseMap, user).words
    user.learner.study.earn(FIRST_GAME, WON, 3)
    assert "First game done · 0 of 6 lessons" in Tab(CourseMap, user).words


def test_no_stack_hides_a_star_where_the_question_is_which_square_is_safe():
    position = ExerciseRun(course()["safe-squares"].exercises[-1]).game.position
    yellow = {(step + 26) % 52 for step in position.steps(Colour.YELLOW) if step >= 0}
    assert not yellow.intersection(position.steps(Colour.RED))
