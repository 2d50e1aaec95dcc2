"""The exact chance that a rival captures a token in one whole turn."""

import sys
from functools import lru_cache
from math import prod

from ludo_core.game.board import LAST_LOOP_STEP, LOOP_LENGTH, Board, Colour, on_loop
from ludo_core.game.errors import LudoError
from ludo_core.game.moves import Token, releases
from ludo_core.game.notation import write_step
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.tactics import capture_search


def capture_risk(position: Position, colour: str, step: int) -> float:
    """The chance that the token is in its yard after each rival has hunted it for one turn.

    >>> position = Position.parse("red=Y,Y,Y,33 yellow=Y,Y,Y,1 turn=yellow")
    >>> round(capture_risk(position, "red", 33), 4)
    0.1667
    """
    return combined(risk_by_rival(position, Colour.parse(colour), step))


def combined(by_rival: dict[Colour, float]) -> float:
    return 1.0 - prod(1.0 - chance for chance in by_rival.values())


def risk_by_rival(position: Position, colour: Colour, step: int) -> dict[Colour, float]:
    """The chance of each rival that has one."""
    if step not in position.steps(colour):
        raise LudoError(f"{colour.label} has no token on {write_step(step)}.")
    rules = position.rules
    if position.is_over or not on_loop(step) or step in rules.safe_steps:
        return {}
    if position.steps(colour).count(step) > 1 and rules.pairs in ("block", "wall"):
        return {}
    chances = {}
    for rival in position.playing:
        if rival != colour:
            sixes = position.sixes if rival == position.turn else 0
            lapping = position.must_lap(rival)
            if chance := _hunt(rules, position.board, (colour, step), rival.seat, sixes, lapping):
                chances[rival] = chance
    return chances


def can_capture_alone(position: Position, hunter: Token, prey: Token) -> bool:
    """Whether this one rival token can reach the prey in a turn, with no help from its fellows."""
    rival, origin = hunter
    rules, board = position.rules, list(position.board)
    if rules.release == "one_if_none_out" and not releases(rules, board[rival.seat], 1):
        rules = rules.changed(release="six")
    board[rival.seat] = (origin,)
    sixes = position.sixes if rival == position.turn else 0
    return _hunt(rules, tuple(board), prey, rival.seat, sixes, position.must_lap(rival)) > 0


def squares_to(origin: int, target: int, must_lap: bool) -> int | None:
    """How far a token must travel to a loop step, or None if it turns into its lane first."""
    if origin > LAST_LOOP_STEP:
        return None
    if must_lap:
        return (target - origin - 1) % LOOP_LENGTH + 1
    return target - origin if target > origin else None


@lru_cache(maxsize=4096)
def _hunt(rules: Rules, board: Board, prey: Token, seat: int, sixes: int, must_lap: bool) -> float:
    if capture_search.has_several_rivals(board) and _is_engine_running():
        from ludo_core.tactics import fast_capture_search

        return fast_capture_search.chance(rules, board, prey, seat, sixes, must_lap)
    return capture_search.chance(rules, board, prey, seat, sixes, must_lap)


def _is_engine_running() -> bool:
    """Risk never starts the compiler, so that lessons need not wait for it."""
    judge = getattr(sys.modules.get("ludo_core.engine.move_values"), "value_moves", None)
    return bool(getattr(judge, "signatures", None))
