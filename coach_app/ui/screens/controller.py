"""What every page's controller has in common: one action in, one screen out."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Literal, Protocol

from coach_app.model.errors import StoreError
from coach_app.services.context import UserContext
from coach_app.services.hosting import everyone
from coach_app.services.play.new_games import start_against
from coach_app.ui.board.scene import Event
from coach_app.ui.screens import faces
from coach_app.ui.screens.addresses import Query, address
from coach_app.ui.screens.advice.adviser import DETAILS, Adviser
from coach_app.ui.screens.advice.card import CARD, show_card
from coach_app.ui.screens.advice.example import EXAMPLE, ExampleRun
from coach_app.ui.screens.blocks import Button, Note
from coach_app.ui.screens.hosting.invite import ADDRESS
from coach_app.ui.screens.screen import POLL, Screen
from ludo_core.coach.teaching import Teaching
from ludo_core.game.errors import LudoError
from ludo_core.game.rules import Rules
from ludo_core.words import joined, say

START = "start"  # "start:LEVEL" begins a game, from any page

# What leaving a page does to the history. "replace" is for a form that is done. "back" is for a
# page that Back must not return to: it is "replace" unless the entry before is where it leads.
History = Literal["push", "replace", "back"]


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
        self.history: History = "push"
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

    def leave(self, onward: str, history: History = "push") -> None:
        self.leaving_for, self.history = onward, history

    def adviser(self, shown: Screen) -> Adviser:
        return Adviser(self.user, shown, self.wants_details)

    def rules_in(self, query: Query) -> Rules | None:
        """Those that an address names. If they cannot be read, the learner is told."""
        try:
            return Rules.parse(query["rules"]) if "rules" in query else None
        except LudoError as error:
            self.notice = joined([say("This link's rules cannot be read."), error.message])
            return None

    def handle(self, action: str, ticket: str, file: Upload | None = None) -> None:
        verb, _, detail = action.partition(":")
        try:
            if action == POLL or not self.accepts(ticket):
                pass
            elif file:
                self.take_file(verb, file)
            elif verb == START:
                self.leave(address("play", game=start_against(self.user.learner, detail).id))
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
