"""One browser tab: messages in, and screens out. It does not know what carries them.

The browser holds the tab's address and its learner, because it outlasts the server. It asks for
each page, and alone writes the history.
"""

import logging
import secrets
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol
from urllib.parse import parse_qsl

from coach_app.languages.known import first_known, language
from coach_app.model.errors import StoreError
from coach_app.services.app import App
from coach_app.services.context import UserContext
from coach_app.services.groups import membership
from coach_app.services.hosting.damage_report import damage_report
from coach_app.services.hosting.network import Access
from coach_app.services.learners import language as reading
from coach_app.services.learners import profiles, transfers
from coach_app.ui import page_words, wire
from coach_app.ui.messages import Action, Opening, Pulse
from coach_app.ui.routes import IN_THE_BAR, PAGE_NAMES, ROUTES
from coach_app.ui.screens import faces
from coach_app.ui.screens.addresses import Query, address
from coach_app.ui.screens.controller import Controller, History, Upload, obstacle
from coach_app.ui.screens.learners.arrival import LANGUAGE
from coach_app.ui.screens.learners.who_is_playing import WhoIsPlaying
from coach_app.ui.screens.screen import POLL, Following
from ludo_core.game.errors import LudoError
from ludo_core.words import ENGLISH, Language, joined, say

_ACTIVE_SECONDS = 60  # how exact a group's "last active" is
_NONCES_KEPT = 8
BRAND = "Ludo Coach"  # English: a name


class Carrier(Protocol):
    """What a tab needs of whatever carries its messages."""

    def wake(self) -> None:
        """Call the tab's `news` soon. This may be called on any thread, and must not block."""

    def offer(self, name: str, content: bytes) -> str:
        """The address from which the browser can download this file."""


