"""What one line of a record is, once a chat, a list or a quotation has had its way with it.

A line that holds a throw, or what looks like a mistyped one, is read as a throw or refused. Taken
for anything else, it would vanish from the game.
"""

import re
from dataclasses import dataclass
from difflib import get_close_matches

from ludo_core.game.board import COLOURS, Colour
from ludo_core.game.errors import NotationError
from ludo_core.game.notation import read_step, words
from ludo_core.game.text import bare, one_line, plain, quoted, visible
from ludo_core.words import say

GAME_HEADERS = ("format", "rules", "players", "start")
COACH_HELP, TOKEN_NUMBERS = "coach-help", "token-numbers"  # which the app writes and reads

WrittenThrow = tuple[Colour, int, int | None]  # colour, die, the step moved from


@dataclass(frozen=True, slots=True)
class Header:
    key: str
    value: str


@dataclass(frozen=True, slots=True)
class Remark:
    """Words that are neither throw nor header: a title, or a chat's time, sender or small talk."""

    text: str
    is_chat: bool = False


Line = WrittenThrow | Header | Remark

_COLOUR = f"(?:{'|'.join(COLOURS)})"
_STEP = r"(?:yard|y|-?[0-9]+|-+)"
_FILLER = " \t\x1a,;`"  # all that is in a spreadsheet's empty row, or a chat's code fence
_LONGEST_THROW = 1_000  # characters, padding included
_COLON = re.compile("[:\uff1a]")
_QUOTED = re.compile('"[^"]*"|“[^“”]*”')
_COMMENT = re.compile(r"(?<!\\)#.*")

_SEAT_HEADER = re.compile(rf"{_COLOUR}-[a-z]+|learner")
_APP_HEADERS = (COACH_HELP, TOKEN_NUMBERS, "dice-hash", "dice-seed", "resigned", "abandoned")
_USUAL_HEADERS = ("date", "seed", "event", "result", "note", "notes", "comment")
_OWN_HEADER = re.compile("|".join([_SEAT_HEADER.pattern, *GAME_HEADERS, *_APP_HEADERS]))
_NO_SENDER = re.compile("|".join([_OWN_HEADER.pattern, *_USUAL_HEADERS]))
_KNOWN_HEADER = re.compile(rf"[\"“`*]{{0,2}}(?:{_NO_SENDER.pattern})[*\s]{{0,4}}[:\uff1a]", re.I)

# What may stand before a line's own text. Every repeat is bounded, to keep long lines quick.
_MARKS = re.compile(r"(?:[\s>|»›•◦▪●‣·\u200b-\u200f\u202a-\u202e\ufeff]|[-*+–—](?=\s|$)){0,200}")
_NUMBER = re.compile(
    r"(?:(?:move|throw|turn) )?[(\[#]?\d{1,5}"
    rf"(?:[.):\uff1a\],;](?!\d)|\t|  |$|\s(?=[-–|] |{_COLOUR}|{'|'.join(GAME_HEADERS)}"
    rf"|\\|{_KNOWN_HEADER.pattern}))",
    re.IGNORECASE,
)
_HASH_NUMBER = re.compile(r"#\d{1,5}[.):]?\s")
_TIME = r"(?<![0-9a-su-z])\d{1,2}[:\uff1a]\d{2}(?!\d)"
_STAMP = re.compile(
    rf"\[[^\]:\uff1a]{{0,60}}{_TIME}[^\]]{{0,40}}\]:?"
    rf"|[^:\uff1a]{{0,80}}?{_TIME}(?::\d{{2}}z?)?(?:\s?[ap]\.?\s?m\b\.?)?"
    r"(?:,? \d{1,4}[-./]\d{1,2}[-./]\d{1,4})?[\])]?[,:]?",
    re.IGNORECASE,
)
_NICKNAME = re.compile(r"<[^<>]{1,60}>")

_THROW = re.compile(rf"{_COLOUR} [0-9]+ {_STEP}")
_THROW_WITHIN = re.compile(
    rf"{_COLOUR}[\s,;:]{{0,9}}[0-9]{{1,2}}(?:[\s,;:]{{0,9}}(?:yard|y|-)(?![a-z])|[\s,;:]{{1,9}}[0-9])"
)
_SCORE = re.compile(rf"{_COLOUR} [0-9]+ - {_COLOUR} [0-9]+(?![0-9]| {_STEP}\b| -)")


def read_line(raw: str, among_throws: bool) -> Line | None:
    """None for a line with nothing on it."""
    text = raw.strip()
    if number := _HASH_NUMBER.match(text):
        rest = text[number.end() :]
        text = rest if _is_throw(_uncommented(rest)) or _KNOWN_HEADER.match(rest) else text
    whole, text = text, _uncommented(text)
    if not visible(text).strip(_FILLER):
        return None
    line = _read(text, among_throws)
    # A sender's name may hold a '#', which must not hide the throw after it.
    if isinstance(line, Remark) and _holds_throw(whole.rpartition(":")[2]):
        raise _unreadable(whole)
    return line


def read_throw(line: str) -> WrittenThrow:
    parts = words(line)
    if len(parts) != 3:
        raise _unreadable(line)
    colour, die, origin = parts
    if die not in ("1", "2", "3", "4", "5", "6"):
        raise NotationError(say("A die shows 1 to 6, not {text}.", text=quoted(die)))
    return Colour.parse(colour), int(die), read_step(origin) if origin.strip("-") else None


def header_key(text: str) -> str:
    """A header's name as it is looked up: lower case, on one line."""
    return one_line(plain(text).replace(":", " "))


