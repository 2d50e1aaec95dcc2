"""What a move does there and then. These facts need no look ahead, and are sized in steps."""

from collections.abc import Iterator
from math import exp

from ludo_core.coach import facts
from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.causes.safety import risk_taken
from ludo_core.game.board import FACES, HOME, LAST_LOOP_STEP, YARD, in_lane, on_loop, progress
from ludo_core.game.moves import Token, releases
from ludo_core.tactics.race import RESTART, is_plain_race, steps_travelled
from ludo_core.tactics.reach import is_exposed, rivals_behind

Sized = tuple[facts.Fact, float]

_EXTRA_THROW = 6
_OPEN_LANE = 30
_A_FACE = 4  # being able to use one more face of the next throw
_TIME_TO_WAIT = 44  # up to this step, a token needs three more throws or so
_WORTH_WAITING = 3  # steps: fewer are no reason to put off going home
_CLEARLY_MORE = 5  # steps


def find(a: CandidateMove, b: CandidateMove) -> Iterator[Sized]:
    """The facts that favour `a` over `b`."""
    for finder in (_capture, _come_out, _go_home, _lane_can_wait, _faces, _extra_lap):
        if found := finder(a, b):
            yield found


def finish(move: CandidateMove) -> facts.Fact:
    position = move.position
    is_for_first_place = position.contenders == position.colours
    return facts.Finishes(move.origin, is_for_first_place and move.after.has_won(move.colour))


def steps_lost(victims: tuple[Token, ...]) -> int:
    return sum(progress(step) for _, step in victims)


def _only_a_throws_again(a: CandidateMove, b: CandidateMove) -> bool:
    return a.throws_again and not b.throws_again


def _harm(move: CandidateMove) -> float:
    """The steps that a move takes from its rivals, of whom the leader matters most."""
    position = move.position
    weights = {c: exp(steps_travelled(position, c) / 45) for c in position.rivals(move.colour)}
    harm = sum((progress(step) + RESTART) * weights[c] for c, step in move.move.captures)
    return harm / sum(weights.values())


def _capture(a: CandidateMove, b: CandidateMove) -> Sized | None:
    victims, others, size = a.move.captures, b.move.captures, _harm(a) - _harm(b)
    if not victims:
        return None
    if not others:
        earns, opens = _only_a_throws_again(a, b), a.position.must_lap(a.colour)
        waiting = b.origin if in_lane(b.origin) else None
        size += _EXTRA_THROW * (1 + earns) + _OPEN_LANE * opens
        return facts.Captures(a.origin, victims, earns, opens, waiting), size
    if size <= 0:
        return None
    if steps_lost(victims) >= steps_lost(others) + _CLEARLY_MORE:
        return facts.CapturesMore(a.origin, victims, others), size
    ahead = steps_travelled(a.position, victims[0][0]) - steps_travelled(a.position, others[0][0])
    if ahead >= _CLEARLY_MORE and is_plain_race(a.position) and not a.position.rules.partners:
        return facts.CapturesLeader(a.origin, victims, others[0][0], ahead), size
    return None


def _come_out(a: CandidateMove, b: CandidateMove) -> Sized | None:
    if a.origin != YARD:
        return None
    position, own = a.position, a.position.steps(a.colour)
    faces = tuple(die for die in FACES if releases(position.rules, own, die))
    is_chased = is_exposed(position, a.colour, b.origin) and rivals_behind(
        position, a.colour, b.origin
    )
    can_run = bool(is_chased) and a.throws_again
    size = RESTART * (1.4, 1.1, 0.9, 0.8)[sum(map(on_loop, own))] / len(faces)
    return facts.ComesOut(YARD, faces, b.origin, can_run), size


def _go_home(a: CandidateMove, b: CandidateMove) -> Sized | None:
    if a.target != HOME or b.target == HOME:
        return None
    # While other tokens have far to go, there is time for this number to come again.
    travelling = sum(step <= LAST_LOOP_STEP for step in a.position.steps(a.colour))
    earns = _only_a_throws_again(a, b)
    size = (RESTART, 10, 4, 2, 2)[travelling] + _EXTRA_THROW * earns * (travelling < 2)
    return facts.GoesHome(a.origin, earns), size


def _lane_can_wait(a: CandidateMove, b: CandidateMove) -> Sized | None:
    """Steps inside the lane bring home no nearer: one exact number is needed from any of them."""
    if not in_lane(b.origin) or not on_loop(a.origin):
        return None
    if b.target == HOME and (b.finishes or a.origin > _TIME_TO_WAIT or risk_taken(a)):
        return None
    if b.target == HOME and a.die < _WORTH_WAITING:
        return None
    return facts.LaneCanWait(b.origin, a.origin), a.die if b.target == HOME else 2 * a.die + 2


def _faces(a: CandidateMove, b: CandidateMove) -> Sized | None:
    more = a.usable_faces - b.usable_faces
    if more <= 0 or a.one_is_enough:
        return None
    return facts.UsesMoreFaces(a.origin, a.usable_faces, b.usable_faces), _A_FACE * more


def _extra_lap(a: CandidateMove, b: CandidateMove) -> Sized | None:
    def laps(move: CandidateMove) -> bool:
        return on_loop(move.origin) and move.target < move.origin

    return (facts.ExtraLap(b.origin), RESTART) if laps(b) and not laps(a) else None
