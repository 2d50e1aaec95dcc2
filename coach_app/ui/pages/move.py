"""/move"""

import streamlit as st

from coach_app.model.links import secret_in
from coach_app.ui.pages.forms import problem
from coach_app.ui.pages.host import PageHost
from coach_app.ui.screens.moving import Moving, PrivateLink
from coach_app.ui.screens.screen import address


def show(host: PageHost) -> None:
    if "key" in host.query:
        host.show(host.controller(Moving))
        return
    host.show(host.controller(PrivateLink))
    with st.container(key="form"):
        st.header("Have a link that will not open?", anchor=False)
        form = st.form("old link", border=False)
        with form.container(horizontal=True, vertical_alignment="bottom"):
            pasted = st.text_input("If the address has changed, paste it here", autocomplete="off")
            is_sent = st.form_submit_button("Use it")
        if is_sent and (secret := secret_in(pasted)):
            host.go(address("move", key=secret))
        elif is_sent:
            problem("That is not a private link. Copy the whole of it, and paste it again.")
