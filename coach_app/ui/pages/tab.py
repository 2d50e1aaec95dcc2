"""Where one browser tab is, and whose it is. `web/tab.js` is the other half.

The browser holds both facts, because it outlasts a session. It asks for each page by an address,
and alone writes the history. Streamlit's own pages and query parameters are not used: they keep a
second copy of the address, which goes stale, and add history entries of their own.
"""

import threading
import time
from collections import deque
from dataclasses import dataclass, field
from typing import Any, Literal, NoReturn
from urllib.parse import parse_qsl

import streamlit as st

from coach_app.services import groups
from coach_app.ui.pages.assets import web_component
from coach_app.ui.screens.controller import Controller

# What a redirect does to the history. "back" is "replace" unless the entry before is that page's.
History = Literal["push", "replace", "back"]

TAB_KEY = "tab"
_ACTIVE_SECONDS = 60  # how exact a group's "last active" is
_NONCES_KEPT = 32  # a repeat that comes by Streamlit may be overtaken on a game's socket


@dataclass
class BrowserTab:
    request: str = ""  # the id of the browser's latest request for a page
    address: str = "/"
    redirects: int = 0  # since that request
    history: History = "push"  # of the latest redirect
    learner_id: int | None = None
    remembered_id: int | None = None  # by the browser, which matters until `learner_id` is set
    notice: str = ""  # for the next page that is drawn
    controller: Controller | None = None
    message: Any = None  # an action that has arrived and is not yet handled
    handled: deque[str] = field(default_factory=lambda: deque([""], _NONCES_KEPT))  # by nonce
    active_until: float = 0  # before which its learner's activity need not be noted again
    lock: threading.Lock = field(default_factory=threading.Lock)  # over its controller

    @property
    def page(self) -> str:
        return self.address.partition("?")[0].strip("/")

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(self.address.partition("?")[2], keep_blank_values=True))

    @property
    def ack(self) -> str:
        return self.handled[-1]

    def act(self, controller: Controller, message: dict[str, Any]) -> None:
        """Act on a message once, however often the browser has had to send it."""
        if (nonce := str(message.get("nonce"))) in self.handled:
            return
        self.handled.append(nonce)
        controller.handle(str(message.get("action")), str(message.get("ticket")))
        if not message.get("auto") and time.monotonic() >= self.active_until:
            self.active_until = time.monotonic() + _ACTIVE_SECONDS
            groups.note_activity(controller.user)

    def hear(self, asked: Any) -> None:
        """Take up a request. The browser repeats its latest with every run, which does nothing."""
        match asked:
            case {"request": str(request), "address": str(address), "redirects": int(redirects)}:
                if isinstance(learner_id := asked.get("learner"), int) and 0 < learner_id < 2**53:
                    self.remembered_id = learner_id
                if request != self.request:
                    self.request, self.redirects = request, redirects
                    self._open(address)

    def redirect(self, address: str, history: History) -> NoReturn:
        self.redirects, self.history = self.redirects + 1, history
        self._open(address)
        st.rerun()

    def for_browser(self) -> dict[str, object]:
        return {
            "request": self.request,
            "address": self.address,
            "redirects": self.redirects,
            "history": self.history,
            "learner": self.learner_id,
        }

    def _open(self, address: str) -> None:
        self.address, self.controller, self.message = address.partition("#")[0], None, None


def this_tab() -> BrowserTab:
    """Its `request` is empty in a session's first run, unless the browser is reconnecting."""
    tab: BrowserTab = st.session_state.setdefault("browser tab", BrowserTab())
    tab.hear(web_component("tab")(key=TAB_KEY, on_asked_change=lambda: None).get("asked"))
    return tab
