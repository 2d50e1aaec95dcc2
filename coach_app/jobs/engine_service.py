"""The server's one engine, and the queues of work that wait for it."""

import threading
from contextlib import suppress
from math import inf

from coach_app.jobs.engine_process import compile_engine, load_engine, load_engine_from_disk, solve
from coach_app.jobs.machine import Machine
from coach_app.jobs.queue import BusyError, JobQueue
from coach_app.store.export_format import Export
from ludo_core.coach.review import Review
from ludo_core.engine.solutions import Solution
from ludo_core.game.errors import LudoError
from ludo_core.game.position import Position
from ludo_core.words import say

WARMING_UP = say("The coach is warming up. The first time, this takes up to a minute.")
FAILED = say("The coach could not start. Close Ludo Coach and start it again.")
_REVIEWED_THROW_BYTES = 5_000


def _size_of(result: object) -> float:
    """An export is never asked for again, so only the page that waits for it keeps it."""
    if isinstance(result, Review):
        return _REVIEWED_THROW_BYTES * len(result.throws)
    return inf if isinstance(result, Export) else 0


class EngineService:
    def __init__(self, machine: Machine | None = None) -> None:
        machine = machine or Machine()
        self.can_solve = machine.can_solve
        self.ready = threading.Event()  # until it is set, asking the engine would stall a page
        self.has_failed = False
        self.thinking = JobQueue(size_of=_size_of, machine=machine)
        # Of its own, so that no review delays a hint.
        self.explaining = JobQueue(each=6, total=120, machine=machine)
        self.solving = JobQueue(each=1, total=4)

    def warm_up(self) -> None:
        """Load the engine, having first compiled it elsewhere if that is needed."""
        try:
            if not load_engine_from_disk():
                with suppress(LudoError, OSError):  # loading then compiles it here, or fails aloud
                    list(compile_engine())
                load_engine()
        except Exception:
            self.has_failed = True
            raise
        self.ready.set()

    def status(self, owner: str, position: Position) -> str:
        """What the coach is waiting for, if anything. Asking starts the solution that is needed."""
        if not self.ready.is_set():
            return FAILED if self.has_failed else WARMING_UP
        solution = Solution.covering(position) if self.can_solve else None
        if solution is None or solution.load() is not None:
            return ""
        try:
            job = self.solving.submit(owner, solution, lambda: solve(solution))
        except BusyError:
            return say("Waiting to solve this game exactly. Until then, chances are estimates.")
        if job.error:
            return ""  # the terminal has been told why, and estimates serve
        if job.done.is_set():
            self.solving.forget(job)  # its file has since been damaged or removed
        return say(
            "Solving this game exactly: {share:.0%}. Until then, chances are estimates.",
            share=job.progress,
        )
