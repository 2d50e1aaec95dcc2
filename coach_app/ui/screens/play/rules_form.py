"""The form for choosing rules, which is the same wherever they are chosen."""

from collections.abc import Sequence

from coach_app.ui.board.icons import rule_picture
from coach_app.ui.screens.addresses import link
from coach_app.ui.screens.blocks import Block, Button, Group, Note
from lessons import which_ludo
from lessons.options import HOUSE_RULE_NAMES, PRESET_PLACES, PRESET_WORDS, option_sentence
from ludo_core.game.rules import OPTIONS, PRESETS, OptionValue, Rules
from ludo_core.wording.names import preset_name
from ludo_core.words import say

VERBS = ("preset", "rule")
WHICH_LUDO = Button(which_ludo.TITLE, link("rules", ask=1))


def chosen(rules: Rules, verb: str, detail: str) -> Rules:
    """The rules after one of the form's actions. Raises `LudoError` for a rule that is not one."""
    if verb == "preset":
        return PRESETS.get(detail, rules)
    option, _, value = detail.partition(":")
    return rules.changed(**{option: value})


def blocks(
    rules: Rules, *, lists_all: bool = False, view: str = "rules", more: Sequence[Button] = ()
) -> list[Block]:
    """Whatever differs from Classic is always shown, be it a preset's doing or not.

    House rules sends "view:VIEW" to ask for `lists_all`, and "view:" to stop.
    """
    presets = [
        _button(preset_name(name), f"preset:{name}", rules == preset, PRESET_PLACES[name])
        for name, preset in PRESETS.items()
    ]
    house_rules = [
        _house_rule(rules, option, value)
        for option, value in HOUSE_RULE_NAMES
        if lists_all or getattr(rules, option) == value
    ]
    switch = _button(say("House rules"), "view:" if lists_all else f"view:{view}", lists_all)
    is_preset = rules == PRESETS[rules.preset]
    note = [Note(PRESET_WORDS[rules.preset], tone="soft")] if is_preset else []
    shown: list[Block] = [
        Group(presets, look="presets"),
        *note,
        Group([switch, *more], look="even"),
    ]
    ticks = [Group(house_rules, stacked=True, look="ticks")] if house_rules else []
    # Rules left over from the last game come first, or a small phone would hide them.
    return [*shown, *ticks] if is_preset or lists_all else [*ticks, *shown]


def _house_rule(rules: Rules, option: str, value: OptionValue) -> Button:
    is_on = getattr(rules, option) == value
    return _button(
        HOUSE_RULE_NAMES[option, value],
        f"rule:{option}:{OPTIONS[option][0] if is_on else value}",
        is_on,
        option_sentence(rules.changed(**{option: value}), option),
        rule_picture(f"{option}={value}".lower()),
    )


def _button(label: str, action: str, pressed: bool, detail: str = "", picture: str = "") -> Button:
    """No press is dropped, though the one before it is still on its way."""
    return Button(label, action, detail, pressed=pressed, repeats=True, picture=picture)
