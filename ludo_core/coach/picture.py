"""What the board must show for a reason to be seen, on the position before either move."""

from dataclasses import dataclass, replace
from enum import Flag, auto

from ludo_core.coach.reason import Gap, Sight
from ludo_core.coach.teaching import Kind, Teaching
from ludo_core.game.board import LOOP_LENGTH, START, YARD, Colour, Place, place
from ludo_core.game.moves import Token
from ludo_core.method.lines import LINES, TIE_BREAK
from ludo_core.method.signs import Sign
from ludo_core.method.terms import TWO_THROWS
from ludo_core.tactics.danger import Threat
from ludo_core.tactics.reach import Neighbour, rivals_behind


class _Show(Flag):
    """What a sentence speaks of, besides the squares of its reason's gap."""

    NO_COUNT = auto()  # it names the rival, and gives no number
    THREAT = auto()  # to the recommended move's token, where it stands
    THREAT_ON_LANDING = auto()
    SAFE_ORIGIN = auto()
    SAFE_LANDING = auto()
    OTHER_SAFE = auto()
    OTHER_WAITING = auto()
    OTHER_MOVE = auto()  # where it would end


_SHOWN = {
    Sight.NEARER_HOME: _Show.OTHER_MOVE,
    Sight.CAPTURES: _Show.NO_COUNT,
    Sight.OTHER_CANNOT_RUN: _Show.OTHER_MOVE | _Show.THREAT,
    Sight.OTHER_STEPS_IN: _Show.OTHER_MOVE,
    Sight.OTHER_STEPS_OFF: _Show.OTHER_MOVE,
    Sight.OTHER_STEPS_ON_START: _Show.OTHER_MOVE,
    Sight.OTHER_STEPS_IN_TOO: _Show.OTHER_MOVE | _Show.OTHER_SAFE | _Show.THREAT,
    Sight.OTHER_LEAVES_LOOP: _Show.OTHER_MOVE,
    Sight.HIDES_ON_SQUARE: _Show.SAFE_LANDING,
    Sight.OTHER_OVERTAKES: _Show.OTHER_MOVE | _Show.NO_COUNT,
    Sight.OTHER_IN_LANE: _Show.OTHER_WAITING,
    Sight.OTHER_ON_SAFE_SQUARE: _Show.OTHER_WAITING,
    Sight.OTHER_SAFE_ANYWAY: _Show.OTHER_WAITING,
    Sight.OTHER_ALONE: _Show.OTHER_WAITING | _Show.SAFE_ORIGIN,
    Sight.LANDS_ON_SAFE_SQUARE: _Show.OTHER_MOVE | _Show.SAFE_LANDING,
    Sight.OTHER_ENTERS_LANE: _Show.OTHER_MOVE | _Show.SAFE_LANDING,
    Sight.OTHER_SAFE_ALREADY: _Show.OTHER_WAITING | _Show.SAFE_LANDING,
    Sight.RIVAL_STILL_AHEAD: _Show.OTHER_MOVE,
    Sight.OTHER_ONLY_HUNTED: _Show.OTHER_MOVE,
    Sight.OTHER_DONE_HUNTING: _Show.OTHER_WAITING | _Show.NO_COUNT,
    Sight.FRONT_WOULD_BE_CHASED: _Show.OTHER_MOVE,
    Sight.BOTH_LAND_IN_DANGER: _Show.OTHER_MOVE | _Show.THREAT_ON_LANDING,
    Sight.FRONT_WOULD_LEAVE_SAFETY: _Show.OTHER_WAITING,
    Sight.FRONT_REACHES_SAFETY: _Show.SAFE_LANDING,
    Sight.FRONT_IS_FOLLOWED: _Show.NO_COUNT,
    Sight.OTHER_PAST_START: _Show.OTHER_MOVE,
    Sight.RIVAL_MUST_PASS: _Show.OTHER_WAITING,
    Sight.RIVAL_LEVEL: _Show.OTHER_WAITING,
    Sight.OTHER_NOT_CHASED: _Show.OTHER_WAITING,
    Sight.PASSES_TURNING: _Show.NO_COUNT,
    Sight.OTHER_HAS_AIM: _Show.OTHER_MOVE,
    Sight.CAPTURES_FURTHER: _Show.OTHER_MOVE,
    Sight.FEWER_THREATS: _Show.OTHER_MOVE | _Show.THREAT_ON_LANDING,
    Sight.OTHER_SPLITS_BLOCK: _Show.OTHER_WAITING,
    Sight.OTHER_CAN_SHUT_IN: _Show.OTHER_WAITING,
    Sight.OTHER_CAN_BE_JOINED: _Show.OTHER_WAITING,
    Sight.OTHER_LAPS: _Show.OTHER_MOVE,
    Sight.CAPTURES_SLOWER: _Show.OTHER_MOVE,
    Sight.OTHER_CAPTURES_FASTER: _Show.OTHER_MOVE,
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
    shown, colour = _SHOWN.get(reason.sight, _Show(0)), move.colour
    waits = _Show.OTHER_WAITING in shown
    # An exception's order speaks of the line's move, and of any danger that is being risked.
    line = taught.line if taught.kind is Kind.EXCEPTION else None
    if line not in (None, TIE_BREAK) and not waits:
        shown |= _Show.OTHER_MOVE
    if line is LINES["no-new-danger"]:
        shown |= _Show.THREAT_ON_LANDING
    # A landing in front of a rival would look like danger, unless it is seen to be safe.
    if move.origin != YARD and rivals_behind(move.board, colour, move.target):
        shown |= _Show.SAFE_LANDING
    picture = _picture_of_gap(reason.gap, colour) if reason.gap else Picture()
    rivals = picture.rivals
    near = move.signs.get(Sign.IN_DANGER if _Show.THREAT in shown else Sign.LANDS_IN_DANGER)
    if reason.sight is Sight.CAPTURES_FURTHER:
        rivals = (*move.move.captures, *other.move.captures)
    elif near and shown & (_Show.THREAT | _Show.THREAT_ON_LANDING):
        rivals = tuple(dict.fromkeys((*rivals, (near.colour, near.step))))
    safe = [move.target] * (_Show.SAFE_LANDING in shown)
    safe += [other.origin] * (waits or _Show.OTHER_SAFE in shown)
    safe += [move.origin] * (_Show.SAFE_ORIGIN in shown)
    return replace(
        picture,
        rivals=rivals,
        counted=() if _Show.NO_COUNT in shown else picture.counted,
        waiting=(colour, other.origin) if waits else None,
        safe_squares=tuple(place(colour, step) for step in safe if move.is_safe(step)),
        shows_worse_move=_Show.OTHER_MOVE in shown,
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
