"""What a coach who is watching makes of a move, just before it is played."""

from ludo_core.coach.analysis import MoveAnalysis
from ludo_core.coach.grades import MISTAKE, TIE
from ludo_core.wording.narration import points


def objects_to(chosen: MoveAnalysis) -> bool:
    return chosen.loss >= MISTAKE


def praise_for(chosen: MoveAnalysis, ranked: list[MoveAnalysis]) -> str:
    """A word for the best move where every other would have been a mistake. Otherwise empty."""
    others = [found.loss for found in ranked if found.move != chosen.move]
    if chosen.loss >= TIE or not others or min(others) < MISTAKE:
        return ""
    return f"That was the best move. The next best was {points(min(others))} of win chance worse."
