"""Why one move is better than another: the one fact that accounts for most of the gap."""

import threading
from collections.abc import Generator, Iterator
from typing import NamedTuple

from cachetools import LRUCache

from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.cause_choice import (
    DECISIVE,
    for_close_call,
    for_small_slip,
    weightiest,
    worth_saying,
)
from ludo_core.coach.causes import at_once, attack, distant, habits, house_rules, safety, team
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
    for finder in (team.spared_rival, team.partner_behind, habits.can_wait):
        if waits := finder(better, worse):
            return Cause(waits, gap)
    return (yield from _search_further(better, worse, gap, step, ahead))


def _search_further(
    better: CandidateMove, worse: CandidateMove, gap: float, step: float, ahead: LookAhead
) -> Generator[None, None, Cause | None]:
    """For causes that are too far off to count, in longer and longer play-outs."""
    remote = worth_saying(better, distant.find(better, worse, ahead), gap)
    if leading := weightiest(remote, _SURE, _ENOUGH * gap):
        return leading
    for batches, rounds in _long_looks(better, gap):
        ahead = yield from look_ahead_in_steps(better, worse, batches, rounds)
        for causes in (
            causes_for(better, worse, step, ahead),
            house_rules.later_walls(better, worse, ahead, step),
            distant.find(better, worse, ahead),
            distant.bare_fates(better, worse, ahead, step),
        ):
            if leading := weightiest(worth_saying(better, causes, gap), _LIKELY, _LEAST * gap):
                return leading
    return None


def _long_looks(move: CandidateMove, gap: float) -> Iterator[tuple[int, int]]:
    """The batches and the rounds of each."""
    yield _LONG_LOOK, 2 * ROUNDS
    if move.position.rules.has_walls:  # which take long to build
        yield _LONG_LOOK, 5 * ROUNDS
    elif move.one_is_enough and gap >= MISTAKE:  # one rare capture decides such a game
        yield 3 * _LONG_LOOK, 5 * ROUNDS


def causes_for(
    a: CandidateMove, b: CandidateMove, step: float, ahead: LookAhead | None
) -> list[Cause]:
    """Every fact that favours `a`, however slight or unsure. `step` is what a step is worth."""
    if a.finishes:
        return [Cause(at_once.finish(a), 1.0)]
    sized = *at_once.find(a, b), *house_rules.find(a, b), *team.find(a, b)
    found = [Cause(fact, steps * step) for fact, steps in sized]
    if ahead:
        found += [*safety.find(a, b, ahead), *attack.find(a, b, ahead)]
        found += [*attack.last_chaser(a, b, ahead), *habits.find(a, b, ahead, step)]
    return found
