"""Why one move is better than another: the one fact that accounts for most of the gap."""

import threading
from collections.abc import Generator, Iterable
from dataclasses import replace
from typing import NamedTuple

from cachetools import LRUCache

from ludo_core.coach import facts
from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.causes import at_once, attack, distant, habits, house_rules, safety
from ludo_core.coach.causes.cause import Cause, step_worth
from ludo_core.coach.grades import MISTAKE, is_about_as_good
from ludo_core.coach.look_ahead import ROUNDS, LookAhead, look_ahead_in_steps
from ludo_core.tactics.reach import ONE_THROW

# Batches of play-outs. More are played only while no cause stands out.
_LOOKS, _CLOSE_CALL_LOOKS, _LONG_LOOK = (2, 4), (2, 3), 8
_SURE, _LIKELY = 3.5, 2.3  # standard errors: to stop looking, and to be said at all
_EASY_TO_SEE, _WORTH_SAYING = 0.7, 0.3
_NO_OBJECTION, _LEANING = -0.5, 1.0  # for a habit, which foresees nothing
_PLENTY, _ENOUGH, _LEAST = 0.4, 0.2, 0.1  # of the gap. A smaller fact is true, but not the cause.

_DECISIVE = facts.Finishes | facts.Captures | facts.RescuesPartner | facts.SlowsTheirTeam
_WORTH_A_RISK = _DECISIVE | facts.ComesOut | facts.GoesHome | facts.CapturesMore | facts.ExtraLap
_SEEN_AT_ONCE = (
    facts.FrontToken
    | facts.MoreWaysHome
    | facts.ComesOut
    | facts.GoesHome
    | facts.LaneCanWait
    | facts.CapturesMore
)
# These say how the board stands and promise nothing, so they may be offered as a mere habit.
# The easiest to see come first.
_PLAIN_HABITS = (
    facts.ReachesSafety,
    facts.HopsToSafety,
    facts.MakesPair,
    facts.KeepsPair,
    facts.ClosesIn,
    facts.KeepsSafety,
    facts.HasSpare,
    facts.RisksLess,
    facts.InTheOpen,
    facts.GoesWhileClear,
)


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
    if decisive := _leading((c for c in seen if isinstance(c.fact, _DECISIVE)), 0, _PLENTY * gap):
        return decisive
    for batches in _CLOSE_CALL_LOOKS if is_close else _LOOKS:
        ahead = yield from look_ahead_in_steps(better, worse, batches)
        causes = causes_for(better, worse, step, ahead)
        leading = _leading(causes, _LIKELY, _ENOUGH * gap)
        if leading and leading is _leading(causes, _SURE, _PLENTY * gap):
            return leading
    leading = leading or _leading(causes, _LIKELY, _LEAST * gap)
    if is_close:
        return _for_close_call(better, worse, leading, causes)
    if gap < MISTAKE and (leading is None or _emphasis(leading.fact) < _EASY_TO_SEE):
        habit = _mere_habit(causes, _LEANING)
        leading = habit if habit and _emphasis(habit.fact) > 1 else leading or habit
    if leading:
        return leading
    if waits := house_rules.partner_behind(better, worse) or habits.can_wait(better, worse):
        return Cause(waits, gap)
    if leading := _leading(distant.find(better, worse, ahead), _SURE, _ENOUGH * gap):
        return leading
    ahead = yield from look_ahead_in_steps(better, worse, _LONG_LOOK, 2 * ROUNDS)
    wall = house_rules.wall_by_the_lane(better)
    return (
        _leading(causes_for(better, worse, step, ahead), _LIKELY, _LEAST * gap)
        or _leading(distant.find(better, worse, ahead), _LIKELY, _LEAST * gap)
        or _leading(distant.bare_fates(better, worse, ahead, step), _LIKELY, _LEAST * gap)
        or (Cause(wall, gap) if wall else None)
    )


def _for_close_call(
    a: CandidateMove, b: CandidateMove, leading: Cause | None, causes: list[Cause]
) -> Cause | None:
    """So little is at stake that a remote or a reckless reason would do more harm than none."""
    if leading is None or _emphasis(leading.fact) < _EASY_TO_SEE:
        leading = _mere_habit(causes, _NO_OBJECTION) or leading
    if leading is None or _emphasis(leading.fact) < _WORTH_SAYING:
        waits = house_rules.partner_behind(a, b) or habits.can_wait(a, b)
        is_remote = isinstance(waits, facts.CanWait) and not waits.is_safe
        leading = Cause(waits, 0.0) if waits and not is_remote else None
    is_reckless = safety.risk_run(a, b) and not safety.threat_left(b, a)
    return (
        leading
        if leading and (not is_reckless or isinstance(leading.fact, _WORTH_A_RISK))
        else None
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


def _emphasis(fact: facts.Fact) -> float:
    """Of two causes of like worth, the one that is easier to see on the board is said."""
    if isinstance(fact, _DECISIVE):
        return 4.0 if isinstance(fact, facts.RescuesPartner) else 2.5
    if isinstance(fact, facts.HoldsUp | facts.CanMakeWall):
        return 0.7 if isinstance(fact, facts.HoldsUp) else 0.3
    if isinstance(fact, facts.GapFact):
        if fact.gap.face:
            return 1.8
        if isinstance(fact, facts.SavesFurthest):
            return 1.0
        if isinstance(fact, facts.AttackFact):
            return 0.5 if fact.gap.squares <= ONE_THROW else 0.25 if fact.gap.is_countable else 0.1
        return 1.0 if fact.gap.squares <= ONE_THROW else 0.6 if fact.gap.is_countable else 0.15
    if isinstance(fact, facts.ReachesSafety | facts.HopsToSafety):
        return 1.4
    if isinstance(fact, facts.KeepsSafety | facts.FurtherToGo):
        return 0.8 if isinstance(fact, facts.KeepsSafety) else 0.25
    return 1.3 if isinstance(fact, _SEEN_AT_ONCE) else 0.4


def _leading(causes: Iterable[Cause], certainty: float, least_worth: float) -> Cause | None:
    sound = [
        cause
        for cause in causes
        if cause.worth >= least_worth
        if cause.evidence is None or cause.evidence.certainty >= certainty
    ]
    return max(sound, key=lambda cause: cause.worth * _emphasis(cause.fact), default=None)


def _mere_habit(causes: list[Cause], certainty: float) -> Cause | None:
    """A habit that the better move keeps, and that the play-outs at least do not speak against."""
    kept = [
        cause
        for cause in causes
        if isinstance(cause.fact, _PLAIN_HABITS) and cause.evidence
        if cause.evidence.certainty > certainty
        if not isinstance(cause.fact, facts.GapFact) or cause.fact.gap.squares <= ONE_THROW
    ]
    first = min(kept, key=lambda cause: _PLAIN_HABITS.index(type(cause.fact)), default=None)
    return replace(first, evidence=None) if first else None
