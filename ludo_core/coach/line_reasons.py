"""The one thing to count for each line, given a move that fits it and one that does not."""

from collections.abc import Callable

from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.reason import Gap, Reason, Sight, Topic
from ludo_core.game.board import LAST_LOOP_STEP, YARD, in_lane, on_loop
from ludo_core.method.lines import LINES, Line
from ludo_core.method.signs import WHOLE_WAY, Sign
from ludo_core.method.terms import TWO_THROWS, chasers, prey
from ludo_core.tactics.danger import followers
from ludo_core.tactics.reach import ONE_THROW, Neighbour, rivals_ahead


def line_reason(line: Line, a: CandidateMove, b: CandidateMove) -> Reason:
    """`a` fits the line, and `b` does not."""
    return _BY_LINE[line.id](line, a, b)


def is_pointless(reason: Reason, a: CandidateMove, b: CandidateMove) -> bool:
    """Whether the board shows nothing of what the line is for, so that a close call needs none."""
    if reason.topic is LINES["stay-behind"]:
        gives_one_up = rivals_ahead(b.position, b.colour, b.origin, WHOLE_WAY)
        return not (gives_one_up and prey(a.board, a.colour, a.target, TWO_THROWS))
    if reason.topic is LINES["hunt"]:
        near = _nearest(a, Sign.LANDS_CLOSE_BEHIND)
        turns_off = near.step == LAST_LOOP_STEP and not a.board.must_lap(near.colour)
        return turns_off or near.squares + a.die <= ONE_THROW  # or it is in reach already
    if reason.sight is Sight.OTHER_IN_LANE:
        return b.has(Sign.GOES_HOME) or a.is_safe(a.origin)
    if reason.topic in (LINES["stay-safe"], LINES["safe-square"]):
        steps = filter(on_loop, (a.origin, a.target, b.origin, b.target))
        can_be_chased = any(followers(a.position, a.colour, step) for step in steps)
        return reason.sight is Sight.OTHER_SAFE_ANYWAY or not can_be_chased or steps_into_danger(a)
    return False


def steps_into_danger(move: CandidateMove) -> bool:
    return move.has(Sign.LANDS_IN_DANGER) and not move.has(Sign.IN_DANGER)


def behind(topic: Topic, sight: Sight, move: CandidateMove, step: int, near: Neighbour) -> Reason:
    """A reason that counts from a rival up to one of the mover's steps."""
    gap = Gap((near.colour, near.step), (move.colour, step), near.squares)
    return Reason(topic, sight, gap, near.colour, near.squares)


def ahead(topic: Topic, sight: Sight, move: CandidateMove, step: int, near: Neighbour) -> Reason:
    """A reason that counts from one of the mover's steps up to a rival."""
    gap = Gap((move.colour, step), (near.colour, near.step), near.squares)
    return Reason(topic, sight, gap, near.colour, near.squares)


def _nearest(move: CandidateMove, sign: Sign) -> Neighbour:
    near = move.signs.get(sign)
    assert near, "the sign holds"
    return near


def _race(line: Line, a: CandidateMove, b: CandidateMove) -> Reason:
    return Reason(line, Sight.FINISHES if a.finishes else Sight.NEARER_HOME)


def _capture(line: Line, a: CandidateMove, b: CandidateMove) -> Reason:
    colour, step = a.move.captures[0]
    squares = 0 if a.origin == YARD else a.die
    return ahead(line, Sight.CAPTURES, a, a.origin, Neighbour(squares, colour, step))


def _escape(line: Line, a: CandidateMove, b: CandidateMove) -> Reason:
    near = _nearest(a, Sign.IN_DANGER)
    turns_off = near.step + near.squares + a.die > LAST_LOOP_STEP
    if turns_off and not a.board.must_lap(near.colour) and not a.has(Sign.LANDS_SAFE):
        return behind(line, Sight.RUNS_PAST_TURNING, a, a.origin, near)
    if b.has(Sign.IN_DANGER) and (still := _nearest(b, Sign.LANDS_IN_DANGER)).step != YARD:
        return behind(line, Sight.OTHER_CANNOT_RUN, b, b.target, still)
    return behind(
        line, Sight.RUNS_FROM_YARD if near.step == YARD else Sight.RUNS, a, a.origin, near
    )


