"""Plain words for what a throw did, and for why a token cannot move."""

from ludo_core.game.board import (
    BEHIND_START,
    COLOURS,
    HOME,
    SEAT_GAP,
    STARS,
    STARTS,
    YARD,
    Colour,
    in_lane,
    on_loop,
    progress,
)
from ludo_core.game.moves import Move, Obstacle
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.game.text import counted, listed


def percent(chance: float) -> str:
    """A chance that never rounds to certainty.

    >>> percent(0.2), percent(0.001), percent(0.999), percent(1)
    ('20%', 'under 1%', 'over 99%', '100%')
    """
    if 0 < chance <= 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def points(chance: float) -> str:
    """A difference in win chance, in percentage points."""
    return f"{chance * 100:.1f} points"


def start_owner(colour: Colour, step: int) -> Colour:
    return COLOURS[(colour.seat + step // SEAT_GAP) % 4]


def safe_square(colour: Colour, step: int) -> str:
    """A star or a start, as its visitor would call it."""
    if step in STARS:
        return "the star"
    return f"{start_owner(colour, step).label}'s start" if step else "your start"


def steps_of(step: int) -> str:
    return counted(progress(step), "step")


def where(colour: Colour, step: int) -> str:
    """A token's place, to follow "is"."""
    if step == YARD:
        return "in the yard"
    if step == HOME:
        return "home"
    if in_lane(step):
        return f"in the lane, {counted(HOME - step, 'square')} from home"
    if step == BEHIND_START:
        return "on the square just behind its start"
    if step in STARTS:
        return f"on step {step}, {start_owner(colour, step).label}'s start"
    return f"on step {step}, a star" if step in STARS else f"on step {step}"


def release_numbers(rules: Rules) -> str:
    return {
        "six": "a 6",
        "one_or_six": "a 1 or a 6",
        "one_if_none_out": "a 6 (or a 1, while you have no token out)",
    }[rules.release]


def captured_tokens(move: Move) -> str:
    """Such as "a Yellow token" or "2 Yellow tokens and a Blue token"."""
    colours = [colour for colour, _ in move.captures]
    return listed(
        [
            f"a {c.label} token"
            if colours.count(c) == 1
            else f"{colours.count(c)} {c.label} tokens"
            for c in dict.fromkeys(colours)
        ]
    )


def steps_wiped(move: Move) -> int:
    return sum(progress(step) for _, step in move.captures)


def why_not(position: Position, origin: int, die: int) -> str:
    """Why the mover's token on `origin` cannot use this throw. Empty if it can."""
    match position.attempt(origin, die):
        case Obstacle.THIRD_SIX:
            return "A third 6 in a row is not played."
        case Obstacle.ALREADY_HOME:
            return "That token is already home."
        case Obstacle.NEEDS_RELEASE:
            return f"That token needs {release_numbers(position.rules)} to come out of the yard."
        case Obstacle.OVERSHOOTS:
            return f"That token needs exactly {HOME - origin} to get home, so a {die} is too much."
        case Obstacle.BLOCK:
            return "That token would land on a block: two or more rival tokens on one square."
        case Obstacle.WALL:
            return "That token would have to pass a pair, and under these rules a pair is a wall."
    return ""


def what_happened(before: Position, die: int, move: Move | None) -> str:
    """What a throw did, to follow "Yellow threw 4: "."""
    if move is None:
        if before.is_third_six(die):
            undone = ", and the first two were undone" if before.before_sixes else ""
            return f"a third 6 is not played{undone}"
        return "no move"
    if move.captures:
        return f"{'came out and ' if move.origin == YARD else ''}captured {captured_tokens(move)}"
    if move.origin == YARD:
        return "came out"
    if move.target == HOME:
        finished = before.mover not in before.play(die, move).playing
        return "brought the last token home" if finished else "brought a token home"
    if move.origin + die > HOME:
        return "bounced back from home"
    if in_lane(move.target):
        return "entered the lane" if on_loop(move.origin) else "moved up the lane"
    if move.target < move.origin:
        return "began another lap, for want of a capture"
    return "moved to a star" if move.target in STARS else f"moved to step {move.target}"
