"""Which of several true causes is said: the weightiest, leaning to those that are easy to see."""

from collections.abc import Iterable
from dataclasses import replace

from ludo_core.coach import facts
from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.causes import habits, safety, team
from ludo_core.coach.causes.cause import Cause
from ludo_core.coach.even_choice import looks_safer
from ludo_core.coach.grades import MISTAKE
from ludo_core.tactics.reach import ONE_THROW

_EASY_TO_SEE, _WORTH_SAYING = 0.7, 0.3
_SELDOM_THROWN = 9  # squares: two throws seldom add up to more
_NO_OBJECTION, _LEANING = -0.5, 1.0  # standard errors, for a habit, which foresees nothing

DECISIVE = facts.Finishes | facts.Captures | facts.RescuesPartner | facts.SlowsTheirTeam
_WORTH_A_RISK = DECISIVE | facts.ComesOut | facts.GoesHome | facts.CapturesMore | facts.ExtraLap
_FINE_POINTS = facts.GoesWhileClear | facts.TimeToRun | facts.HasSpare | facts.WaitsForRival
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


def worth_saying(better: CandidateMove, causes: Iterable[Cause], gap: float) -> list[Cause]:
    """A chase that cannot be seen is a doubtful habit to teach, so only a mistake gets it.

    With partners, a chase of the slower rival is said as that, however small the slip.
    """
    found = list(causes)
    kept = (c for c in found if gap >= MISTAKE or not isinstance(c.fact, facts.RemoteChase))
    return [*team.hunts_of_slower(better, found), *kept]


def for_small_slip(leading: Cause | None, causes: list[Cause]) -> Cause | None:
    """A plain habit teaches more than a cause that is hard to see."""
    if leading and _emphasis(leading.fact) >= _EASY_TO_SEE:
        return leading
    habit = _mere_habit(causes, _LEANING)
    return habit if habit and _emphasis(habit.fact) > 1 else leading or habit


def for_close_call(
    a: CandidateMove, b: CandidateMove, leading: Cause | None, causes: list[Cause]
) -> Cause | None:
    """So little is at stake that a remote or a reckless reason would do more harm than none."""
    if leading is None or _emphasis(leading.fact) < _EASY_TO_SEE:
        leading = _mere_habit(causes, _NO_OBJECTION) or leading
    if leading is None or _emphasis(leading.fact) < _WORTH_SAYING:
        waits = team.partner_behind(a, b) or habits.can_wait(a, b)
        is_remote = isinstance(waits, facts.CanWait) and not waits.is_safe
        leading = Cause(waits, 0.0) if waits and not is_remote else None
    if leading is None or isinstance(leading.fact, _WORTH_A_RISK):
        return leading
    if safety.risk_run(a, b) and not safety.threat_left(b, a):
        return None
    fact = leading.fact
    is_about_a_shot = isinstance(fact, facts.GapFact) and fact.gap.face
    if is_about_a_shot or (isinstance(fact, facts.KeepsSafety) and safety.cannot_escape(a, b)):
        return leading
    # Anything slighter would draw the eye from a threat, or from a plainly safer move.
    if safety.threat_left(a, b) or looks_safer(b, a):
        return None
    if safety.threat_to(b, a.origin) and not isinstance(fact, facts.ReachesSafety):
        return None
    if isinstance(fact, facts.SafetyFact) and fact.gap.squares > _SELDOM_THROWN:
        return None
    return None if a.leaves_safety and isinstance(fact, _FINE_POINTS) else leading


def _emphasis(fact: facts.Fact) -> float:
    """Of two causes of like worth, the one that is easier to see on the board is said."""
    if isinstance(fact, DECISIVE):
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


def weightiest(causes: Iterable[Cause], certainty: float, least_worth: float) -> Cause | None:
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
