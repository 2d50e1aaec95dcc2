"""/rules"""

import streamlit as st

from coach_app.ui.pages.forms import rules_popover
from coach_app.ui.pages.host import PageHost
from coach_app.ui.screens.learn.reference import Reference


def show(host: PageHost) -> None:
    reference = host.controller(Reference)

    def choose_rules() -> None:
        with st.container(key="form"):
            reference.rules = rules_popover(reference.rules)

    host.show(reference, choose_rules)
