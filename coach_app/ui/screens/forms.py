"""The blocks that take what a learner types, picks or sends. `web/panel/forms.js` draws them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from coach_app.ui.screens.screen import Button


@dataclass(frozen=True)
class Field:
    label: str
    longest: int
    example: str = ""
    text: str = ""  # which it holds at first


@dataclass(frozen=True)
class Form:
    """A button sends "ACTION:" and then a line for each field. Enter presses the first."""

    fields: Sequence[Field]
    buttons: Sequence["Button"]
    title: str = ""  # which makes it a card
    key: str = ""  # what has been typed is kept until this changes


@dataclass(frozen=True)
class Forms:
    """Side by side, where there is room."""

    forms: Sequence[Form]


@dataclass(frozen=True)
class Menu:
    """A choice sends "ACTION:VALUE"."""

    label: str
    options: Sequence[tuple[str, str]]  # a value, and its words
    chosen: str
    action: str


@dataclass(frozen=True)
class FilePicker:
    """A file that is chosen or dropped comes with the button's action."""

    label: str
    button: "Button"
    limit: str  # in words
    most_bytes: int
    too_big: str


@dataclass(frozen=True)
class TextBox:
    """Its text comes as a file, with the button's action."""

    label: str
    button: "Button"
    longest: int


@dataclass(frozen=True)
class Confirm:
    """A button that works only once its warning has been ticked."""

    warning: str
    button: "Button"


@dataclass(frozen=True)
class Fold:
    """It stays shut until it is tapped."""

    label: str
    content: FilePicker | TextBox | Confirm | Form
    key: str = ""  # it shuts again when this changes
    is_open: bool = False


FormBlock = Form | Forms | Menu | FilePicker | Fold
