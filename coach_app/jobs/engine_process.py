"""Compiling and solving, in a process of their own so that the server stays quick and small."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from coach_app.jobs.queue import Steps
from ludo_core.engine.evaluation import outcomes
from ludo_core.engine.tables import Table
from ludo_core.game.board import Colour
from ludo_core.game.errors import LudoError
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.tactics.risk import capture_risk

_PACKAGES = str(Path(__file__).parents[2])


def exercise_engine() -> None:
    """Call each compiled function that the app uses, which compiles it or loads it from disk."""
    from ludo_core.engine.rollout import roll_out

    position = Position.start(Rules(), ["red", "yellow"])
    outcomes(position, 6, tables=False)
    roll_out(position, Colour.RED, 2)
    capture_risk(Position.parse("red=Y,Y,Y,30 green=Y,Y,Y,9 yellow=Y,Y,Y,1 turn=red"), "red", 30)


def compile_engine() -> Steps[None]:
    return _run()


def solve_table(table: Table) -> Steps[None]:
    return _run(str(table.rules), "opposite" if table.opposite else "neighbours")


def _run(*arguments: str) -> Steps[None]:
    # -P keeps the folder that the app was started in from supplying modules.
    code = f"import sys; sys.path.append({_PACKAGES!r}); from {__name__} import main; main()"
    with subprocess.Popen(
        [sys.executable, "-P", "-c", code, *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as process:
        yield from map(float, process.stdout or ())
    if process.returncode:
        raise LudoError("The work could not be finished or saved.")


def main() -> None:
    with suppress(AttributeError, OSError):
        os.nice(5)
    if len(sys.argv) == 1:
        exercise_engine()
    else:
        table = Table(Rules.parse(sys.argv[1]), sys.argv[2] == "opposite")
        table.build(lambda share: print(share, flush=True))
