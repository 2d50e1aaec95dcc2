"""/rules"""

import streamlit as st

from coach_app.pages.forms import rules_popover
from coach_app.pages.stage import Stage
from coach_app.screens.learn.reference import Reference


def show(stage: Stage) -> None:
    reference = stage.controller(Reference)

    def choose_rules() -> None:
        with st.container(key="form"):
            reference.rules = rules_popover(reference.rules)

    stage.show(reference, choose_rules)
