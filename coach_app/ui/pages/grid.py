"""Rows on screen. `st.dataframe` shows a name as plain text, where `st.table` would not."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from coach_app.ui.screens.groups import sheets
from coach_app.ui.wire import worded
from ludo_core.words import ENGLISH, Language

_LONG_NAME = 16  # letters, above which the pinned column would fill a phone


def grid(
    rows: list[sheets.Row],
    language: Language,
    columns: Mapping[str, Any] | None = None,
    empty: str = "",
) -> None:
    """`empty` is said if there is no row."""
    if not rows:
        st.caption(worded(empty, language))
        return
    has_long_name = any(len(str(row.get(sheets.NAME))) > _LONG_NAME for row in rows)
    percent = language.number(0, ".0%").replace("%", "%%").replace("0", "%d")
    # Streamlit has no words but English for how long ago, and words of ours would not sort.
    in_digits = language.locale.date_formats["short"].pattern.upper()  # as Moment.js writes it
    when = "distance" if language is ENGLISH else f"{in_digits} HH:mm"
    looks: dict[str, Any] = {
        sheets.NAME: st.column_config.TextColumn(pinned=True, width=140 if has_long_name else None),
        sheets.ACTIVE: st.column_config.DatetimeColumn(format=when),
        sheets.ACCURACY: st.column_config.NumberColumn(format=percent),
        **(columns or {}),
    }
    config: dict[str, Any] = {
        str(key): {**looks.get(key, {}), "label": worded(key, language)} for key in rows[0]
    }
    cells = [{str(key): cell for key, cell in row.items()} for row in worded(rows, language)]
    st.dataframe(cells, height="content", hide_index=True, column_config=config, placeholder="–")
