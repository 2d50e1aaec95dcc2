from lessons.catalogue import course
from lessons.options import OPTION_WORDS, PRESET_PLACES, PRESET_WORDS
from lessons.path import LESSON_FOR, next_puzzle, puzzle_level, standings
from lessons.puzzles import shipped_puzzles
from ludo_core.coach.principles import Principle
from ludo_core.game.rules import OPTIONS, PRESETS


def test_every_theme_has_a_lesson():
    assert set(LESSON_FOR) == set(Principle)
    assert set(LESSON_FOR.values()) <= set(course())


def test_every_preset_and_option_has_words():
    assert PRESET_WORDS.keys() == PRESET_PLACES.keys() == PRESETS.keys()
    assert {option: tuple(words) for option, words in OPTION_WORDS.items()} == OPTIONS


def test_three_stars_need_every_exercise_without_a_slip():
    names = [exercise.id for exercise in course()["captures"].exercises]

    def stars(earned):
        return standings({"captures": earned})["captures"].stars

    assert stars(dict.fromkeys(names, 3)) == 3
    assert stars(dict.fromkeys(names, 3) | {names[0]: 2}) == 2
    assert stars(dict.fromkeys(names[1:], 3)) == 0


def test_the_puzzle_level_rises_with_two_solved_and_falls_with_one_missed():
    def level(*solved):
        return puzzle_level([("", bool(one)) for one in solved])

    assert [level(1), level(1, 1), level(1, 1, 0), level(0, 0), level(*[1] * 30)] == [1, 2, 1, 1, 5]


def test_puzzles_follow_the_level_and_do_not_repeat():
    attempts = []
    for _ in range(10):
        attempts.append((next_puzzle(attempts).id, True))
    asked = [shipped_puzzles()[name].difficulty for name in dict(attempts)]
    assert asked == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
