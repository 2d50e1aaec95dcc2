"""Background work with no thread to do it: it is done between clicks, and while one waits."""

import threading
import time
from math import inf

from coach_app.jobs.machine import Machine, Turn


class OneThread(Machine):
    can_solve = False

    def __init__(self) -> None:
        self._busy: list[Turn] = []

    def start(self, turn: Turn) -> None:
        self._busy.append(turn)

    def event(self, turn: Turn) -> threading.Event:
        return _WorkedFor(self, turn)

    def take_turn(self, wanted: Turn | None = None) -> bool:
        """Of that queue, or else of the one that has waited longest. False if it has no work."""
        turn = next((one for one in self._busy if wanted in (one, None)), None)
        if turn is None:
            return False
        self._busy.remove(turn)
        if turn():
            self._busy.append(turn)
        return True


class _WorkedFor(threading.Event):
    def __init__(self, machine: OneThread, turn: Turn) -> None:
        super().__init__()
        self._machine, self._turn = machine, turn

    def wait(self, timeout: float | None = None) -> bool:
        deadline = time.monotonic() + (inf if timeout is None else timeout)
        while not self.is_set() and time.monotonic() < deadline:
            if not self._machine.take_turn(self._turn):
                break
        return self.is_set()
