"""Why one move is better than another: the one fact that accounts for most of the gap."""

import threading
from collections.abc import Generator
from typing import NamedTuple

from cachetools import LRUCache

from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.cause_choice import DECISIVE, for_close_call, for_small_slip, weightiest
from ludo_core.coach.causes import at_once, attack, distant, habits, house_rules, safety
from ludo_core.coach.causes.cause import Cause, step_worth
from ludo_core.coach.grades import MISTAKE, is_about_as_good
from ludo_core.coach.look_ahead import ROUNDS, LookAhead, look_ahead_in_steps

# Batches of play-outs. More are played only while no cause stands out.
_LOOKS, _CLOSE_CALL_LOOKS, _LONG_LOOK = (2, 4), (2, 3), 8
_SURE, _LIKELY = 3.5, 2.3  # standard errors: to stop looking, and to be said at all
_PLENTY, _ENOUGH, _LEAST = 0.4, 0.2, 0.1  # of the gap. A smaller fact is true, but not the cause.


class Comparison(NamedTuple):
    better: CandidateMove
    worse: CandidateMove
    gap: float
    chance: float  # the mover's, midway between the two moves


_known: LRUCache[Comparison, Cause | None] = LRUCache(maxsize=1024)
_known_lock = threading.Lock()


def is_known(comparison: Comparison) -> bool:
    """Whether `explain` will answer at once."""
    return comparison in _known


def explain(comparison: Comparison) -> Cause | None:
    """None where nothing true accounts for the gap."""
    steps = explain_in_steps(comparison)
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        cause: Cause | None = stop.value
        return cause


def explain_in_steps(comparison: Comparison) -> Generator[None, None, Cause | None]:
    """`explain`, with a pause after each batch of play-outs."""
    with _known_lock:
        if comparison in _known:
            return _known[comparison]
    cause = yield from _search(*comparison)
    with _known_lock:
        _known[comparison] = cause
    return cause


def _search(
    better: CandidateMove, worse: CandidateMove, gap: float, chance: float
) -> Generator[None, None, Cause | None]:
    step, is_close = step_worth(better.position, chance), is_about_as_good(gap)
    seen = causes_for(better, worse, step, None)
    if decisive := weightiest((c for c in seen if isinstance(c.fact, DECISIVE)), 0, _PLENTY * gap):
        return decisive
    for batches in _CLOSE_CALL_LOOKS if is_close else _LOOKS:
        ahead = yield from look_ahead_in_steps(better, worse, batches)
        causes = causes_for(better, worse, step, ahead)
        leading = weightiest(causes, _LIKELY, _ENOUGH * gap)
        if leading and leading is weightiest(causes, _SURE, _PLENTY * gap):
            return for_close_call(better, worse, leading, causes) if is_close else leading
    leading = leading or weightiest(causes, _LIKELY, _LEAST * gap)
    if is_close:
        return for_close_call(better, worse, leading, causes)
    if gap < MISTAKE:
        leading = for_small_slip(leading, causes)
    if leading:
        return leading
    if waits := house_rules.partner_behind(better, worse) or habits.can_wait(better, worse):
        return Cause(waits, gap)
    if gap < MISTAKE and safety.risk_run(better, worse) and not safety.threat_left(worse, better):
        return None  # a remote reason for a plain risk would teach recklessness
    if leading := weightiest(distant.find(better, worse, ahead), _SURE, _ENOUGH * gap):
        return leading
    ahead = yield from look_ahead_in_steps(better, worse, _LONG_LOOK, 2 * ROUNDS)
    wall = house_rules.wall_by_the_lane(better)
    return (
        weightiest(causes_for(better, worse, step, ahead), _LIKELY, _LEAST * gap)
        or weightiest(distant.find(better, worse, ahead), _LIKELY, _LEAST * gap)
        or weightiest(distant.bare_fates(better, worse, ahead, step), _LIKELY, _LEAST * gap)
        or (Cause(wall, gap) if wall else None)
    )


def causes_for(
    a: CandidateMove, b: CandidateMove, step: float, ahead: LookAhead | None
) -> list[Cause]:
    """Every fact that favours `a`, however slight or unsure. `step` is what a step is worth."""
    if a.finishes:
        return [Cause(at_once.finish(a), 1.0)]
    sized = *at_once.find(a, b), *house_rules.find(a, b)
    found = [Cause(fact, steps * step) for fact, steps in sized]
    if ahead:
        found += [*safety.find(a, b, ahead), *attack.find(a, b, ahead)]
        found += [*attack.last_chaser(a, b, ahead), *habits.find(a, b, ahead, step)]
    return found
