"""The chance that a token is captured if every rival spends its next turn trying.

Against one rival it is exact. Against several, each is judged alone on the board as it stands, and
on a crowded board the least likely chains of bonuses are left out (`capture_search.MOST_NODES`).

`compiled=True` gives the same figure much sooner on a crowded board, but loads the compiler.
"""

from functools import lru_cache
from math import prod

from ludo_core.game.board import Board, Colour
from ludo_core.game.errors import LudoError
from ludo_core.game.moves import Token, releases
from ludo_core.game.notation import write_step
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.tactics import capture_search
from ludo_core.tactics.chase import chase_of
from ludo_core.tactics.reach import is_exposed


def capture_risk(position: Position, colour: str, step: int, *, compiled: bool = False) -> float:
    """The chance that the token is in its yard after each rival has chased it for one turn.

    >>> position = Position.parse("red=Y,Y,Y,33 yellow=Y,Y,Y,1 turn=yellow")
    >>> round(capture_risk(position, "red", 33), 4)
    0.1667
    """
    return combined(risk_by_rival(position, Colour.parse(colour), step, compiled=compiled))


def combined(by_rival: dict[Colour, float]) -> float:
    return 1.0 - prod(1.0 - chance for chance in by_rival.values())


def risk_by_rival(
    position: Position, colour: Colour, step: int, *, compiled: bool = False
) -> dict[Colour, float]:
    """The chance of each rival that has one."""
    if step not in position.steps(colour):
        raise LudoError(f"{colour.label} has no token on {write_step(step)}.")
    if position.is_over or not is_exposed(position, colour, step):
        return {}
    chances = {
        rival: _chance_of(rival, position, position.rules, position.board, (colour, step), compiled)
        for rival in position.rivals(colour)
    }
    return {rival: chance for rival, chance in chances.items() if chance}


def can_capture_alone(
    position: Position, chaser: Token, prey: Token, *, compiled: bool = False
) -> bool:
    """Whether this one rival token can reach the prey in a turn, with no help from its fellows."""
    rival, origin = chaser
    rules, board = position.rules, list(position.board)
    if rules.release == "one_if_none_out" and not releases(rules, board[rival.seat], 1):
        rules = rules.changed(release="six")
    board[rival.seat] = (origin,)
    return _chance_of(rival, position, rules, tuple(board), prey, compiled) > 0


def _chance_of(
    rival: Colour, position: Position, rules: Rules, board: Board, prey: Token, compiled: bool
) -> float:
    sixes = position.sixes if rival == position.turn else 0
    is_only_rival = len(position.rivals(prey[0])) == 1
    most_nodes = capture_search.UNLIMITED if is_only_rival else capture_search.MOST_NODES
    must_lap = position.must_lap(rival)
    return _searched(rules, board, prey, rival.seat, sixes, must_lap, most_nodes, compiled)


@lru_cache(maxsize=4096)
def _searched(
    rules: Rules,
    board: Board,
    prey: Token,
    seat: int,
    sixes: int,
    must_lap: bool,
    most_nodes: int,
    compiled: bool,
) -> float:
    chase = chase_of(rules, board, prey, seat, sixes, must_lap)
    if compiled:
        from ludo_core.tactics import fast_capture_search

        return fast_capture_search.chance(chase, most_nodes)
    return capture_search.chance(chase, most_nodes)
