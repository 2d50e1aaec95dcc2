from random import Random

import pytest

from coach_app.bench.puzzles import level, share_solved
from lessons.path import puzzles_for
from lessons.puzzle_choice import is_obvious, next_puzzle, puzzle_ratings, rating_of, topic_of
from ludo_core.game.rules import PRESETS


def asked(preset, solves, count):
    attempts, puzzles = [], []
    for _ in range(count):
        puzzles.append(next_puzzle(attempts, puzzles_for(PRESETS[preset])))
        attempts.append((puzzles[-1].id, solves()))
    return puzzles


@pytest.mark.parametrize("preset", ["classic", "quick", "sprint", "british", "teams"])
@pytest.mark.parametrize("skill", [0.3, 1])
def test_every_set_is_on_three_lines_with_an_obvious_answer_in_no_fixed_place(preset, skill):
    random = Random(1)
    puzzles = asked(preset, lambda: random.random() < skill, 30)
    sets = [puzzles[start : start + 3] for start in range(0, 30, 3)]
    assert all(len(set(map(topic_of, three))) == 3 for three in sets)
    assert all(any(map(is_obvious, three)) for three in sets)
    assert len({place for three in sets for place in range(3) if is_obvious(three[place])}) == 3
    assert len(set(puzzles[:10])) == 10


def test_a_rating_moves_most_for_a_surprise_and_not_for_an_unknown_puzzle():
    ratings, start = puzzle_ratings(), rating_of([])
    easy, hard = min(ratings, key=ratings.get), max(ratings, key=ratings.get)
    assert rating_of([(easy, False)]) < rating_of([(hard, False)]) < start
    assert start < rating_of([(easy, True)]) < rating_of([(hard, True)])
    assert rating_of([("own-1", True), ("retired", False)]) == start


def test_there_are_enough_puzzles_that_most_tokens_solve_for_somebody_who_mostly_guesses():
    assert 0.66 < sum(share_solved(level("easy"), 60, seed) for seed in range(6)) / 6 < 0.82


def test_hard_solves_about_three_in_four_though_only_half_of_all_the_puzzles():
    assert 0.68 < share_solved(level("hard"), 60, seed=1) < 0.82
