"""The text of a game record: headers, then a line for each throw. `Game` judges the moves."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ludo_core.game.board import COLOURS, Colour
from ludo_core.game.errors import LudoError, NotationError, RecordError
from ludo_core.game.notation import read_step, words, write_step
from ludo_core.game.text import decode, one_line, plain, quoted, visible

FORMAT_VERSION = 1
MAX_BYTES = 1_000_000
MAX_THROWS = 20_000
GAME_HEADERS = ("format", "rules", "players", "start")

WrittenThrow = tuple[Colour, int, int | None]  # colour, die, the step moved from

_COMMENT = re.compile(r"(?<!\\)#.*")
_THROW_START = re.compile(rf"({'|'.join(COLOURS)})[\s,;:]+[0-9]+([\s,;]+\S+)?[\s,;]*$")


@dataclass
class Record:
    """A record's content, each item with the line that it came from."""

    headers: dict[str, tuple[int, str]] = field(default_factory=dict)
    throws: list[tuple[int, WrittenThrow]] = field(default_factory=list)


def write_record(headers: Mapping[str, str], throws: Iterable[WrittenThrow]) -> str:
    lines = [f"format: ludo-coach {FORMAT_VERSION}"]
    lines += [f"{_escaped(key)}: {_escaped(value)}".rstrip() for key, value in headers.items()]
    lines.append("")
    for colour, die, origin in throws:
        lines.append(f"{colour} {die} {'-' if origin is None else write_step(origin)}")
    return "\n".join(lines) + "\n"


def header_key(text: str) -> str:
    """A header's name as it is looked up: lower case, on one line."""
    return one_line(text).lower()


def read_record(source: str | bytes) -> Record:
    if len(source) > MAX_BYTES:
        raise RecordError(f"A record can be at most {MAX_BYTES // 1_000_000} MB.")
    try:
        text = decode(source) if isinstance(source, bytes) else source
    except NotationError as error:
        raise RecordError(str(error)) from None
    record = Record()
    for number, raw in enumerate(re.split(r"\r*\n|\r", text), start=1):
        line = _COMMENT.sub("", raw).strip()
        if visible(line).strip(" \t\x1a,;"):
            try:
                _read_line(record, number, line)
            except LudoError as error:
                raise RecordError(str(error), number) from None
    return record


def _read_line(record: Record, number: int, line: str) -> None:
    key, colon, value = line.partition(":")
    simple = plain(line)
    if colon and not (record.headers and _is_throw_with_colon(simple)):
        _read_header(record, number, header_key(_unescaped(visible(key))), _unescaped(value))
    elif _THROW_START.match(simple) or record.headers.keys() & set(GAME_HEADERS):
        if len(record.throws) == MAX_THROWS:
            raise NotationError(f"A record can hold at most {MAX_THROWS:,} throws.")
        record.throws.append((number, read_throw(simple.replace(":", " "))))
    # Any other line stands above the game's headers, and is a title.


def _is_throw_with_colon(line: str) -> bool:
    return bool(re.fullmatch(rf"({'|'.join(COLOURS)})\s*:\s*[1-6]\s+(y|-1?|[0-9]+)", line))


def _read_header(record: Record, number: int, key: str, value: str) -> None:
    if key in record.headers:
        line, earlier = record.headers[key]
        if key in GAME_HEADERS:
            raise NotationError(f"{quoted(key)} was given on line {line}. A record holds one game.")
        value = f"{earlier}; {value}"
    if key == "format":
        _check_format(plain(value))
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


def _escaped(text: str) -> str:
    return one_line(text).replace("#", r"\#")


def _unescaped(text: str) -> str:
    return one_line(text.replace(r"\#", "#"))
