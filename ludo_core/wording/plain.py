"""The plain voice: which token to move, a principle, and one thing to count on the board."""

from ludo_core.coach import facts
from ludo_core.coach.analysis import Closeness, RankedMove
from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.causes.safety import risk_run, risk_taken, threat_left
from ludo_core.coach.even_choice import evenness
from ludo_core.coach.example import Example
from ludo_core.coach.facts import Fact, Gap, GapFact, SafetyFact
from ludo_core.coach.principles import Principle
from ludo_core.game.board import HOME, STARS, YARD, in_lane, on_loop
from ludo_core.players.priority import Priority
from ludo_core.wording.facts import clause
from ludo_core.wording.figures import colour_name
from ludo_core.wording.messages import say

_RULES_OF_THUMB = {
    Priority.CAPTURE: "capture",
    Priority.REACH_HOME: "home",
    Priority.SHELTER: "shelter",
    Priority.COME_OUT: "come_out",
    Priority.ESCAPE: "escape",
    Priority.OTHER: "other",
}
_SPEAKS_OF_RISK = facts.FewerHits | facts.AddsTarget | facts.RisksFurthest | facts.SavesFurthest
_WARNINGS = (
    SafetyFact | facts.KeepsChasing | facts.KeepsSafety | facts.WaitsForRival | facts.LastChaser
)
_SKIPS = ("skip_capture", "skip_home", "skip_lane")


def principle_name(principle: Principle) -> str:
    return say(f"principles.{principle}.name")


def reason(found: RankedMove) -> str:
    """One sentence on why the better of the two moves is better."""
    if found.cause and found.principle:
        fact = clause(found.cause.fact, found)
        return say("advice.reason", principle=principle_name(found.principle), fact=fact)
    if found.closeness is Closeness.CLEAR or found.worse is None:
        return say("advice.no_cause")
    a, b = found.better, found.worse
    token, other = found.number_of(a.origin), found.number_of(b.origin)
    rival = _rear(threat_left(a, b) or threat_left(b, a))
    return say(f"advice.even.{evenness(a, b)}", token=token, other=other, rival=rival)


def _rear(gap: Gap | None) -> str:
    return colour_name(gap.rear[0]) if gap else ""


def advice(found: RankedMove) -> str:
    better, worse = found.better, found.worse
    token = found.number_of(better.origin)
    if worse is None:
        is_stack = better.position.steps(better.colour).count(better.origin) > 1
        key = "only_stack" if is_stack else "only_move"
        return say(f"advice.order.{key}", token=token, die=better.die)
    move, other = say(f"advice.move.{_move(found)}", token=token), found.number_of(worse.origin)
    rival = _rear(risk_run(better, worse))
    order = say(f"advice.order.{_order(found)}", move=move, token=token, other=other, rival=rival)
    # A verdict that corrects the learner follows from its reason.
    is_correction = found.closeness is Closeness.CLEAR and not found.is_best
    key = "advice.reason_first" if is_correction and found.cause else "advice.order_first"
    return say(key, order=order, reason=reason(found))


def names_other_move(found: RankedMove) -> bool:
    """Whether the verdict speaks of the worse move, which the board must then show."""
    return found.closeness is not Closeness.CLEAR or _order(found) in _SKIPS


def _order(found: RankedMove) -> str:
    better, worse = found.better, found.worse or found.better
    if better.after.has_won(better.colour):
        return "move" if found.is_best else "instead"
    if found.closeness is Closeness.CLOSE:
        return _close_order(found, found.cause.fact) if found.cause else "close"
    if found.closeness is not Closeness.CLEAR:
        kind = found.closeness.name.lower()
        return kind if found.is_best else f"{kind}_other"
    if found.cause is None:
        return "unexplained"
    if worse.move.captures and not better.move.captures:
        return "skip_capture"
    if risk := _unsaid_risk(found, found.cause.fact):
        return risk
    is_lane_said = isinstance(found.cause.fact, facts.LaneCanWait | facts.LastChaser)
    if worse.target == HOME != better.target and not (better.move.captures or is_lane_said):
        return "skip_home"
    if (
        _enters_lane(worse)
        and not is_lane_said
        and _move(found) == "plain"
        and on_loop(better.target)
    ):
        return "skip_lane"
    return "move" if found.is_best else "instead"


def _close_order(found: RankedMove, fact: Fact) -> str:
    """A move that the reason warns against is not called fine in the same breath."""
    better, worse = found.better, found.worse or found.better
    if _unsaid_risk(found, fact):
        return "close_both_risky" if threat_left(worse, better) else "close_bold"
    if _move(found) == "capture":
        return "close_capture"
    is_warning = isinstance(fact, _WARNINGS)
    return "close_warned" if is_warning else "close"


def _unsaid_risk(found: RankedMove, fact: Fact) -> str:
    """The kind of risk that the better move runs, unless its reason already says so."""
    better = found.better
    risk = risk_run(better, found.worse or better)
    can_run = isinstance(fact, facts.ComesOut) and fact.other_can_still_run
    if risk is None or can_run or isinstance(fact, _SPEAKS_OF_RISK):
        return ""
    if risk.front[1] != better.target:
        return "risk_to_other"
    named = (fact.gap.rear, fact.gap.front) if isinstance(fact, GapFact) else ()
    is_another = any(token[0] == risk.rear[0] and token != risk.rear for token in named)
    return "risk_from_another" if is_another else "risk"


def _enters_lane(move: CandidateMove) -> bool:
    return on_loop(move.origin) and in_lane(move.target)


def _move(found: RankedMove) -> str:
    """What anyone can see that the better move does, even where its reason lies elsewhere."""
    better, fact = found.better, found.cause.fact if found.cause else None
    if better.move.captures:
        is_said = found.principle is Principle.CAPTURE or isinstance(
            fact, facts.RescuesPartner | facts.SlowsTheirTeam
        )
        return "plain" if is_said else "capture"
    if better.origin == YARD and found.principle is not Principle.COME_OUT:
        return "out"
    if risk_taken(better):
        return "plain"
    if better.origin != YARD and better.is_safe(better.target):
        if found.principle in (Principle.SHELTER, Principle.STAY_SAFE):
            return "plain"  # the reason speaks of a safe square, and two would be confused
        return "to_star" if better.target in STARS else "to_safety"
    if better.is_paired(better.target) and found.principle is not Principle.BLOCK:
        return "to_pair"
    return (
        "to_lane"
        if _enters_lane(better) and found.principle is not Principle.RUN_FOR_LANE
        else "plain"
    )


def nudge(found: RankedMove) -> str:
    """What to look at, without the move. Empty where there is nothing clear to be found."""
    if found.principle is None or found.closeness is not Closeness.CLEAR:
        return ""
    nudged = say(f"principles.{found.principle}.nudge", die=found.better.die)
    return say("advice.nudge", principle=principle_name(found.principle), nudge=nudged)


def praise(principle: Principle) -> str:
    return say(f"principles.{principle}.praise")


def rule_of_thumb(priority: Priority, token: int) -> str:
    """Hard's choice, for use while the engine is not ready."""
    return say(f"advice.rule_of_thumb.{_RULES_OF_THUMB[priority]}", token=token)


def example_caption() -> str:
    return say("advice.example.caption")


def example_opening(found: RankedMove, example: Example) -> str:
    move = found.worse if found.worse and example.follows_worse_move else found.better
    return say("advice.example.opening", token=found.number_of(move.origin))
