"""Answering a game's actions without a Streamlit run, which would more than double their cost.

It is the same tab and the same controller as in `host.py`, reached through a socket of our own.
"""

import threading
from contextlib import suppress
from dataclasses import replace
from typing import Any
from weakref import WeakValueDictionary

from coach_app.model.errors import StoreError
from coach_app.ui.pages.tab import BrowserTab
from coach_app.ui.screens.wire import packed

_tabs: WeakValueDictionary[tuple[str, str], BrowserTab] = WeakValueDictionary()
_tabs_lock = threading.Lock()


def offer(owner: str, visit: str, tab: BrowserTab) -> None:
    """Let this browser reach its tab, for as long as Streamlit keeps the session."""
    with _tabs_lock:
        _tabs[owner, visit] = tab


def is_offered(owner: str, visit: str) -> bool:
    with _tabs_lock:
        return (owner, visit) in _tabs


def answer(owner: str, message: dict[str, Any]) -> str | None:
    """The next screen. None if the action must go through Streamlit, as to change the page."""
    visit = str(message.get("visit"))
    with _tabs_lock:
        tab = _tabs.get((owner, visit))
    if tab is None:
        return None
    with tab.lock, suppress(StoreError):
        controller = tab.controller
        if controller is None or controller.visit != visit:
            return None
        user = controller.user
        learner = user.learners.get(user.learner.id)
        if learner is None or learner.name != user.learner.name:
            return None
        controller.user = replace(user, learner=learner)
        tab.act(controller, message)
        return None if controller.leaving_for else packed(controller, tab.page, tab.ack)
    return None
