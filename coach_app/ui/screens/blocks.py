"""Buttons, and the blocks that a screen lists. `web/panel/blocks.js` draws them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from coach_app.ui.board.shapes import Json

Tone = Literal["plain", "soft", "coach", "good", "bad"]

SPACE = " "


class Block:
    """The browser knows each kind by the name of its class."""


@dataclass(frozen=True)
class Button:
    label: str
    action: str  # empty for a button that is greyed out
    detail: str = ""
    key: str = ""
    look: Literal[
        "plain", "primary", "quiet", "move", "best", "switch", "fine", "slip", "mistake"
    ] = "plain"
    pressed: bool | None = None
    repeats: bool = False  # two quick presses mean twice, and are no double click
    for_keyboard: str = ""  # a detail that a touch screen leaves out
    picture: str = ""  # an image's address


def main_button(label: str, action: str, detail: str = "") -> Button:
    """The one thing to do next, which Space presses."""
    return Button(label, action, detail, SPACE, "primary")


def options(
    verb: str, labels: Mapping[Any, str], chosen: object, *, repeats: bool = False
) -> list[Button]:
    """A button for each value, which sends "VERB:VALUE". The chosen one is pressed."""
    return [
        Button(label, f"{verb}:{value}", pressed=value == chosen, repeats=repeats)
        for value, label in labels.items()
    ]


@dataclass(frozen=True)
class Heading(Block):
    text: str
    detail: str = ""
    anchor: str = ""  # an address that ends in "#ANCHOR" scrolls to it


@dataclass(frozen=True)
class Note(Block):
    text: str
    lead: str = ""
    tone: Tone = "plain"


@dataclass(frozen=True)
class Items(Block):
    items: Sequence[str]


@dataclass(frozen=True)
class Group(Block):
    buttons: Sequence[Button]
    label: str = ""
    stacked: bool = False
    look: Literal["plain", "even", "presets", "ticks", "pictures", "faces", "badges"] = "plain"


@dataclass(frozen=True)
class Card:
    title: str
    text: str
    action: str
    foot: str = ""
    stars: int | None = None
    look: Literal["plain", "next", "hero", "done", "wide"] = "plain"
    picture: str = ""  # an image's address


@dataclass(frozen=True)
class Cards(Block):
    cards: Sequence[Card]


@dataclass(frozen=True)
class Path(Block):
    cards: Sequence[Card]
    is_side_road: bool = False


@dataclass(frozen=True)
class Tags(Block):
    tags: Sequence[str]


@dataclass(frozen=True)
class CardLine:
    name: str
    how: str
    remark: str
    look: str  # "lit", "exception", "passed", "later", or "stage-" and its number
    is_tie_break: bool = False  # which ends the list, and has no number


@dataclass(frozen=True)
class Method(Block):
    """The method's lines, in order."""

    lines: Sequence[CardLine]


@dataclass(frozen=True)
class Printable(Block):
    title: str
    text: str
    lines: Sequence[CardLine]
    lists: Sequence[tuple[str, Sequence[str]]]  # each under its heading


@dataclass(frozen=True)
class Stars(Block):
    count: int


@dataclass(frozen=True)
class RungButton:
    label: str
    stars: int
    action: str
    is_current: bool
    picture: str = ""  # an image's address


@dataclass(frozen=True)
class Rungs(Block):
    """A ladder, from its lowest step."""

    steps: Sequence[RungButton]


@dataclass(frozen=True)
class Skill:
    name: str
    standing: str
    action: str
    level: int  # how many of three marks are filled


@dataclass(frozen=True)
class Skills(Block):
    skills: Sequence[Skill]


@dataclass(frozen=True)
class Grid(Block):
    head: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Bars(Block):
    bars: Sequence[tuple[str, float, str]]  # a label, the share filled, and the figure


@dataclass(frozen=True)
class Meter(Block):
    text: str
    share: float


@dataclass(frozen=True)
class Graph(Block):
    figure: Json
    text: str  # what it shows, for a screen reader
    action: str = ""  # a click sends "ACTION:X"


@dataclass(frozen=True)
class SeatMenu:
    colour: str  # a choice sends "seat:COLOUR:VALUE", and a name "name:COLOUR:TEXT"
    label: str
    picture: str
    chosen: str
    name: str | None  # None where there is no name to type
    face: str = ""  # empty if nobody sits there


@dataclass(frozen=True)
class Seats(Block):
    seats: Sequence[SeatMenu]
    options: Sequence[tuple[str, str]]  # a value, and its words
    longest_name: int


@dataclass(frozen=True)
class Invite(Block):
    url: str
    label: str
    picture: str  # its QR code
    code: str
    how: str  # to use the code


@dataclass(frozen=True)
class Seal(Block):
    """A long number, in small print under what it is."""

    text: str
    value: str


@dataclass(frozen=True)
class BigCode(Block):
    """A code to copy onto paper."""

    code: str


@dataclass(frozen=True)
class Chair:
    picture: str
    name: str
    detail: str
    buttons: Sequence[Button] = ()
    is_empty: bool = False
    face: str = ""  # an image's address


@dataclass(frozen=True)
class Chairs(Block):
    """Who sits at a table."""

    chairs: Sequence[Chair]
