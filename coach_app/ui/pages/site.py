"""What surrounds every page: the style, the navigation, and the visitor's user."""

import logging
from collections.abc import Callable
from functools import cache, partial

import streamlit as st

from coach_app.jobs.engine_service import EngineService
from coach_app.server.identity import COOKIE, owner_of
from coach_app.server.routes import WEB
from coach_app.store.database import Database, StoreError
from coach_app.store.learners import Learners
from coach_app.ui.pages import analyse, learn, play, progress, puzzles, review, rules
from coach_app.ui.pages.forms import problem
from coach_app.ui.pages.host import PageHost, go, web_component
from coach_app.ui.screens.screen import address

PAGES: dict[str, Callable[[PageHost], None]] = {
    "learn": learn.show,
    "play": play.show,
    "review": review.show,
    "puzzles": puzzles.show,
    "analyse": analyse.show,
    "progress": progress.show,
    "rules": rules.show,
}


class Site:
    """One server's database and engine. `show` is the script that Streamlit runs."""

    def __init__(self, *, shared: bool) -> None:
        self.shared = shared
        self.database = Database()
        self.engine = EngineService()

    def show(self) -> None:
        st.set_page_config(page_icon=_asset("icon.svg"), layout="wide")
        styles = (_asset(f"{name}.css") for name in ("page", "board", "panel", "blocks"))
        # st.html would be styled a moment late, because Streamlit fetches its code on demand.
        st.markdown(f"<style>{''.join(styles)}</style>", unsafe_allow_html=True)
        pages: dict[str, st.Page] = {}
        for name in PAGES:
            run, title = partial(self._open, name, pages), f"{name.capitalize()} · Ludo Coach"
            pages[name] = st.Page(run, title=title, url_path=name)
        # Streamlit serves its default page at the root alone, so Learn is listed twice.
        alias, run = pages["learn"], partial(self._open, "learn", pages)
        pages["learn"] = st.Page(run, title=alias.title, url_path="first", default=True)
        st.navigation([*pages.values(), alias], position="hidden").run()

    def fail(self, error: Exception) -> bool:
        """Streamlit's last resort. The page gets plain words, and never a traceback."""
        if isinstance(error, StoreError):
            problem(str(error))
        else:
            logging.getLogger(__name__).error("A page failed", exc_info=error)
            problem("Something went wrong. Your games are safe: reload the page to carry on.")
        return True

    def _open(self, name: str, pages: dict[str, st.Page]) -> None:
        links = [(page.capitalize(), address(page)) for page in PAGES if page != "rules"]
        data = {"links": links, "here": name.capitalize()}
        chosen = web_component("nav")(key="nav", data=data, on_go_change=lambda: None).get("go")
        if chosen:
            go(pages, str(chosen))
        owner = owner_of(st.context.cookies.get(COOKIE)) if self.shared else ""
        if owner is None:
            problem("This server tells learners apart by a cookie. Allow cookies, then reload.")
            return
        learners = Learners(self.database, owner)
        try:
            learners.current()
            self._tell_of_damage()
            PAGES[name](PageHost(name, pages, learners, self.engine, owner))
        except StoreError as error:
            problem(str(error))

    def _tell_of_damage(self) -> None:
        kept = self.database.set_aside
        if kept and st.session_state.get("told of") != kept:
            st.session_state["told of"] = kept
            place = kept.name if self.shared else kept
            problem(f"The saved games were damaged, so you start afresh. The old file is {place}.")


@cache
def _asset(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")
