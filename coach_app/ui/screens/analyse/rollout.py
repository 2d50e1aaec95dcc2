"""Rolling out the two best moves, as a job that can take turns with others."""

from dataclasses import dataclass

import numpy as np

from coach_app.jobs.queue import Job, Work
from coach_app.ui.screens import parts
from coach_app.ui.screens.blocks import Block, Grid, Heading, Meter, Note
from ludo_core.coach.analysis import RankedMove
from ludo_core.game.position import Position
from ludo_core.wording.figures import points
from ludo_core.words import figure, joined, say, say_count, say_term

GAMES = 1_000  # for each move
_BATCH = 4
_SPREAD = 1.96  # standard errors that hold the truth 19 times in 20


@dataclass(frozen=True)
class Estimate:
    value: float
    margin: float

    @property
    def label(self) -> str:
        return joined([figure(self.value, ".1%"), figure(self.margin * 100, ".1f")], " ± ")


Estimates = tuple[Estimate, Estimate, Estimate]


def roll_out_pair(position: Position, die: int, pair: list[RankedMove]) -> Work[Estimates]:
    """Each move's win chance, and the first's lead. Both meet the same dice."""
    from ludo_core.engine.rollout import Rollout, roll_out

    afters, batches = [position.play(die, found.move) for found in pair], []
    for seed in range(GAMES // _BATCH):
        batches.append([roll_out(after, position.mover, _BATCH, seed).results for after in afters])
        yield (seed + 1) * _BATCH / GAMES
    one, other = (Rollout(np.concatenate(results)) for results in zip(*batches, strict=True))
    first, second, lead = (
        Estimate(rollout.chance, _SPREAD * rollout.standard_error)
        for rollout in (one, other, one - other)
    )
    return first, second, lead


def report(job: Job[Estimates], pair: list[RankedMove]) -> list[Block]:
    if not job.done.is_set():
        playing = say_count(
            "Playing {count:,} game after each of the two best moves…",
            "Playing {count:,} games after each of the two best moves…",
            GAMES,
        )
        return [Meter(playing, job.progress)]
    if job.result is None:
        return [Note(job.error, tone="bad")]
    *chances, lead = job.result
    rows = [
        (parts.move_label(found.number, found.move, found.position.rules), chance.label)
        for found, chance in zip(pair, chances, strict=True)
    ]
    gap = {"gap": points(abs(lead.value)), "margin": lead.margin * 100}
    said = say(
        "Token {token} comes out ahead by {gap}, give or take {margin:.1f}.",
        token=pair[lead.value < 0].number,
        **gap,
    )
    if abs(lead.value) <= lead.margin:
        said = say("Too close to call: the gap is {gap}, give or take {margin:.1f}.", **gap)
    basis = say_count(
        "{count:,} game each; ± holds 19 times in 20",
        "{count:,} games each; ± holds 19 times in 20",
        GAMES,
    )
    return [
        Heading(say_term("heading", "Rollout"), basis),
        Grid((say_term("column", "Token"), say("Win chance")), rows),
        Note(said, tone="coach"),
    ]
