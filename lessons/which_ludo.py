"""“Which Ludo do you play?”: the questions that tell the common games apart."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ludo_core.game.rules import OptionValue

TITLE = "Which Ludo do you play?"


@dataclass(frozen=True)
class Answer:
    text: str
    picture: str  # a name in `coach_app.ui.board.icons`
    options: Mapping[str, OptionValue]


# The first answer to each is Classic's. All of a question's answers set the same options.
QUESTIONS: Mapping[str, Sequence[Answer]] = {
    "Are there stars on your board?": (
        Answer("Yes, and they are safe", "stars=safe", {"stars": "safe", "safe_starts": "all"}),
        Answer("No, nowhere is safe", "stars=plain", {"stars": "plain", "safe_starts": "none"}),
        Answer(
            "No, but the starts are safe",
            "safe_starts=all",
            {"stars": "plain", "safe_starts": "all"},
        ),
    ),
    "Where are your tokens when a game begins?": (
        Answer("All in the yard", "start_out=0", {"start_out": 0}),
        Answer("One is out already", "start_out=1", {"start_out": 1}),
        Answer("Two are out already", "start_out=2", {"start_out": 2}),
    ),
    "What happens after you capture a token?": (
        Answer("I throw again", "bonus_throws=all", {"bonus_throws": "all"}),
        Answer("Only a 6 throws again", "bonus_throws=six_only", {"bonus_throws": "six_only"}),
    ),
    "A rival has two tokens on one square. Can you pass them?": (
        Answer("Yes, but I can't land there", "pairs=block", {"pairs": "block"}),
        Answer("No, they stop me", "pairs=rival_wall", {"pairs": "rival_wall"}),
        Answer("Yes, and I can capture both", "pairs=captured", {"pairs": "captured"}),
    ),
    "Who wins?": (
        Answer(
            "The first with every token home",
            "goal=all_home",
            {"goal": "all_home", "capture_first": False, "partners": False},
        ),
        Answer(
            "The first to capture, then get one token home",
            "capture, one home",
            {"goal": "first_home", "capture_first": True, "partners": False},
        ),
        Answer(
            "The first to capture, then get every token home",
            "capture, all home",
            {"goal": "all_home", "capture_first": True, "partners": False},
        ),
        Answer(
            "A team of two, when both are home",
            "partners=true",
            {"goal": "all_home", "capture_first": False, "partners": True},
        ),
    ),
}
