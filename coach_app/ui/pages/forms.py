"""Streamlit widgets that several pages share."""

from html import escape
from typing import Any

import streamlit as st

from lessons.options import OPTION_WORDS, PRESET_WORDS
from ludo_core.game.rules import OPTIONS, PRESETS, Rules

_JUST_CHOSEN = "rules just chosen"


def problem(message: str) -> None:
    """Show an error as plain text. `st.error` would read a name in it as Markdown."""
    st.html(f'<p class="lc-problem" role="alert">{escape(message)}</p>')


def rules_popover(rules: Rules) -> Rules:
    """A button that opens every choice of rules. Gives `rules` with what has just been chosen."""
    state = st.session_state
    chosen = state.pop(_JUST_CHOSEN, {})
    rules = PRESETS.get(chosen.pop("preset", ""), rules).changed(**chosen)

    def field(name: str, value: object) -> dict[str, Any]:
        key = f"popover:{name}"
        # Setting a field that is already right would undo a choice that is still on its way.
        if key not in state or state[key] != value:
            state[key] = value
        return {
            "key": key,
            "on_change": lambda: state.setdefault(_JUST_CHOSEN, {}).update({name: state[key]}),
        }

    with st.popover("Change rules", key="rules"):
        # With a house rule on, no preset is ticked, so that any of them can be gone back to.
        is_plain = rules == PRESETS[rules.preset]
        _preset_radio(index=None, **field("preset", rules.preset if is_plain else None))
        for option in OPTIONS:
            _option_radio(option, **field(option, getattr(rules, option)))
    return rules


def _preset_radio(**options: Any) -> Any:
    def words(name: str) -> str:
        return f"**{name.capitalize()}.** {PRESET_WORDS[name]}"

    return st.radio("Rules", list(PRESETS), format_func=words, **options)


def _option_radio(option: str, **options: Any) -> Any:
    words = OPTION_WORDS[option]
    return st.radio(words.title, OPTIONS[option], format_func=words.values.__getitem__, **options)
