"""Why one move is better than another, in three sentences at most."""

from dataclasses import dataclass

from ludo_core.coach.candidate import CandidateMove, Fact
from ludo_core.coach.facts import attack, tempo
from ludo_core.coach.facts.phrases import caught, unless_moved
from ludo_core.coach.facts.safety import NOTICEABLE
from ludo_core.coach.facts.weighing import WEIGHTS, Finder, Weighed, leverage, weigh
from ludo_core.coach.grades import INACCURACY, TIE
from ludo_core.coach.themes import Theme
from ludo_core.game.board import FACES, HOME, YARD, in_lane, on_loop
from ludo_core.game.text import listed
from ludo_core.tactics.risk import capture_risk
from ludo_core.wording.narration import percent, points, safe_square, steps_of

__all__ = [
    "WEIGHTS",
    "Explanation",
    "Finder",
    "action",
    "compare",
    "only_move",
    "order",
    "plain_advice",
    "weighed_facts",
]

_ENOUGH = 1 / 3  # facts must account for this share of a gap before they are offered as its cause
_WORTH_SAYING = 1 / 3  # of the leading fact
_CLEAR_LEAD = 30  # steps
_CAUTIOUS = (Theme.ESCAPE, Theme.EXPOSURE, Theme.SHELTER)


@dataclass(frozen=True)
class Explanation:
    theme: Theme
    sentences: tuple[str, ...]


def action(move: CandidateMove) -> str:
    """The move as an order, without a capital or a full stop."""
    token, target = f"token {move.number}", move.target
    if move.origin == YARD:
        return f"bring {token} out"
    if target == HOME:
        return f"take {token} home"
    if move.move.captures:
        return f"capture with {token}"
    if move.origin + move.die > HOME:
        return f"bounce {token} back from home"
    if in_lane(target):
        return f"move {token} {'into' if on_loop(move.origin) else 'up'} the lane"
    if move.is_safe(target):
        return f"move {token} to {safe_square(move.colour, target)}"
    return f"move {token}"


def order(move: CandidateMove) -> str:
    return f"{action(move)[0].upper()}{action(move)[1:]}."


def weighed_facts(a: CandidateMove, b: CandidateMove) -> list[tuple[float, Fact]]:
    """The facts that favour `a`, each with its rough worth in win chance, the weightiest first."""
    return [(item.worth, item.fact) for item in weigh(a, b)[0]]


def compare(
    better: CandidateMove, worse: CandidateMove, gap: float, *, for_worse: bool, chance: float = 0.5
) -> Explanation:
    """Explain the gap to someone who is told to play `better`, or who played `worse`.

    `chance` is the mover's win chance, midway between the two moves.
    """
    if gap < TIE:
        return _tie(worse, better) if for_worse else _tie(better, worse)
    verdict = order(better)
    if for_worse:
        degree = "slightly better" if gap < INACCURACY else "better"
        verdict = f"It is {degree} to {action(better)}, by {points(gap)} of win chance."
    facts, against = weigh(better, worse, leverage(better.position, chance))
    if _total(facts[:2]) < _ENOUGH * gap or _total(facts) <= _total(against):
        edge = (
            f"No simple fact explains it: it is a long-term edge over token {worse.number}'s move."
        )
        return Explanation(Theme.LONG_TERM, (verdict, edge, _next_throws(better)))
    lead, *more = facts
    last = _last_word(better, lead, more, against, is_needed=lead.worth < _ENOUGH * gap)
    return Explanation(lead.fact.theme, (verdict, lead.fact.support, *filter(None, [last])))


def _total(facts: list[Weighed]) -> float:
    return sum(item.worth for item in facts)


