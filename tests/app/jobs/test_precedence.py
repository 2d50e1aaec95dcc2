import threading

import pytest

from coach_app.jobs import precedence
from coach_app.jobs.precedence import Awaited, answering_a_click, let_clicks_pass, note_served
from coach_app.jobs.queue import JobQueue


def test_work_gives_way_to_a_click_unless_the_click_is_waiting_for_it():
    done, passed = Awaited(), []

    def work():
        passed.append(let_clicks_pass(30))
        done.set()

    with answering_a_click():
        assert not let_clicks_pass(0)
        threading.Thread(target=work).start()
        assert done.wait(60) and passed == [True]
        assert not let_clicks_pass(0)
    assert let_clicks_pass(0)


@pytest.mark.parametrize(
    ("served", "is_large", "rations_all", "rests"),
    [
        ("another", True, False, True),
        ("another", False, True, True),
        ("another", False, False, False),
        ("its owner", True, True, False),
    ],
)
def test_work_on_long_records_rests_only_while_others_are_there(
    monkeypatch, served, is_large, rations_all, rests
):
    def work():
        for _ in range(3):
            yield float(threading.Event().wait(0.03))  # longer than a slice

    monkeypatch.setattr(precedence, "_served", {})
    note_served("a browser", served)
    job = JobQueue(rations_all=rations_all).submit("its owner", "key", work, is_large)
    assert job.done.wait(60) and not job.error
    assert bool(job.rests_until) == rests
