"""The bridge between a controller and the one component that draws every screen."""

from collections.abc import Callable, Mapping
from typing import Any, NoReturn, TypeVar
from urllib.parse import parse_qsl, urlsplit

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

from coach_app.jobs.engine_service import EngineService
from coach_app.services.context import UserContext
from coach_app.store.database import StoreError
from coach_app.store.learners import Learners
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.screen import Query
from coach_app.ui.screens.wire import packed

Kind = TypeVar("Kind", bound=Controller)


def web_component(module: str) -> ComponentRenderer:
    """The component whose code is `web/MODULE.js`."""
    # On two lines, or Streamlit would take it for the path of a file.
    loader = f"""const code = await import(new URL("/web/{module}.js", location.href));
        export default code.default;"""
    return st.components.v2.component(module, js=loader, isolate_styles=False)


def go(pages: Mapping[str, st.Page], address: str) -> NoReturn:
    st.session_state.pop("visit", None)
    page = pages.get(urlsplit(address).path.strip("/"), pages["learn"])
    st.switch_page(page, query_params=_query_of(address))


class PageHost:
    """One visitor on one page."""

    def __init__(
        self,
        page: str,
        pages: Mapping[str, st.Page],
        learners: Learners,
        engine: EngineService,
        owner: str,
    ) -> None:
        self.page, self.learners, self.query = page, learners, st.query_params.to_dict()
        self._pages, self._engine, self._owner = pages, engine, owner
        self._component = web_component("main")

    def user(self) -> UserContext:
        return UserContext(self.learners.current(), self._engine, self._owner)

    def controller(self, make: Callable[[UserContext, Query], Kind]) -> Kind:
        """The controller of this visit, which lasts until the address or the learner changes."""
        user = self.user()
        visit = self.page, user.learner.id, make
        known, opened_at, kept = st.session_state.get("visit", (None, None, None))
        if known == visit and self.query in (opened_at, _query_of(kept.address)):
            controller: Kind = kept
            return controller
        controller = make(user, self.query)
        st.session_state["visit"] = visit, self.query, controller
        return controller

    def show(self, controller: Controller, above: Callable[[], None] = lambda: None) -> None:
        """Draw the controller's screens. Only this part of the page runs again on a click."""

        @st.fragment
        def live() -> None:
            self._refresh(controller)
            _hear(controller, st.session_state.pop("heard", None))
            if controller.leaving_for:
                self.go(controller.leaving_for)
            above()
            screen = packed(controller, self.page, st.session_state.get("ack", ""))
            self._component(key="stage", data={"screen": screen}, on_action_change=_note_action)

        live()

    def go(self, address: str) -> NoReturn:
        go(self._pages, address)

    def _refresh(self, controller: Controller) -> None:
        """Pick up what another tab has changed, such as a setting or the learner."""
        try:
            user = self.user()
        except StoreError:
            return  # the controller will meet the same fault, and say so
        if user.learner.id != controller.user.learner.id:
            st.session_state.pop("heard", None)
            st.rerun()
        controller.user = user


def _query_of(address: str | None) -> dict[str, str] | None:
    return None if address is None else dict(parse_qsl(urlsplit(address).query))


def _note_action() -> None:
    st.session_state["heard"] = st.session_state["stage"].get("action")


def _hear(controller: Controller, message: Any) -> None:
    """Act on a message once, however often the browser has had to send it."""
    if isinstance(message, dict) and message.get("nonce") != st.session_state.get("ack"):
        st.session_state["ack"] = str(message.get("nonce"))
        controller.handle(str(message.get("action")), str(message.get("ticket")))
