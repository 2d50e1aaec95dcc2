"""The text of a game record: headers, then a line for each throw. `Game` judges the moves."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ludo_core.game.board import COLOURS, Colour
from ludo_core.game.errors import LudoError, NotationError, RecordError
from ludo_core.game.notation import read_step, words, write_step
from ludo_core.game.rules import OPTIONS, PRESETS
from ludo_core.game.text import bare, decode, one_line, plain, quoted, visible

FORMAT_VERSION = 1
MAX_BYTES = 1_000_000
MAX_THROWS = 20_000
MAX_HEADER_LINES = 200
GAME_HEADERS = ("format", "rules", "players", "start")

WrittenThrow = tuple[Colour, int, int | None]  # colour, die, the step moved from

_LINE_END = re.compile("\r{0,2}\n|[\r\x85\u2028\u2029]")
_FILLER = " \t\x1a,;`"  # all that is in a spreadsheet's empty row, or a chat's code fence
_COLON = re.compile("[:\uff1a]")
_COMMENT = re.compile(r"(?<!\\)#.*")
_LIKE_A_THROW = re.compile(rf"({'|'.join(COLOURS)}) [0-9]+ (yard|y|-?[0-9]+|-+)(?![a-z])")
_COLOUR_AND_NUMBER = re.compile(rf"({'|'.join(COLOURS)}) [0-9]")
_LIKE_RULES = re.compile(rf"rules\W+({'|'.join([*PRESETS, *OPTIONS])})\b")


@dataclass
class Record:
    """A record's content, each item with the line that it came from."""

    headers: dict[str, tuple[int, str]] = field(default_factory=dict)
    throws: list[tuple[int, WrittenThrow]] = field(default_factory=list)
    header_lines: int = 0  # titles and repeated names included


def write_record(headers: Mapping[str, str], throws: Iterable[WrittenThrow]) -> str:
    lines = [f"format: ludo-coach {FORMAT_VERSION}"]
    lines += [_header_line(key, value) for key, value in headers.items()]
    lines.append("")
    for colour, die, origin in throws:
        lines.append(f"{colour} {die} {'-' if origin is None else write_step(origin)}")
    return "\n".join(lines) + "\n"


def header_key(text: str) -> str:
    """A header's name as it is looked up: lower case, on one line."""
    return one_line(plain(text).replace(":", " "))


def read_record(source: str | bytes) -> Record:
    if len(source) > MAX_BYTES:
        raise RecordError(f"A record can be at most {MAX_BYTES // 1_000_000} MB.")
    try:
        text = source if isinstance(source, str) else decode(source)
    except NotationError as error:
        raise RecordError(str(error)) from None
    record = Record()
    for number, raw in enumerate(_LINE_END.split(text), start=1):
        line = _COMMENT.sub("", raw).strip()
        if visible(line).strip(_FILLER):
            try:
                _read_line(record, number, line)
            except LudoError as error:
                raise RecordError(str(error), number) from None
    return record


def _read_line(record: Record, number: int, line: str) -> None:
    has_begun = any(name in record.headers for name in GAME_HEADERS)
    if _is_meant_as_a_throw(line, has_begun, among_throws=bool(record.throws)):
        if len(record.throws) == MAX_THROWS:
            raise NotationError(f"A record can hold at most {MAX_THROWS:,} throws.")
        record.throws.append((number, read_throw(_spaced(line))))
        return
    record.header_lines += 1
    if record.header_lines > MAX_HEADER_LINES:
        cause = f"record can hold at most {MAX_HEADER_LINES} lines of titles and headers."
        raise NotationError(f"A {cause}" if has_begun else f"This is not a game record. A {cause}")
    if _COLON.search(line):
        key, value = _COLON.split(line.removeprefix("\\"), maxsplit=1)
        _read_header(record, number, header_key(_unescaped(key)), _unescaped(value))
    elif _LIKE_RULES.match(plain(line)):
        raise NotationError(f"Cannot read {quoted(line)}. Write it like 'rules: duel'.")
    # Any other line stands above the game's headers, and is a title.


def _is_meant_as_a_throw(line: str, has_begun: bool, among_throws: bool) -> bool:
    """A mistyped throw must be refused: as a title or a header it would vanish from the game."""
    spaced = _spaced(line)
    if among_throws and _COLOUR_AND_NUMBER.match(spaced):
        return True
    if has_begun:
        return not _COLON.search(line) or bool(_LIKE_A_THROW.match(spaced))
    return bool(_LIKE_A_THROW.fullmatch(spaced))


def _spaced(line: str) -> str:
    return " ".join(words(bare(line).replace(":", " ")))


def _read_header(record: Record, number: int, key: str, value: str) -> None:
    if key in record.headers:
        line, earlier = record.headers[key]
        if key in GAME_HEADERS:
            raise NotationError(f"{quoted(key)} was given on line {line}. A record holds one game.")
        value = f"{earlier}; {value}"
    if key == "format":
        _check_format(bare(value))
    record.headers[key] = (number, value)


def _check_format(value: str) -> None:
    version = re.fullmatch(r"ludo[-\s]*coach\s+([0-9]{1,6})", value)
    if version is None or int(version[1]) < 1:
        raise NotationError(f"The format is {quoted(value)}, not 'ludo-coach {FORMAT_VERSION}'.")
    if int(version[1]) > FORMAT_VERSION:
        raise NotationError(
            f"This record has format {version[1]}, from a newer Ludo Coach. Upgrade to open it."
        )


def read_throw(line: str) -> WrittenThrow:
    parts = words(line)
    if len(parts) != 3:
        raise NotationError(
            f"Cannot read {quoted(line)}. A throw is a colour, a die and a step, like 'red 6 Y'."
        )
    colour, die, origin = parts
    if die not in ("1", "2", "3", "4", "5", "6"):
        raise NotationError(f"A die shows 1 to 6, not {quoted(die)}.")
    return Colour.parse(colour), int(die), read_step(origin) if origin.strip("-") else None


def _header_line(key: str, value: str) -> str:
    line = f"{_escaped(key)}: {_escaped(value)}".rstrip()
    # A leading backslash keeps a header such as `red: 6 Y` from being read as a throw.
    return f"\\{line}" if line.startswith("\\") or _LIKE_A_THROW.match(_spaced(line)) else line


def _escaped(text: str) -> str:
    return one_line(text).replace("#", r"\#")


def _unescaped(text: str) -> str:
    return one_line(text.replace(r"\#", "#"))
