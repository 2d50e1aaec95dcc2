import json
import re
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from itertools import count

from coach_app.bench.app.sample_data import play_whole_game
from coach_app.ui.screens.study.progress import Progress
from coach_app.ui.screens.study.puzzles import Puzzles
from coach_app.ui.screens.study.quiz import Quiz
from lessons.catalogue import course
from lessons.path import puzzles_for
from lessons.puzzle_choice import next_puzzle
from lessons.puzzles import shipped_puzzles
from ludo_core import analyse
from ludo_core.coach import analysis
from ludo_core.engine.evaluation import outcomes
from ludo_core.game.lineup import lineup_of, number_on
from tests.support.games import at
from tests.support.tab import CAPTURE_ON_OFFER, Tab

PERCENT = re.compile(r"%(?![0-9A-F]{2})")  # and no part of a picture's address


def test_a_solved_puzzle_gives_the_reason_and_counts_once(user):
    puzzle, tab = next_puzzle([], puzzles_for(None)), Tab(Puzzles, user)
    number = number_on(lineup_of(puzzle.position), puzzle.position.mover, puzzle.best)
    tab.do(f"move:{number}", f"move:{number}")
    assert analyse(puzzle.position, puzzle.die)[0].advice == tab.advice and "Yes" in tab.prompt
    assert user.learner.study.attempts() == [(puzzle.id, True)]
    tab.do("next", "reveal")
    assert [solved for _, solved in user.learner.study.attempts()] == [True, False]


def test_any_move_about_as_good_is_accepted(quick_table):
    position = at("red=51,52 yellow=Y,Y turn=red", "quick")
    ranked = analyse(position, 1)
    quiz = Quiz(position, 1, lineup_of(position), ranked)
    quiz.act("move", str(ranked[1].number))
    assert quiz.is_solved and quiz.at_first_try


def test_before_the_first_try_the_screen_is_the_same_whatever_the_answer(user, monkeypatch):
    def screens():
        tabs = (Tab(Puzzles, user, puzzle=puzzle.id, **more) for more in ({}, {"more": 1}))
        return [tab.shown | {"visit": "", "ticket": ""} for tab in tabs]

    puzzle = next(one for one in puzzles_for(None) if one.line == "capture")
    for voice in ("plain", "detailed"):
        user.learner.change_settings(voice=voice)
        before = screens()
        with monkeypatch.context() as patch:
            worst = analyse(puzzle.position, puzzle.die)[-1].move.origin
            other = replace(puzzle, best=worst, line="hunt", difficulty=5, fools_hard=True)
            patch.setitem(shipped_puzzles(), puzzle.id, other)
            patch.setattr(analysis, "outcomes", lambda *asked: outcomes(*asked)[::-1])
            assert screens() == before


def test_a_mistake_comes_back_sooner_when_it_is_missed_again(user, quick_table):
    mistakes, soon = user.learner.mistakes, datetime.now(UTC) + timedelta(minutes=11)
    mistakes.add(at(CAPTURE_ON_OFFER, "quick"), 2)
    tab = Tab(Puzzles, user)
    assert tab.title == "From one of your games"
    assert "10 minutes" in tab.do("move:1", "move:2").aside
    assert tab.do("next").title == "Today's puzzles"
    back = soon + mistakes.answer(mistakes.due(1, soon)[0], True, soon)
    # Days are the calendar's, so the next one may begin in under 24 hours.
    assert back.astimezone().date() > soon.astimezone().date()
    assert back.astimezone().time() == time()
    assert mistakes.answer(mistakes.due(1, back)[0], False, back) == timedelta(minutes=10)


def test_progress_is_helpful_when_empty(user):
    tab = Tab(Progress, user)
    assert tab.blocks_of("Cards")[0]["cards"][0]["action"] == f"go:/?lesson={next(iter(course()))}"
    assert {skill["standing"] for skill in tab.blocks_of("Skills")[0]["skills"]} == {"Not met yet"}
    assert not PERCENT.search(tab.words) and "too soon to say" in tab.do("details").words


def test_progress_reviews_finished_games_and_shows_what_they_say(user):
    games = [play_whole_game(user.learner, seed, rules="classic tokens=2") for seed in (1, 2)]
    tab = Tab(Progress, user).wait()
    assert not PERCENT.search(tab.words) and not tab.blocks_of("Graph")
    tab.do("details")
    won = sum(saved.game.places[0] == "red" for saved in games)
    assert f"won {won} of 2" in tab.words
    assert 0 < tab.blocks_of("Meter")[0]["share"] < 1
    assert tab.blocks_of("Cards")[0]["cards"][0]["action"] == "go:/puzzles"
    assert len(json.loads(tab.do("export").wait().download[1])["games"]) == 2


def test_after_the_course_the_next_step_is_a_stronger_opponent(user):
    def next_step():
        return Tab(Progress, user).blocks_of("Cards")[0]["cards"][0]["action"]

    learner = user.learner
    user.engine.ready.clear()  # so that no review makes puzzles, which would come first
    for lesson in course().values():
        for exercise in lesson.exercises:
            learner.study.earn(lesson.id, exercise.id, 1)
    wins = 0
    for seed in count():
        assert next_step() == "start:easy"
        wins += play_whole_game(learner, seed, rules="classic tokens=1").game.places[0] == "red"
        if wins == 3:
            break
    assert next_step() == "start:medium"


def test_a_puzzle_from_ones_own_game_is_counted_but_a_hint_is_no_first_try(user, quick_table):
    for position in (CAPTURE_ON_OFFER, "red=4,12 yellow=Y,40 turn=red"):
        user.learner.mistakes.add(at(position, "quick"), 2)
    tab = Tab(Puzzles, user, more=1).do("move:2")
    assert tab.log[0].startswith("Solved at the first try: 1 of 1.")
    assert tab.do("next", "nudge", "move:2").tone == "good"
    assert "Solved at the first try: 1 of 2." in Tab(Progress, user).do("details").words
