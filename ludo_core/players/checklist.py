"""The checklist that ends the course, and the player that follows it to the letter."""

from collections.abc import Callable

from ludo_core.game.board import HOME, YARD, Colour, loop_square, on_loop
from ludo_core.game.moves import Move, route
from ludo_core.game.position import Position

REACH = 6

HOW_TO_USE = (
    "Go down the list until one move is left. Each line keeps only the moves that fit it; "
    "if none of them fits, skip that line."
)
CHECKLIST = (
    "Capture a rival.",
    "Bring a token out of the yard.",
    "Take a token home.",
    "Don't land in danger: on an unsafe square that a rival can reach in 1 to 6 steps.",
    "Move a token that is in danger now.",
    "Don't jump over a rival.",
    "Land 1 to 6 steps behind a rival.",
    "Move the front token of those on unsafe squares; if there are none, just the front one.",
)


def _path(position: Position, colour: Colour, step: int, steps: int) -> set[int]:
    """The loop squares among a token's next steps: none beyond the turn into its lane."""
    ahead = route(step, steps, position.must_lap(colour)) if on_loop(step) else []
    return {loop_square(colour.seat, reached) for reached in ahead if on_loop(reached)}


def _rivals(position: Position) -> list[tuple[Colour, int]]:
    rivals = (colour for colour in position.playing if colour != position.mover)
    return [(rival, step) for rival in rivals for step in position.steps(rival) if on_loop(step)]


def _is_unsafe(position: Position, step: int) -> bool:
    return on_loop(step) and step not in position.rules.safe_steps


def _in_danger(position: Position, step: int) -> bool:
    square = loop_square(position.mover.seat, step)
    return _is_unsafe(position, step) and any(
        square in _path(position, rival, theirs, REACH) for rival, theirs in _rivals(position)
    )


def _rival_within(position: Position, step: int, steps: int) -> bool:
    path = _path(position, position.mover, step, steps)
    return any(loop_square(rival.seat, theirs) in path for rival, theirs in _rivals(position))


def moves_left(position: Position, die: int) -> list[list[Move]]:
    """The moves still in the running after each line of `CHECKLIST`."""
    lines: tuple[Callable[[Move], bool], ...] = (
        lambda move: bool(move.captures),
        lambda move: move.origin == YARD,
        lambda move: move.target == HOME,
        lambda move: not _in_danger(position, move.target),
        lambda move: _in_danger(position, move.origin),
        lambda move: not _rival_within(position, move.origin, die - 1),
        lambda move: _rival_within(position, move.target, REACH),
        lambda move: _is_unsafe(position, move.origin),
    )
    moves, left = position.legal_moves(die), []
    for fits in lines:
        moves = list(filter(fits, moves)) or moves
        left.append(moves)
    # The last line also picks the front token, which is the last of the legal moves.
    return [*left[:-1], moves[-1:]]


def by_checklist(position: Position, die: int) -> Move | None:
    """The checklist's move, or None when there is none."""
    return next(iter(moves_left(position, die)[-1]), None)
