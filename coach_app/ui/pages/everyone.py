"""The host's list of learners, and the form that deletes one."""

import streamlit as st

from coach_app.services.hosting import everyone
from coach_app.services.learners import profiles
from coach_app.ui.pages.grid import grid
from coach_app.ui.screens.addresses import address, whole_number
from coach_app.ui.screens.hosting.everyone import label, row
from coach_app.ui.tab import Tab
from ludo_core.words import say, say_term


def listing(tab: Tab) -> None:
    listed = everyone.listed(tab.user())
    labels = {one.id: tab.words(label(one)) for one in listed}
    chosen = st.selectbox(
        tab.words(say("Bring back, export or delete a learner")),
        list(labels),
        None,
        format_func=labels.__getitem__,
        placeholder=tab.words(say("Choose or type a name")),
        key=f"learner-{tab.visit}",
    )
    if chosen is not None:
        tab.go(address("everyone", learner=chosen))
    grid([*map(row, listed)], tab.language)
    st.button(tab.words(say_term("button", "Refresh")))


def deleting(tab: Tab) -> None:
    user, learner_id = tab.user(), whole_number(tab.query.get("learner"), 1, 10**9) or 0
    if (one := everyone.one(user, learner_id)) is None:
        return
    with st.expander(tab.words(say("Delete this learner"))):
        if one.groups_run:
            closing = say(
                "The groups that they run will close. Members keep their lessons and games."
            )
            st.write(tab.words(closing))
        warning = say("Delete all their games, lessons and puzzles. This cannot be undone.")
        is_sure = st.checkbox(tab.words(warning), key=f"sure-{learner_id}")
        label = tab.words(say_term("button", "Delete"))
        if not (st.button(label, disabled=not is_sure) and is_sure):
            return
    if learner_id == user.learner.id:
        tab.go(address("everyone"), "replace", profiles.delete(user))
    else:
        everyone.delete(user, learner_id)
        tab.go(address("everyone"), "replace")
