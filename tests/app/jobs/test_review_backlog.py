"""Every game with a result is reviewed, with nobody looking."""

import time

from coach_app.bench.app.sample_data import play_whole_game, set_up_game
from coach_app.jobs import reviews
from coach_app.jobs.review_backlog import ReviewBacklog
from coach_app.model.saved_game import SavedGame
from coach_app.model.study import Report
from coach_app.store.database import Database
from coach_app.store.study import awaiting_review
from tests.support.games import at

SHORT = "classic tokens=1"


def test_reviews_that_a_restart_cut_off_are_done_in_turn(user, person, database):
    asha, ben = person("Asha").learner, person("Ben").learner
    games = [play_whole_game(who, seed, rules=SHORT) for seed, who in enumerate([asha] * 4 + [ben])]
    partial = Report(accuracy=None, loss_by_theme={}, is_partial=True)
    ben.study.file_report(games[4].id, games[4].revision, partial)
    database.change("UPDATE games SET record = 'damaged' WHERE id = ?", games[3].id)
    database.close()
    backlog = ReviewBacklog(restarted := Database(), user.engine)
    assert [backlog.take_turns() for _ in range(4)] == [2, 1, 1, 0]
    assert (asha.study.unreported(), ben.study.unreported()) == ([games[3].id], [])
    assert [row["learner"] for row in awaiting_review(restarted)] == [asha.id]
    restarted.close()


def test_a_game_that_is_played_on_for_places_waits_until_it_is_left(user, database, monkeypatch):
    saved = set_up_game(user.learner, at("red=55 green=3 yellow=9 turn=red", SHORT))
    saved.game.play_from(1, 55)
    user.learner.games.save(saved)
    assert ReviewBacklog(database, user.engine).take_turns() == 0
    monkeypatch.setattr(time, "time", lambda: saved.updated + 61)
    assert ReviewBacklog(database, user.engine).take_turns() == 1
    assert user.learner.study.report(saved.id)


def test_a_review_that_fails_stays_queued_and_holds_up_no_other(user, database, monkeypatch):
    sound, faulty = (play_whole_game(user.learner, seed, rules=SHORT) for seed in (1, 2))
    usual = reviews.review_and_file
    with monkeypatch.context() as patch:
        failing = (1 / zero for zero in [0])
        patch.setattr(
            reviews,
            "review_and_file",
            lambda database, saved: usual(database, saved) if saved.id == sound.id else failing,
        )
        backlog = ReviewBacklog(database, user.engine)
        assert [backlog.take_turns() for _ in range(3)] == [1, 1, 0]
    assert user.learner.study.unreported() == [faulty.id]
    ReviewBacklog(database, user.engine).take_turns()
    assert not awaiting_review(database)


def test_a_long_game_is_its_owners_large_job_and_is_not_waited_for(user, person, monkeypatch):
    asha = person("Asha").learner
    short, long = (play_whole_game(asha, seed, rules=SHORT) for seed in (1, 2))
    monkeypatch.setattr(SavedGame, "is_long", property(lambda saved: saved.id == long.id))
    submit, large = user.engine.thinking.submit, []

    def never_do_large_jobs(owner, key, work, is_large, _):
        return large.append((owner, key[0])) if is_large else submit(owner, key, work)

    monkeypatch.setattr(user.engine.thinking, "submit", never_do_large_jobs)
    backlog = ReviewBacklog(asha.database, user.engine)
    assert [backlog.take_turns() for _ in range(3)] == [0, 1, 0]
    assert large == [(asha.owner, long.id)] and asha.study.report(short.id)
