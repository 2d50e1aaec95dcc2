"""The yes-or-no questions about a move that lines are made of."""

from enum import IntEnum, auto

from ludo_core.game.board import HOME, LAST_LOOP_STEP, LOOP_LENGTH, YARD, in_lane
from ludo_core.game.moves import Move
from ludo_core.game.position import Position
from ludo_core.method.terms import chasers, is_safe, landed, prey, threats
from ludo_core.tactics.reach import ONE_THROW, Neighbour, rivals_ahead

WHOLE_WAY = LOOP_LENGTH - 1
FEW_TOKENS = 2


class Sign(IntEnum):
    """Something that is true or false of a move. Its value is its bit in compiled code."""

    # Asked of the board before the move, at the move's origin.
    COMES_OUT = 0
    IN_DANGER = auto()
    CHASED = auto()
    OVERTAKES = auto()  # passes a rival that is not safe
    RESTS = auto()  # in the lane, or the only one of its colour on a safe square
    SIX = auto()
    TWO_PLAYERS = auto()  # still playing
    RIVAL_NEARLY_DONE = auto()  # one that is still playing has at most two tokens not home
    LANE_IS_OPEN = auto()  # false only while `capture_first` still asks for a capture
    # Asked of the board after the move, at its target.
    CAPTURES = auto()
    GOES_HOME = auto()
    LEAVES_LOOP = auto()
    LANDS_IN_DANGER = auto()
    LANDS_SAFE = auto()
    LANDS_ON_SAFE_SQUARE = auto()
    LANDS_CLOSE_BEHIND = auto()  # 1 to 6 behind a rival that is not safe
    LANDS_BEHIND = auto()  # any rival on its way, however far
    ENDS_NEAREST_HOME = auto()  # of all the legal moves


# Those that hold of a move, each with the nearest rival that makes it hold, if a rival does.
Signs = dict[Sign, Neighbour | None]


def signs_of(position: Position, die: int, move: Move) -> Signs:
    mover, origin, target = position.mover, move.origin, move.target
    after, safe_steps = landed(position, move), position.rules.safe_steps
    is_alone = position.steps(mover).count(origin) == 1
    left = (sum(step != HOME for step in position.steps(c)) for c in position.rivals(mover))
    by_rivals = {
        Sign.IN_DANGER: threats(position, mover, origin),
        Sign.CHASED: chasers(position, mover, origin),
        Sign.OVERTAKES: prey(position, mover, origin, die - 1),
        Sign.CAPTURES: [Neighbour(0, colour, step) for colour, step in move.captures],
        Sign.LANDS_IN_DANGER: threats(after, mover, target),
        Sign.LANDS_CLOSE_BEHIND: prey(after, mover, target, ONE_THROW),
        Sign.LANDS_BEHIND: rivals_ahead(after, mover, target, WHOLE_WAY),
    }
    plain = {
        Sign.COMES_OUT: origin == YARD,
        Sign.RESTS: in_lane(origin) or (origin in safe_steps and is_alone),
        Sign.SIX: die == 6,
        Sign.TWO_PLAYERS: len(position.playing) == 2,
        Sign.RIVAL_NEARLY_DONE: min(left) <= FEW_TOKENS,
        Sign.LANE_IS_OPEN: not position.must_lap(mover),
        Sign.GOES_HOME: target == HOME,
        Sign.LEAVES_LOOP: origin <= LAST_LOOP_STEP < target,
        Sign.LANDS_SAFE: is_safe(after, mover, target),
        Sign.LANDS_ON_SAFE_SQUARE: target in safe_steps,
        Sign.ENDS_NEAREST_HOME: target == max(one.target for one in position.legal_moves(die)),
    }
    held: Signs = {sign: None for sign, holds in plain.items() if holds}
    return held | {sign: rivals[0] for sign, rivals in by_rivals.items() if rivals}
