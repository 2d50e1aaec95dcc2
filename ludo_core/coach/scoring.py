"""Which of a player's choices test them, and which of those test one principle."""

from collections.abc import Iterable

from ludo_core.coach.analysis import Closeness, RankedMove
from ludo_core.coach.grades import is_about_as_good
from ludo_core.coach.review import ReviewedThrow


def marks(throws: Iterable[ReviewedThrow]) -> list[bool]:
    """For each choice in which some move is a slip: whether it was got right, with no hint."""
    tests = (t for t in throws if not (t.by_stand_in or is_about_as_good(t.at_stake)))
    return [throw.is_own_choice and not throw.is_slip for throw in tests]


def clear_choices(throws: Iterable[ReviewedThrow]) -> list[RankedMove]:
    """The unhinted first choices where just one move was right, whether or not it was found."""
    return [
        throw.analysis
        for throw in throws
        if throw.is_own_choice and throw.analysis and throw.analyses[0].closeness is Closeness.CLEAR
    ]
