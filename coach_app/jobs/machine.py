"""How background work is run. A computer has threads and processes; `site/` has neither."""

import threading
from collections.abc import Callable

from coach_app.jobs.precedence import Awaited

Turn = Callable[[], bool]  # does a little of one queue's work, and says whether any is left


class Machine:
    can_solve = True  # a solution is built by a process of its own

    def start(self, turn: Turn) -> None:
        """Have turns taken until no work is left."""
        threading.Thread(target=_take_all, args=(turn,), name="jobs", daemon=True).start()

    def event(self, turn: Turn) -> threading.Event:
        """One that those turns will set."""
        return Awaited()


def _take_all(turn: Turn) -> None:
    while turn():
        pass
