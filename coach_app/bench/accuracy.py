"""How near the engine's numbers are to the truth, and how often the coach can say why."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import fmean

from coach_app.bench import samples
from coach_app.bench.figure import Figure, at_least, under
from ludo_core import analyse
from ludo_core.coach.analysis import RankedMove
from ludo_core.coach.grades import INACCURACY, MISTAKE
from ludo_core.coach.look_ahead import COACHS_DICE, LookAhead
from ludo_core.engine.evaluation import outcomes, win_chances
from ludo_core.engine.rollout import roll_out
from ludo_core.game.position import Position
from ludo_core.game.rules import PRESETS

_OTHER_DICE = COACHS_DICE + 1
_CHECKING_BATCHES = 20
_BORNE_OUT = 1.64  # standard errors, which chance alone gives once in twenty


def estimate_loss(position: Position, die: int) -> float:
    """What the move chosen without tables gives away, by the table."""
    chosen, exact = outcomes(position, die, tables=False)[0].move, outcomes(position, die)
    return exact[0].win_chance - next(o.win_chance for o in exact if o.move == chosen)


def table_loss(quick: bool) -> Iterator[Figure]:
    """Choices from games of `master` and `hard`, made with tables off and judged by the table."""
    choices = islice(samples.choices("loss", PRESETS["quick"], 2), 5_000 if quick else 50_000)
    losses = [100 * estimate_loss(position, die) for position, die in choices]
    note = f"{len(losses):,} choices, the worst {max(losses):.2f} points"
    yield under("mean loss a choice without tables, quick", fmean(losses), 0.02, "points", note)


def shown_chances(quick: bool) -> Iterator[Figure]:
    """A position from each of many games of `master` and `hard`, rolled out by the network."""
    positions, rollout_games = (40, 400) if quick else (200, 1_000)
    errors, noise = [], []
    for seed, game in enumerate(islice(samples.games("chances", PRESETS["duel"], 2), positions)):
        position = Random(seed).choice(game.positions[:-1])
        rollout = roll_out(position, position.mover, rollout_games, seed)
        errors.append(100 * abs(win_chances(position)[position.mover] - rollout.chance))
        noise.append(100 * rollout.standard_error)
    note = (
        f"{positions} positions, {rollout_games:,} games each; "
        f"the rollouts' own standard error averages {fmean(noise):.2f} points"
    )
    what = "mean error of shown chances against rollouts, duel"
    yield under(what, fmean(errors), 0.6, "points", note)


def concrete_reasons(quick: bool) -> Iterator[Figure]:
    """Every move that loses a point or more, at every third choice of `classic` games between
    `master` and `hard`: the share for which the coach names a principle and a fact.
    """
    for players in (2, 4):
        choices = islice(samples.choices("reasons", PRESETS["classic"], players), 0, None, 3)
        others = (move for position, die in choices for move in analyse(position, die)[1:])
        slips = list(islice((m for m in others if m.loss >= INACCURACY), 200 if quick else 2_000))
        for least, target in ((INACCURACY, 96), (MISTAKE, 99)):
            found = [slip.cause is not None for slip in slips if slip.loss >= least]
            what = f"slips of {100 * least:g} or more points with a principle and a fact"
            note = f"{len(found):,} slips"
            yield at_least(f"{what}, {players} players", 100 * fmean(found), target, "%", note)


def is_borne_out(found: RankedMove) -> bool | None:
    """By play-outs on other dice. None for a reason that foresees nothing."""
    evidence = found.cause and found.cause.evidence
    if not evidence or found.worse is None:
        return None
    ahead = LookAhead(found.better, found.worse, _CHECKING_BATCHES, evidence.rounds, _OTHER_DICE)
    return ahead.test(evidence.claim).certainty >= _BORNE_OUT


def fates(quick: bool) -> Iterator[Figure]:
    """Reasons that foresee a capture or a wasted throw, close calls included. Each is tested on
    2,000 more play-outs of either move, with other dice, and holds if the difference points the
    same way by 1.64 standard errors.
    """
    for players in (2, 4):
        choices = islice(samples.choices("fates", PRESETS["classic"], players), 0, None, 5)
        checked = (is_borne_out(move) for choice in choices for move in analyse(*choice)[1:])
        held = list(islice((h for h in checked if h is not None), 40 if quick else 400))
        what = f"reasons about a token's fate that other play-outs bear out, {players} players"
        yield at_least(what, 100 * fmean(held), 95, "%", f"{len(held):,} reasons")
