"""What every page's controller has in common: one action in, one screen out."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Protocol

from coach_app.model.errors import StoreError
from coach_app.services.context import UserContext
from coach_app.services.hosting import everyone
from coach_app.services.play.new_games import start_against
from coach_app.ui.board.scene import Event
from coach_app.ui.screens import faces
from coach_app.ui.screens.advice.adviser import DETAILS
from coach_app.ui.screens.advice.card import CARD, show_card
from coach_app.ui.screens.advice.example import EXAMPLE, ExampleRun
from coach_app.ui.screens.hosting.invite import ADDRESS
from coach_app.ui.screens.screen import POLL, Button, Note, Screen, address
from ludo_core.coach.teaching import Teaching
from ludo_core.game.errors import LudoError
from ludo_core.words import say

START = "start"  # "start:LEVEL" begins a game, from any page


class Upload(Protocol):
    """A file that came with an action."""

    def read(self, most: int = -1, /) -> bytes:
        """Raises `LudoError` if it could not be taken in."""


class Controller(ABC):
    """One visit to one page. It keeps only what is not worth saving, such as an open hint."""

    is_large = False  # it holds so much that only one of a browser's tabs may keep its like

    def __init__(self, user: UserContext) -> None:
        self.user = user
        self.visit = secrets.token_hex(4)
        self.notice = ""
        self.leaving_for = ""  # an address
        self.is_gone = False  # what it showed was deleted, so Back must not return to it
        self.is_done = False  # it was a form, and what it leads to takes its place in the history
        self.next_learner: int | None = None  # whose the tab is to be, on leaving
        self.download: tuple[str, bytes] | None = None  # a file's name and content
        self.events: Sequence[Event] = ()
        self._actions = 0
        self._example: ExampleRun | None = None
        self._explained: Teaching | None = None  # on the last screen
        self._shows_card = False
        self._flips_details = False

    @property
    def wants_details(self) -> bool:
        """Whether advice comes with its figures. The voice says, until Details is pressed."""
        return (self.user.learner.settings.voice == "detailed") != self._flips_details

    def act(self, verb: str, detail: str) -> None:  # noqa: B027 (a page of links has no actions)
        """Do what was asked if it fits the screen. Raise `LudoError` to tell the player why not."""

    def take_file(self, verb: str, file: Upload) -> None:  # noqa: B027 (few pages take one)
        """As `act`, for an action that comes with a file."""

    def advance(self) -> None:  # noqa: B027 (most pages wait for nothing)
        """Start any background work that the screen waits for. Called after each action or poll."""

    @abstractmethod
    def describe(self) -> Screen:
        """The screen as things stand. This never writes."""

    @property
    def address(self) -> str | None:
        """What a reload or a restart builds the next controller from.

        None stands for the address that the visit began with.
        """
        return None

    @property
    def ticket(self) -> str:
        """Names the state on screen. An action that was chosen in another state is refused."""
        return f"{self.visit}:{self._actions}"

    def handle(self, action: str, ticket: str, file: Upload | None = None) -> None:
        verb, _, detail = action.partition(":")
        try:
            if action == POLL or not self.accepts(ticket):
                pass
            elif file:
                self.take_file(verb, file)
            elif verb == START:
                self.leaving_for = address("play", game=start_against(self.user.learner, detail).id)
            else:
                self._actions += 1
                self._dispatch(verb, detail)
            self.advance()
        except LudoError as error:
            self.notice = error.message

    def _dispatch(self, verb: str, detail: str) -> None:
        self._shows_card = (verb, detail) == (CARD, "open")
        if verb != EXAMPLE:
            self._example = None
            if verb == DETAILS:
                self._flips_details = not self._flips_details
            elif verb == ADDRESS:
                everyone.choose_address(self.user, detail)
            elif verb == faces.FACE:
                faces.choose(self.user, detail)
                self.act(verb, detail)
            elif verb != CARD:
                self.act(verb, detail)
        elif detail == "next" and self._example:
            self.events = self._example.advance()
        elif detail == "start" and self._explained:
            self._example = ExampleRun.of(self._explained)
        else:
            self._example = None

    def accepts(self, ticket: str) -> bool:
        return ticket == self.ticket

    def screen(self) -> Screen:
        events, self.events = self.events, ()
        try:
            screen = self.describe()
        except StoreError as error:
            return obstacle(error.message)
        # Another tab may have moved the game on, and then the example is out of date.
        if self._example and screen.explained and self._example.is_about(screen.explained):
            self._example.fill(screen)
        if self._shows_card and screen.on_card:
            show_card(screen, screen.on_card)
        else:
            self._shows_card = False
        self._explained = screen.explained
        if screen.scene:
            screen.scene.events = events
        return screen


def obstacle(words: str) -> Screen:
    """It tries again by itself, so that a game never waits for a tap to get over a fault."""
    shown = Screen(say("Something is in the way"), blocks=[Note(words)], auto=POLL, pause=3.0)
    shown.tools = [Button(say("Try again"), POLL, look="primary")]
    return shown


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
