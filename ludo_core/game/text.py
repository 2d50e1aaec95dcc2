"""Text as people really type and save it."""

import re
import unicodedata
from itertools import groupby
from math import inf
from typing import Literal

from charset_normalizer import from_bytes

from ludo_core.game.errors import NotationError

MAX_NOTATION = 1_000
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_QUOTES = "\"'`“”‘’"
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_SLICE = 64


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252, and refuse what is not text."""
    # A name may be any jumble of letters, so no reading is ruled out for looking like one, and
    # bytes that are sound UTF-8 are UTF-8.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    reading = max(readings, key=lambda r: r.encoding == "utf_8" and b"\0" not in data, default=None)
    if reading is None or "\0" in str(reading):
        raise NotationError("This is not a text file in UTF-8, UTF-16 or Windows-1252.")
    return str(reading)


def _composed(text: str, form: Literal["NFC", "NFKC"]) -> str:
    """`unicodedata.normalize`, in time that keeps in step with the length.

    `unicodedata` orders a run of accents by insertion, which grows as the square. So it is given
    short slices to take apart, and the runs are put in order here.
    """
    if unicodedata.is_normalized(form, text):  # which gives up at the first accent out of order
        return text
    apart: Literal["NFD", "NFKD"] = "NFD" if form == "NFC" else "NFKD"
    slices = (text[first : first + _SLICE] for first in range(0, len(text), _SLICE))
    parts = "".join(unicodedata.normalize(apart, piece) for piece in slices)
    if not unicodedata.is_normalized("NFD", parts):
        runs = groupby(parts, key=lambda character: unicodedata.combining(character) > 0)
        parts = "".join("".join(sorted(run, key=unicodedata.combining)) for _, run in runs)
    return unicodedata.normalize("NFC", parts)


def visible(text: str) -> str:
    """Drop the zero-width marks that copying and saving leave behind."""
    return _INVISIBLE.sub("", text)


def plain(text: str) -> str:
    """Lower case, with a phone's dashes, odd spaces and wide letters made ordinary."""
    return _DASHES.sub("-", _composed(visible(text), "NFKC")).lower().strip()


def bare(text: str) -> str:
    """`plain`, without the quotation marks or the full stop of the sentence that it stood in."""
    return plain(text).lstrip(_QUOTES).rstrip(_QUOTES + ".")


def one_line(text: str) -> str:
    """A name or header value on a single line, free of control characters."""
    return _composed(" ".join(_CONTROLS.sub(" ", text).split()), "NFC")


def quoted(text: object) -> str:
    """A short, printable quotation of the user's text, for an error message."""
    shown = one_line(str(text)[:200])
    return f"'{shown if len(shown) <= 40 else shown[:39] + '…'}'"


def listed(words: list[str] | tuple[str, ...], joiner: str = "and") -> str:
    """
    >>> listed(["red", "green", "blue"])
    'red, green and blue'
    """
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def counted(count: int, noun: str, plural: str = "") -> str:
    """
    >>> counted(1, "step"), counted(1200, "step")
    ('1 step', '1,200 steps')
    """
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def settings(text: str, what: str) -> tuple[str, dict[str, str]]:
    """Split `lead key=value key=value` into its lead and its values, however it is spaced."""
    if len(text) > MAX_NOTATION:
        raise NotationError(f"{what} can be at most {MAX_NOTATION:,} characters long.")
    lead, *rest = re.split(r"(?<![a-z_])([a-z_]+)\s*=", bare(text))
    values: dict[str, str] = {}
    for key, value in zip(rest[::2], rest[1::2], strict=True):
        if key in values:
            raise NotationError(f"{quoted(key)} is given twice.")
        values[key] = _trimmed(value)
    return _trimmed(lead), values


def _trimmed(text: str) -> str:
    return " ".join(text.split()).strip(" ,;")
