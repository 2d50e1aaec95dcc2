"""What a visitor's long records may take: memory, and other people's time."""

import threading
import tracemalloc
import weakref
from contextlib import closing

import pytest

from coach_app.bench.app.sample_data import play_whole_game
from coach_app.jobs import queue
from coach_app.jobs.queue import JobQueue
from coach_app.jobs.reading import Reading
from coach_app.jobs.reviews import review_and_file
from coach_app.model.errors import StoreError, UnreadableGameError
from coach_app.services.context import UserContext
from coach_app.services.review import reviews, saved_games
from coach_app.store.database import Database
from coach_app.store.export import export_learner, import_learner
from coach_app.store.learners import Learners
from coach_app.store.records import replayed
from coach_app.store.replays import LONG_RECORD, Replays
from ludo_core.coach.choice import Choice
from tests.support.backups import exported
from tests.support.long_records import long_record

THROWS = 2_100


@pytest.fixture(scope="module")
def record():
    return long_record(THROWS)


def columns(number, record):
    return {"id": str(number), "record": record, "numbers": "", "numbering": ""}


def test_replays_keep_within_their_bytes_and_long_ones_push_out_no_usual_one(record):
    short = "".join(record.splitlines(keepends=True)[:200])
    assert len(short) < LONG_RECORD < len(record)
    replays, budget = Replays(300_000, 300_000), 300_000
    tracemalloc.start()
    for number in range(5):
        replays.keep(columns(number, short), replayed(short))
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert budget / 4 < held < budget
    replays, game = Replays(budget, 4_000_000), replayed(record)
    replays.keep(columns("usual", short), replayed(short))
    for number in range(24):
        replays.keep(columns(number, record), game)
    assert [n for n in range(24) if replays.get(columns(n, record))] == [22, 23]
    assert replays.get(columns("usual", short)) and not replays.get(columns("usual", short + "\n"))


def test_a_long_record_is_read_once_on_import_and_in_turn_whenever_it_is_read(record):
    turns, reading = [], Reading()

    def in_turn(owner, work):
        turns.append(owner)
        return reading.wait_for(owner, work)

    with closing(Database(in_turn=in_turn)) as database:
        user = UserContext(Learners(database, "Asha's").current(), None)
        saved_games.import_record(user, "players: red, yellow\nred 1 -")
        saved = saved_games.import_record(user, record)
        assert saved_games.find(user, saved.id) and turns == ["Asha's"]
        database.replays = Replays()
        assert len(saved_games.find(user, saved.id).game.throws) == THROWS and len(turns) == 2
        # These two are in a queue already, and must give way as they read.
        database.replays = Replays()
        assert len(list(export_learner(user.learner))) > THROWS
        assert len(list(import_learner(user.learners, exported(user.learner)))) > THROWS
        assert len(turns) == 2
        database.change("UPDATE games SET record = replace(record, 'red 6 Y', 'red 5 Y')")
        with pytest.raises(UnreadableGameError, match="Line"):
            saved_games.find(user, saved.id)


def test_one_visitors_reading_neither_holds_up_nor_crowds_out_anothers():
    reading, stop, begun = Reading(), threading.Event(), threading.Semaphore(0)

    def endless():
        while not stop.wait(0.001):
            yield 0.5

    def submitted():
        begun.release()
        return endless()

    threads = [threading.Thread(target=reading.wait_for, args=("greedy", submitted)) for _ in "ab"]
    try:
        for thread in threads:
            thread.start()
            assert begun.acquire(timeout=60)
        with pytest.raises(StoreError, match="Try again"):
            reading.wait_for("greedy", endless)
        assert reading.wait_for("other", lambda: result_of("read")) == "read"
    finally:
        stop.set()


def result_of(value):
    yield 1.0
    return value


def test_finished_jobs_are_kept_by_size_and_by_count():
    jobs, whole = JobQueue(kept=4, size_of=lambda size: size or 0), queue.KEPT_BYTES

    def kept_after(*sizes):
        done = []
        for size in sizes:
            done.append(jobs.submit("", object(), lambda size=size: result_of(size)))
            assert done[-1].done.wait(60) and done[-1].result == size
        return [job.key in jobs._finished for job in done]

    assert kept_after(*[1] * 5) == [False, True, True, True, True]
    assert kept_after(*[whole // 2] * 3, whole + 1) == [False, True, True, False]


def test_the_review_of_a_long_import_makes_way_for_the_next_and_is_let_go(
    user, record, monkeypatch
):
    stop, begun = threading.Event(), threading.Semaphore(0)

    def endless(database, saved):
        begun.release()
        while not stop.wait(0.001):
            yield 0.0

    monkeypatch.setattr("coach_app.jobs.reviews.review_and_file", endless)
    first, second = (saved_games.import_record(user, record) for _ in range(2))
    try:
        old, game = reviews.start(user, first), weakref.ref(first.game)
        assert begun.acquire(timeout=60)
        new = reviews.start(user, second)
        assert old.done.is_set() and "Try again" in old.error and not new.done.is_set()
        del old, first
        assert begun.acquire(timeout=60) and game() is None
    finally:
        stop.set()
    assert new.done.wait(60) and not new.error


def test_a_review_gives_way_after_every_few_choices_however_many_there_are(user, monkeypatch):
    saved, walked, usual = play_whole_game(user.learner, 1), [], Choice.walk

    def noted(choice, *stage):
        walked.append(choice)
        return usual(choice, *stage)

    monkeypatch.setattr(Choice, "walk", noted)
    counts = []
    for _ in review_and_file(user.learner.database, saved):
        counts.append(len(set(walked)))
        walked.clear()
    assert user.learner.study.report(saved.id).uses
    assert sum(counts) > 100 and max(counts) <= 6
