"""Reading long records in turn, so that however many are asked for they share one thread."""

from collections.abc import Callable
from typing import Any

from coach_app.jobs.machine import Machine
from coach_app.jobs.queue import BusyError, JobQueue
from coach_app.model.errors import StoreError
from coach_app.store.database import Steps
from ludo_core.words import say

_Work = Callable[[], Steps[Any]]


class Reading:
    def __init__(self, machine: Machine | None = None) -> None:
        # Of its own, since work in another queue may wait for it. Each holds up to 40 MB meanwhile.
        self._queue = JobQueue(each=2, total=6, kept=0, rations_all=True, machine=machine)

    def wait_for(self, owner: str, work: _Work) -> Any:
        """The work's result, or its error."""
        try:
            job = self._queue.submit(owner, object(), lambda: _caught(work))
        except BusyError:
            raise StoreError(say("Many long games are being read. Try again shortly.")) from None
        job.done.wait()
        if isinstance(job.result, Exception):
            raise job.result
        return job.result


def _caught(work: _Work) -> Steps[Any]:
    try:
        return (yield from work())
    except Exception as error:
        return error
