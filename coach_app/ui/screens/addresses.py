"""Writing a page's address, and reading what an address or an action holds."""

from collections.abc import Mapping
from urllib.parse import urlencode

Query = Mapping[str, str]

LINK = "go:"
COPY = "copy:"  # followed by an address, which the browser copies as a link


def address(page: str, /, **query: object) -> str:
    """A page's address. Parts of the query that are None are left out."""
    given = {name: value for name, value in query.items() if value is not None}
    path = "/" if page == "learn" else f"/{page}"
    return f"{path}?{urlencode(given, safe=',')}" if given else path


def link(page: str, /, **query: object) -> str:
    """The action that opens a page."""
    return LINK + address(page, **query)


def whole_number(text: str | None, lowest: int, highest: int) -> int | None:
    """A number from an action or an address, or None if it is anything else."""
    is_number = text is not None and text.isascii() and text.isdigit() and len(text) < 10
    return int(text) if text and is_number and lowest <= int(text) <= highest else None


def tapped_point(detail: str) -> tuple[float, float] | None:
    """The X:Y of a "square:X:Y" action."""
    try:
        x, y = map(float, detail.split(":"))
    except ValueError:
        return None
    return (x, y) if 0 <= x <= 15 and 0 <= y <= 15 else None
