from lessons.catalogue import course
from lessons.options import OPTION_WORDS, PRESET_PLACES, PRESET_WORDS
from lessons.path import LESSON_FOR, standings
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
