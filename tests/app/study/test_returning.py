"""The ladder, each principle's standing and the daily set."""

import shutil
import time
from dataclasses import replace

import pytest

from coach_app.bench.app.sample_data import play_whole_game, set_up_game
from coach_app.jobs.queue import Answer, run_to_end
from coach_app.jobs.reviews import review_and_file
from coach_app.model.study import Report, Score
from coach_app.services.review import reviews
from coach_app.services.study import daily, ladder, mastery, progress
from coach_app.services.study.mastery import Grasp
from coach_app.ui.screens.play.controller import PlayController
from coach_app.ui.screens.study.progress import Progress
from coach_app.ui.screens.study.puzzles import Puzzles
from lessons.path import lesson_for_line
from lessons.puzzle_choice import topic_of
from lessons.puzzles import shipped_puzzles
from ludo_core.method.lines import METHOD
from ludo_core.wording.checklist import line_name
from tests.support.backups import exported, imported
from tests.support.games import ROOT, at
from tests.support.tab import CAPTURE_ON_OFFER, Tab

FIXTURES = ROOT / "tests" / "fixtures"


def report(choices=None, **principles):
    scores = {name: Score(right=right, of=of) for name, (right, of) in principles.items()}
    whole = choices and Score(right=choices[0], of=choices[1])
    return Report(accuracy=0.5, loss_by_theme={}, choices=whole, principles=scores)


def finish(learner, level, *, won, helped=False, filed=None):
    for seed in range(50):
        saved = play_whole_game(learner, seed, level, "classic tokens=1")
        if (saved.game.places[0] == "red") == won:
            break
        learner.games.delete(saved.id)
    if helped:
        first = {"index": 0, "position": str(saved.game.start), "die": saved.game.throws[0].die}
        saved.record_help(replace(saved, die=1).help_so_far().model_copy(update=first))
        learner.games.save(saved)
    learner.study.file_report(saved.id, saved.revision, filed or report())
    return saved


def climbed(learner):
    found = ladder.ladder_of(learner.games.result_counts())
    return [rung.stars for rung in found.rungs], found.current.level


@pytest.mark.parametrize(
    ("level", "won", "helped", "choices", "stars"),
    [
        ("easy", True, False, None, [1, 0, 0, 0]),
        ("easy", True, True, (11, 20), [0, 0, 0, 0]),
        ("easy", False, True, (12, 20), [1, 0, 0, 0]),
        ("easy", False, False, (9, 9), [0, 0, 0, 0]),
        ("medium", False, False, (13, 20), [0, 0, 0, 0]),
        ("checklist", True, False, (16, 20), [0, 0, 2, 0]),
        ("random", True, False, (20, 20), [0, 0, 0, 0]),
    ],
)
def test_a_game_earns_a_star_for_an_unaided_win_and_one_for_good_choices(
    user, learners, level, won, helped, choices, stars
):
    saved = finish(user.learner, level, won=won, helped=helped, filed=report(choices))
    assert climbed(user.learner)[0] == stars
    assert climbed(imported(learners, exported(user.learner)))[0] == stars
    assert Tab(PlayController, user, game=saved.id).words.count("A star for winning!") == bool(
        won and any(stars)
    )


def test_a_beginner_who_is_warned_and_loses_still_climbs(user):
    for _ in range(3):
        assert climbed(user.learner)[1] == "easy"
        finish(user.learner, "easy", won=False, helped=True, filed=report((7, 10)))
    assert climbed(user.learner) == ([3, 0, 0, 0], "medium")
    assert "A star for good choices!" in Tab(PlayController, user).words


def test_a_level_beaten_in_version_1_stays_beaten(database, learners):
    database.path.parent.mkdir()
    shutil.copy(FIXTURES / "database-1.sqlite", database.path)
    stored = learners.current()
    for learner in (stored, imported(learners, (FIXTURES / "learner-1.json").read_bytes())):
        assert climbed(learner) == ([3, 0, 0, 0], "medium")
        assert climbed(imported(learners, exported(learner)))[1] == "medium"
        assert learner.settings.knows_rules


@pytest.mark.parametrize(
    ("actions", "right", "counted"),
    [
        (["move:2"], 1, True),
        (["move:1", "rethink", "move:2"], 0, True),
        (["hint", "move:2"], 0, False),
    ],
)
def test_the_report_counts_first_choices_by_principle(user, quick_table, actions, right, counted):
    saved = set_up_game(user.learner, at(CAPTURE_ON_OFFER, "quick"), die=2)
    Tab(PlayController, user).do(*actions)
    run_to_end(review_and_file(user.learner.database, user.learner.games.load(saved.id)))
    filed = user.learner.study.report(saved.id)
    assert filed.choices == Score(right=right, of=1)
    assert filed.lines == filed.principles == ({"capture": filed.choices} if counted else {})
    assert filed.faults == ({"broke-line": 1} if counted and not right else {})