def read_header(text: str) -> Header:
    """A line that is known to be a header, and so has a colon."""
    key, value = _COLON.split(text.removeprefix("\\").replace(r"\#", "#"), maxsplit=1)
    return Header(header_key(one_line(key)), one_line(value))


def read_written_header(text: str) -> Header:
    """A header in a record that is laid out as this program writes one, perhaps with a number."""
    rest = _without_marks(text) if _NUMBER.match(_MARKS.sub("", text, count=1)) else text
    line = rest if _KNOWN_HEADER.match(rest) else text
    header = _typed_header(line) if _QUOTED.fullmatch(line) else read_header(line)
    return read_header(text) if header.key in GAME_HEADERS else header


def is_seat_header(key: str) -> bool:
    return key in COLOURS or bool(_SEAT_HEADER.fullmatch(key))


def _read(whole: str, among_throws: bool) -> Line | None:
    if _is_throw(whole):
        return read_throw(_spaced(whole))
    text, is_chat = _without_prefixes(whole)
    if _holds_throw(whole.removesuffix(text)):
        raise _unreadable(whole)
    if text.startswith("\\") and _COLON.search(text):
        return read_header(text)
    if header := _own_header(text):
        if header.key not in GAME_HEADERS and _holds_throw(header.value):
            raise _unreadable(whole)
        return header
    messages = [text]
    sender, *rest = _COLON.split(text, maxsplit=1)
    if rest and not _NO_SENDER.fullmatch(header_key(sender)) and not _holds_throw(sender):
        messages.append(_without_marks(rest[0]))
    if throw := next(filter(_is_throw, messages), None):
        return read_throw(_spaced(throw))
    if messages[1:] and (_own_header(messages[1]) or _is_escaped_header(messages[1])):
        return _read(messages[1], among_throws)
    for message in (*reversed(messages), whole):
        if _is_mistyped_throw(message, among_throws):
            read_throw(_spaced(message))  # which names the part that is wrong, if it can
            raise _unreadable(whole)
    if _holds_throw(text):
        raise _unreadable(whole)
    if is_chat:
        said = messages[-1]
        is_header = _COLON.search(said) and not _STAMP.match(said)
        return _typed_header(said) if is_header else Remark(said, is_chat=True)
    if not visible(text).strip(_FILLER):
        return None
    if rest or _COLON.search(whole):
        return _typed_header(text if rest else whole)
    return Remark(text)


def _uncommented(text: str) -> str:
    return _COMMENT.sub("", text).strip()


def _without_marks(text: str) -> str:
    """Without quotation marks, bullets and a line number in front."""
    text = _MARKS.sub("", text, count=1)
    number = _NUMBER.match(text)
    return _MARKS.sub("", text[number.end() :], count=1) if number else text


def _without_prefixes(text: str) -> tuple[str, bool]:
    """The line's own text, perhaps after a sender and a colon, and whether it came from a chat."""
    is_chat = False
    text = text if _STAMP.match(text) else _without_marks(text)
    for prefix in (_STAMP, _NICKNAME):
        if found := prefix.match(text):
            text, is_chat = _without_marks(text[found.end() :]), True
    return text, is_chat


def _typed_header(text: str) -> Header:
    """Without the quotation marks, or the empty cells after it, that an editor may have added."""
    header = read_header(_unquoted(text.rstrip(" \t,;")))
    return Header(header.key, _unquoted(header.value))


def _unquoted(text: str) -> str:
    return text[1:-1].strip() if _QUOTED.fullmatch(text) else text


def _own_header(text: str) -> Header | None:
    """A header whose name this program knows, even in quotation marks or in bold."""
    key, *value = _COLON.split(text, maxsplit=1)
    name = header_key(key).strip("\"'`“”‘’*_ ") if value else ""
    if not _OWN_HEADER.fullmatch(name):
        return None
    found = _typed_header(text)
    return Header(name, found.value if name == found.key else found.value.strip('"”*_` '))


def _is_escaped_header(text: str) -> bool:
    return text.startswith("\\") and not text.startswith(r"\#") and bool(_COLON.search(text))


def _spaced(text: str) -> str:
    """The parts of what may be a throw. A text far too long to be one has none."""
    return " ".join(words(bare(text).replace(":", " "))) if len(text) <= _LONGEST_THROW else ""


def _is_throw(text: str) -> bool:
    return bool(_THROW.fullmatch(_spaced(text)))


def _holds_throw(text: str) -> bool:
    return bool(_THROW_WITHIN.search(_SCORE.sub("", " ".join(plain(text).split()))))


def _is_mistyped_throw(text: str, among_throws: bool) -> bool:
    """Whether two of a throw's three parts are in their places, or nearly so."""
    parts = _spaced(text).split()
    if not 2 <= len(parts) <= 3:
        return False
    has_die = bool(re.fullmatch("[1-6]", parts[1]))
    has_step = bool(re.fullmatch(_STEP, parts[-1]))
    if not (has_die or has_step):
        return False
    has_colour = bool(get_close_matches(parts[0][:12], COLOURS, cutoff=0.65))
    if len(parts) == 2:
        return among_throws and has_colour
    if has_die and has_step and not re.search(r"[0-9]:[0-9]", text):
        return has_colour or among_throws or not parts[2].isdigit()
    return has_colour and among_throws


def _unreadable(line: str) -> NotationError:
    return NotationError(
        say(
            "Cannot read {text}. A throw is a colour, a die and a step, like 'red 6 Y'. "
            "If this line is not a throw, put # before it.",
            text=quoted(line),
        )
    )
