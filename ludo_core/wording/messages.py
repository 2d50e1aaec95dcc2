"""Looking up whole messages by key. Another language is another folder beside `en`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

LANGUAGE_FOLDER = Path(__file__).parent / "en"


@cache
def catalogue() -> dict[str, str]:
    """Every message. Its key is its file's name and its tables' names, joined by full stops."""
    found: dict[str, str] = {}
    for path in LANGUAGE_FOLDER.glob("*.toml"):
        _flatten(path.stem, tomllib.loads(path.read_text(encoding="utf-8")), found)
    return found


def _flatten(key: str, value: Any, found: dict[str, str]) -> None:
    if isinstance(value, str):
        found[key] = value
    else:
        for name, inner in value.items():
            _flatten(f"{key}.{name}", inner, found)


def say(key: str, /, **values: object) -> str:
    """
    >>> say("board.cannot_move.overshoots", exact=3, die=5)
    'That token needs exactly 3 to get home, so a 5 is too much.'
    """
    return catalogue()[key].format_map(values)


def amount(unit: str, count: int) -> str:
    """
    >>> amount("square", 1), amount("step", 30)
    ('1 square', '30 steps')
    """
    return say(f"units.{unit}.{'one' if count == 1 else 'other'}", count=count)


def joined(items: list[str], joiner: str = "and") -> str:
    """
    >>> joined(["1", "2", "3"], "or")
    '1, 2 or 3'
    """
    if len(items) < 2:
        return "".join(items)
    return say(f"units.list.{joiner}", first=", ".join(items[:-1]), last=items[-1])
