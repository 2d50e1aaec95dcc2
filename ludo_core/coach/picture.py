"""What the board must show for a reason to be seen, on the position before either move."""

from dataclasses import dataclass, replace

from ludo_core.coach.reason import Gap, Sight
from ludo_core.coach.teaching import Kind, Teaching
from ludo_core.game.board import (
    LOOP_LENGTH,
    START,
    YARD,
    Colour,
    Place,
    place,
)
from ludo_core.game.moves import Token
from ludo_core.method.lines import LINES, TIE_BREAK
from ludo_core.method.signs import Sign
from ludo_core.method.terms import TWO_THROWS
from ludo_core.tactics.danger import Threat
from ludo_core.tactics.reach import Neighbour, rivals_behind

_NOT_COUNTED = {
    Sight.CAPTURES,
    Sight.OTHER_OVERTAKES,
    Sight.OTHER_DONE_HUNTING,
    Sight.PASSES_TURNING,
    Sight.FRONT_IS_FOLLOWED,
}
# The sentence speaks of a threat to the recommended move's token too.
_IN_DANGER_TOO = {
    Sight.OTHER_CANNOT_RUN: Sign.IN_DANGER,
    Sight.OTHER_STEPS_IN_TOO: Sign.IN_DANGER,
    Sight.BOTH_LAND_IN_DANGER: Sign.LANDS_IN_DANGER,
    Sight.FEWER_THREATS: Sign.LANDS_IN_DANGER,
}
_LANDS_SAFE = {
    Sight.HIDES_ON_SQUARE,
    Sight.LANDS_ON_SAFE_SQUARE,
    Sight.OTHER_ENTERS_LANE,
    Sight.OTHER_SAFE_ALREADY,
    Sight.FRONT_REACHES_SAFETY,
}
_OTHER_WAITS = {
    Sight.OTHER_IN_LANE,
    Sight.OTHER_SAFE_ALREADY,
    Sight.OTHER_DONE_HUNTING,
    Sight.OTHER_ON_SAFE_SQUARE,
    Sight.OTHER_SAFE_ANYWAY,
    Sight.OTHER_ALONE,
    Sight.FRONT_WOULD_LEAVE_SAFETY,
    Sight.RIVAL_MUST_PASS,
    Sight.RIVAL_LEVEL,
    Sight.OTHER_NOT_CHASED,
    Sight.OTHER_SPLITS_BLOCK,
    Sight.OTHER_CAN_SHUT_IN,
    Sight.OTHER_CAN_BE_JOINED,
}
# The sentence says where the other move would end.
_OTHER_MOVES = {
    Sight.NEARER_HOME,
    Sight.OTHER_CANNOT_RUN,
    Sight.OTHER_STEPS_IN,
    Sight.OTHER_STEPS_OFF,
    Sight.OTHER_STEPS_ON_START,
    Sight.OTHER_STEPS_IN_TOO,
    Sight.OTHER_LEAVES_LOOP,
    Sight.OTHER_OVERTAKES,
    Sight.LANDS_ON_SAFE_SQUARE,
    Sight.OTHER_ENTERS_LANE,
    Sight.RIVAL_STILL_AHEAD,
    Sight.OTHER_ONLY_HUNTED,
    Sight.FRONT_WOULD_BE_CHASED,
    Sight.BOTH_LAND_IN_DANGER,
    Sight.OTHER_PAST_START,
    Sight.OTHER_HAS_AIM,
    Sight.CAPTURES_FURTHER,
    Sight.FEWER_THREATS,
    Sight.OTHER_LAPS,
    Sight.CAPTURES_SLOWER,
    Sight.OTHER_CAPTURES_FASTER,
}


@dataclass(frozen=True)
class Picture:
    rivals: tuple[Token, ...] = ()  # that matter
    counted: tuple[Place, ...] = ()  # the squares to number from 1
    face: int | None = None  # that would land on the last of them
    is_threat: bool = False  # the counting is a rival's, towards the mover's token
    waiting: Token | None = None  # the mover's token that does well to stay
    safe_squares: tuple[Place, ...] = ()  # that matter, and would not look safe under a token
    shows_worse_move: bool = False  # the reason is about where that move ends


def squares_after(token: Token, count: int) -> tuple[Place, ...]:
    """The loop squares in front of a token. From the yard, they are those in front of its start."""
    colour, step = token
    first = START if step == YARD else step
    return tuple(place(colour, (first + n + 1) % LOOP_LENGTH - 1) for n in range(1, count + 1))


def picture_of(taught: Teaching) -> Picture | None:
    """What the reason speaks of, and no more. None where there is no reason."""
    reason, move, other = taught.reason, taught.move, taught.other
    if reason is None or other is None:
        return None
    sight, colour = reason.sight, move.colour
    picture = _picture_of_gap(reason.gap, colour) if reason.gap else Picture()
    if sight in _NOT_COUNTED:
        picture = replace(picture, counted=())
    if sight in _IN_DANGER_TOO and (near := move.signs.get(_IN_DANGER_TOO[sight])):
        picture = replace(picture, rivals=(*picture.rivals, (near.colour, near.step)))
    elif taught.kind is Kind.EXCEPTION and taught.line is LINES["no-new-danger"]:
        # The order names the danger that is being risked.
        near = move.signs.get(Sign.LANDS_IN_DANGER)
        risked = ((near.colour, near.step),) if near else ()
        picture = replace(picture, rivals=tuple(dict.fromkeys(picture.rivals + risked)))
    if sight is Sight.CAPTURES_FURTHER:
        picture = Picture((*move.move.captures, *other.move.captures))
    # A landing in front of a rival would look like danger, unless it is seen to be safe.
    is_sheltered = move.origin != YARD and rivals_behind(move.board, colour, move.target)
    safe = [move.target] * bool(sight in _LANDS_SAFE or is_sheltered)
    safe += [other.origin] * (sight in _OTHER_WAITS or sight is Sight.OTHER_STEPS_IN_TOO)
    safe += [move.origin] * (sight is Sight.OTHER_ALONE)
    # An exception's order speaks of the line's move, so that is drawn too.
    is_spoken_of = taught.kind is Kind.EXCEPTION and sight not in _OTHER_WAITS
    return replace(
        picture,
        waiting=(colour, other.origin) if sight in _OTHER_WAITS else None,
        safe_squares=tuple(place(colour, step) for step in safe if move.is_safe(step)),
        shows_worse_move=sight in _OTHER_MOVES or (is_spoken_of and taught.line is not TIE_BREAK),
    )


def _picture_of_gap(gap: Gap, mover: Colour) -> Picture:
    is_threat = gap.rear[0] != mover
    counted = squares_after(gap.rear, gap.squares) if gap.squares <= TWO_THROWS else ()
    return Picture((gap.rear if is_threat else gap.front,), counted, is_threat=is_threat)


def picture_of_danger(colour: Colour, step: int, near: Neighbour) -> Picture:
    """A token in danger, counted from one of its `threats`."""
    return _picture_of_gap(Gap((near.colour, near.step), (colour, step), near.squares), colour)


def picture_of_threat(threat: Threat) -> Picture:
    """How one rival reaches a token."""
    rival, throws = (threat.rival.colour, threat.rival.step), threat.throws
    counted = squares_after(rival, threat.rival.squares) if throws else ()
    return Picture((rival,), counted, throws[0] if len(throws) == 1 else None, is_threat=True)
