"""The ideas that decide between moves. Reasons, habits and puzzles are all filed under them."""

from enum import StrEnum


class Theme(StrEnum):
    CAPTURE = "capture"
    ESCAPE = "escape"
    EXPOSURE = "exposure"
    COME_OUT = "come-out"
    SHELTER = "shelter"
    BLOCK = "block"
    HUNT = "hunt"
    RIVAL_START = "rival-start"
    RUN_FOR_LANE = "run-for-lane"
    FINISH = "finish"
    LONG_TERM = "long-term"

    @property
    def label(self) -> str:
        return _WORDS[self][0]

    @property
    def habit(self) -> str:
        """The fault of someone who often misses this idea."""
        return _WORDS[self][1]

    @property
    def nudge(self) -> str:
        """What to look at, without naming the move."""
        return _WORDS[self][2]


_WORDS = {
    Theme.CAPTURE: (
        "Captures",
        "missing the best capture",
        "Count ahead from each of your tokens. What could you land on?",
    ),
    Theme.ESCAPE: (
        "Escaping",
        "leaving tokens in danger",
        "Look behind your tokens. Which one is in danger, and how much would it lose?",
    ),
    Theme.EXPOSURE: (
        "Landing safely",
        "landing within a rival's reach",
        "Look where each token would land. Who would be behind it there?",
    ),
    Theme.COME_OUT: (
        "Coming out",
        "leaving tokens in the yard",
        "Think about the move that most numbers cannot make.",
    ),
    Theme.SHELTER: (
        "Safe squares",
        "not making use of safe squares",
        "Look at the safe squares. Can you reach one, or stay on one?",
    ),
    Theme.BLOCK: (
        "Blocks",
        "not keeping tokens together",
        "Two of your tokens on one square protect each other.",
    ),
    Theme.HUNT: (
        "Hunting",
        "giving up the chase",
        "Look at the rivals' tokens. Where should yours stand to catch one soon?",
    ),
    Theme.RIVAL_START: (
        "A rival's start",
        "forgetting the tokens in a rival's yard",
        "Look at the rivals' yards. Where will those tokens come out?",
    ),
    Theme.RUN_FOR_LANE: (
        "Running for the lane",
        "leaving a token in danger just short of the lane",
        "Which of your tokens has the most to lose, and can it get off the loop?",
    ),
    Theme.FINISH: (
        "Finishing",
        "spending throws on the wrong token on the way home",
        "Think about the way home. Which token gains most from this throw?",
    ),
    Theme.LONG_TERM: (
        "Long-term play",
        "long-term slips",
        "Nothing urgent decides this one. Picture the board a few throws from now.",
    ),
}
