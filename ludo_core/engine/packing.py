"""Rules and positions in the form that compiled code takes."""

from functools import lru_cache

from ludo_core.engine.kernel import (
    ALL_HOME,
    BLOCK,
    CAPTURED,
    MUST_LAP,
    ONE_IF_NONE_OUT,
    ONE_OR_SIX,
    PAIR_BREAKS,
    RIVAL_WALL,
    SIX,
    WALL,
    Hands,
    Options,
    State,
)
from ludo_core.game.board import COLOURS, HOME, YARD, Board, Colour, Steps
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules

_RELEASES = {"six": SIX, "one_or_six": ONE_OR_SIX, "one_if_none_out": ONE_IF_NONE_OUT}
_PAIRS = {
    "block": BLOCK,
    "captured": CAPTURED,
    "wall": WALL,
    "pair_breaks": PAIR_BREAKS,
    "rival_wall": RIVAL_WALL,
}
_SAFE_STARTS = {"all": 0, "own": 1, "none": 2}


@lru_cache(maxsize=4096)
def pack_rules(rules: Rules) -> Options:
    return Options(
        release=_RELEASES[rules.release],
        pairs=_PAIRS[rules.pairs],
        safe_starts=_SAFE_STARTS[rules.safe_starts],
        bounce=int(rules.overshoot == "bounce"),
        undo_sixes=int(rules.third_six == "undo_sixes"),
        capture_first=int(rules.capture_first),
        bonus_resets_sixes=int(rules.bonus_resets_sixes),
        unused_six_rethrows=int(rules.unused_six_rethrows),
        safe_steps=sum(1 << (step - YARD) for step in rules.safe_steps),
        plain_stars=int(rules.stars == "plain"),
        six_only=int(not rules.has_bonus_throws),
        first_home=int(rules.goal == "first_home"),
        partners=int(rules.partners),
    )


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
