"""Streamlit widgets that several pages share."""

from html import escape

import streamlit as st

from lessons.options import OPTION_WORDS, PRESET_WORDS
from ludo_core.game.rules import OPTIONS, PRESETS, Rules


def problem(message: str) -> None:
    """Show an error as plain text. `st.error` would read a name in it as Markdown."""
    st.html(f'<p class="lc-problem" role="alert">{escape(message)}</p>')


def preset_field(rules: Rules, key: str) -> Rules:
    """A choice of preset. The house rules in `rules` are kept until another is picked."""
    preset = st.radio(
        "**Rules**",
        list(PRESETS),
        list(PRESETS).index(rules.preset),
        format_func=lambda name: f"**{name.capitalize()}.** {PRESET_WORDS[name]}",
        key=f"{key}:preset",
    )
    return rules if preset == rules.preset else PRESETS[preset]


def house_rule_fields(rules: Rules, key: str) -> Rules:
    """Every option in plain words, starting from `rules`."""
    changes = {}
    for option, values in OPTIONS.items():
        words = OPTION_WORDS[option]
        changes[option] = st.radio(
            f"**{words.title}**",
            values,
            values.index(getattr(rules, option)),
            format_func=words.values.__getitem__,
            key=f"{key}:{rules}:{option}",
        )
    return rules.changed(**changes)


def rules_popover(rules: Rules) -> Rules:
    """A button that opens every choice of rules, and the rules as they are then."""
    with st.popover("Change rules", key="rules"):
        # The keys follow the rules, so that the fields also show a change made elsewhere.
        return house_rule_fields(preset_field(rules, str(rules)), "popover")
