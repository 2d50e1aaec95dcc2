"""The files of `web/`."""

from functools import cache
from pathlib import Path

WEB = Path(__file__).parent / "web"
_STYLES = (
    "page",
    "board/board",
    "panel/panel",
    "panel/blocks",
    "panel/forms",
    "play/play",
    "board/celebration",
    "study/course",
    "play/rules",
    "groups/groups",
    "tables/tables",
    "panel/phone",
    "languages/languages",
)


@cache
def web_text(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")


def styles() -> str:
    return "".join(web_text(f"{name}.css") for name in _STYLES)
