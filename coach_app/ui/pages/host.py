"""The bridge between a controller and the one component that draws every screen."""

from collections.abc import Callable
from typing import NoReturn, TypeVar

import streamlit as st

from coach_app.model.errors import StoreError
from coach_app.services.app import App, Learner
from coach_app.services.context import UserContext
from coach_app.services.hosting import Visitor
from coach_app.ui.pages import direct
from coach_app.ui.pages.assets import web_component
from coach_app.ui.pages.tab import BrowserTab, History
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.screen import Query, address
from coach_app.ui.screens.wire import packed

Kind = TypeVar("Kind", bound=Controller)

SCREEN_KEY = "screen"


class PageHost:
    """One tab on one page."""

    def __init__(self, page: str, tab: BrowserTab, app: App, owner: str, visitor: Visitor) -> None:
        self.page, self.learners, self.query = page, app.learners(owner), tab.query
        self.app, self._tab, self._owner, self._visitor = app, tab, owner, visitor
        self._component = web_component("main")
        self.learner_name = self._learner().name

    def user(self) -> UserContext:
        """This tab's learner, whoever has since been chosen in another."""
        app = self.app
        return UserContext(self._learner(), app.engine, self._owner, self._visitor, app.live)

    def choose(self, learner_id: int) -> None:
        """Make a learner this tab's, and the default for a browser that remembers none."""
        self.learners.choose(learner_id)
        self._tab.learner_id, self._tab.controller, self._tab.active_until = learner_id, None, 0

    def controller(self, make: Callable[[UserContext, Query], Kind]) -> Kind:
        """The controller of this visit, which lasts until another page or learner is asked for."""
        if self._tab.controller is None:
            self._tab.controller = make(self.user(), self.query)
        return self._tab.controller  # type: ignore[return-value]  # an address has one kind

    def show(self, controller: Controller, above: Callable[[], None] = lambda: None) -> None:
        """Draw the controller's screens. Only this part of the page runs again on a click."""
        tab = self._tab

        if controller.is_direct:
            direct.offer(self._owner, controller.visit, tab)

        @st.fragment
        def live() -> None:
            with tab.lock:
                draw()

        def draw() -> None:
            self._refresh(controller)
            message, tab.message = tab.message, None
            if isinstance(message, dict):
                tab.act(controller, message)
            if controller.leaving_for:
                if controller.next_learner:
                    self.choose(controller.next_learner)
                onward: History = "replace" if controller.is_done else "push"
                tab.notice = tab.notice or controller.notice
                self.go(controller.leaving_for, "back" if controller.is_gone else onward)
            above()
            controller.notice, tab.notice = tab.notice or controller.notice, ""
            data = {"screen": packed(controller, self.page, tab.ack), "tab": tab.for_browser()}
            self._component(key=SCREEN_KEY, data=data, on_action_change=self._keep_message)

        live()

    def go(self, address: str, history: History = "push") -> NoReturn:
        self._tab.redirect(address, history)

    def _learner(self) -> Learner:
        tab = self._tab
        wanted = tab.remembered_id if tab.learner_id is None else tab.learner_id
        learner = (wanted and self.learners.get(wanted)) or self.learners.current()
        was_deleted = tab.learner_id not in (None, learner.id)
        tab.learner_id = learner.id
        if was_deleted:
            # The page starts again, so that what was pressed for one is not done to the other.
            tab.notice = f"That learner has been deleted or moved. This is now {learner.name}."
            self.go(address(self.page), "replace")
        return learner

    def _refresh(self, controller: Controller) -> None:
        """Pick up what another tab has changed, such as a setting or the learner's name."""
        try:
            controller.user = self.user()
        except StoreError:
            return  # the controller will meet the same fault, and say so
        if controller.user.learner.name != self.learner_name:
            st.rerun()  # the navigation shows the name, and lies outside the fragment

    def _keep_message(self) -> None:
        # Streamlit also calls this for a late action, when the page no longer has the component.
        self._tab.message = st.session_state.get(SCREEN_KEY, {}).get("action")
