"""/review"""

import streamlit as st

from coach_app.pages.forms import problem
from coach_app.pages.stage import Stage
from coach_app.screens.review.controller import ReviewController
from coach_app.screens.review.shelf import Shelf, import_record
from ludo_core.game.errors import LudoError
from ludo_core.game.record import MAX_BYTES


def show(stage: Stage) -> None:
    if "game" in stage.query:
        stage.show(stage.controller(ReviewController))
        return
    stage.show(stage.controller(Shelf))
    with st.container(key="form"):
        st.header("Import a game", anchor=False)
        file = st.file_uploader("A game record", max_upload_size=MAX_BYTES // 1_000_000)
        with st.expander("Or paste one"), st.form("paste", border=False):
            text = st.text_area("The record's text", height=160)
            is_pasted = st.form_submit_button("Review it")
        try:
            if is_pasted or file:
                record = file.read(MAX_BYTES + 1) if file and not is_pasted else text
                stage.go(import_record(stage.desk().learner, record))
        except LudoError as error:
            problem(str(error))
