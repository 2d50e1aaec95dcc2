"""Text by the letters that a reader sees, so that no syllable, accent or emoji is cut in two."""

import regex

_LETTER = regex.compile(r"\X")


def cut_short(text: str, most: int) -> str:
    """The whole letters that fit in so many characters.

    >>> cut_short("लक्ष्मी", 6), cut_short("Asha", 3)
    ('ल', 'Ash')
    """
    if len(text) <= most:
        return text
    return "".join(_LETTER.findall(text[: most + 1])[:-1])
