"""Streamlit widgets that several pages share."""

from html import escape

import streamlit as st


def problem(message: str) -> None:
    """Show an error as plain text. `st.error` would read a name in it as Markdown."""
    st.html(f'<p class="lc-problem" role="alert">{escape(message)}</p>')
