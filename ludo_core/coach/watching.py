"""What a coach who is watching makes of a move, just before it is played."""

from collections.abc import Sequence

from ludo_core.coach.analysis import RankedMove
from ludo_core.coach.grades import MISTAKE


def may_remark_on(chosen: RankedMove) -> bool:
    """Whether the move is a mistake, or the only one that is not. This needs no play-outs."""
    return chosen.worse is not None and chosen.gap >= MISTAKE


def objects_to(chosen: RankedMove) -> bool:
    """A move is never stopped without a reason to show."""
    return may_remark_on(chosen) and not chosen.is_best and chosen.cause is not None


def praises(chosen: RankedMove) -> bool:
    return may_remark_on(chosen) and chosen.is_best and chosen.cause is not None


def worth_explaining(ranked: Sequence[RankedMove]) -> list[RankedMove]:
    """The moves whose causes a watching coach should have ready before one is picked."""
    return [found for found in ranked if may_remark_on(found)]
