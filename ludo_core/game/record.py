"""The text of a game record: headers, then a line for each throw. `Game` judges the moves."""

import re
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache

from ludo_core.game.board import COLOURS
from ludo_core.game.errors import LudoError, NotationError, RecordError
from ludo_core.game.notation import write_step
from ludo_core.game.record_lines import (
    COACH_HELP,
    GAME_HEADERS,
    TOKEN_NUMBERS,
    Header,
    Line,
    Remark,
    WrittenThrow,
    is_seat_header,
    read_line,
    read_throw,
    read_written_header,
)
from ludo_core.game.rules import DEFAULT_PRESET, OPTIONS, PRESETS
from ludo_core.game.text import bare, decode, one_line, plain, quoted
from ludo_core.words import joined, say

FORMAT_VERSION = 1
MAX_BYTES = 1_000_000
MAX_THROWS = 20_000
MAX_HEADERS = 1_000  # lines of titles and headers, besides the game's own
MAX_LINES = 3 * MAX_THROWS  # that are not empty: room for a chat's own lines around every throw
MAX_LINE = 2_000  # characters

_TOO_LARGE = say("A record can be at most {most} MB.", most=MAX_BYTES // 1_000_000)
_HEADERS_TOO_LARGE = joined([_TOO_LARGE, say("Shorten its headers.")])
_TOO_MANY_THROWS = say("A record can hold at most {most:,} throws.", most=MAX_THROWS)
_TOO_MANY_HEADERS = say(
    "A record can hold at most {most:,} lines of titles and headers.", most=MAX_HEADERS
)
_TOO_LONG = say("A line can be at most {most:,} characters long.", most=MAX_LINE)

_JOINT = "; "  # between the values of a header that is given more than once
_PIECE = re.compile(r"(.{1,900})(?:; |$)|((?:\\#|.){1,900})")
_LONGEST_FOLDED_KEY = 100
# A reader from before the limit writes all of one of these headers on a single line.
_JOINED_LIST = re.compile(rf"(?:{COACH_HELP}|{TOKEN_NUMBERS}): [-0-9a-zY=.; ]*")
_LONGEST_CHECKED = 200
_WRAPPED_AT = 1_800  # which leaves room for what a chat puts before a line
_LINE_NUMBER = re.compile(r"(?<!\d)\d{1,5}\s")
_NUMBERED_OWN = re.compile(rf"\W{{0,9}}\d{{1,5}}\s(?:{'|'.join(GAME_HEADERS)})\b", re.I)
_LINE_END = re.compile("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")
_FIRST_LINE = f"format: ludo-coach {FORMAT_VERSION}"  # English: notation
_WRITTEN_THROW = re.compile(rf"({'|'.join(COLOURS)}) [1-6] (Y|-|-1|[0-9]{{1,2}})")
_THROW_WITH_A_COLON = re.compile(rf"({'|'.join(COLOURS)}): [0-9]+ ([Yy]\b|-|[0-9])")
_PRESET, _OPTION = "|".join(PRESETS), "|".join(OPTIONS)
_LIKE_RULES = re.compile(rf"^\W*({_PRESET})\W*$|\brules?\W+({_PRESET})\b|\b({_OPTION})\s*=")
_EVERYDAY_OPTIONS = ("stars", "goal", "partners")  # which a header of someone's own may be called
_LIKE_A_POSITION = re.compile(r"\bturn\s*=")


@dataclass
class Record:
    """A record's content, each item with the line that it came from."""

    headers: dict[str, tuple[int, str]] = field(default_factory=dict)
    throws: list[tuple[int, WrittenThrow]] = field(default_factory=list)


def write_record(headers: Mapping[str, str], throws: Sequence[WrittenThrow]) -> str:
    """Raises `RecordError` rather than write what could not be read again."""
    if len(throws) > MAX_THROWS:
        raise RecordError(_TOO_MANY_THROWS)
    if sum(map(len, headers.values())) > MAX_BYTES:
        raise RecordError(_HEADERS_TOO_LARGE)
    parts = [(key, part) for key, value in headers.items() for part in _parts(key, value)]
    if sum(key not in GAME_HEADERS for key, _ in parts) > MAX_HEADERS:
        raise RecordError(_TOO_MANY_HEADERS)
    lines = [_FIRST_LINE, *(_header_line(key, part) for key, part in parts), ""]
    for colour, die, origin in throws:
        lines.append(f"{colour} {die} {'-' if origin is None else write_step(origin)}")
    text = "\n".join(lines) + "\n"
    if len(text.encode()) + len(lines) > MAX_BYTES:  # Windows adds a byte to each line
        raise RecordError(_HEADERS_TOO_LARGE)
    return text


def read_record(source: str | bytes) -> Generator[float, None, Record]:
    """Yields the share done after each line."""
    if len(source) > MAX_BYTES:
        raise RecordError(_TOO_LARGE)
    with blaming(None):
        text = source if isinstance(source, str) else decode(source)
    lines = _LINE_END.split(text.lstrip("\ufeff"))
    if sum(bool(line.strip()) for line in lines) > MAX_LINES:
        raise RecordError(say("A record can have at most {most:,} lines.", most=MAX_LINES))
    for number, raw in enumerate(lines, start=1):
        if len(raw) > MAX_LINE and not _JOINED_LIST.fullmatch(raw):
            raise RecordError(_TOO_LONG, number)
    reader, written_headers = _Reader(), _count_written_headers(lines)
    is_numbered = not written_headers and any(map(_NUMBERED_OWN.match, lines))
    read_once = cache(read_line)  # a long game has each of its lines many times over
    for number, raw in enumerate(lines, start=1):
        if not raw.strip():
            continue
        with blaming(number):
            if number <= written_headers:
                reader.add(number, read_written_header(raw))
            elif line := read_once(raw, among_throws=bool(reader.throws)):
                reader.add(number, _unnumbered(line, raw) if is_numbered else line)
        yield number / len(lines)
    if not written_headers:
        for number, line in reader.others:
            reader.refuse_if_misnamed(number, line)
            yield 1.0
    return reader.record()


def within_line_limit(stored: str) -> str:
    """A record that was saved before lines had a limit, with each long header as several."""
    return "\n".join(
        line if len(line) <= MAX_LINE else _folded(line) for line in stored.split("\n")
    )


def _folded(line: str) -> str:
    key, _, value = line.removeprefix("\\").partition(": ")
    if len(key) > _LONGEST_FOLDED_KEY:
        key, value = "note", line
    return "\n".join(f"\\{key}: {whole or cut}" for whole, cut in _PIECE.findall(value))


@contextmanager
def blaming(line: int | None) -> Iterator[None]:
    """Report any bad input as a fault of this line of a record."""
    try:
        yield
    except LudoError as error:
        raise RecordError(error.message, line) from None


def _unnumbered(line: Line, raw: str) -> Line:
    """Where the game's own headers have line numbers, a number is no part of any header's name."""
    if isinstance(line, Header) and _LINE_NUMBER.match(line.key) and "\\" not in raw.split(":")[0]:
        return read_line(_LINE_NUMBER.sub("", raw, count=1), among_throws=False) or line
    return line


def _count_written_headers(lines: list[str]) -> int:
    """How many headers a record has that is laid out just as this program writes one; else 0.

    Those need no guessing. Version 1.0 wrote a header such as `note: red 6 Y` with no backslash,
    and it must stay a header.
    """
    count = lines.index("") if "" in lines[:-1] else 0
    keys = [line.partition(":")[0] for line in lines[:count]]
    is_written = (
        lines[0] == _FIRST_LINE
        and keys[1:3] in (["rules", "players"], ["rules", "start"])
        and all(key == key.lower() for key in keys)
        and all(re.fullmatch(r"[^:]*:( .*)?", line) for line in lines[:count])
        and not any(re.search(r"(?<!\\)#", line) for line in lines[:count])
        and not any(_THROW_WITH_A_COLON.match(line) for line in lines[:count])
        and all(_WRITTEN_THROW.fullmatch(line) for line in lines[count:] if line)
    )
    return count if is_written else 0


class _Reader:
    """Gathers the lines of one record, and keeps them within its limits."""

    def __init__(self) -> None:
        self.throws: list[tuple[int, WrittenThrow]] = []
        self._own: dict[str, tuple[int, str]] = {}
        self.others: list[tuple[int, Header | Remark]] = []
        self._counted = 0

    def add(self, number: int, line: Line) -> None:
        if isinstance(line, tuple):
            if len(self.throws) == MAX_THROWS:
                raise NotationError(_TOO_MANY_THROWS)
            self.throws.append((number, line))
        elif isinstance(line, Header) and line.key in GAME_HEADERS:
            self._add_own(number, line)
        else:
            self._add_other(number, line)

    def _add_own(self, number: int, header: Header) -> None:
        if header.key in self._own:
            key, line = quoted(header.key), self._own[header.key][0]
            raise NotationError(
                say(
                    "{text} was given on line {line}. A record holds one game.", text=key, line=line
                )
            )
        if header.key == "format":
            _check_format(bare(header.value))
        self._own[header.key] = (number, header.value)

    def _add_other(self, number: int, line: Header | Remark) -> None:
        self.others.append((number, line))
        if isinstance(line, Remark) and line.is_chat:
            return
        if isinstance(line, Remark) and self._own:
            read_throw(bare(line.text))  # below the first header, plain words can only be a throw
        self._counted += 1
        if self._counted > MAX_HEADERS:
            lead = "" if self._own else say("This is not a game record.")
            raise NotationError(joined([lead, _TOO_MANY_HEADERS]))

    def refuse_if_misnamed(self, number: int, line: Header | Remark) -> None:
        """With `rules:` or `start:` mistyped, a game would be replayed as some other game."""
        key, value = (line.key, line.value) if isinstance(line, Header) else ("", line.text)
        shown, said = quoted(f"{key}: {value}" if key else value), plain(value)
        if "rules" not in self._own and _is_like_rules(key, said):
            raise RecordError(
                say("Cannot read {text}. Write it like 'rules: duel'.", text=shown), number
            )
        is_like_start = not key or _is_near(key, "start", "position", "setup", "from")
        if "start" not in self._own and is_like_start and _LIKE_A_POSITION.search(said):
            raise RecordError(
                say("Cannot read {text}. Begin the line with 'start:'.", text=shown), number
            )

    def record(self) -> Record:
        extra: dict[str, list[tuple[int, str]]] = {}
        for number, line in self.others:
            if isinstance(line, Header):
                extra.setdefault(line.key, []).append((number, line.value))
        whole = {
            key: (given[-1][0], _JOINT.join(value for _, value in given if value))
            for key, given in extra.items()
        }
        return Record(self._own | whole, self.throws)


def _is_like_rules(key: str, value: str) -> bool:
    if is_seat_header(key) or value == DEFAULT_PRESET:
        return False
    if key in _EVERYDAY_OPTIONS and value in (str(one).lower() for one in OPTIONS[key]):
        return True
    is_option = key in OPTIONS and key not in _EVERYDAY_OPTIONS
    is_named_so = is_option or _is_near(key, "rules", "ruleset", "variant", "preset")
    return is_named_so or bool(_LIKE_RULES.search(value))


def _is_near(key: str, *names: str) -> bool:
    return any(get_close_matches(word[:12], names, cutoff=0.75) for word in key.split()[-3:])


def _check_format(value: str) -> None:
    version = re.fullmatch(r"ludo[-\s]*coach\s+([0-9]{1,6})", value)
    if version is None or int(version[1]) < 1:
        raise NotationError(
            say(
                "The format is {text}, not 'ludo-coach {version}'.",
                text=quoted(value),
                version=FORMAT_VERSION,
            )
        )
    if int(version[1]) > FORMAT_VERSION:
        raise NotationError(
            say(
                "This record has format {version}, from a newer Ludo Coach. Upgrade to open it.",
                version=version[1],
            )
        )


def _parts(key: str, value: str) -> list[str]:
    """A value that is long for one line is cut at the joints that reading puts back."""
    room = MAX_LINE - _written_length(f"\\{key}: ")
    parts: list[str] = []
    used = 0
    for item in value.split(_JOINT):
        size = _written_length(item)
        if size > room:
            raise _header_too_long(key)
        if parts and used + len(_JOINT) + size <= min(room, _WRAPPED_AT):
            parts[-1] += _JOINT + item
            used += len(_JOINT) + size
        else:
            parts.append(item)
            used = size
    return parts


def _header_too_long(key: str) -> RecordError:
    return RecordError(joined([say("The header {text} is too long.", text=quoted(key)), _TOO_LONG]))


def _written_length(text: str) -> int:
    return len(text) + text.count("#")


def _header_line(key: str, value: str) -> str:
    """A leading backslash marks a header that would otherwise be read as something else."""
    header = Header(one_line(key), one_line(value))
    line = f"{header.key}: {header.value}".replace("#", r"\#").rstrip()
    if len(line) >= MAX_LINE:  # a few letters grow when they are normalised
        raise _header_too_long(key)
    is_quick_to_check = line.isascii() or len(line) <= _LONGEST_CHECKED
    with suppress(LudoError):
        is_bare = is_quick_to_check and not line.startswith("\\")
        if is_bare and read_line(line, among_throws=False) == header:
            return line
    return f"\\{line}"
