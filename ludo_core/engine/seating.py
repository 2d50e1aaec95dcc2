"""The two kinds of game that each have a network of their own."""

from enum import StrEnum


class Seating(StrEnum):
    """The values name the weights' files, and are what `ludo-coach train --network` takes."""

    OPPOSITE = "pair"  # two players who sit opposite
    GENERAL = "table"  # three or four players, or two side by side
