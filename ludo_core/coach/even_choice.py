"""Two moves that are about as good, with no cause between them: what looking behind shows."""

from enum import StrEnum

from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.causes.habits import can_be_chased, seems_followed
from ludo_core.coach.causes.safety import threat_left
from ludo_core.game.board import LOOP_LENGTH
from ludo_core.tactics.reach import rivals_ahead


class Evenness(StrEnum):
    RACE = "race"  # no rival can come up behind either token, or be caught by it
    CLEAR = "clear"  # no rival stands within a throw behind either landing square
    NO_SHOT = "no_shot"  # no rival could capture either token with one throw
    BOTH_RISK = "both_risk"
    BETTER_RISKS = "better_risks"
    WORSE_RISKS = "worse_risks"


def evenness(a: CandidateMove, b: CandidateMove) -> Evenness:
    after_a, after_b = threat_left(a, b), threat_left(b, a)
    if after_a:
        return Evenness.BOTH_RISK if after_b else Evenness.BETTER_RISKS
    if after_b:
        return Evenness.WORSE_RISKS
    steps = a.origin, b.origin
    has_prey = any(rivals_ahead(a.position, a.colour, step, LOOP_LENGTH) for step in steps)
    if not has_prey and not can_be_chased(a, b):
        return Evenness.RACE
    is_clear = a.is_exposed(a.target) and not any(seems_followed(m, m.target) for m in (a, b))
    return Evenness.CLEAR if is_clear else Evenness.NO_SHOT
