"""Token numbers. A position knows only steps, but on screen each token keeps its number."""

from collections.abc import Mapping

from ludo_core.game.board import YARD, Colour, Steps
from ludo_core.game.moves import Move
from ludo_core.game.position import Position

Lineup = Mapping[Colour, Steps]  # token n of a colour stands on lineup[colour][n - 1]


def lineup_of(position: Position) -> Lineup:
    """Numbers in the order of the notation: token 1 is the furthest back."""
    return {colour: position.steps(colour) for colour in position.colours}


def number_on(lineup: Lineup, colour: Colour, step: int) -> int:
    """The lowest number among the colour's tokens on this step."""
    return lineup[colour].index(step) + 1


def after_move(lineup: Lineup, colour: Colour, move: Move, number: int | None = None) -> Lineup:
    """Move the token with this number, or the lowest on the move's origin."""
    steps = {colour: list(steps) for colour, steps in lineup.items()}
    steps[colour][(number or number_on(lineup, colour, move.origin)) - 1] = move.target
    for rival, step in move.captures:
        steps[rival][steps[rival].index(step)] = YARD
    return {colour: tuple(own) for colour, own in steps.items()}
