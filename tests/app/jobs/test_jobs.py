import threading
import time
from contextlib import suppress

import numba
import pytest

from coach_app.jobs import engine_process, engine_service
from coach_app.jobs.engine_service import WARMING_UP, EngineService
from coach_app.jobs.queue import BusyError, JobQueue
from ludo_core import LudoError, Rules
from ludo_core.engine.evaluation import is_exact
from tests.core.engine.test_solver import assert_is_solved
from tests.support.games import at


def until(stop):
    while not stop.wait(0.001):
        yield 0.5


def at_once(result):
    yield 1.0
    if isinstance(result, Exception):
        raise result
    return result


def test_one_visitors_long_work_neither_stalls_nor_crowds_out_another():
    queue, stop = JobQueue(each=2), threading.Event()
    try:
        for key in range(2):
            queue.submit("greedy", key, lambda: until(stop))
        with pytest.raises(BusyError):
            queue.submit("greedy", 2, lambda: until(stop))
        job = queue.submit("other", 3, lambda: at_once("done"))
        assert job.done.wait(60) and job.result == "done"
    finally:
        stop.set()


def test_a_job_that_fails_says_so_and_the_queue_goes_on():
    queue = JobQueue()
    faults = [LudoError("No good."), ZeroDivisionError("private")]
    jobs = [queue.submit("", str(fault), lambda f=fault: at_once(f)) for fault in faults]
    assert all(job.done.wait(60) for job in jobs)
    assert jobs[0].error == "No good." and "private" not in jobs[1].error
    assert queue.submit("", "No good.", None) is jobs[0]


def test_a_table_is_solved_in_the_background_on_first_need():
    engine, position = EngineService(), at("red=Y,3,56,56 yellow=9,20,56,56 turn=red", "duel")
    assert engine.status("", position) == WARMING_UP
    engine.ready.set()
    assert "Solving" in engine.status("", position) and not is_exact(position)
    while engine.status("", position):
        time.sleep(0.05)
    assert is_exact(position)
    assert_is_solved(Rules.parse("duel tokens=2"), opening=0.51057)


def test_an_owner_has_one_large_job_at_a_time_and_the_server_few():
    queue, stop = JobQueue(), threading.Event()

    def work():
        while not stop.wait(0.001):
            yield 0.0

    def is_taken(owner, key, is_large=True):
        with suppress(BusyError):
            return bool(queue.submit(owner, key, work, is_large))
        return False

    asked = [("a", 1), ("a", 2), ("a", 3, False), ("b", 4), ("c", 5)]
    taken = [is_taken(*job) for job in asked]
    stop.set()
    assert taken == [True, False, True, True, False]


def test_warming_up_needs_a_child_only_where_there_is_something_to_compile(
    compiled_engine, monkeypatch
):
    children, engine = [], EngineService()
    monkeypatch.setattr(engine_service, "compile_engine", lambda: children.append(1) or ())
    engine.warm_up()
    assert engine.ready.is_set() and not children

    fresh = numba.njit(lambda: 1)
    monkeypatch.setattr(engine_process, "load_engine", fresh)
    assert not engine_process.load_engine_from_disk() and not fresh.signatures
    engine.warm_up()
    assert children == [1] and fresh() == 1
