"""Pieces of sentences that several facts share."""

from ludo_core.coach.danger import ZONE
from ludo_core.coach.narration import percent, safe_square, steps_of
from ludo_core.coach.prospect import Prospect
from ludo_core.game.board import YARD

FEW_STEPS = 8  # below this, coming out again hurts more than the steps lost
NEAR = 3 * ZONE


def moving(move: Prospect) -> str:
    if move.origin == YARD:
        return f"Bringing token {move.number} out"
    if move.is_safe(move.origin):
        return f"Moving token {move.number} off {safe_square(move.colour, move.origin)}"
    return f"Moving token {move.number}"


def caught(move: Prospect, number: int) -> str:
    return f"{move.catchers(number)} can catch it {percent(move.risk(number))} of the time"


def to_lose(step: int) -> str:
    """What a capture would cost, to follow `caught`."""
    return (
        f", with {steps_of(step)} to lose" if step >= FEW_STEPS else " and send it back to the yard"
    )


def unless_moved(move: Prospect) -> str:
    return ", unless your extra throw saves it" if move.throws_again else ""
