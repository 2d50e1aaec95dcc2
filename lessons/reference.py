"""The rules on one page, the usual questions, and the glossary."""

from lessons.options import option_sentence
from ludo_core.game.rules import Rules

_GLOSSARY = (
    ("Token", "A playing piece.", "pawn, counter, goti"),
    ("Throw", "One go of the die.", "roll"),
    ("Yard", "The corner where your tokens wait.", "base, starting area"),
    ("Start", "The square on which your tokens come out.", "entry square"),
    ("Loop", "The 52 squares that all colours share.", "track, path"),
    ("Step", "A place, counted from your start (0) to home (56).", "square number"),
    ("Star", "A square where no token can be captured.", "safe square"),
    ("Lane", "The five squares in your colour before home.", "home column, home stretch"),
    ("Home", "The triangle in the middle.", "finish, goal"),
    ("Capture", "To land on a rival and send it to its yard.", "kill, cut, knock out"),
    ("Block", "Two or more tokens of one colour on an unsafe square.", "blockade, double"),
    ("Partner", "The player opposite, who is on your team.", "teammate"),
    ("Danger zone", "The six squares behind a token on an unsafe square.", ""),
    ("Point", "One percentage point of your chance of winning.", ""),
)


def glossary(rules: Rules) -> list[tuple[str, str, str]]:
    """Without the words for things that these rules lack."""
    has = {"Star": rules.star_steps, "Block": rules.pairs != "captured", "Partner": rules.partners}
    return [entry for entry in _GLOSSARY if has.get(entry[0], True)]


def rule_sections(rules: Rules) -> dict[str, list[str]]:
    def said(*options: str) -> list[str]:
        return [option_sentence(rules, option) for option in options]

    return {
        "The aim": [
            *said("tokens", "start_out"),
            "Tokens go clockwise round the loop, and up your lane to home.",
            *said("goal"),
            *(_TEAMS if rules.partners else [_FIRST_WINS]),
            "Everyone throws once and the highest starts. Those tied for highest throw again. Play "
            "then passes clockwise.",
        ],
        "A turn": [
            "Throw the die and move one token that many squares. If any token can move, one must.",
            *said("release", "bonus_throws"),
            *said("third_six", "bonus_resets_sixes", "unused_six_rethrows"),
        ],
        "Captures": [
            "Land on a lone rival on an unsafe square and it goes back to its yard. Passing it "
            "does nothing.",
            *said("stars", "safe_starts", "pairs"),
        ],
        "The finish": ["No rival can enter your lane.", *said("capture_first", "overshoot")],
    }


def questions(rules: Rules) -> dict[str, str]:
    return {
        "How many squares are there?": "The loop has 52. From its start, a token takes 50 steps "
        "round it, 5 up its lane and 1 more to home: 56 in all.",
        "What happens after three sixes?": option_sentence(rules, "third_six"),
        "Can a pair be captured?": _CAPTURING.get(rules.pairs, "No. ")
        + option_sentence(rules, "pairs"),
        "Can a pair be passed?": _PASSING.get(rules.pairs, "Yes, by anyone."),
        "Do I throw again after a capture?": ("Yes. " if rules.has_bonus_throws else "")
        + option_sentence(rules, "bonus_throws"),
        "Must I capture before I can go home?": ("Yes. " if rules.capture_first else "No. ")
        + option_sentence(rules, "capture_first"),
        "Can two people play?": "Partners need four players, but the computer can take any seat."
        if rules.partners
        else "Yes. They take opposite corners, here Red and Yellow.",
        "Where does Ludo come from?": "It is a simpler form of Pachisi, an old race game from "
        "India, and was patented in England in 1896.",
    }


_CAPTURING = {"captured": "Yes. ", "pair_breaks": "Only by a pair. "}
_PASSING = {
    "wall": "Not on the loop.",
    "rival_wall": "Not by a rival, if it is on an unsafe square.",
}
_FIRST_WINS = "The first to finish wins, and the others may play on for places."
_TEAMS = (
    "Red and Yellow are partners, against Green and Blue. A team wins when both have finished.",
    "Partners may share any square, but they never capture each other and make no block together.",
    "You move only your own tokens. Once you have finished, your partner plays on alone.",
)
