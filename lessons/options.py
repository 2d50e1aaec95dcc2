"""The presets and every option, in a player's words."""

from collections.abc import Mapping

from ludo_core.game.rules import PRESETS, OptionValue, Rules
from ludo_core.game.text import counted

# Where each is met, since few people know their rules by name. Apps differ and change, so none is
# named.
PRESET_PLACES = {
    "classic": "At most tables",
    "quick": "At a table, with two tokens",
    "duel": "Online, one against one",
    "sprint": "The short game on phones",
    "british": "In a traditional boxed set",
    "teams": "Four people, two against two",
}
PRESET_WORDS = {
    "classic": "The rules at most tables, with four tokens each.",
    "quick": "Classic in about half the time. For the short game of phone apps, choose Sprint.",
    "duel": "Like many online games for two: no blocks, and more extra throws.",
    "sprint": "Like the short game of many phone apps: capture, then get one token home.",
    "british": "Like a traditional boxed set: no safe squares, and only a 6 throws again.",
    "teams": "Four people in two teams. You win or lose with the player opposite you.",
}

# In the order in which a game meets them. Each sentence must be true whatever the other options.
OPTION_WORDS: Mapping[str, Mapping[OptionValue, str]] = {
    "partners": {
        False: "There are no teams.",
        True: "Red and Yellow play against Green and Blue. Partners never capture each other.",
    },
    "goal": {
        "all_home": "You finish when all your tokens are home.",
        "first_home": "You finish as soon as one of your tokens is home.",
    },
    "tokens": {count: f"Each player has {counted(count, 'token')}." for count in (4, 3, 2, 1)},
    "start_out": {
        0: "Every token begins in its yard.",
        **{
            count: f"Each player begins with {counted(count, 'token')} out, on their start."
            for count in (1, 2, 3, 4)
        },
    },
    "release": {
        "six": "Only a 6 brings a token out of the yard.",
        "one_or_six": "A 1 or a 6 brings a token out. The 1 earns no extra throw.",
        "one_if_none_out": "A 6 brings a token out, and so does a 1 while you have no token "
        "on the loop or in the lane.",
    },
    "stars": {
        "safe": "The four stars are safe for everyone.",
        "plain": "The board has no stars.",
    },
    "safe_starts": {
        "all": "All four starts are safe for everyone.",
        "own": "A start is safe only for its own colour, so coming out captures a visitor.",
        "none": "No start is safe, not even your own.",
    },
    "pairs": {
        "block": "Two of your tokens on an unsafe square are a block. Rivals may pass it but "
        "not land on it.",
        "captured": "There are no blocks. A rival who lands on your pair on an unsafe square "
        "captures both.",
        "wall": "A pair anywhere on the loop is a wall that nobody may pass, not even its "
        "owner. On an unsafe square, no rival may land on it either.",
        "pair_breaks": "A lone rival may share your pair's square. On an unsafe square, a "
        "second token of that colour captures the pair.",
        "rival_wall": "Two of your tokens on an unsafe square are a block. You may pass it, but "
        "rivals may neither pass it nor land on it.",
    },
    "bonus_throws": {
        "all": "A 6, a capture or a token reaching home earns one more throw.",
        "six_only": "Only a 6 earns another throw. A capture does not, nor does getting home.",
    },
    "third_six": {
        "lose_turn": "A third 6 in a row is lost and ends your turn. The first two stand.",
        "undo_sixes": "A third 6 in a row ends your turn and undoes the first two, captures "
        "included.",
    },
    "bonus_resets_sixes": {
        False: "A 6 that captures or gets home still counts towards three in a row.",
        True: "A 6 that captures or gets home starts the count of sixes afresh.",
    },
    "unused_six_rethrows": {
        False: "A 6 that no token can use ends your turn.",
        True: "A 6 that no token can use still earns a throw, and counts as a 6.",
    },
    "capture_first": {
        False: "You need not capture anything to enter your lane.",
        True: "Until you have made a capture, your tokens pass the lane and go round again.",
    },
    "overshoot": {
        "wasted": "Home takes the exact number. A token cannot use one that is too big.",
        "bounce": "Home takes the exact number. With one that is too big, the token goes to "
        "home and walks back the rest.",
    },
}

# Of each value that is not its option's default.
HOUSE_RULE_NAMES: Mapping[tuple[str, OptionValue], str] = {
    ("partners", True): "Partners",
    ("goal", "first_home"): "One home is enough",
    ("tokens", 3): "Three tokens",
    ("tokens", 2): "Two tokens",
    ("tokens", 1): "One token",
    ("start_out", 1): "One starts out",
    ("start_out", 2): "Two start out",
    ("start_out", 3): "Three start out",
    ("start_out", 4): "Four start out",
    ("release", "one_or_six"): "Out on a 1 too",
    ("release", "one_if_none_out"): "A 1 gets you going",
    ("stars", "plain"): "No stars",
    ("safe_starts", "own"): "Only your own start",
    ("safe_starts", "none"): "No safe starts",
    ("pairs", "captured"): "No blocks",
    ("pairs", "wall"): "Walls",
    ("pairs", "pair_breaks"): "Pair against pair",
    ("pairs", "rival_wall"): "Blocks stop rivals",
    ("bonus_throws", "six_only"): "Only a 6 throws again",
    ("third_six", "undo_sixes"): "Sixes undone",
    ("bonus_resets_sixes", True): "Sixes counted afresh",
    ("unused_six_rethrows", True): "A wasted 6 throws again",
    ("capture_first", True): "Capture first",
    ("overshoot", "bounce"): "Bouncing back",
}


def rules_name(rules: Rules) -> str:
    """
    >>> rules_name(Rules.parse("duel overshoot=bounce"))
    'Duel with 1 house rule'
    """
    name, changes = rules.preset.capitalize(), len(rules.differences(PRESETS[rules.preset]))
    return f"{name} with {counted(changes, 'house rule')}" if changes else f"{name} rules"


def option_sentence(rules: Rules, option: str) -> str:
    """
    >>> option_sentence(Rules(tokens=1, start_out=3), "start_out")
    'Each player begins with 1 token out, on their start.'
    """
    value = getattr(rules, option)
    return OPTION_WORDS[option][min(value, rules.tokens) if option == "start_out" else value]