def test_the_review_is_ready_before_principles_are_counted_and_a_cut_count_is_redone(user):
    saved = play_whole_game(user.learner, 2, rules="classic tokens=2")
    steps = review_and_file(user.learner.database, saved)
    next(step for step in steps if isinstance(step, Answer))
    steps.close()
    study = user.learner.study
    assert study.report(saved.id).choices.of and study.unreported() == [saved.id]
    assert reviews.start(user, saved).done.wait(60)
    assert study.report(saved.id).principles and study.unreported() == []


@pytest.mark.parametrize(
    ("games", "grasp"),
    [
        ([], Grasp.NOT_MET),
        ([(0, 2)], Grasp.JUST_MET),
        ([(1, 2), (1, 2)], Grasp.WEAK),
        ([(5, 5)], Grasp.IMPROVING),
        ([(0, 30), (4, 5), (5, 5)], Grasp.MASTERED),
        ([(30, 30), (2, 5), (2, 5)], Grasp.WEAK),
    ],
)
def test_a_line_is_judged_on_recent_choices_and_never_on_too_few(games, grasp):
    found = mastery.masteries([report(escape=score) for score in games], 1)
    assert next(one.grasp for one in found if one.line.id == "escape") is grasp


def test_progress_puts_the_weakest_known_line_first_and_links_each_to_its_lesson(user):
    older = report(capture=(9, 9), exposure=(2, 4), overtake=(1, 4))
    finish(user.learner, "easy", won=True, filed=older)
    tab = Tab(Progress, user)
    known, later = (block["skills"] for block in tab.blocks_of("Skills"))
    assert [skill["standing"] for skill in known[:3]] == ["Weak", "Mastered", "Not met yet"]
    assert (later[0]["name"], later[0]["standing"]) == ("Don't overtake", "Weak")
    assert daily.focus(user).id == "no-new-danger"
    assert {skill["name"]: skill["action"] for skill in known + later} == {
        line_name(line): f"go:/?lesson={lesson_for_line(line.id).id}" for line in METHOD
    }


def test_a_choice_counts_once_whichever_release_filed_it():
    older = report(escape=(1, 2))
    newer = report(escape=(3, 4)).model_copy(update={"lines": {"hide": Score(right=3, of=4)}})
    found = {one.line.id: one.score.of for one in mastery.masteries([older, newer], 3)}
    assert {line: of for line, of in found.items() if of} == {"escape": 2, "hide": 4}


def test_the_daily_set_is_due_mistakes_then_three_lines_and_then_it_ends(user, database):
    def add_mistakes(steps):
        for step in steps:
            user.learner.mistakes.add(at(f"red=Y,Y,{step},12 yellow=Y,Y,Y,40 turn=red"), 2)

    finish(user.learner, "easy", won=True, filed=report(capture=(3, 4), exposure=(1, 4)))
    add_mistakes(range(1, 8))
    tab = Tab(Puzzles, user)
    for number in range(1, 9):
        assert tab.subtitle.startswith(f"{number} of 8")
        assert (tab.title == "From one of your games") == (number <= daily.MOST_MISTAKES)
        assert tab.do("reveal").subtitle.startswith(f"{number} of 8")
        database.change("UPDATE mistakes SET due = 0")  # as they are ten minutes after a miss
        tab.do("next")
    tried = [name for name, _ in user.learner.study.attempts()]
    assert len(set(tried)) == 8
    lines = {topic_of(shipped_puzzles()[name]) for name in tried[5:]}
    assert len(lines) == 3 and "no-new-danger" in lines
    add_mistakes([9])
    assert tab.title == Tab(Puzzles, user).title == "Today's set is done"
    assert "8 moves" in tab.look().words and "go:/puzzles?own=1" in tab.actions
    figures = progress.figures(user)
    assert figures.next_step is not figures.today
    assert Tab(Puzzles, user, more=1).board

    database.change("UPDATE attempts SET at = ?", time.time() - 40 * 86_400)
    later = progress.figures(user)
    assert (later.today.size, later.today.tried) == (8, {})
    assert (later.ladder, later.masteries) == (figures.ladder, figures.masteries)


def test_a_newcomers_set_has_three_puzzles_and_then_progress_leads_to_a_lesson(user):
    tab = Tab(Puzzles, user)
    for number in (1, 2, 3):
        assert tab.subtitle.startswith(f"{number} of 3")
        tab.do("reveal", "next")
    assert tab.title == "That's all for today"
    tab = Tab(Progress, user)
    assert "All done" in str(tab.blocks_of("Cards"))
    assert "go:/?lesson=dont-overtake" in tab.words
