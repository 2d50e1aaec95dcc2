"""A whole screen as data. Every string in it is plain text, and `web/` draws it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import urlencode

from coach_app.ui.board.scene import Scene
from coach_app.ui.board.shapes import Json
from coach_app.ui.screens.forms import FormBlock
from ludo_core.coach.teaching import Teaching

Tone = Literal["plain", "soft", "coach", "good", "bad"]

LINK = "go:"
COPY = "copy:"  # followed by an address, which the browser copies as a link
POLL = "poll"
SPACE = " "
_POLL_SECONDS = 0.5


def address(page: str, /, **query: object) -> str:
    """A page's address. Parts of the query that are None are left out."""
    given = {name: value for name, value in query.items() if value is not None}
    path = "/" if page == "learn" else f"/{page}"
    return f"{path}?{urlencode(given, safe=',')}" if given else path


def link(page: str, /, **query: object) -> str:
    """The action that opens a page."""
    return LINK + address(page, **query)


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


@dataclass(frozen=True)
class Heading:
    text: str
    detail: str = ""
    anchor: str = ""  # an address that ends in "#ANCHOR" scrolls to it


@dataclass(frozen=True)
class Note:
    text: str
    lead: str = ""
    tone: Tone = "plain"


@dataclass(frozen=True)
class Items:
    items: Sequence[str]


@dataclass(frozen=True)
class Group:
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
class Cards:
    cards: Sequence[Card]


@dataclass(frozen=True)
class Path:
    cards: Sequence[Card]
    is_side_road: bool = False


@dataclass(frozen=True)
class Tags:
    tags: Sequence[str]


@dataclass(frozen=True)
class Question:
    """It follows a line to type in, if there is a label. An answer sends "ACTION:TYPED"."""

    text: str
    buttons: Sequence[Button]
    label: str
    longest: int


@dataclass(frozen=True)
class CardLine:
    name: str
    how: str
    remark: str
    look: str  # "lit", "exception", "passed", "later", or "stage-" and its number
    is_tie_break: bool = False  # which ends the list, and has no number


@dataclass(frozen=True)
class Method:
    """The method's lines, in order."""

    lines: Sequence[CardLine]


@dataclass(frozen=True)
class Printable:
    title: str
    text: str
    lines: Sequence[CardLine]
    lists: Sequence[tuple[str, Sequence[str]]]  # each under its heading


@dataclass(frozen=True)
class Stars:
    count: int


@dataclass(frozen=True)
class RungButton:
    label: str
    stars: int
    action: str
    is_current: bool
    picture: str = ""  # an image's address


@dataclass(frozen=True)
class Rungs:
    """A ladder, from its lowest step."""

    steps: Sequence[RungButton]


@dataclass(frozen=True)
class Skill:
    name: str
    standing: str
    action: str
    level: int  # how many of three marks are filled


@dataclass(frozen=True)
class Skills:
    skills: Sequence[Skill]


@dataclass(frozen=True)
class Grid:
    head: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Bars:
    bars: Sequence[tuple[str, float, str]]  # a label, the share filled, and the figure


@dataclass(frozen=True)
class Meter:
    text: str
    share: float


@dataclass(frozen=True)
class Graph:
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
class Seats:
    seats: Sequence[SeatMenu]
    options: Sequence[tuple[str, str]]  # a value, and its words
    longest_name: int


@dataclass(frozen=True)
class Invite:
    url: str
    label: str
    picture: str  # its QR code
    code: str
    how: str  # to use the code


@dataclass(frozen=True)
class Entry:
    """A line to type in, beside its button. Either sends "ACTION:TYPED"."""

    label: str
    button: Button
    longest: int
    is_code: bool = False


@dataclass(frozen=True)
class Seal:
    """A long number, in small print under what it is."""

    text: str
    value: str


@dataclass(frozen=True)
class BigCode:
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
class Chairs:
    """Who sits at a table."""

    chairs: Sequence[Chair]


Block = (
    Heading
    | Note
    | Items
    | Group
    | Cards
    | Path
    | Tags
    | Question
    | Method
    | Printable
    | Stars
    | Rungs
    | Skills
    | Grid
    | Bars
    | Seats
    | Meter
    | Graph
    | Entry
    | Invite
    | Chairs
    | Seal
    | BigCode
    | FormBlock
)


@dataclass(frozen=True)
class Chances:
    shares: Sequence[tuple[str, float]]  # a colour to paint, and its share of the bar
    text: str
    basis: str = ""


@dataclass(frozen=True)
class CoachLine:
    """What the coach says now. It stands next to the board, on every size of screen."""

    text: str
    tone: Tone = "coach"
    buttons: Sequence[Button] = ()
    heading: str = ""  # on a line of its own, over the text
    note: str = ""  # over both
    order: str = ""  # which token to move, in bold after the text


@dataclass(frozen=True)
class Place:
    """A step of the podium."""

    rank: str
    name: str
    colour: str
    picture: str
    number: int  # the rank, which partners share
    face: str = ""
    badges: Sequence[Button] = ()  # which this game has earned them


@dataclass(frozen=True)
class YardMark:
    """What is shown on one player's yard, at a table."""

    colour: str
    centre: tuple[float, float]
    tags: Sequence[tuple[str, Tone]]
    seconds_left: float | None = None  # on their clock
    reaction: tuple[str, float] | None = None  # the words, and what tells them from the last


@dataclass(frozen=True)
class Following:
    """The table that a screen shows. A later version brings a new screen."""

    table: str
    version: int
    is_own_turn: bool = False
    yards: Sequence[YardMark] = ()


@dataclass
class Screen:
    title: str
    subtitle: str = ""
    kind: Literal["page", "form", "game", "play", "lesson", "guided", "summary", "method"] = "page"
    links: list[Button] = field(default_factory=list)
    scene: Scene | None = None
    lead_up: list[Scene] = field(default_factory=list)  # throws made elsewhere, to show first
    following: Following | None = None
    tabs: list[Button] = field(default_factory=list)
    prompt: str = ""  # what to do now
    aside: str = ""
    tone: Tone = "plain"
    celebrates: bool = False  # confetti and a fanfare, when an action leads here from one without
    podium: list[Place] = field(default_factory=list)  # shown over the board, the winner first
    coach: CoachLine | None = None
    explained: Teaching | None = None  # whose example can be played; this is not sent
    on_card: Teaching | None = None  # whose card can be opened; nor is this
    chances: Chances | None = None
    choices: list[Button] = field(default_factory=list)
    graded: list[Button] = field(default_factory=list)  # a game's choices, as a review lists them
    tools: list[Button] = field(default_factory=list)
    keys: list[Button] = field(default_factory=list)  # which answer to their key, and are not drawn
    blocks: list[Block] = field(default_factory=list)
    forms: str = ""  # the name of what `pages/` draws under it, for an organiser or the host
    log: list[str] = field(default_factory=list)  # the newest first
    auto: str = ""  # an action that the browser sends by itself, once all is still
    pause: float = 0  # seconds before it does

    def poll(self) -> None:
        """Have the browser ask again shortly, because some work is under way."""
        if not self.auto:
            self.auto, self.pause = POLL, _POLL_SECONDS


Query = Mapping[str, str]
