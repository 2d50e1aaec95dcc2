"""The priority list that `hard` follows."""

from enum import IntEnum

from ludo_core.game.board import HOME, YARD, loop_square, on_loop, step_on
from ludo_core.game.moves import Move
from ludo_core.game.position import Position

REACH_PENALTY = 150


class Priority(IntEnum):
    CAPTURE = 1000
    REACH_HOME = 800
    SHELTER = 600
    COME_OUT = 400
    ESCAPE = 200
    OTHER = 0


def in_reach(position: Position, step: int) -> bool:
    """Whether a step of the mover is unsafe and one throw ahead of a rival on the loop."""
    if not on_loop(step) or step in position.rules.safe_steps:
        return False
    square = loop_square(position.mover.seat, step)
    return any(
        on_loop(theirs) and 1 <= step_on(rival.seat, square) - theirs <= 6
        for rival in position.playing
        if rival != position.mover
        for theirs in position.steps(rival)
    )


def priority(position: Position, move: Move) -> Priority:
    threatened = in_reach(position, move.origin)
    if move.captures:
        return Priority.CAPTURE
    if move.target == HOME:
        return Priority.REACH_HOME
    if threatened and (not on_loop(move.target) or move.target in position.rules.safe_steps):
        return Priority.SHELTER
    if move.origin == YARD:
        return Priority.COME_OUT
    if threatened and not in_reach(position, move.target):
        return Priority.ESCAPE
    return Priority.OTHER


def by_priority(position: Position, die: int) -> Move | None:
    def score(move: Move) -> tuple[int, int]:
        penalty = REACH_PENALTY * in_reach(position, move.target)
        return priority(position, move) + move.target - penalty, move.origin

    return max(position.legal_moves(die), key=score, default=None)
