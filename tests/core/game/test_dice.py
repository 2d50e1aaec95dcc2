from collections import Counter
from itertools import product

import pytest

from ludo_core.game.board import COLOURS, FACES
from ludo_core.game.dice import Dice
from tests.support.games import looks_even

PAIRS = list(product(FACES, FACES))
THROWS = [Dice(1).throw(number) for number in range(18_000)]


def test_the_faces_are_equally_likely():
    assert looks_even(THROWS, FACES)


def test_the_measure_notices_a_slightly_loaded_die():
    assert not looks_even(THROWS + [6] * 400, FACES)


@pytest.mark.parametrize("gap", [1, 2, 3])
def test_a_throw_says_nothing_about_a_later_one(gap):
    assert looks_even(zip(THROWS[:: gap + 1], THROWS[gap :: gap + 1], strict=True), PAIRS)


def test_neighbouring_seeds_are_independent():
    assert looks_even(((die, Dice(2).throw(n)) for n, die in enumerate(THROWS[:6_000])), PAIRS)


def test_throw_n_depends_on_the_seed_and_n_alone():
    dice = Dice(1)
    dice.opening(COLOURS)
    assert [dice.throw(n) for n in (500, 3, 500, 0)] == [THROWS[n] for n in (500, 3, 500, 0)]


def test_a_seed_keeps_its_throws_so_that_saved_games_resume_with_the_same_die():
    assert THROWS[:12] == [5, 5, 3, 5, 3, 3, 4, 3, 5, 6, 2, 2]


def test_each_game_gets_a_seed_of_its_own():
    assert len({Dice().seed for _ in range(50)}) == 50


def test_the_highest_opening_throw_starts_and_only_those_tied_for_it_throw_again():
    lengths = Counter()
    for seed in range(200):
        left, rounds = list(COLOURS), Dice(seed).opening(COLOURS)
        for faces in rounds:
            assert len(left) > 1
            assert list(faces) == left
            left = [colour for colour in left if faces[colour] == max(faces.values())]
        assert left == [Dice(seed).starter(COLOURS)]
        lengths[len(rounds)] += 1
    assert lengths.keys() >= {1, 2, 3}


def test_every_seat_is_as_likely_to_start():
    assert looks_even((Dice(seed).starter(COLOURS) for seed in range(2_000)), COLOURS)
