"""What the levels, the presets and the grades are called."""

from ludo_core.words import say_term

_LEVELS = {
    "random": say_term("level", "Random"),
    "easy": say_term("level", "Easy"),
    "medium": say_term("level", "Medium"),
    "hard": say_term("level", "Hard"),
    "checklist": say_term("level", "Checklist"),
    "master": say_term("level", "Master"),
}
_CHARACTERS = {
    # Translators: the six names of the computer's characters. This one is a die.
    "random": say_term("character", "Dizzy"),
    # Translators: a chick.
    "easy": say_term("character", "Pip"),
    # Translators: a monkey.
    "medium": say_term("character", "Coco"),
    # Translators: a fox.
    "hard": say_term("character", "Zara"),
    # Translators: a robot.
    "checklist": say_term("character", "Tiko"),
    # Translators: an elephant with a crown.
    "master": say_term("character", "Raja"),
}
_PRESETS = {
    "classic": say_term("rules", "Classic"),
    "quick": say_term("rules", "Quick"),
    "duel": say_term("rules", "Duel"),
    "sprint": say_term("rules", "Sprint"),
    "british": say_term("rules", "British"),
    "teams": say_term("rules", "Teams"),
}
_GRADES = {
    "best": say_term("grade", "Best"),
    "good": say_term("grade", "Good"),
    "inaccuracy": say_term("grade", "Inaccuracy"),
    "mistake": say_term("grade", "Mistake"),
    "blunder": say_term("grade", "Blunder"),
}


def level_name(level: str) -> str:
    return _LEVELS[level]


def character_name(level: str) -> str:
    return _CHARACTERS[level]


def preset_name(preset: str) -> str:
    return _PRESETS[preset]


def grade_name(grade: str) -> str:
    return _GRADES[grade]
