"""A made-up language, 40% longer than English. It has no Latin letter, so any English shows.

Its locale is Greek, whose lists and dates have none either.
"""

import re
from functools import cache
from string import ascii_lowercase

from babel.messages import Catalog

from coach_app.languages import known
from coach_app.languages.extract import as_text, extracted
from coach_app.ui.wire import worded

CODE = "el"
SHIPPED = sorted(path.stem for path in known.SHIPPED.glob("*.po"))
_STRETCH = 0.4
_GREEK = "άβςδέφγηίϊκλμνόπθρστύψωχϋζ"
_LETTERS = str.maketrans(
    ascii_lowercase + ascii_lowercase.upper(), _GREEK + "ΆΒΞΔΈΦΓΉΊΪΚΛΜΝΌΠΘΡΣΤΎΨΩΧΫΖ"
)
_VALUE_OR_WORD = re.compile(r"\{[^{}]*\}|%d|([A-Za-z]+)( ?)")

fresh_template = cache(extracted)


def translated(english):
    """Each word grows, as a language's do, so that long ones must find room too."""
    owed = 0.5

    def grown(found):
        nonlocal owed
        word, space = found.groups()
        if not word:
            return found[0]
        more, owed = divmod(owed + _STRETCH * len(found[0]), 1)
        return (word + word.lower()[-1::-1].ljust(9, "a")[: int(more)]).translate(_LETTERS) + space

    return _VALUE_OR_WORD.sub(grown, english)


@cache
def _catalogue():
    catalogue = Catalog(CODE, fuzzy=False)
    for message in filter(lambda one: one.id, fresh_template()):
        text = (
            tuple(map(translated, message.id)) if message.pluralizable else translated(message.id)
        )
        catalogue.add(message.id, text, context=message.context).flags.clear()
    return as_text(catalogue)


def install(home):
    """As a translator would try it."""
    (home / "languages").mkdir(parents=True, exist_ok=True)
    (home / "languages" / f"{CODE}.po").write_text(_catalogue(), encoding="utf-8")
    return known.language(CODE)


# What is the same in every language.
_NOT_WORDS = re.compile(
    "|".join(
        [
            r"Ludo Coach",
            *map(re.escape, known.names().values()),
            r"https?://\S+|[\d.]+:\d+/\w+",
            r"\{\w+\}",  # for a script to fill
            r"</?span[^>]*>",  # plotly's markup
            r"\b[0-9a-f]{16,}\b",  # the dice's seal
            r"\b[A-Z0-9]+\b",  # codes, keys and grid references
            r"\b\w+=[\w,.-]+|'[a-z]+:'",  # notation
            r"classic, quick, [a-z, ]+ \S+ teams",  # the presets, as notation writes them
        ]
    )
)


def has_english(text):
    return bool(re.search("[A-Za-z]", _NOT_WORDS.sub("", text)))


def is_in_latin_letters(language):
    return bool(re.search("[a-z]", language.locale.display_name))


def is_left_in_english(text, language):
    """Where the letters cannot tell, three words that have not changed do."""
    said = worded(text, language)
    if not is_in_latin_letters(language):
        return has_english(said)
    return said == text and len(re.findall("[A-Za-z]{2,}", _NOT_WORDS.sub("", said))) >= 3
