"""A whole screen as data. Every string in it is plain text, and `web/` draws it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from coach_app.ui.board.scene import Scene
from coach_app.ui.screens.blocks import Block, Button, Group, Note, Tone
from ludo_core.coach.teaching import Teaching

Kind = Literal["page", "form", "game", "play", "lesson", "guided", "summary", "method"]

POLL = "poll"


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
    kind: Kind = "page"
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

    def poll(self, seconds: float = 0.5) -> None:
        """Have the browser ask again, because some work is under way or others may act."""
        if not self.auto:
            self.auto, self.pause = POLL, seconds


def short_page(title: str, text: str, *onward: Button, kind: Kind = "page") -> Screen:
    """A page that says one thing, and offers the ways on from there."""
    return Screen(title, kind=kind, blocks=[*[Note(text)] * bool(text), Group(onward)])
