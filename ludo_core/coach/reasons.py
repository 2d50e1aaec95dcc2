"""Why one move is better than another, in three sentences at most."""

from collections.abc import Callable
from dataclasses import dataclass

from ludo_core.coach.facts import attack, safety, tempo
from ludo_core.coach.grades import TIE
from ludo_core.coach.narration import percent, points, safe_square, steps_of
from ludo_core.coach.prospect import Fact, Prospect, race_steps
from ludo_core.coach.themes import Theme
from ludo_core.game.board import HOME, YARD, in_lane, on_loop

Finder = Callable[[Prospect, Prospect], Fact | None]

# Points of win chance for each unit of a fact's size in an even game, from a least-squares fit to
# the engine's gaps in self-play. They only order the facts; the verdict is always the engine's.
WEIGHTS: dict[Finder, float] = {
    attack.capture: 0.25,
    attack.threat: 0.03,
    attack.chase: 0.01,
    attack.stay_behind: 0.01,
    attack.hunter: 0.01,
    attack.ambush: 0.1,
    safety.escape: 0.25,
    safety.exposure: 0.25,
    safety.cover: 0.25,
    safety.block: 0.01,
    safety.shelter: 0.01,
    safety.stay_safe: 0.01,
    safety.rival_start: 0.01,
    safety.lane: 0.01,
    safety.runner: 0.01,
    tempo.come_out: 3,
    tempo.home: 1,
    tempo.no_hurry: 0.3,
    tempo.usable_throws: 0.3,
}
_ENOUGH = 1 / 3  # facts must account for this share of a gap before they are offered as its cause
_CLEAR_LEAD = 20  # steps


@dataclass(frozen=True)
class Explanation:
    theme: Theme
    sentences: tuple[str, ...]


def action(move: Prospect) -> str:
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
    return f"move {token} forward"


def order(move: Prospect) -> str:
    return f"{action(move)[0].upper()}{action(move)[1:]}."


def weighed_facts(a: Prospect, b: Prospect) -> list[tuple[float, Fact]]:
    """The facts that favour `a`, each with its rough worth in win chance, the weightiest first."""
    found = ((weight, finder(a, b)) for finder, weight in WEIGHTS.items())
    weighed = [(weight * fact.size / 100, fact) for weight, fact in found if fact]
    return sorted(weighed, key=lambda item: -item[0])


def compare(better: Prospect, worse: Prospect, gap: float, *, for_worse: bool) -> Explanation:
    """Explain the gap to someone who is told to play `better`, or who played `worse`."""
    if gap < TIE:
        return _tie(worse, better) if for_worse else _tie(better, worse)
    verdict = f"It is {points(gap)} better to {action(better)}." if for_worse else order(better)
    facts, against = weighed_facts(better, worse), weighed_facts(worse, better)
    if sum(worth for worth, _ in facts[:2]) < _ENOUGH * gap:
        edge = (
            f"No single fact explains it: it is a long-term edge over moving token {worse.number}."
        )
        return Explanation(Theme.LONG_TERM, (verdict, edge))
    worth, lead = facts[0]
    last = _last_word(better, worth, lead, facts[1:], against)
    return Explanation(lead.theme, (verdict, lead.support, *last))


def _last_word(
    better: Prospect,
    lead_worth: float,
    lead: Fact,
    more: list[tuple[float, Fact]],
    against: list[tuple[float, Fact]],
) -> list[str]:
    """The price of the better move if it has one, else a second reason, else the race."""
    margin = race_steps(better.position, better.colour) - max(better.race.values())
    for worth, price in against:
        if not price.concession or worth < lead_worth / 5:
            continue
        if price.concession.endswith("."):
            return [price.concession]
        if price.theme not in (Theme.ESCAPE, Theme.EXPOSURE):
            return [f"{price.concession}, but that matters less here."]
        if margin <= -_CLEAR_LEAD and lead.theme in (Theme.CAPTURE, Theme.HUNT):
            return [f"{price.concession}, but you trail by {steps_of(-margin)} and it is worth it."]
        return [f"{price.concession}, but that is the smaller price."]
    for worth, second in more:
        if worth >= lead_worth / 3 and second.theme != lead.theme:
            return [second.support]
    if margin >= _CLEAR_LEAD and lead.theme in (Theme.ESCAPE, Theme.EXPOSURE, Theme.SHELTER):
        return [f"You lead the race by {steps_of(margin)}, so look after what you have."]
    return []


def _tie(move: Prospect, other: Prospect) -> Explanation:
    verdict = f"You can {action(move)} or {action(other)}: they are equally good."
    return Explanation(Theme.LONG_TERM, (verdict, *_gain_and_cost(move)))


def only_move(move: Prospect) -> Explanation:
    verdict = f"The only move is to {action(move)}."
    return Explanation(Theme.LONG_TERM, (verdict, *_gain_and_cost(move)))


def plain_advice(move: Prospect) -> Explanation:
    """What a move gains and costs, for use while the engine is not ready to compare."""
    return Explanation(Theme.LONG_TERM, (order(move), *_gain_and_cost(move)))


def _gain_and_cost(move: Prospect) -> list[str]:
    said = []
    if move.move.captures:
        said.append(attack.describe_capture(move))
    elif move.target == HOME:
        said.append(tempo.describe_home(move))
    elif move.origin == YARD:
        said.append(tempo.describe_coming_out(move))
    if risk := move.risk(move.number):
        catchers = move.catchers(move.number)
        said.append(
            f"Where token {move.number} lands, {catchers} can catch it {percent(risk)} of the time."
        )
    elif not said:
        said.append(f"No rival can catch token {move.number} next turn where it lands.")
    return said
