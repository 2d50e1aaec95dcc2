"""Sound habits that the play-outs bear out, where no one rival accounts for the difference."""

from collections.abc import Iterator

from ludo_core.coach import facts
from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.causes.attack import every_capture
from ludo_core.coach.causes.cause import Cause
from ludo_core.coach.causes.safety import (
    MUCH_FURTHER,
    hitting_faces,
    is_furthest,
    refuge_of,
    start_passed,
    threat_left,
    threat_to_mate,
)
from ludo_core.coach.facts import Refuge
from ludo_core.coach.look_ahead import Claim, Fate, LookAhead
from ludo_core.game.board import HOME, LOOP_LENGTH, YARD, on_loop
from ludo_core.tactics.danger import followers
from ludo_core.tactics.reach import ONE_THROW, as_step_of, is_exposed

Habit = tuple[facts.Fact, list[Claim]]  # with the ways in which it could pay

_NEAR = 2 * ONE_THROW
_NEAR_HOME = 3 * ONE_THROW


def find(a: CandidateMove, b: CandidateMove, ahead: LookAhead, step: float) -> Iterator[Cause]:
    """`step` is what one step is worth."""
    habits = [*(_safety_habits(a, b) if can_be_chased(a, b) else ()), *_further_to_go(a, b)]
    for fact, claims in habits:
        for claim in claims:
            evidence = ahead.test(claim)
            worth = evidence.margin * step if claim.fate is Fate.WASTES_LESS else evidence.worth
            yield Cause(fact, worth, evidence)


def can_wait(a: CandidateMove, b: CandidateMove) -> facts.Fact | None:
    """What is left to say when no token's fate differs: which of the two needs the throw."""
    if not on_loop(a.origin) or not on_loop(b.origin) or b.origin < a.origin + MUCH_FURTHER:
        return None
    if not _all_have_a_way_to_go(a) or threat_to_mate(a):
        return None
    is_chased = a.is_exposed(b.origin) and seems_followed(a, b.origin, _NEAR)
    runs_into_danger = hitting_faces(a, a.target) and not (
        b.is_safe(b.origin) and hitting_faces(b, a.origin)
    )
    if is_chased or runs_into_danger or (b.is_safe(b.origin) and not can_be_chased(a, b)):
        return None
    if b.is_safe(b.origin) and a.is_safe(a.origin) and a.is_exposed(a.target):
        return facts.RisksLess(a.origin, b.origin) if b.is_exposed(b.target) else None
    return facts.CanWait(b.origin, a.origin, b.is_safe(b.origin))


def _all_have_a_way_to_go(move: CandidateMove) -> bool:
    """Not so if one token is enough. While the lane is shut, nobody knows how far it is."""
    return not move.one_is_enough and not move.position.must_lap(move.colour)


def seems_followed(move: CandidateMove, step: int, within: int = ONE_THROW) -> bool:
    """By the look of the board: a rival that will turn off first still seems to be just behind."""
    board, colour = move.after, move.colour
    if not on_loop(step):
        return False
    seen = [
        (step - as_step_of(colour, rival, theirs)) % LOOP_LENGTH
        for rival in board.rivals(colour)
        for theirs in filter(on_loop, board.steps(rival))
    ]
    behind = followers(board, colour, step)
    is_near = (near.squares <= (ONE_THROW if near.step == YARD else within) for near in behind)
    return any(0 < squares <= ONE_THROW for squares in seen) or any(is_near)


def can_be_chased(a: CandidateMove, b: CandidateMove) -> bool:
    """Whether a rival can still come up behind either token. If not, safety means nothing."""
    steps = filter(on_loop, {a.origin, a.target, b.origin, b.target})
    return any(followers(a.position, a.colour, step) for step in steps)


def _safety_habits(a: CandidateMove, b: CandidateMove) -> Iterator[Habit]:
    if not on_loop(a.origin):
        return
    position, refuge = a.position, refuge_of(a)
    a_safer, b_safer = (Claim(Fate.SAFER, ((a.colour, move.origin),)) for move in (a, b))
    a_is_open, b_is_open = (is_exposed(position, a.colour, move.origin) for move in (a, b))
    is_sheltered = refuge in (Refuge.SAFE_SQUARE, Refuge.LANE)
    is_well_ahead = on_loop(b.origin) and a.origin >= b.origin + ONE_THROW and is_furthest(a)
    is_well_ahead &= not position.must_lap(a.colour)
    if a_is_open and is_sheltered and (refuge is not refuge_of(b) or not b_is_open):
        yield facts.ReachesSafety(a.origin, refuge), [a_safer]
    elif a_is_open and is_well_ahead and not hitting_faces(a, a.target):
        near = next(iter(followers(position, a.colour, a.origin)), None)
        if near and near.squares <= _NEAR_HOME:
            yield facts.InTheOpen(a.origin, (near.colour, near.step), b.origin), [a_safer]
    is_free_to_go = a.is_safe(a.origin) and not _adds_the_only_risk(a, b)
    if is_free_to_go and not seems_followed(a, a.target, ONE_THROW + 2):
        yield facts.GoesWhileClear(a.origin), [a_safer]
    elif is_free_to_go and is_well_ahead and not hitting_faces(a, a.target):
        yield facts.TimeToRun(a.origin), [a_safer]
    if a.is_safe(a.origin) and refuge is Refuge.SAFE_SQUARE and b.is_exposed(b.target):
        yield facts.HopsToSafety(a.origin, b.origin), [b_safer, a_safer]
    if a.is_paired(a.target) and not b.is_paired(b.target) and not _still_held(a):
        yield facts.MakesPair(a.origin), [a_safer]
    if a.is_paired(b.origin) and a.target != b.origin and not b.is_paired(b.origin):
        yield facts.KeepsPair(b.origin), [b_safer]
    if b.is_safe(b.origin) and b.is_exposed(b.target):
        if a_is_open:
            claims = [b_safer, a_safer, every_capture(a)]
            if is_sheltered:
                yield facts.ReachesSafety(a.origin, refuge), claims
            elif not start_passed(a) and not _adds_the_only_risk(a, b):
                yield facts.KeepsSafety(b.origin, a.origin), claims
        elif hitting_faces(a, a.target):
            return  # no habit about safety recommends stepping from it into a rival's reach
        elif a.leaves_safety and b.origin > a.origin and is_furthest(b):
            yield facts.RisksLess(a.origin, b.origin), [b_safer, every_capture(a)]
        elif a.is_safe(a.origin) and _still_held(a) and not _still_held(b):
            yield facts.HasSpare(a.origin, b.origin), [b_safer, every_capture(a)]


def _further_to_go(a: CandidateMove, b: CandidateMove) -> Iterator[Habit]:
    is_nearly_home = on_loop(b.origin) and HOME - b.origin <= _NEAR_HOME
    is_far_behind = on_loop(a.origin) and b.origin >= a.origin + ONE_THROW
    if not _all_have_a_way_to_go(a) or hitting_faces(a, a.target) or threat_to_mate(a):
        return  # having further to go is no reason to step into a rival's reach
    is_chased = (
        is_nearly_home and a.is_exposed(b.origin) and seems_followed(a, b.origin, _NEAR_HOME)
    )
    if is_nearly_home and is_far_behind and not is_chased:
        yield facts.FurtherToGo(a.origin, b.origin), [Claim(Fate.WASTES_LESS)]


def _adds_the_only_risk(a: CandidateMove, b: CandidateMove) -> bool:
    return bool(threat_left(a, b)) and not threat_left(b, a)


def _still_held(move: CandidateMove) -> bool:
    return move.origin in move.after.steps(move.colour)
