"""A bounded queue in which every visitor's work gets an equal share of one thread."""

import logging
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Generator, Hashable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import Any, Generic, TypeVar

from cachetools import FIFOCache

from coach_app.jobs.machine import Machine
from coach_app.jobs.precedence import has_company, let_clicks_pass
from coach_app.model import limits
from ludo_core.game.errors import LudoError
from ludo_core.words import say

Result = TypeVar("Result")


@dataclass(frozen=True)
class Answer:
    """Yielded by work that has its result, and still has more to do that nobody waits for."""

    result: Any


Work = Generator[float | Answer, None, Result]  # yields the share done, and returns the result

QUICK_WORK = 0.15  # seconds worth waiting for a job, to save showing a progress bar
KEPT_BYTES = 36_000_000
_MOST_LARGE = 2
_BUSY = say("The coach has a lot to work out just now. Try again shortly.")
_SLICE = 0.02  # seconds of one visitor's work before the next has a turn
# Seconds of it before other threads are let in, and for how long. With no real pause, this thread
# would take the interpreter back before another had woken.
_STRETCH, _PAUSE = 0.0005, 0.00002


class BusyError(LudoError):
    """The queue has no room just now."""


def run_to_end(steps: Work[Result], report: Callable[[float], None] = lambda _: None) -> Result:
    """Do the work at once and outside any queue, passing `report` each share done."""
    with closing(steps):
        while True:
            try:
                if not isinstance(step := next(steps), Answer):
                    report(step)
            except StopIteration as stop:
                result: Result = stop.value
                return result


class Job(Generic[Result]):
    def __init__(
        self,
        key: Hashable,
        steps: Work[Result],
        event: Callable[[], threading.Event],
        is_large: bool,
        is_replaceable: bool,
    ) -> None:
        self.key, self.is_large, self.is_replaceable = key, is_large, is_replaceable
        self.progress = 0.0
        self.rests_until = 0.0
        self.result: Result | None = None
        self.error = ""
        self.answered = event()  # by an `Answer`, or else when it is done
        self.done = event()
        self._steps = steps

    def advance(self) -> bool:
        """Work for one slice of time, and say whether the job has ended."""
        paused = time.monotonic()
        deadline, gives_way = paused + _SLICE, True
        try:
            while (now := time.monotonic()) < deadline:
                if now - paused > _STRETCH:
                    time.sleep(_PAUSE)  # so that the server can hear of a click
                    gives_way = gives_way and let_clicks_pass(_SLICE)
                    paused = time.monotonic()
                    deadline += paused - now
                if isinstance(step := next(self._steps), Answer):
                    self.result = step.result
                    self.answered.set()
                else:
                    self.progress = step
            return False
        except StopIteration as stop:
            self.result = stop.value
        except LudoError as error:
            self.error = error.message
        except Exception:
            logging.getLogger(__name__).exception("A background job failed")
            self.error = say("Something went wrong while working this out.")
        return True


class JobQueue:
    def __init__(
        self,
        each: int = 3,
        total: int = 60,
        kept: int = 12,
        size_of: Callable[[Any], float] = lambda _: 0,
        rations_all: bool = False,
        machine: Machine | None = None,
    ) -> None:
        """Finished jobs are kept up to a count, and up to `KEPT_BYTES` of results by `size_of`.

        Work on long records holds up clicks however often it gives way. So while others are there,
        a large job has only a browser's share of the time, and so has any if `rations_all`.
        """
        self._each, self._total, self._rations_all = each, total, rations_all
        self._size_of, self._least_size = size_of, KEPT_BYTES / kept if kept else inf
        self._waiting: OrderedDict[str, list[Job[Any]]] = OrderedDict()
        self._finished: FIFOCache[Hashable, Job[Any]] = FIFOCache(KEPT_BYTES, self._size)
        self._lock, self._machine = threading.Lock(), machine or Machine()

    def submit(
        self,
        owner: str,
        key: Hashable,
        work: Callable[[], Work[Result]],
        is_large: bool = False,
        is_replaceable: bool = False,
    ) -> Job[Result]:
        """The job with this key, started if it is not waiting or lately finished.

        A large one holds tens of megabytes, so an owner may have only one of those. One that
        `is_replaceable` is given up when its owner asks for another such.
        """
        with self._lock:
            waiting = {job.key: job for jobs in self._waiting.values() for job in jobs}
            if known := waiting.get(key) or self._finished.get(key):
                return known
            own = self._waiting.get(owner, [])
            replaced = [job for job in own if job.is_replaceable and is_replaceable]
            large = {job for job in waiting.values() if job.is_large and is_large} - {*replaced}
            has_room = len(large) < _MOST_LARGE and large.isdisjoint(own)
            if len(own) >= self._each or len(waiting) >= self._total or not has_room:
                raise BusyError(_BUSY)
            event = partial(self._machine.event, self._take_turn)
            job = Job(key, work(), event, is_large, is_replaceable)
            self._waiting.setdefault(owner, []).append(job)
            for old in replaced:
                old.error = _BUSY
                self._end(owner, old)
            if not waiting:
                self._machine.start(self._take_turn)
            return job

    def is_waiting(self, key: Hashable) -> bool:
        with self._lock:
            return any(job.key == key for jobs in self._waiting.values() for job in jobs)

    def forget(self, job: Job[Any]) -> None:
        """Let a finished job be run afresh."""
        with self._lock:
            self._finished.pop(job.key, None)

    def _size(self, job: Job[Any]) -> float:
        return max(self._size_of(job.result), self._least_size)

    def _take_turn(self) -> bool:
        with self._lock:
            owner, jobs = next(iter(self._waiting.items()))
            self._waiting.move_to_end(owner)
            rested = [job for job in jobs if job.rests_until <= time.monotonic()]
        if not rested:
            time.sleep(_SLICE / 4)
            return True
        job = rested[-1]  # the newest is the one that its owner is looking at
        began = time.thread_time()
        if not job.advance():
            if (job.is_large or self._rations_all) and has_company(owner):
                worked = time.thread_time() - began
                job.rests_until = time.monotonic() + worked / limits.SHARE_OF_TIME
            return True
        with self._lock:
            if not job.done.is_set():  # or it has just been replaced
                if self._size(job) <= KEPT_BYTES:
                    self._finished[job.key] = job
                self._end(owner, job)
            return bool(self._waiting)

    def _end(self, owner: str, job: Job[Any]) -> None:
        self._waiting[owner].remove(job)
        if not self._waiting[owner]:
            del self._waiting[owner]
        job.answered.set()
        job.done.set()