def _steps_in(line: Line, a: CandidateMove, b: CandidateMove) -> Reason:
    near = _nearest(b, Sign.LANDS_IN_DANGER)
    sight = Sight.OTHER_STEPS_OFF if near.squares == b.die else Sight.OTHER_STEPS_IN
    if near.step == YARD:
        sight = Sight.OTHER_STEPS_ON_START
    if a.has(Sign.LANDS_IN_DANGER):
        sight = Sight.OTHER_STEPS_IN_TOO
    return behind(line, sight, b, b.target, near)


def _go_home(line: Line, a: CandidateMove, b: CandidateMove) -> Reason:
    rival = min(a.position.rivals(a.colour), key=a.tokens_left)
    return Reason(line, Sight.HOME_IN_TIME, rival=rival, number=a.tokens_left(rival))


def _hide(line: Line, a: CandidateMove, b: CandidateMove) -> Reason:
    sight = Sight.HIDES_IN_BLOCK if on_loop(a.target) else Sight.HIDES_IN_LANE
    if a.has(Sign.LANDS_ON_SAFE_SQUARE):
        sight = Sight.HIDES_ON_SQUARE
    return behind(line, sight, a, a.origin, _nearest(a, Sign.CHASED))


def _overtake(line: Line, a: CandidateMove, b: CandidateMove) -> Reason:
    return ahead(line, Sight.OTHER_OVERTAKES, b, b.origin, _nearest(b, Sign.OVERTAKES))


def _hunt(line: Line, a: CandidateMove, b: CandidateMove) -> Reason:
    return ahead(line, Sight.HUNTS, a, a.target, _nearest(a, Sign.LANDS_CLOSE_BEHIND))


def _stay_safe(line: Line, a: CandidateMove, b: CandidateMove) -> Reason:
    if in_lane(b.origin):
        return Reason(line, Sight.OTHER_IN_LANE)
    if a.origin in a.position.rules.safe_steps:
        return Reason(line, Sight.OTHER_ALONE)
    is_safe_anyway = b.has(Sign.LANDS_ON_SAFE_SQUARE) or b.has(Sign.LEAVES_LOOP)
    return Reason(line, Sight.OTHER_SAFE_ANYWAY if is_safe_anyway else Sight.OTHER_ON_SAFE_SQUARE)


def _safe_square(line: Line, a: CandidateMove, b: CandidateMove) -> Reason:
    if in_lane(b.origin):
        return Reason(line, Sight.OTHER_SAFE_ALREADY)
    enters = b.has(Sign.LEAVES_LOOP)
    return Reason(line, Sight.OTHER_ENTERS_LANE if enters else Sight.LANDS_ON_SAFE_SQUARE)


def _stay_behind(line: Line, a: CandidateMove, b: CandidateMove) -> Reason:
    hunted, after_b = _nearest(a, Sign.LANDS_BEHIND), chasers(b.board, b.colour, b.target)
    is_chased_anyway = b.has(Sign.CHASED) or chasers(a.board, a.colour, a.target)
    if after_b and (hunted.squares > TWO_THROWS or not is_chased_anyway):
        return behind(line, Sight.OTHER_ONLY_HUNTED, b, b.target, after_b[0])
    sight = Sight.OTHER_DONE_HUNTING if in_lane(b.origin) else Sight.RIVAL_STILL_AHEAD
    return ahead(line, sight, a, a.target, hunted)


_BY_LINE: dict[str, Callable[[Line, CandidateMove, CandidateMove], Reason]] = {
    "race": _race,
    "capture": _capture,
    "come-out": lambda line, a, b: Reason(line, Sight.COMES_OUT),
    "escape": _escape,
    "no-new-danger": _steps_in,
    "keep-six": lambda line, a, b: Reason(line, Sight.OTHER_LEAVES_LOOP),
    "go-home": _go_home,
    "hide": _hide,
    "no-overtaking": _overtake,
    "hunt": _hunt,
    "stay-safe": _stay_safe,
    "safe-square": _safe_square,
    "stay-behind": _stay_behind,
}
