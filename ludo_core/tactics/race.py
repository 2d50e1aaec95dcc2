"""Who is ahead, by counting steps."""

from ludo_core.game.board import Colour, progress
from ludo_core.game.position import Position

RESTART = 20  # waiting for a 6 and coming out again costs about as much as this many steps
CLEAR_LEAD = 25  # steps, about six throws


def steps_travelled(position: Position, colour: Colour) -> int:
    """The steps of all a colour's tokens together, or of its front one where one home is enough."""
    steps = map(progress, position.steps(colour))
    return max(steps, default=0) if position.rules.goal == "first_home" else sum(steps)


def team_steps(position: Position, colour: Colour) -> int:
    """A colour's steps, and its partner's if it has one."""
    return sum(steps_travelled(position, one) for one in position.rules.team(colour))


def leading_rival(position: Position, colour: Colour) -> Colour:
    return max(position.rivals(colour), key=lambda rival: steps_travelled(position, rival))


def lead(position: Position, colour: Colour) -> int:
    """A colour's steps less its leading rival's, or its team's less the other team's."""
    return team_steps(position, colour) - team_steps(position, leading_rival(position, colour))
