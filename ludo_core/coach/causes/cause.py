"""A fact with its weight, and the scale on which facts of different kinds are compared."""

from dataclasses import dataclass

from ludo_core.coach.facts import Fact
from ludo_core.coach.look_ahead import Evidence
from ludo_core.game.board import HOME, YARD, Colour, progress
from ludo_core.game.position import Position
from ludo_core.tactics.race import RESTART

_USUAL_STEP = 0.0023  # of a win, in an even two-player game with `_USUAL_STEPS_LEFT` to go
_USUAL_STEPS_LEFT = 200


@dataclass(frozen=True)
class Cause:
    fact: Fact
    worth: float  # roughly, in win chance. It picks what to say, and never gives the verdict.
    evidence: Evidence | None = None  # for a fact that speaks of what will happen


def step_worth(position: Position, chance: float) -> float:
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
