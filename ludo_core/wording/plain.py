"""The plain voice: which token to move, a principle, and one thing to count on the board."""

from ludo_core.coach.analysis import Closeness, RankedMove
from ludo_core.coach.causes.safety import risk_taken, threat_left
from ludo_core.coach.example import Example
from ludo_core.coach.facts import (
    AddsTarget,
    FewerHits,
    Gap,
    RescuesPartner,
    RisksFurthest,
)
from ludo_core.coach.principles import Principle
from ludo_core.game.board import STARS, YARD, in_lane, on_loop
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
_IN_REACH = {
    (False, False): "neither",
    (True, True): "both",
    (True, False): "better",
    (False, True): "worse",
}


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
    after_a, after_b = threat_left(a, b), threat_left(b, a)
    kind = _IN_REACH[bool(after_a), bool(after_b)]
    token, other = found.number_of(a.origin), found.number_of(b.origin)
    return say(f"advice.in_reach.{kind}", token=token, other=other, rival=_rear(after_a or after_b))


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
    rival = _rear(risk_taken(better))
    order = say(f"advice.order.{_order(found)}", move=move, token=token, other=other, rival=rival)
    # A verdict that corrects the learner follows from its reason.
    is_correction = found.closeness is Closeness.CLEAR and not found.is_best
    key = "advice.reason_first" if is_correction and found.cause else "advice.order_first"
    return say(key, order=order, reason=reason(found))


def _order(found: RankedMove) -> str:
    better, worse = found.better, found.worse or found.better
    if better.after.has_won(better.colour):
        return "move" if found.is_best else "instead"
    if found.closeness is Closeness.CLOSE:
        if found.cause is None:
            return "either"
        if _is_risk_unsaid(found):
            return "close_risk"
        return "close_capture" if _move(found) == "capture" else "close"
    if found.closeness is not Closeness.CLEAR:
        kind = found.closeness.name.lower()
        return kind if found.is_best else f"{kind}_other"
    if found.cause is None:
        return "unexplained"
    if worse.move.captures and not better.move.captures:
        return "skip_capture"
    if _is_risk_unsaid(found):
        return "risk"
    return "move" if found.is_best else "instead"


def _is_risk_unsaid(found: RankedMove) -> bool:
    """Whether the better move lands in a rival's reach, and its reason does not say so."""
    better, fact = found.better, found.cause.fact if found.cause else None
    is_said = isinstance(fact, FewerHits | AddsTarget | RisksFurthest)
    return bool(risk_taken(better)) and not is_said and not better.move.captures


def _move(found: RankedMove) -> str:
    """What anyone can see that the better move does, even where its reason lies elsewhere."""
    better, fact = found.better, found.cause.fact if found.cause else None
    if better.move.captures:
        is_said = found.principle is Principle.CAPTURE or isinstance(fact, RescuesPartner)
        return "plain" if is_said else "capture"
    if risk_taken(better):
        return "plain"
    if better.origin != YARD and better.is_safe(better.target):
        if found.principle in (Principle.SHELTER, Principle.STAY_SAFE):
            return "plain"  # the reason speaks of a safe square, and two would be confused
        return "to_star" if better.target in STARS else "to_safety"
    if better.is_paired(better.target) and found.principle is not Principle.BLOCK:
        return "to_pair"
    enters_lane = on_loop(better.origin) and in_lane(better.target)
    return "to_lane" if enters_lane and found.principle is not Principle.RUN_FOR_LANE else "plain"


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
