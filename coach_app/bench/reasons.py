"""How often the coach can say why, and how often what it foresees holds."""

from collections.abc import Iterator
from itertools import islice
from statistics import fmean

from coach_app.bench import samples
from coach_app.bench.figure import Figure, at_least
from ludo_core import analyse
from ludo_core.coach.analysis import RankedMove
from ludo_core.coach.grades import INACCURACY, MISTAKE
from ludo_core.coach.look_ahead import COACHS_DICE, LookAhead
from ludo_core.game.rules import PRESETS

_OTHER_DICE = COACHS_DICE + 1
_CHECKING_BATCHES = 20
_BORNE_OUT = 1.64  # standard errors, which chance alone gives once in twenty
_CLASSIC = (("classic", 2), ("classic", 4))
_OTHERS = (("sprint", 2), ("sprint", 4), ("british", 2), ("british", 4), ("teams", 4))


def _other_moves(purpose: str, preset: str, players: int, every: int) -> Iterator[RankedMove]:
    choices = islice(samples.choices(purpose, PRESETS[preset], players), 0, None, every)
    return (move for choice in choices for move in analyse(*choice) if not move.recommended)


def _explained(preset: str, players: int, count: int) -> Iterator[Figure]:
    moves = _other_moves("reasons", preset, players, 3)
    slips = list(islice((move for move in moves if move.loss >= INACCURACY), count))
    for least, target in ((INACCURACY, 96), (MISTAKE, 99)):
        found = [slip.teaching().reason is not None for slip in slips if slip.loss >= least]
        what = f"slips of {100 * least:g} or more points explained, {preset}, {players} players"
        yield at_least(what, 100 * fmean(found), target, "%", f"{len(found):,} slips")


def is_borne_out(found: RankedMove) -> bool | None:
    """By play-outs on other dice. None for a reason that foresees nothing."""
    taught = found.teaching()
    evidence = taught.reason.evidence if taught.reason else None
    if not evidence or taught.other is None:
        return None
    ahead = LookAhead(taught.move, taught.other, _CHECKING_BATCHES, _OTHER_DICE)
    return ahead.test(evidence.claim).certainty >= _BORNE_OUT


def _borne_out(preset: str, players: int, count: int) -> Figure:
    checked = map(is_borne_out, _other_moves("fates", preset, players, 1))
    held = list(islice((holds for holds in checked if holds is not None), count))
    what = (
        f"reasons about a token's fate that other play-outs bear out, {preset}, {players} players"
    )
    return at_least(what, 100 * fmean(held), 95, "%", f"{len(held):,} reasons")


def concrete_reasons(quick: bool) -> Iterator[Figure]:
    """Every move that loses a point or more, at every third choice of games between `master` and
    `hard`: the share for which the coach cites a line, or a fact that accounts for the gap.
    """
    for preset, players in _CLASSIC:
        yield from _explained(preset, players, 200 if quick else 2_000)


def fates(quick: bool) -> Iterator[Figure]:
    """Reasons that foresee a capture or a wasted throw, which no line does. Each is tested on
    2,000 more play-outs of either move, with other dice, and holds if the difference points the
    same way by 1.64 standard errors.
    """
    for preset, players in _CLASSIC:
        yield _borne_out(preset, players, 40 if quick else 400)


def preset_reasons(quick: bool) -> Iterator[Figure]:
    """As [reasons](#reasons) and [fates](#fates), under the presets that play most differently."""
    for preset, players in _OTHERS:
        yield from _explained(preset, players, 100 if quick else 600)
        yield _borne_out(preset, players, 20 if quick else 60)
