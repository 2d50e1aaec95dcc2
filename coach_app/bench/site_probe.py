"""What `site_engine` asks of both engines. It is sent as text, so it imports only `ludo_core`."""

from time import perf_counter
from typing import Any

from ludo_core import Position, Rules, analyse, capture_risk
from ludo_core.coach.analysis import recommended
from ludo_core.engine.rollout import roll_out

Case = tuple[str, str, int]  # rules, position and die


def _choice(case: Case) -> tuple[Position, int]:
    rules, position, die = case
    return Position.parse(position, Rules.parse(rules)), die


def answers(cases: list[Case]) -> list[dict[str, Any]]:
    found = []
    for number, (position, die) in enumerate(map(_choice, cases)):
        ranked, mover = analyse(position, die), position.mover
        by_origin, advised = sorted(ranked, key=lambda one: one.move.origin), recommended(ranked)
        others = [
            capture_risk(position, mover, one.move.origin, compiled=True) for one in by_origin
        ]
        if number % 100 == 0:
            others.append(roll_out(position, mover, 2).chance)
        advice = [advised.move.origin, advised.advice, advised.nudge, advised.exact]
        chances = [one.win_chance for one in by_origin]
        found.append({"advice": advice, "chances": chances, "others": others})
    return found


def seconds(batches: dict[str, list[list[Case]]]) -> dict[str, list[float]]:
    """The time of each batch but the first of its kind, which warms up."""
    times: dict[str, list[float]] = {kind: [] for kind in batches}
    for kind, found in times.items():
        for batch in batches[kind]:
            choices, began = list(map(_choice, batch)), perf_counter()
            for choice in choices:
                ranked = analyse(*choice)
                if kind.startswith("advice"):
                    _ = recommended(ranked).advice
            found.append(perf_counter() - began)
    return {kind: found[1:] for kind, found in times.items()}
