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
    after = dict(lineup)  # the other colours' steps are shared, since a game keeps every lineup

    def put(colour: Colour, number: int, step: int) -> None:
        after[colour] = (*after[colour][: number - 1], step, *after[colour][number:])

    put(colour, number or number_on(after, colour, move.origin), move.target)
    for rival, step in move.captures:
        put(rival, number_on(after, rival, step), YARD)
    return after
