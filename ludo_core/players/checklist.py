"""The checklists that end the course, and the player that follows them to the letter.

Their sentences are in `wording.checklist`. Everything is judged on the board before the move.
"""

from collections.abc import Callable
from enum import StrEnum

from ludo_core.game.board import HOME, START, YARD
from ludo_core.game.moves import Move
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.tactics.reach import ONE_THROW, as_step_of, is_unsafe, rivals_ahead, rivals_behind


class Line(StrEnum):
    """A line of a checklist. The values are stable ids."""

    CAPTURE = "capture"
    COME_OUT = "come-out"
    GO_HOME = "go-home"
    LAND_OUT_OF_DANGER = "land-out-of-danger"
    MOVE_ENDANGERED = "move-endangered"
    NO_OVERTAKING = "no-overtaking"
    LAND_BEHIND = "land-behind"
    FURTHEST = "furthest"
    NO_NEW_DANGER = "no-new-danger"
    ESCAPE = "escape"
    REACH_SAFETY = "reach-safety"
    KEEP_CHASING = "keep-chasing"
    LEAVE_A_START = "leave-a-start"


FOR_TWO = (
    Line.CAPTURE,
    Line.COME_OUT,
    Line.GO_HOME,
    Line.LAND_OUT_OF_DANGER,
    Line.MOVE_ENDANGERED,
    Line.NO_OVERTAKING,
    Line.LAND_BEHIND,
    Line.FURTHEST,
)
FOR_MORE = (
    Line.CAPTURE,
    Line.COME_OUT,
    Line.NO_NEW_DANGER,
    Line.ESCAPE,
    Line.REACH_SAFETY,
    Line.KEEP_CHASING,
    Line.LEAVE_A_START,
    Line.FURTHEST,
)


def checklist_for(players: int, rules: Rules | None = None) -> tuple[Line, ...]:
    """The list for so many players who have not yet finished.

    Where one token home is enough, going home comes before all else.
    """
    lines = FOR_MORE if players > 2 else FOR_TWO
    if rules and rules.goal == "first_home":
        return tuple(dict.fromkeys((Line.GO_HOME, *lines)))
    return lines


def _in_danger(position: Position, step: int) -> bool:
    return is_unsafe(position, step) and bool(rivals_behind(position, position.mover, step))


def _reaches_safety(position: Position, move: Move) -> bool:
    leaves_unsafe = is_unsafe(position, move.origin) and not is_unsafe(position, move.target)
    return leaves_unsafe or move.target == HOME


def _is_chasing(position: Position, step: int) -> bool:
    ahead = rivals_ahead(position, position.mover, step)
    return any(is_unsafe(position, rival.step) for rival in ahead)


def _past_a_waiting_rival(position: Position, step: int) -> bool:
    return is_unsafe(position, step) and any(
        START < as_step_of(rival, position.mover, step) <= ONE_THROW
        for rival in position.rivals(position.mover)
        if YARD in position.steps(rival)
    )


_FITS: dict[Line, Callable[[Position, Move, int], bool]] = {
    Line.CAPTURE: lambda _, m, _die: bool(m.captures),
    Line.COME_OUT: lambda _, m, _die: m.origin == YARD,
    Line.GO_HOME: lambda _, m, _die: m.target == HOME,
    Line.LAND_OUT_OF_DANGER: lambda p, m, _die: not _in_danger(p, m.target),
    Line.MOVE_ENDANGERED: lambda p, m, _die: _in_danger(p, m.origin),
    Line.NO_OVERTAKING: lambda p, m, die: not rivals_ahead(p, p.mover, m.origin, die - 1),
    Line.LAND_BEHIND: lambda p, m, _die: bool(rivals_ahead(p, p.mover, m.target)),
    Line.FURTHEST: lambda p, m, _die: is_unsafe(p, m.origin),
    Line.NO_NEW_DANGER: lambda p, m, _die: _in_danger(p, m.origin) or not _in_danger(p, m.target),
    Line.ESCAPE: lambda p, m, _die: _in_danger(p, m.origin) and not _in_danger(p, m.target),
    Line.REACH_SAFETY: lambda p, m, _die: _reaches_safety(p, m),
    Line.KEEP_CHASING: lambda p, m, _die: _is_chasing(p, m.target) or not _is_chasing(p, m.origin),
    Line.LEAVE_A_START: lambda p, m, _die: _past_a_waiting_rival(p, m.origin),
}


def moves_left(position: Position, die: int) -> dict[Line, list[Move]]:
    """The moves still in the running after each line of the position's checklist."""
    moves, left = position.legal_moves(die), {}
    for line in checklist_for(len(position.playing), position.rules):
        moves = left[line] = [move for move in moves if _FITS[line](position, move, die)] or moves
    # The last line also picks the front token, which is the last of the legal moves.
    return {**left, Line.FURTHEST: moves[-1:]}


def by_checklist(position: Position, die: int) -> Move | None:
    """The checklist's move, or None when there is none."""
    return next(iter(moves_left(position, die)[Line.FURTHEST]), None)
