"""Compiling and solving, in a process of their own so that the server stays quick and small."""

import threading
from contextlib import suppress

from coach_app.jobs.child_process import Report, run_in_child
from coach_app.jobs.queue import Work
from ludo_core.engine.evaluation import outcomes
from ludo_core.engine.solutions import Solution
from ludo_core.game.board import Colour
from ludo_core.game.lineup import lineup_of
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.tactics.risk import capture_risk


def load_engine() -> None:
    """Call each compiled function that the app uses, which compiles it or loads it from disk."""
    from ludo_core.engine.playouts import capture_swings, play_out
    from ludo_core.engine.rollout import roll_out

    position = Position.start(Rules(), ["red", "yellow"])
    outcomes(position, 6, tables=False)
    roll_out(position, Colour.RED, 2)
    play_out(position, lineup_of(position), Colour.RED, 1, 0, range(1))
    capture_swings(position, lineup_of(position), Colour.RED)
    two_rivals = Position.parse("red=Y,Y,Y,30 green=Y,Y,Y,9 yellow=Y,Y,Y,1 turn=red")
    capture_risk(two_rivals, "red", 30, compiled=True)


class _NotOnDiskError(Exception):
    pass


def load_engine_from_disk() -> bool:
    """As `load_engine`, but it gives up, and says so, where that would begin to compile."""
    from numba.core import event

    own = threading.current_thread()

    class Refusal(event.RecordingListener):  # type: ignore[misc]
        def on_start(self, _: object) -> None:
            if threading.current_thread() is own:
                raise _NotOnDiskError

    with suppress(_NotOnDiskError), event.install_listener("numba:compile", Refusal()):
        load_engine()
        return True
    return False


def compile_engine() -> Work[None]:
    return run_in_child("Compiling the engine", _compile)


def solve(solution: Solution) -> Work[None]:
    return run_in_child(f"Solving {solution.rules}", solution.build)


def _compile(_: Report) -> None:
    load_engine()
