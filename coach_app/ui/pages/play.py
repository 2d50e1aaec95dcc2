"""/play, and its form for a new game."""

import streamlit as st

from coach_app.store.seats import MAX_NAME
from coach_app.ui.board.palette import PAINTS
from coach_app.ui.pages.forms import house_rule_fields, preset_field, problem
from coach_app.ui.pages.host import PageHost
from coach_app.ui.screens.play import new_game
from coach_app.ui.screens.play.controller import PlayController
from coach_app.ui.screens.screen import address
from ludo_core.game.board import Colour
from ludo_core.game.errors import LudoError


def show(host: PageHost) -> None:
    if "new" not in host.query:
        host.show(host.controller(PlayController))
        return
    learner = host.user().learner
    rules, seats, real_dice = new_game.last_choices(learner)
    with st.container(key="form"):
        st.title("New game", anchor=False)
        left, right = st.columns(2, gap="medium")
        with left:
            seats = {colour: _seat(colour, *choice) for colour, choice in seats.items()}
        with right:
            rules = preset_field(rules, "new")
            with st.expander("House rules"):
                rules = house_rule_fields(rules, "new")
            starter = None
            if st.checkbox("Use real dice: I will enter each throw", real_dice):
                seated = [colour for colour, (who, _) in seats.items() if who != new_game.NOBODY]
                starter = st.selectbox(
                    "Who won the opening throw?", seated, format_func=str.capitalize
                )
        with st.container(horizontal=True):
            starts = st.button("Start the game", type="primary", width="stretch")
            if st.button("Cancel"):
                host.go(address("play"), "back")
        try:
            if starts:
                new_game.begin(learner, rules, seats, starter)
                host.go(address("play"), "replace")
        except LudoError as error:
            problem(str(error))


def _seat(colour: Colour, who: str, name: str) -> new_game.SeatChoice:
    words = new_game.SEAT_WORDS
    with st.container(horizontal=True):
        who = st.selectbox(
            f":{colour}[{PAINTS[colour].glyph}] **{colour.label}**",
            list(words),
            list(words).index(who),
            format_func=words.__getitem__,
            filter_mode=None,
        )
        if who == new_game.PERSON:
            name = st.text_input(f"{colour.label}'s name", name, MAX_NAME, width=150)
    return who, name
