"""/analyse"""

import streamlit as st

from coach_app.ui.pages.host import PageHost
from coach_app.ui.screens.analyse.controller import Analysis


def show(host: PageHost) -> None:
    analysis = host.controller(Analysis)

    def notation() -> None:
        st.session_state["notation"] = analysis.editor.text
        st.container(key="bar").text_input(
            "Position as text. Paste one, or a link, and press Enter.",
            key="notation",
            on_change=lambda: analysis.paste(st.session_state["notation"]),
            label_visibility="collapsed",
            placeholder="Paste a position or a link",
        )

    host.show(analysis, notation)