class Tab:
    routes = ROUTES

    def __init__(self, app: App, identity: str | None, access: Access, carrier: Carrier) -> None:
        """`identity` is the hash of its cookie, or None for a browser that cannot be told apart."""
        self._app, self._identity, self._access, self._carrier = app, identity, access, carrier
        self._lock = threading.RLock()
        self._request, self._address, self._redirects = "", "/", 0
        self._history: History | None = None  # of a redirect that the browser has still to hear of
        self._last_history: History = "replace"
        self._learner_id: int | None = None
        self._controller: Controller | None = None
        self._notice = self._damage_told = ""
        self._handled = deque([""], _NONCES_KEPT)
        self._active_until = 0.0
        self._followed: Following | None = None
        self.owner = ""  # as of the last screen
        self._is_in_sight, self._has_changed = True, False
        self.language = ENGLISH  # the learner's, as last read
        self._for_newcomer: str | None = None  # the language that a new learner would begin in
        self._words_sent: Language | None = None
        self.forms = self.visit = ""  # of the last screen

    @property
    def page(self) -> str:
        return self._address.partition("?")[0].strip("/") or "learn"

    @property
    def query(self) -> Query:
        return dict(parse_qsl(self._address.partition("?")[2], keep_blank_values=True))

    def open(self, asked: Opening) -> str:
        with self._lock:
            self._learner_id, self._words_sent = self._learner_id or asked.learner, None
            with suppress(StoreError):  # the page will meet the same fault, and say so
                if self._access.is_own:
                    transfers.note_private_browser(self._app, self._identity)
            if asked.request != self._request:
                self._request, self._redirects = asked.request, asked.redirects
                self._address, self._controller = asked.address.partition("#")[0], None
                self._note_language(asked.languages)
            return self._answer(_look_again)

    def act(self, message: Action, file: Upload | None = None) -> str:
        """Act on a message once, however often the browser has had to send it."""
        verb, _, code = message.action.partition(":")

        def handle(controller: Controller) -> None:
            if is_new and verb == LANGUAGE:
                reading.choose(controller.user, code)
                self._read_in(controller.user)
                _look_again(controller)
            elif is_new and controller.visit == message.visit:
                controller.handle(message.action, message.ticket, file)
                if not message.auto:
                    self._note_activity(controller.user)

        with self._lock:
            if is_new := message.nonce not in self._handled:
                self._handled.append(message.nonce)
                if verb == LANGUAGE:  # for a page that can find no learner
                    self.language = language(code)
            return self._answer(handle)

    def feel(self, pulse: Pulse) -> None:
        """This never blocks. A page that is out of sight is away from its table."""
        self._is_in_sight = pulse.is_in_sight
        if pulse.is_in_sight and (followed := self._followed):
            self._app.live.see(followed.table, self.owner)

    @property
    def has_news(self) -> bool:
        """Whether the screen may have gone out of date. This never blocks."""
        followed = self._followed
        is_behind = followed and self._app.live.version(followed.table) > followed.version
        return self._has_changed or bool(is_behind and self._is_in_sight)

    def news(self) -> str | None:
        with self._lock:
            return self._answer(_look_again) if self.has_news else None

    def hang_up(self) -> None:
        """The browser has gone, perhaps to come back."""
        with self._lock:
            self._follow(None, self.owner)
            if self.is_large:
                self.forget_page()

    @property
    def is_large(self) -> bool:
        controller = self._controller
        return bool(controller and controller.is_large)

    def forget_page(self) -> None:
        """The next message builds it afresh, from its address."""
        with self._lock:
            if self._controller:
                self._address = self._controller.address or self._address
            self._controller = None

    def user(self) -> UserContext:
        """This tab's learner, whoever has since been chosen in another."""
        with self._lock:
            user = self._user()
            if user.learner.id != self._learner_id:
                self.refresh()
                raise LudoError(say("This tab's learner has been deleted or moved."))
            return user

    def words(self, message: str) -> str:
        """In this tab's language, for what does not leave as a screen."""
        return str(wire.worded(message, self.language))

    def go(self, onward: str, history: History = "push", learner_id: int | None = None) -> None:
        with self._lock:
            self._learner_id = learner_id or self._learner_id
            self._redirect(onward, history)
            self.refresh()

    def refresh(self) -> None:
        self._has_changed = True
        self._carrier.wake()

    def _answer(self, work: Callable[[Controller], None]) -> str:
        self._has_changed = False
        try:
            return self._packed(self._screen_after(work))
        except LudoError as error:
            return self._packed(self._obstacle(error.message))
        except Exception:
            logging.getLogger(__name__).exception("A page failed")
            return self._packed(self._obstacle(say("Something went wrong. Your games are safe.")))

    def _packed(self, parts: dict[str, Any]) -> str:
        self._last_history, self._history = self._history or self._last_history, None
        self.forms, self.visit = parts["forms"], parts["visit"]
        parts["ack"], parts["page"] = self._handled[-1], self.page
        parts["tab"] |= {
            "request": self._request,
            "address": self._address,
            "redirects": self._redirects,
            "history": self._last_history,
            "learner": self._learner_id,
            "title": joined([PAGE_NAMES.get(self.page), BRAND], " · "),
            "links": [(page, name, address(page)) for page, name in IN_THE_BAR.items()],
        }
        if self._words_sent is not self.language:
            self._words_sent = self.language
            parts["page_words"] = page_words.for_scripts(page_words.ALL, self.language)
        return wire.as_json(parts, self.language)

    def _screen_after(self, work: Callable[[Controller], None]) -> dict[str, Any]:
        controller = self._current()
        work(controller)
        while controller.leaving_for:
            self._leave(controller)
            controller = self._current()
        controller.notice, self._notice = self._notice or controller.notice, ""
        file, controller.download = controller.download, None
        parts, user = wire.screen_of(controller), controller.user
        self._follow(parts["following"], user.learner.owner)
        parts["download"] = file and self._carrier.offer(*file)
        name = user.learner.name if user.learner.id == self._learner_id else ""
        face = faces.picture(user.learner.settings.face)
        parts["tab"] = {"name": name, "picture": face, "alert": self._damage()}
        return parts

    def _obstacle(self, words: str) -> dict[str, Any]:
        self.forget_page()
        self._follow(None, self.owner)
        parts = wire.parts_of(obstacle(words))
        return parts | {"visit": secrets.token_hex(4), "tab": {"name": "", "alert": ""}}

    def _current(self) -> Controller:
        """It lasts until another page or learner is asked for."""
        if self.page == "host":
            self._admit_host()
        if self.page not in self.routes:
            self._notice = say("There is no page at that address. Here is the course.")
            self._redirect(address("learn"), "replace")
        user, controller = self._user(), self._controller
        is_gone = user.learner.id != self._learner_id and self.page != "move"
        if controller and (is_gone == isinstance(controller, WhoIsPlaying)):
            controller.user = user  # with what another tab has changed, such as a setting
            return controller
        if is_gone:
            self._controller = WhoIsPlaying(user, self._address)
        else:
            self._controller = self.routes[self.page](user, self.query)
        return self._controller

    def _user(self) -> UserContext:
        """Of another of the browser's learners, if the tab's own has gone."""
        user = profiles.user_for(self._app, self._identity, self._learner_id, self._access)
        self._learner_id = self._learner_id or user.learner.id
        with suppress(StoreError):  # a full disk must not hide the page
            reading.begin_in(user, self._for_newcomer)
        self._read_in(user)
        return user

    def _read_in(self, user: UserContext) -> None:
        """A learner who is added here begins in the language that the tab was in."""
        self._for_newcomer = user.learner.settings.language
        self.language = language(self._for_newcomer)

    def _note_language(self, browsers: list[str]) -> None:
        """A browser's English is not noted, so that a link may yet open in another language."""
        usual = None if self.visit else first_known(browsers)
        asked = first_known([self.query.get("lang", "")]) or (usual != ENGLISH.code and usual)
        self._for_newcomer = asked or self._for_newcomer
        if not self.visit:  # for a page that can find no learner
            self.language = language(self._for_newcomer)

    def _leave(self, controller: Controller) -> None:
        if controller.next_learner:
            profiles.choose(controller.user, controller.next_learner)
            self._learner_id, self._active_until = controller.next_learner, 0
        self._notice = self._notice or controller.notice
        self._redirect(controller.leaving_for, controller.history)

    def _redirect(self, onward: str, history: History) -> None:
        self._redirects, self._history = self._redirects + 1, self._history or history
        self._address, self._controller = onward, None

    def _admit_host(self) -> None:
        """The redirect also takes the secret out of the address bar and the history."""
        if self._identity and self._app.hosting.shared:
            if transfers.claim_host(self._app, self._identity, self.query.get("key", "")):
                self._learner_id = None
            else:
                self._notice = say(
                    "That link is used up or old. Start Ludo Coach again for a new one."
                )
        self._redirect(address("learn"), "replace")

    def _follow(self, following: Following | None, owner: str) -> None:
        live, before = self._app.live, self._followed
        if (before and before.table) != (following and following.table):
            if before:
                live.stop_listening(before.table, self._carrier.wake)
            if following:
                live.listen(following.table, owner, self._carrier.wake)
        self._followed, self.owner = following, owner

    def _note_activity(self, user: UserContext) -> None:
        if time.monotonic() >= self._active_until:
            self._active_until = time.monotonic() + _ACTIVE_SECONDS
            membership.note_activity(user)

    def _damage(self) -> str:
        """Each tab is told once."""
        is_shared = self._app.hosting.shared or self._access.is_guest
        report = damage_report(self._app.database, shared=is_shared)
        is_news, self._damage_told = report != self._damage_told, report
        return report if is_news else ""


def usual_language(
    app: App, identity: str | None, browsers: str = "", is_guest: bool = False
) -> Language:
    """Of the learner whom a new tab would open with. It makes no learner, and never fails."""
    with suppress(StoreError):
        if (owner := app.owner_for(identity, is_guest)) is not None:
            for learner in app.learners(owner).all():
                return language(learner.settings.language)
    return language(first_known([browsers]))


def _look_again(controller: Controller) -> None:
    controller.handle(POLL, "")
