"""`ludo-coach train`."""

from pathlib import Path
from typing import Annotated
from zipfile import BadZipFile

import typer

from coach_app.cli.options import Seed, check_writable
from coach_app.cli.terminal import progress, say
from ludo_core.engine.seating import Seating
from ludo_core.game.errors import LudoError
from ludo_core.game.text import counted

SHIPPED_STEPS = {Seating.OPPOSITE: 40_000, Seating.GENERAL: 60_000}
SHIPPED_SEED = 1


def train(
    network: Annotated[
        Seating | None,
        typer.Option(help="Only this one: pair (two players opposite) or table (all the rest)."),
    ] = None,
    steps: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=10**9, help="By default, as many as the shipped weights had."
        ),
    ] = None,
    seed: Seed = SHIPPED_SEED,
    out: Annotated[
        Path, typer.Option(metavar="FOLDER", help="Where the weights and checkpoints go.")
    ] = Path(),
) -> None:
    """Train the networks by self-play. Run it again to carry on from the last checkpoint."""
    for seating in [network] if network else Seating:
        _train(seating, steps or SHIPPED_STEPS[seating], seed, out)


def _train(seating: Seating, steps: int, seed: int, folder: Path) -> None:
    from ludo_core.tools.training.trainer import Trainer

    check_writable(folder / f"{seating}.npz")
    try:
        trainer = Trainer(seating, steps, seed, folder)
    except LudoError:
        raise
    except (BadZipFile, EOFError, ValueError):
        raise LudoError(
            f"The {seating} checkpoint in {folder} is damaged. Delete it, or choose another folder."
        ) from None
    if trainer.step:
        say(f"Carrying on from step {trainer.step:,} of {steps:,}.")
    with progress(f"Training {seating}", steps) as report:
        path = trainer.run(lambda step, _miss: report(step))
    say(f"{path}: {counted(steps, 'step')}, {counted(trainer.games, 'game')}, seed {seed}.")
