"""The script that Streamlit runs: the component, and any forms that go under it."""

import logging
from collections.abc import Callable
from html import escape

import streamlit as st

from coach_app.ui import page_words
from coach_app.ui.pages import everyone, group_figures, group_settings
from coach_app.ui.tab import BRAND, Tab
from coach_app.ui.web_files import styles, web_text
from coach_app.ui.wire import worded
from ludo_core.game.errors import LudoError
from ludo_core.words import ENGLISH, Language, say

# No top-level await: WebKit can let a second importer in before it ends (WebKit bug 242740).
LOADER = """const loading = import(new URL("/web/streamlit.js", location.href));
    export default (component) => loading.then((code) => code.default(component));
"""  # English: JavaScript

# By the name that a screen gives in `forms`.
_FORMS: dict[str, tuple[Callable[[Tab], None], ...]] = {
    "group-figures": (group_figures.show,),
    "group-settings": group_settings.PARTS,
    "everyone": (everyone.listing,),
    "one-learner": (everyone.deleting,),
}


def show(find_tab: Callable[[str], Tab | None], usual_language: Language) -> None:
    """`find_tab` looks among this browser's own, by the id that the component gives."""
    st.session_state.language = usual_language
    st.set_page_config(BRAND, web_text("images/icon.svg"), layout="wide")
    banner = worded(page_words.for_scripts(page_words.BANNER, usual_language), usual_language)
    component = st.components.v2.component("view", css=styles(), js=LOADER, isolate_styles=False)
    view = component(key="view", data=banner, on_forms_change=lambda: None)
    asked = view.get("forms")
    tab = find_tab(str(asked).partition(" ")[0]) if asked else None
    if tab is None or not tab.forms:
        return
    st.session_state.language = tab.language
    with st.container(key="form"):
        for part in _FORMS[tab.forms]:
            try:
                part(tab)
            except LudoError as error:
                _problem(error.message)


def fail(error: Exception) -> bool:
    """Streamlit's last resort. The page gets plain words, and never a traceback."""
    logging.getLogger(__name__).error("A page failed", exc_info=error)
    _problem(say("Something went wrong. Your games are safe: reload the page to carry on."))
    return True


def _problem(message: str) -> None:
    """As plain text. `st.error` would read a name in it as Markdown."""
    words = worded(message, st.session_state.get("language", ENGLISH))
    st.html(f'<p class="lc-problem" role="alert">{escape(words)}</p>')
