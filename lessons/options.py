"""The presets and every option, in a player's words."""

from collections.abc import Mapping
from dataclasses import dataclass

from ludo_core.game.rules import PRESETS, OptionValue, Rules
from ludo_core.game.text import counted

PRESET_WORDS = {
    "classic": "The common table rules, with four tokens each.",
    "quick": "Two tokens each, and a 1 brings one out too. About half the time.",
    "duel": "The usual two-player online rules: no blocks, and more extra throws.",
    "sprint": "The short game of phone apps: make a capture, then get one token home.",
    "british": "A traditional boxed set: no safe squares, and only a 6 throws again.",
    "teams": "Four people, two against two. Partners sit opposite.",
}


@dataclass(frozen=True)
class OptionWords:
    title: str
    values: Mapping[OptionValue, str]


OPTION_WORDS = {
    "tokens": OptionWords(
        "Tokens", {count: f"Each player has {counted(count, 'token')}." for count in (4, 3, 2, 1)}
    ),
    "release": OptionWords(
        "Coming out",
        {
            "six": "Only a 6 brings a token out of the yard.",
            "one_or_six": "A 1 or a 6 brings a token out. The 1 earns no extra throw.",
            "one_if_none_out": "A 6 brings a token out, and so does a 1 while you have no token "
            "on the loop or in the lane.",
        },
    ),
    "pairs": OptionWords(
        "Pairs",
        {
            "block": "Two of your tokens on an unsafe square are a block. Rivals may pass it but "
            "not land on it.",
            "captured": "There are no blocks. A rival who lands on your pair on an unsafe square "
            "captures both.",
            "wall": "A pair anywhere on the loop is a wall that nobody may pass, not even its "
            "owner. On an unsafe square, no rival may land on it either.",
            "pair_breaks": "A lone rival may share your pair's square. On an unsafe square, a "
            "second token of that colour captures the pair.",
            "rival_wall": "Two of your tokens on an unsafe square are a block. Rivals may neither "
            "land on it nor pass it, but you may.",
        },
    ),
    "safe_starts": OptionWords(
        "Safe squares",
        {
            "all": "The four stars and all four starts are safe for everyone.",
            "own": "The stars are safe. A start is safe only for its own colour, so coming out "
            "captures a visitor.",
            "none": "Only the four stars are safe.",
        },
    ),
    "overshoot": OptionWords(
        "Getting home",
        {
            "wasted": "Home takes the exact number. A token cannot use one that is too big.",
            "bounce": "Home takes the exact number. With one that is too big, the token goes to "
            "home and walks back the rest.",
        },
    ),
    "third_six": OptionWords(
        "Three sixes",
        {
            "lose_turn": "A third 6 in a row is lost and ends your turn. The first two stand.",
            "undo_sixes": "A third 6 in a row ends your turn and undoes the first two, captures "
            "included.",
        },
    ),
    "capture_first": OptionWords(
        "Entering the lane",
        {
            False: "You need not capture anything to enter your lane.",
            True: "Until you have made a capture, your tokens pass the lane and go round again.",
        },
    ),
    "bonus_resets_sixes": OptionWords(
        "Counting sixes",
        {
            False: "A 6 that captures or gets home still counts towards three in a row.",
            True: "A 6 that captures or gets home starts the count of sixes afresh.",
        },
    ),
    "unused_six_rethrows": OptionWords(
        "A 6 with no move",
        {
            False: "A 6 that no token can use ends your turn.",
            True: "A 6 that no token can use still earns a throw, and counts as a 6.",
        },
    ),
    "stars": OptionWords(
        "Stars", {"safe": "The four stars are safe for everyone.", "plain": "There are no stars."}
    ),
    "bonus_throws": OptionWords(
        "Throwing again",
        {
            "all": "A 6, a capture or a token getting home earns another throw.",
            "six_only": "Only a 6 earns another throw.",
        },
    ),
    "start_out": OptionWords(
        "Setting up",
        {
            0: "Every token begins in its yard.",
            **{
                count: f"Each player begins with {counted(count, 'token')} on the start."
                for count in (1, 2, 3, 4)
            },
        },
    ),
    "goal": OptionWords(
        "Finishing",
        {
            "all_home": "You finish when all your tokens are home.",
            "first_home": "You finish as soon as one of your tokens is home.",
        },
    ),
    "partners": OptionWords(
        "Partners",
        {
            False: "Everyone plays alone.",
            True: "Red and Yellow play against Green and Blue. Both of a team must finish.",
        },
    ),
}


def rules_name(rules: Rules) -> str:
    """
    >>> rules_name(Rules.parse("duel overshoot=bounce"))
    'Duel with 1 house rule'
    """
    name, changes = rules.preset.capitalize(), len(rules.differences(PRESETS[rules.preset]))
    return f"{name} with {counted(changes, 'house rule')}" if changes else f"{name} rules"


def option_sentence(rules: Rules, option: str) -> str:
    return OPTION_WORDS[option].values[getattr(rules, option)]
