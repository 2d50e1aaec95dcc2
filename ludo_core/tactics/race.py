"""Who is ahead, by counting steps."""

from ludo_core.game.board import Colour, progress
from ludo_core.game.position import Position

RESTART = 20  # waiting for a 6 and coming out again costs about as much as this many steps
CLEAR_LEAD = 25  # steps, about six throws


def steps_travelled(position: Position, colour: Colour) -> int:
    """The steps of all a colour's tokens together."""
    return sum(map(progress, position.steps(colour)))


def leading_rival(position: Position, colour: Colour) -> Colour:
    return max(position.rivals(colour), key=lambda rival: steps_travelled(position, rival))


def lead(position: Position, colour: Colour) -> int:
    """A colour's steps less its leading rival's."""
    leader = leading_rival(position, colour)
    return steps_travelled(position, colour) - steps_travelled(position, leader)


def is_plain_race(position: Position) -> bool:
    """Steps say little about who leads while somebody's lane is still shut."""
    return not any(map(position.must_lap, position.playing))
