"""Chances, points and colours as they are written."""

from ludo_core.game.board import Colour
from ludo_core.wording.messages import say

SLIGHT = 0.005  # a chance that would round to nothing


def percent(chance: float) -> str:
    """A chance that never rounds to certainty.

    >>> percent(0.2), percent(0.001), percent(0.999), percent(1)
    ('20%', 'under 1%', 'over 99%', '100%')
    """
    if 0 < chance <= SLIGHT:
        return say("units.chance.nearly_none")
    if 1 - SLIGHT <= chance < 1:
        return say("units.chance.nearly_sure")
    return say("units.chance.usual", chance=chance)


def points(chance: float) -> str:
    """A difference in win chance, in percentage points."""
    return say("units.points", points=chance * 100)


def colour_name(colour: Colour) -> str:
    return say(f"units.colour.{colour}")
