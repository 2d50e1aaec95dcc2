"""Which difference between two moves accounts for the gap, by playing both on."""

import threading
from collections.abc import Generator, Iterator
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from cachetools import LRUCache

from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.differences import (
    Difference,
    catch_up,
    catches_any,
    differences,
    holds_up,
    past_the_turning,
    safer,
)
from ludo_core.coach.grades import MISTAKE
from ludo_core.coach.look_ahead import Claim, Fate, LookAhead, look_ahead_in_steps
from ludo_core.coach.reason import Idea, Reason, Sight
from ludo_core.game.board import HOME, YARD, Colour, on_loop, progress
from ludo_core.game.gradual import completed
from ludo_core.game.position import Position
from ludo_core.method.lines import LINES, Line
from ludo_core.tactics.race import RESTART

_LOOKS = (2, 5)  # batches of play-outs. More are played only while no cause stands out.
_CROWDED = 10  # tokens on the loop, above which play-outs are slow, and there is one look
_SURE, _LIKELY, _LEANING, _THE_RIGHT_WAY = 3.5, 2.3, 1.0, 0.01  # standard errors
_PLENTY, _LEAST = 0.4, 0.1  # of the gap. A smaller difference is true, but not the cause.
_BORROWED = 0.6  # a lower line does not say what is unusual here, so it counts for less

_USUAL_STEP = 0.0023  # of a win, in an even two-player game with `_USUAL_STEPS_LEFT` to go
_USUAL_STEPS_LEFT = 200


class Comparison(NamedTuple):
    better: CandidateMove
    worse: CandidateMove
    gap: float
    chance: float  # the mover's, midway between the two moves


class _Weighed(NamedTuple):
    reason: Reason
    worth: float  # roughly, in win chance. It picks what to say, and never gives the verdict.


_known: LRUCache[Comparison, Reason | None] = LRUCache(maxsize=1024)
_known_lock = threading.Lock()


def is_known(comparison: Comparison) -> bool:
    """Whether `explain` will answer at once."""
    return comparison in _known


def explain(comparison: Comparison) -> Reason | None:
    """None where nothing true accounts for the gap."""
    return completed(explain_in_steps(comparison))


def explain_in_steps(comparison: Comparison) -> Generator[float, None, Reason | None]:
    """`explain`, with a pause after each batch of play-outs."""
    with _known_lock:
        if comparison in _known:
            return _known[comparison]
    reason = yield from _search(*comparison)
    with _known_lock:
        _known[comparison] = reason
    return reason


def _search(
    a: CandidateMove, b: CandidateMove, gap: float, chance: float
) -> Generator[float, None, Reason | None]:
    if a.finishes:
        return Reason(LINES["race"], Sight.FINISHES)
    position, seen = a.position, differences(a, b)
    step = _step_worth(position, chance)
    out = sum(on_loop(own) for colour in position.colours for own in position.steps(colour))
    for batches in _LOOKS[:1] if out > _CROWDED else _LOOKS:
        ahead = yield from look_ahead_in_steps(a, b, batches)
        weighed = _weighed(seen, ahead, step)
        leading = _weightiest(weighed, _LIKELY, _LEAST * gap)
        if leading and leading is _weightiest(weighed, _SURE, _PLENTY * gap):
            break
    if leading:
        return leading
    # A reason that is left without its evidence says how the board stands, and foresees nothing.
    if leaning := _weightiest(weighed, _LEANING, _LEAST * gap):
        return replace(leaning, evidence=None)
    if habit := next(chain(past_the_turning(a, b), catch_up(a, b)), None):
        return habit.reason
    # A wall that is still to be made pays long after the play-outs end, so any sure sign will do.
    walls = [one for one in weighed if one.reason.topic is Idea.WAIT_FOR_A_BLOCK]
    if wall := _weightiest(walls, _LIKELY, 0):
        return wall
    tested = [one for one in weighed if one.reason.evidence]
    if gap < MISTAKE and (lesser := _weightiest(tested, _THE_RIGHT_WAY, 0)):
        return replace(lesser, evidence=None)
    return _weightiest(_weighed(list(_fates(a)), ahead, step), _SURE - 1, _LEAST * gap)


def _weighed(seen: list[Difference], ahead: LookAhead, step: float) -> list[_Weighed]:
    weighed = [_Weighed(one.reason, one.steps * step) for one in seen if not one.claims]
    for one in seen:
        for evidence in map(ahead.test, one.claims):
            is_in_pips = evidence.claim.fate in (Fate.WASTES_LESS, Fate.HOLDS_UP)
            worth = evidence.margin * step if is_in_pips else evidence.worth
            weighed.append(_Weighed(replace(one.reason, evidence=evidence), worth))
    return weighed


def _weightiest(weighed: list[_Weighed], certainty: float, least: float) -> Reason | None:
    """Of two that weigh the same, the first."""
    sound = [
        (worth * (_BORROWED if isinstance(reason.topic, Line) else 1), reason)
        for reason, worth in weighed
        if worth >= least and (reason.evidence is None or reason.evidence.certainty >= certainty)
    ]
    return max(sound, key=lambda one: one[0])[1] if sound else None


def _fates(a: CandidateMove) -> Iterator[Difference]:
    """The last resort: what happens, with nothing on the board to show how."""
    idea, position = Idea.FAR_AHEAD, a.position
    for step in filter(on_loop, dict.fromkeys(position.steps(a.colour))):
        yield Difference(Reason(idea, Sight.CAUGHT_LESS, token=step), (safer(a, step),))
    yield Difference(Reason(idea, Sight.CATCHES_MORE), (catches_any(a),))
    if not a.one_is_enough:
        yield Difference(Reason(idea, Sight.WASTES_LESS), (Claim(Fate.WASTES_LESS),))
    for claim in holds_up(a):
        yield Difference(Reason(idea, Sight.HOLDS_UP, rival=claim.tokens[0][0]), (claim,))


def _step_worth(position: Position, chance: float) -> float:
    """What one step is worth: more in a close game, near its end, and with few rivals."""
    rivals = position.rivals(position.mover)
    to_go = (
        _steps_left(position, position.mover) + min(_steps_left(position, r) for r in rivals)
    ) / 2
    closeness = max(4 * chance * (1 - chance), 0.0)
    lateness = _USUAL_STEPS_LEFT / (to_go + RESTART)
    return float(_USUAL_STEP * closeness**0.7 * lateness**0.8 / len(rivals) ** 0.5)


def _steps_left(position: Position, colour: Colour) -> int:
    left = [HOME - progress(step) + RESTART * (step == YARD) for step in position.steps(colour)]
    if position.rules.goal == "all_home":
        return sum(left)
    return HOME + RESTART if position.must_lap(colour) else min(left)
