"""The plain geometry of the loop: who is behind whom, and by how many squares.

It takes no notice of blocks or extra throws; `risk` does.
"""

from dataclasses import dataclass

from ludo_core.game.board import LOOP_LENGTH, Colour, loop_square, on_loop, step_on
from ludo_core.game.position import Position

ONE_THROW = 6


@dataclass(frozen=True, slots=True, order=True)
class Neighbour:
    """A rival's token on the loop, so many squares from a given square."""

    squares: int
    colour: Colour
    step: int


def as_step_of(viewer: Colour, colour: Colour, step: int) -> int:
    """A colour's loop step, as `viewer` counts that square."""
    return step_on(viewer.seat, loop_square(colour.seat, step))


def squares_to(origin: int, target: int, must_lap: bool) -> int | None:
    """How far a token must travel to a loop step, or None if it turns into its lane first."""
    if not on_loop(origin):
        return None
    if must_lap:
        return (target - origin - 1) % LOOP_LENGTH + 1
    return target - origin if target > origin else None


def rivals_behind(
    position: Position, colour: Colour, step: int, within: int = ONE_THROW
) -> list[Neighbour]:
    """The rival tokens on the loop whose way leads over this step, the nearest first."""
    found = []
    for rival in position.rivals(colour) if on_loop(step) else ():
        goal, must_lap = as_step_of(rival, colour, step), position.must_lap(rival)
        for theirs in position.steps(rival):
            squares = squares_to(theirs, goal, must_lap)
            if squares and squares <= within:
                found.append(Neighbour(squares, rival, theirs))
    return sorted(found)


def rivals_ahead(
    position: Position, colour: Colour, step: int, within: int = ONE_THROW
) -> list[Neighbour]:
    """The rival tokens that lie on the way of a token on this step, the nearest first."""
    found, must_lap = [], position.must_lap(colour)
    for rival in position.rivals(colour):
        for theirs in filter(on_loop, position.steps(rival)):
            squares = squares_to(step, as_step_of(colour, rival, theirs), must_lap)
            if squares and squares <= within:
                found.append(Neighbour(squares, rival, theirs))
    return sorted(found)


def is_unsafe(position: Position, step: int) -> bool:
    """Whether a lone token can be captured on this step."""
    return on_loop(step) and step not in position.rules.safe_steps


def is_exposed(position: Position, colour: Colour, step: int) -> bool:
    """Whether the tokens that stand on this step can be captured at all."""
    is_immune = position.rules.pairs_are_immune and position.steps(colour).count(step) > 1
    return is_unsafe(position, step) and not is_immune
