"""What a fair die gives, to set beside what was thrown."""

import math
from collections import Counter

from ludo_core.game.board import FACES

FEWEST_THROWS = 30  # below five of each face, the chi-squared test is not to be trusted
UNUSUAL = 0.05


def usual_count(throws: int) -> tuple[int, int]:
    """The range that one face's count stays within at least 19 times in 20, with a fair die."""
    below, low = 0.0, None
    for count in range(throws + 1):
        ways = math.lgamma(throws + 1) - math.lgamma(count + 1) - math.lgamma(throws - count + 1)
        below += math.exp(ways + (throws - count) * math.log(5) - throws * math.log(6))
        if low is None and below > 0.025:
            low = count
        if low is not None and below >= 0.975:
            return low, count
    return 0, throws


def unevenness(faces: Counter[int]) -> float:
    """How often a fair die gives counts at least this uneven: chi-squared, 5 degrees of freedom."""
    even = faces.total() / 6
    x = sum((faces[face] - even) ** 2 for face in FACES) / even
    tail = math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)
    return min(math.erfc(math.sqrt(x / 2)) + tail, 1.0)
