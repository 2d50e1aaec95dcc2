"""/analyse"""

import streamlit as st

from coach_app.ui.pages.forms import rules_popover
from coach_app.ui.pages.host import PageHost
from coach_app.ui.screens.analyse.controller import Analysis


def show(host: PageHost) -> None:
    analysis = host.controller(Analysis)
    editor = analysis.editor

    def notation_and_rules() -> None:
        with st.container(key="bar", horizontal=True, vertical_alignment="center"):
            field = st.container()
            if (rules := rules_popover(editor.rules)) != editor.rules:
                editor.set_rules(rules)
            st.session_state["notation"] = editor.text
            field.text_input(
                "Position as text. Paste one, or a link, and press Enter.",
                key="notation",
                on_change=lambda: analysis.paste(st.session_state["notation"]),
                label_visibility="collapsed",
                placeholder="Paste a position or a link",
            )

    host.show(analysis, notation_and_rules)
