"""The organiser's forms for managing a group."""

import streamlit as st

from coach_app.model.seats import MAX_NAME
from coach_app.services.groups import membership
from coach_app.ui.screens.addresses import address
from coach_app.ui.tab import Tab
from ludo_core.words import say, say_term


def _rename(tab: Tab) -> None:
    group = membership.as_organiser(tab.user(), tab.query.get("group", ""))
    form = st.form(f"rename-{group.id}", border=False)
    with form.container(horizontal=True, vertical_alignment="bottom"):
        # Without a key, a widget whose label is worded anew forgets what was typed in it.
        label, key = tab.words(say("The group's name")), f"name-{group.id}-{group.name}"
        name = st.text_input(label, tab.words(group.name), max_chars=MAX_NAME, key=key)
        is_sent = st.form_submit_button(tab.words(say_term("button", "Rename")))
    if is_sent:
        membership.rename(tab.user(), group.id, name)
        tab.refresh()
        st.rerun()


def _remove(tab: Tab) -> None:
    group_id = tab.query.get("group", "")
    members = membership.members(tab.user(), group_id)
    names = {member.learner: tab.words(member.name) for member in members}
    form = st.form(f"remove-{group_id}-{len(names)}", border=False)
    with form.container(horizontal=True, vertical_alignment="bottom"):
        chosen = st.selectbox(
            tab.words(say("Take someone out. They keep their lessons and games.")),
            list(names),
            None,
            format_func=names.__getitem__,
            placeholder=tab.words(say("Choose a member")),
            filter_mode=None,
            key=f"member-{group_id}-{len(names)}",
        )
        is_sent = st.form_submit_button(tab.words(say_term("button: of a group", "Take out")))
    if is_sent and chosen is not None:
        membership.remove_member(tab.user(), group_id, chosen)
        tab.refresh()
        st.rerun()


def _renew(tab: Tab) -> None:
    with st.expander(tab.words(say("Change the invitation"))):
        st.write(tab.words(say("The old link, QR code and short code stop working. Members stay.")))
        if st.button(tab.words(say("Make a new invitation"))):
            membership.renew_invitation(tab.user(), tab.query.get("group", ""))
            tab.go(address("groups", group=tab.query.get("group", ""), view="invite"))


def _close(tab: Tab) -> None:
    group_id = tab.query.get("group", "")
    with st.expander(tab.words(say("Close this group"))):
        warning = tab.words(say("Close it for good. Members keep their lessons and games."))
        is_sure = st.checkbox(warning, key=f"sure-{group_id}")
        if st.button(tab.words(say_term("button", "Close")), disabled=not is_sure) and is_sure:
            membership.close(tab.user(), group_id)
            tab.go(address("groups"), "replace")


PARTS = (_rename, _remove, _renew, _close)
