"""/play, and its form for a new game."""

import streamlit as st

from coach_app.model.seats import MAX_NAME, Seat
from coach_app.services import new_games, saved_games
from coach_app.ui.board.palette import PAINTS
from coach_app.ui.pages.forms import house_rule_fields, preset_field, problem
from coach_app.ui.pages.host import PageHost
from coach_app.ui.screens.play import new_game
from coach_app.ui.screens.play.controller import PlayController
from coach_app.ui.screens.screen import address
from ludo_core.game.board import COLOURS, Colour
from ludo_core.game.errors import LudoError
from ludo_core.game.rules import PRESETS, Rules


def show(host: PageHost) -> None:
    if "new" not in host.query:
        host.show(host.controller(PlayController))
        return
    user = host.user()
    earlier = saved_games.last_played(user, host.query.get("game", ""))
    last, choices = new_games.setup_after(user, earlier), new_game.seat_choices(user)
    with st.container(key="form"):
        st.title("New game", anchor=False)
        left, right = st.columns(2, gap="medium")
        with left:
            seats = {c: seat for c in COLOURS if (seat := _seat(c, last.seats.get(c), choices))}
            st.caption("A learner's games count in their own progress. A guest's do not.")
        with right:
            rules, starter = _rules(last.rules), None
            if st.checkbox("Use real dice: I will enter each throw", bool(last.real_starter)):
                starter = st.selectbox(
                    "Who won the opening throw?", list(seats), format_func=str.capitalize
                )
        with st.container(horizontal=True):
            starts = st.button("Start the game", type="primary", width="stretch")
            if st.button("Cancel"):
                host.go(address("play", game=earlier and earlier.id), "back")
        try:
            if starts:
                saved = new_games.begin(user, new_games.GameSetup(rules, seats, starter))
                host.go(address("play", game=saved.id), "replace")
        except LudoError as error:
            problem(str(error))


def _seat(
    colour: Colour, last: Seat | None, choices: dict[new_game.SeatChoice, str]
) -> Seat | None:
    was = new_game.choice_of(last, choices)
    name = last.name if last and was == new_game.GUEST else ""
    with st.container(horizontal=True):
        choice = st.selectbox(
            f":{colour}[{PAINTS[colour].glyph}] **{colour.label}**",
            list(choices),
            list(choices).index(was),
            format_func=choices.__getitem__,
            filter_mode=None,
        )
        if choice == new_game.GUEST:
            name = st.text_input(f"{colour.label}'s name", name, MAX_NAME, width=150)
    return new_game.seat_of(choice, name)


def _rules(last: Rules) -> Rules:
    rules = preset_field(last, "new")
    preset = rules.preset
    if rules != PRESETS[preset] and not st.checkbox("Keep the last game's house rules", True):
        rules = PRESETS[preset]
    in_force = st.container()
    with st.expander("House rules"):
        rules = house_rule_fields(rules, "new")
    if sentences := new_game.house_rules(rules, preset):
        in_force.info(f"**{preset.capitalize()}, but:** {' '.join(sentences)}")
    return rules