def _last_word(
    better: CandidateMove,
    lead: Weighed,
    more: list[Weighed],
    against: list[Weighed],
    *,
    is_needed: bool,
) -> str:
    """The better move's price if it is high, else a second reason, a low price, or the race."""
    prices = [Weighed(lead.offset_worth, lead.offset)] if lead.offset else []
    price = max((p for p in prices + against if p.fact.concession), key=_worth, default=None)
    if price and price.worth >= _WORTH_SAYING * lead.worth and not is_needed:
        return _concede(better, price.fact, lead.fact)
    for second in more:
        is_fresh = second.fact.topic.token != lead.fact.topic.token
        if is_needed or (is_fresh and second.worth >= _WORTH_SAYING * lead.worth):
            return second.fact.support
    if price and price.worth >= _WORTH_SAYING / 2 * lead.worth:
        return _concede(better, price.fact, lead.fact)
    if better.is_plain_race and better.lead >= _CLEAR_LEAD and lead.fact.theme in _CAUTIOUS:
        return f"You lead the race by {steps_of(better.lead)}, so look after what you have."
    return lead.fact.aside


def _worth(item: Weighed) -> float:
    return item.worth


def _concede(better: CandidateMove, price: Fact, lead: Fact) -> str:
    if price.concession.endswith("."):
        return price.concession
    is_bold = price.theme in _CAUTIOUS and lead.theme in (Theme.CAPTURE, Theme.HUNT)
    if is_bold and better.is_plain_race and better.lead <= -_CLEAR_LEAD:
        behind = f"{steps_of(-better.lead)} behind in the race"
        return f"You are {behind}, and the risk is worth taking: {price.concession}."
    return f"True, {price.concession}, but that matters less here."


def _next_throws(move: CandidateMove) -> str:
    by_chance: dict[str, list[str]] = {}
    for die, chance in zip(FACES, move.next_throws, strict=True):
        by_chance.setdefault(percent(chance), []).append(str(die))
    thrower = "your" if move.throws_again else f"{move.after.mover.label}'s"
    results = [
        f"{chance} on {'any number' if len(dice) == len(FACES) else 'a ' + listed(dice, 'or')}"
        for chance, dice in by_chance.items()
    ]
    return f"Play it, and {thrower} next throw leaves your win chance at {'; '.join(results)}."


def _tie(move: CandidateMove, other: CandidateMove) -> Explanation:
    verdict = f"You can {action(move)} or {action(other)}: they are equally good."
    return Explanation(Theme.LONG_TERM, (verdict, *_gain_and_cost(move)))


def only_move(move: CandidateMove) -> Explanation:
    verdict = f"You have no choice but to {action(move)}."
    return Explanation(Theme.LONG_TERM, (verdict, *_gain_and_cost(move)))


def plain_advice(move: CandidateMove) -> Explanation:
    """What a move gains and costs, for use while the engine is not ready to compare."""
    return Explanation(Theme.LONG_TERM, (order(move), *_gain_and_cost(move)))


def _gain_and_cost(move: CandidateMove) -> list[str]:
    """What is true of one move, whatever the others would do."""
    token, gain = move.number, _gain(move)
    if move.risk(token):
        cost = f"Where token {token} lands, {caught(move, token)}{unless_moved(move)}."
    elif not gain and on_loop(move.target) and not move.is_safe(move.target):
        cost = f"Where token {token} lands, no rival can catch it before your next turn."
    elif not gain:
        cost = f"Where token {token} lands, it cannot be captured."
    else:
        cost = ""
    return list(filter(None, (gain, cost)))


def _gain(move: CandidateMove) -> str:
    token = move.number
    if move.move.captures:
        return attack.describe_capture(move)
    if move.target == HOME:
        return tempo.describe_home(move)
    if move.origin == YARD:
        return tempo.describe_coming_out(move)
    before = capture_risk(move.position, move.colour, move.origin)
    if before - move.risk(token) >= NOTICEABLE:
        return (
            f"Token {token} gets away from a square where its risk of capture is {percent(before)}."
        )
    for prey, shots in move.threats.items():
        for die in (die for die, number in shots.items() if number == token):
            return f"Token {token} lands where a {die} would capture a {prey[0].label} token."
    return ""
