"""Streamlit's settings. They are given in code so that they hold in whatever folder it starts."""

from typing import Any

from coach_app.model import limits
from coach_app.services.hosting.network import Hosting
from coach_app.ui.board.shapes import FONT

_THEMES = {
    "light": ("#5f3dc4", "#faf6ee", "#ffffff", "#2d2a24", "#d5cab1"),
    "dark": ("#7950f2", "#1b1a23", "#282634", "#f1ede4", "#4d4a61"),
}
_THEME_OPTIONS = (
    "primaryColor",
    "backgroundColor",
    "secondaryBackgroundColor",
    "textColor",
    "borderColor",
)


def streamlit_options(hosting: Hosting) -> dict[str, Any]:
    options = {
        "server.address": hosting.host,
        "server.port": hosting.port,
        "server.headless": True,
        "server.showEmailPrompt": False,
        "server.fileWatcherType": "none",
        "server.maxMessageSize": limits.MESSAGE_MEGABYTES,  # for our own socket too
        "server.maxWidgetStateSize": limits.MESSAGE_MEGABYTES,
        "browser.gatherUsageStats": False,
        "client.disableDataExport": True,  # a table's own CSV would leave formulas in names
        "client.toolbarMode": "minimal",
        "client.showErrorDetails": "none",
        "client.showErrorLinks": False,
        "global.developmentMode": False,
        "logger.hideWelcomeMessage": True,
        "logger.level": "warning",
        "runner.fastReruns": False,  # one visitor's clicks are handled strictly in turn
        "runner.postScriptGC": False,  # a collection after each click adds a third to its delay
        "theme.baseRadius": "12px",
        "theme.font": FONT,
        "theme.showWidgetBorder": True,
    }
    for name, colours in _THEMES.items():
        options |= {f"theme.{name}.{o}": c for o, c in zip(_THEME_OPTIONS, colours, strict=True)}
    return options
