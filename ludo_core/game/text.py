"""Text as people really type and save it.

`plain`, `bare` and `one_line` take time that grows as the square of a run of accents, so whatever
reads a user's text limits its length first.
"""

import re
import unicodedata

import chardet

from ludo_core.game.errors import NotationError
from ludo_core.words import say

MAX_NOTATION = 1_000
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_OTHER_DIGITS = re.compile(r"[^\D0-9]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_QUOTES = "\"'`“”‘’"
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = (*_UNICODE, "cp1252")


def decode(data: bytes) -> str:
    """A file's text. A byte that stands for no letter becomes U+FFFD."""
    return data.decode(_encoding(data), errors="replace")


def is_unicode(data: bytes) -> bool:
    """If not, `decode` has guessed at every letter outside ASCII."""
    return _encoding(data) in _UNICODE


def _encoding(data: bytes) -> str:
    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, compat_names=False
    )
    if found["encoding"] is None:
        raise NotationError(say("This is not a text file."))
    return found["encoding"]


def visible(text: str) -> str:
    """Drop the zero-width marks that copying and saving leave behind."""
    return _INVISIBLE.sub("", text)


def plain(text: str) -> str:
    """Lower case, with a phone's dashes, odd spaces, wide letters and digits made ordinary."""
    ordinary = _DASHES.sub("-", unicodedata.normalize("NFKC", visible(text)))
    return _OTHER_DIGITS.sub(lambda digit: str(int(digit[0])), ordinary).lower().strip()


def bare(text: str) -> str:
    """`plain`, without the quotation marks or the full stop of the sentence that it stood in."""
    return plain(text).lstrip(_QUOTES).rstrip(_QUOTES + ".")


def one_line(text: str) -> str:
    """A name or header value on a single line, free of control characters."""
    return unicodedata.normalize("NFC", " ".join(_CONTROLS.sub(" ", text).split()))


def quoted(text: object) -> str:
    """A short, printable quotation of the user's text, for an error message."""
    shown = one_line(str(text)[:200])
    return f"'{shown if len(shown) <= 40 else shown[:39] + '…'}'"


def settings(text: str, too_long: str) -> tuple[str, dict[str, str]]:
    """Split `lead key=value key=value` into its lead and its values, however it is spaced."""
    if len(text) > MAX_NOTATION:
        raise NotationError(say(too_long, most=MAX_NOTATION))
    lead, *rest = re.split(r"(?<![a-z_])([a-z_]+)\s*=", bare(text))
    values: dict[str, str] = {}
    for key, value in zip(rest[::2], rest[1::2], strict=True):
        if key in values:
            raise NotationError(say("{text} is given twice.", text=quoted(key)))
        values[key] = _trimmed(value)
    return _trimmed(lead), values


def _trimmed(text: str) -> str:
    return " ".join(text.split()).strip(" ,;")
