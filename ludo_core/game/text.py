"""Text as people really type and save it."""

import codecs
import re
import unicodedata

from ludo_core.game.errors import NotationError

MAX_NOTATION = 1_000
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_QUOTES = "\"'`“”‘’"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252, and refuse what is not text."""
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and b"\0" in data:
        # Without a mark, UTF-16 shows itself by the zero half of each Latin letter.
        encodings = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise NotationError("This is not a text file in UTF-8, UTF-16 or Windows-1252.")


def visible(text: str) -> str:
    """Drop the zero-width marks that copying and saving leave behind."""
    return _INVISIBLE.sub("", text)


def plain(text: str) -> str:
    """Lower case, with a phone's dashes, odd spaces and wide letters made ordinary."""
    return _DASHES.sub("-", unicodedata.normalize("NFKC", visible(text))).lower().strip()


def bare(text: str) -> str:
    """`plain`, without the quotation marks or the full stop of the sentence that it stood in."""
    return plain(text).lstrip(_QUOTES).rstrip(_QUOTES + ".")


def one_line(text: str) -> str:
    """A name or header value on a single line, free of control characters."""
    spaced = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return unicodedata.normalize("NFC", " ".join(spaced.split()))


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
