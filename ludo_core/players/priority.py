"""The priority list that `hard` follows."""

from enum import IntEnum

from ludo_core.game.board import HOME, LAST_LOOP_STEP, YARD
from ludo_core.game.moves import Move
from ludo_core.game.position import Position
from ludo_core.tactics.reach import is_unsafe, rivals_behind

REACH_PENALTY = 150


class Priority(IntEnum):
    CAPTURE = 1000
    REACH_HOME = 800
    SHELTER = 600
    COME_OUT = 400
    ESCAPE = 200
    OTHER = 0


def in_reach(position: Position, step: int) -> bool:
    """Whether a step of the mover is unsafe and one throw ahead of a rival on the loop.

    `hard` overlooks a rival that would have to pass its own step 50, even one that must lap.
    """
    return is_unsafe(position, step) and any(
        rival.step + rival.squares <= LAST_LOOP_STEP
        for rival in rivals_behind(position, position.mover, step)
    )


def priority(position: Position, move: Move) -> Priority:
    threatened = in_reach(position, move.origin)
    if move.captures:
        return Priority.CAPTURE
    if move.target == HOME:
        return Priority.REACH_HOME
    if threatened and not is_unsafe(position, move.target):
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
