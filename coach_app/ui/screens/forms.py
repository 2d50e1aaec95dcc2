"""The blocks that take what a learner types, picks or sends. `web/panel/forms.js` draws them."""

from collections.abc import Sequence
from dataclasses import dataclass

from coach_app.ui.screens.blocks import Block, Button


@dataclass(frozen=True)
class Entry(Block):
    """A line to type in, beside its button. Either sends "ACTION:TYPED"."""

    label: str
    button: Button
    longest: int
    is_code: bool = False


@dataclass(frozen=True)
class Question(Block):
    """It follows a line to type in, if there is a label. Its buttons are as a `Form`'s."""

    text: str
    buttons: Sequence[Button]
    label: str
    longest: int


@dataclass(frozen=True)
class Field:
    label: str
    longest: int
    example: str = ""
    text: str = ""  # which it holds at first


@dataclass(frozen=True)
class Form(Block):
    """A button sends "ACTION:" and then a line for each field. Enter presses the first."""

    fields: Sequence[Field]
    buttons: Sequence[Button]
    title: str = ""  # which makes it a card
    key: str = ""  # what has been typed is kept until this changes


@dataclass(frozen=True)
class Forms(Block):
    """Side by side, where there is room."""

    forms: Sequence[Form]


@dataclass(frozen=True)
class Menu(Block):
    """A choice sends "ACTION:VALUE"."""

    label: str
    options: Sequence[tuple[str, str]]  # a value, and its words
    chosen: str
    action: str


@dataclass(frozen=True)
class FilePicker(Block):
    """A file that is chosen or dropped comes with the button's action."""

    label: str
    button: Button
    limit: str  # in words
    most_bytes: int
    too_big: str


@dataclass(frozen=True)
class TextBox:
    """Its text comes as a file, with the button's action."""

    label: str
    button: Button
    longest: int


@dataclass(frozen=True)
class Confirm:
    """A button that works only once its warning has been ticked."""

    warning: str
    button: Button


@dataclass(frozen=True)
class Fold(Block):
    """It stays shut until it is tapped."""

    label: str
    content: FilePicker | TextBox | Confirm | Form
    key: str = ""  # it shuts again when this changes
    is_open: bool = False
