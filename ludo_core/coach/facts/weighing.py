"""What each fact is worth in win chance. The weights order the facts and never give the verdict."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ludo_core.coach.candidate import RESTART, CandidateMove, Fact, Topic
from ludo_core.coach.facts import attack, safety, squares, tempo
from ludo_core.game.board import HOME, YARD, progress
from ludo_core.game.position import Position

Finder = Callable[[CandidateMove, CandidateMove], Fact | None]

FINDERS: tuple[Finder, ...] = (
    attack.capture,
    attack.threat,
    attack.chase,
    attack.stay_behind,
    attack.spare,
    attack.hunter,
    attack.rear_guard,
    attack.stay_on_loop,
    safety.escape,
    safety.exposure,
    safety.cover,
    squares.shelter,
    squares.stay_safe,
    squares.ambush,
    tempo.come_out,
    tempo.home,
    tempo.wasted,
    tempo.straggler,
    tempo.no_hurry,
    tempo.usable_throws,
    tempo.extra_lap,
)
WEIGHTS_FILE = Path(__file__).with_name("weights.json")  # written by `fitting`
_FITTED = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))["weights"]
# Points of win chance for each unit of a fact's size, where `leverage` is 1.
WEIGHTS: dict[Finder, float] = {finder: _FITTED.get(finder.__name__, 0.0) for finder in FINDERS}

_USUAL_STEPS_LEFT = 200


@dataclass(frozen=True)
class Weighed:
    """A fact, and its worth after taking off any fact of its kind that favours the other move."""

    worth: float
    fact: Fact
    offset: Fact | None = None
    offset_worth: float = 0.0


def leverage(position: Position, chance: float) -> float:
    """How much a step is worth here: more in a close game, near its end, and with few rivals."""
    left = {
        colour: sum(
            HOME - progress(step) + RESTART * (step == YARD) for step in position.steps(colour)
        )
        for colour in position.playing
    }
    to_go = (left.pop(position.mover) + min(left.values())) / 2
    closeness = max(4 * chance * (1 - chance), 0.0)
    lateness = _USUAL_STEPS_LEFT / (to_go + RESTART)
    return float(closeness**0.7 * lateness**0.8 / len(left) ** 0.5)


def size_gaps(a: CandidateMove, b: CandidateMove) -> list[float]:
    """For each finder, the size of its fact for `a` less that of its fact for `b`."""
    return [_size(finder(a, b)) - _size(finder(b, a)) for finder in FINDERS]


def weigh(
    a: CandidateMove, b: CandidateMove, scale: float = 1.0
) -> tuple[list[Weighed], list[Weighed]]:
    """The facts for `a` and the facts for `b`: one on each topic, the weightiest first."""
    sides: tuple[list[Weighed], list[Weighed]] = [], []
    for finder, weight in WEIGHTS.items():
        mine, theirs, unit = finder(a, b), finder(b, a), weight * scale / 100
        for side, fact, offset in zip(sides, (mine, theirs), (theirs, mine), strict=True):
            if fact and (worth := unit * (fact.size - _size(offset))) > 0:
                side.append(Weighed(worth, fact, offset, unit * _size(offset)))
    return _by_topic(sides[0]), _by_topic(sides[1])


def _size(fact: Fact | None) -> float:
    return fact.size if fact else 0.0


def _by_topic(found: list[Weighed]) -> list[Weighed]:
    topics: dict[Topic, list[Weighed]] = {}
    for item in sorted(found, key=lambda item: -item.worth):
        topics.setdefault(item.fact.topic, []).append(item)
    summed = [
        Weighed(sum(item.worth for item in items), top.fact, top.offset, top.offset_worth)
        for items in topics.values()
        for top in items[:1]
    ]
    return sorted(summed, key=lambda item: -item.worth)
