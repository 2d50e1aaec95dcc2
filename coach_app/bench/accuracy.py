"""How near the engine's numbers are to the truth."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from random import Random
from statistics import fmean, stdev

from coach_app.bench import samples
from coach_app.bench.figure import Figure, under
from ludo_core.engine.evaluation import outcomes, win_chances
from ludo_core.engine.rollout import roll_out
from ludo_core.game.game import Game
from ludo_core.game.position import Position
from ludo_core.game.rules import PRESETS, Rules


def estimate_loss(position: Position, die: int) -> float:
    """What the move chosen without tables gives away, by the table."""
    chosen, exact = outcomes(position, die, tables=False)[0].move, outcomes(position, die)
    return exact[0].win_chance - next(o.win_chance for o in exact if o.move == chosen)


def table_loss(quick: bool) -> Iterator[Figure]:
    """Choices from games of `master` and `hard`, made with tables off and judged by the table."""
    for rules in map(Rules.parse, ("quick", "quick goal=first_home")):
        choices = islice(samples.choices("loss", rules, 2), 5_000 if quick else 50_000)
        losses = [100 * estimate_loss(position, die) for position, die in choices]
        note = f"{len(losses):,} choices, the worst {max(losses):.2f} points"
        what = f"mean loss a choice without tables, {rules}"
        yield under(what, fmean(losses), 0.02, "points", note)


def chance_error(preset: str, players: int, positions: int, games: int, limit: float) -> Figure:
    def error_and_noise(seed: int, game: Game) -> tuple[float, float]:
        position = Random(seed).choice(game.positions[:-1])
        rollout = roll_out(position, position.mover, games, seed)
        shown = win_chances(position)[position.mover]
        return 100 * abs(shown - rollout.chance), 100 * rollout.standard_error

    sampled = samples.games("chances", PRESETS[preset], players)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        errors, noise = zip(*pool.map(error_and_noise, range(positions), sampled), strict=True)
    beyond_noise = max(fmean(e**2 - n**2 for e, n in zip(errors, noise, strict=True)), 0) ** 0.5
    note = (
        f"{positions} positions, {games:,} games each, "
        f"standard error {stdev(errors) / positions**0.5:.2f}; "
        f"the rollouts' own standard error averages {fmean(noise):.2f} points, "
        f"and without it the root mean square error is {beyond_noise:.2f}"
    )
    what = f"mean error of shown chances against rollouts, {preset}, {players} players"
    return under(what, fmean(errors), limit, "points", note)


def shown_chances(quick: bool) -> Iterator[Figure]:
    """A position from each of many games of `master` and `hard`, rolled out by the network."""
    positions, games = (40, 400) if quick else (200, 1_000)
    yield chance_error("duel", 2, positions, games, 0.6)


def british_chances(quick: bool) -> Iterator[Figure]:
    """As [chances](#chances). The rollouts' own noise is part of the error."""
    yield _preset_error("british", 2, 600, quick)
    yield _preset_error("british", 4, 1_400, quick)


def sprint_chances(quick: bool) -> Iterator[Figure]:
    """As [chances](#chances). The rollouts' own noise is part of the error."""
    yield _preset_error("sprint", 2, 600, quick)
    yield _preset_error("sprint", 4, 600, quick)


def teams_chances(quick: bool) -> Iterator[Figure]:
    """As [chances](#chances). The rollouts' own noise is part of the error."""
    yield _preset_error("teams", 4, 1_000, quick)


def _preset_error(preset: str, players: int, games: int, quick: bool) -> Figure:
    return chance_error(preset, players, *((40, games // 3) if quick else (150, games)), 0.8)
