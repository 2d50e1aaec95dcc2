from collections import Counter
from fractions import Fraction
from math import comb
from random import Random

import pytest

from ludo_core.coach.fair_dice import unevenness, usual_count
from ludo_core.wording.verdict import dice_told


def faces(*counts):
    return Counter(dict(enumerate(counts, start=1)))


@pytest.mark.parametrize("throws", [1, 5, 30, 61, 200, 1_000])
def test_the_usual_range_is_the_narrowest_with_tails_of_a_fortieth(throws):
    low, high = usual_count(throws)
    ways = [Fraction(comb(throws, k) * 5 ** (throws - k), 6**throws) for k in range(throws + 1)]
    assert sum(ways[:low]) <= 0.025 < sum(ways[: low + 1])
    assert sum(ways[high + 1 :]) <= 0.025 < sum(ways[high:])


def test_a_fair_die_is_called_uneven_one_time_in_twenty():
    random = Random(1)
    games = [Counter(random.choices(range(1, 7), k=90)) for _ in range(3_000)]
    assert 0.035 < sum(unevenness(game) < 0.05 for game in games) / 3_000 < 0.065


@pytest.mark.parametrize(
    ("counts", "start", "end"),
    [
        ((10, 10, 10, 10, 10, 10), "10 sixes in 60 throws is normal", "faces is normal too."),
        ((12, 12, 11, 11, 11, 3), "3 sixes in 60 throws is unusually few", "gives 5 to 16."),
        ((6, 6, 6, 6, 6, 30), "30 sixes in 60 throws is unusually many", "under 1% of the time."),
        ((1, 0, 0, 0, 0, 1), "1 six in 2 throws is normal", "usually gives 0 to 2."),
    ],
)
def test_the_dice_are_set_beside_what_chance_gives(counts, start, end):
    said = dice_told(faces(*counts))
    assert said.startswith(start) and said.endswith(end)
