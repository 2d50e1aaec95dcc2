"""Which of a player's choices test them, and which of those test one principle.

Every count of right or missed choices that a learner sees comes from here.
"""

from collections import Counter
from collections.abc import Iterable

from ludo_core.coach.analysis import RankedMove
from ludo_core.coach.grades import TIE, is_about_as_good
from ludo_core.coach.principles import Principle
from ludo_core.coach.review import ReviewedThrow
from ludo_core.coach.teaching import Teaching
from ludo_core.method.lines import TIE_BREAK


def marks(throws: Iterable[ReviewedThrow]) -> list[bool]:
    """For each choice in which some move is a slip: whether it was got right, with no hint."""
    tests = (t for t in throws if not (t.by_stand_in or is_about_as_good(t.at_stake)))
    return [throw.is_own_choice and not throw.is_slip for throw in tests]


def principle_tests(throws: Iterable[ReviewedThrow]) -> list[RankedMove]:
    """The unhinted first choices that were slips, or found the one right move."""
    return [
        throw.analysis
        for throw in throws
        if throw.is_own_choice and throw.analysis and throw.analysis.is_clear_cut
    ]


def missed(throws: Iterable[ReviewedThrow]) -> list[RankedMove]:
    """Those of `principle_tests` that were slips, and have a principle."""
    return [found for found in principle_tests(throws) if not found.is_best and found.principle]


def times_missed(throws: Iterable[ReviewedThrow]) -> Counter[Principle]:
    return Counter(found.principle for found in missed(throws) if found.principle)


def own_slips(throws: Iterable[ReviewedThrow], stage: int) -> list[Teaching]:
    """What is taught about each unhinted slip. Its `fault` needs no play-outs."""
    return [found.teaching(stage) for found in principle_tests(throws) if not found.is_best]


def lines_used(throws: Iterable[ReviewedThrow]) -> Counter[str]:
    """How often each line kept an unhinted first choice, no slip, and ruled out a worse move."""
    used = Counter[str]()
    for throw in throws:
        if throw.is_own_choice and not throw.is_slip and (own := throw.analysis):
            worse = [one for one in throw.analyses if one.loss >= own.loss + TIE]
            steps = (own.choice.walk().ruled_out_by(one.move) for one in worse)
            used.update(
                {s.line.id for s in steps if s and own.move in s.kept and s.line is not TIE_BREAK}
            )
    return used
