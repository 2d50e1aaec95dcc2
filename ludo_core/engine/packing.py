"""Rules and positions in the form that compiled code takes."""

from functools import cache

from ludo_core.engine.kernel import ALL_HOME, MUST_LAP, Hands, Options, State
from ludo_core.game.board import COLOURS, HOME, YARD, Board, Colour, Steps
from ludo_core.game.position import Position
from ludo_core.game.rules import OPTIONS, Rules


@cache
def pack_rules(rules: Rules) -> Options:
    release, pairs, safe_starts, bounce, undo, capture_first, resets, rethrows = (
        values.index(getattr(rules, option))
        for option, values in OPTIONS.items()
        if option != "tokens"
    )
    safe = sum(1 << (step - YARD) for step in rules.safe_steps)
    return Options(release, pairs, safe_starts, bounce, undo, capture_first, resets, rethrows, safe)


def pack_hand(steps: Steps, must_lap: bool = False) -> int:
    padded = (*steps, HOME, HOME, HOME, HOME)[:4]
    hand = sum((step - YARD) << (8 * token) for token, step in enumerate(padded))
    return hand | MUST_LAP if must_lap and hand != ALL_HOME else hand


def _pack_board(rules: Rules, board: Board, captured: frozenset[Colour]) -> Hands:
    red, green, yellow, blue = (
        pack_hand(steps, rules.capture_first and colour not in captured)
        for colour, steps in zip(COLOURS, board, strict=True)
    )
    return red, green, yellow, blue


def pack(position: Position) -> State:
    hands = before = _pack_board(position.rules, position.board, position.captured)
    if position.before_sixes:
        before = _pack_board(position.rules, *position.before_sixes)
    return State(hands, position.mover.seat, position.sixes, before)
