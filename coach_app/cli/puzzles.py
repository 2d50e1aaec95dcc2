"""`ludo-coach puzzles`."""

from pathlib import Path
from typing import Annotated

import typer

from coach_app.cli.options import OutFile, Seed, check_writable
from coach_app.cli.terminal import progress, say
from ludo_core.game.text import counted

SHIPPED_COUNT = 320


def puzzles(
    count: Annotated[
        int, typer.Option(metavar="N", min=1, max=2_000, help="How many to find.")
    ] = SHIPPED_COUNT,
    seed: Seed = 1,
    out: OutFile = Path("puzzles.json"),
    retag: Annotated[
        bool, typer.Option("--retag", help="Keep the shipped questions, and file them afresh.")
    ] = False,
) -> None:
    """Find puzzles in self-play. Each is confirmed by a table or by rollouts."""
    from lessons.tools.puzzles import retag_puzzles, write_puzzles

    check_writable(out)
    if retag:
        with progress("Filing puzzles", SHIPPED_COUNT) as report:
            count = retag_puzzles(out, report)
        say(f"{out}: {counted(count, 'puzzle')}, filed afresh.")
        return
    with progress("Finding puzzles", count) as report:
        write_puzzles(out, count, seed, report)
    say(f"{out}: {counted(count, 'puzzle')}, seed {seed}.")
