"""Pieces of sentences that several facts share."""

from ludo_core.coach.candidate import CandidateMove
from ludo_core.game.board import YARD
from ludo_core.tactics.danger import ZONE
from ludo_core.wording.narration import percent, safe_square, steps_of

FEW_STEPS = 8  # below this, coming out again hurts more than the steps lost
NEAR = 3 * ZONE


def moving(move: CandidateMove) -> str:
    if move.origin == YARD:
        return f"Bringing token {move.number} out"
    if move.is_safe(move.origin):
        return f"Moving token {move.number} off {safe_square(move.colour, move.origin)}"
    return f"Moving token {move.number}"


def caught(move: CandidateMove, number: int) -> str:
    return f"{move.catchers(number)} can catch it {percent(move.risk(number))} of the time"


def to_lose(step: int) -> str:
    """What a capture would cost, to follow `caught`."""
    return (
        f", with {steps_of(step)} to lose" if step >= FEW_STEPS else " and send it back to the yard"
    )


def unless_moved(move: CandidateMove) -> str:
    return ", unless your extra throw saves it" if move.throws_again else ""
