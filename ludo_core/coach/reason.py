"""A reason: one thing to see on the board, true of the recommended move and not of the other.

None holds a word. Heading, sentence and picture are all made from it.
"""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from ludo_core.coach.look_ahead import Evidence
from ludo_core.coach.principles import Principle
from ludo_core.game.board import Colour
from ludo_core.game.moves import Token
from ludo_core.method.lines import Line


class Idea(StrEnum):
    """What a reason is headed with when no line is. These ids never change."""

    RISK_THE_BACK = "risk-the-back-token"
    SAVE_THE_FRONT = "save-the-front-token"
    LANE_CAN_WAIT = "lane-can-wait"
    RIVAL_START = "rival-start"
    LET_IT_PASS = "let-it-pass"
    CATCH_UP = "catch-up"
    EXTRA_THROW = "extra-throw"
    BIG_THROW = "big-throw"
    PAST_THE_TURNING = "past-the-turning"
    KEEP_THE_AIM = "keep-the-aim"
    EXACT_NUMBER = "exact-number"
    BIGGER_CAPTURE = "bigger-capture"
    SMALLER_DANGER = "smaller-danger"
    BLOCK = "block"
    SHUT_IN = "shut-in"
    WAIT_FOR_A_BLOCK = "wait-for-a-block"
    MORE_WAYS_HOME = "more-ways-home"
    NO_EXTRA_LAP = "no-extra-lap"
    SLOWER_RIVAL = "slower-rival"
    FAR_AHEAD = "far-ahead"  # only play-outs show it


Topic = Line | Idea

# The commonest kinds of exception, by the benchmark `exceptions`. Each has a lesson.
NAMED_EXCEPTIONS = (
    Idea.RISK_THE_BACK,
    Idea.LANE_CAN_WAIT,
    Idea.SAVE_THE_FRONT,
    Idea.RIVAL_START,
    Idea.CATCH_UP,
    Idea.LET_IT_PASS,
)


class Sight(Enum):
    """What there is to see. Each has one sentence. "It" is the recommended move's token."""

    # What the lines count.
    FINISHES = auto()
    NEARER_HOME = auto()
    CAPTURES = auto()
    COMES_OUT = auto()
    RUNS = auto()
    RUNS_PAST_TURNING = auto()  # the rival turns off before where it lands
    RUNS_FROM_YARD = auto()  # it stands on a rival's start, which is not safe
    OTHER_CANNOT_RUN = auto()
    OTHER_STEPS_IN = auto()
    OTHER_STEPS_OFF = auto()  # the rival shares its square, where it is hard to see
    OTHER_STEPS_ON_START = auto()
    OTHER_STEPS_IN_TOO = auto()  # it is in danger whether it moves or not
    OTHER_LEAVES_LOOP = auto()
    HOME_IN_TIME = auto()
    HIDES_ON_SQUARE = auto()
    HIDES_IN_LANE = auto()
    HIDES_IN_BLOCK = auto()
    OTHER_OVERTAKES = auto()
    HUNTS = auto()
    OTHER_IN_LANE = auto()
    OTHER_ON_SAFE_SQUARE = auto()
    OTHER_SAFE_ANYWAY = auto()  # the other is on a safe square, and would land safe too
    OTHER_ALONE = auto()  # both are safe, and it has one of its own colour with it
    LANDS_ON_SAFE_SQUARE = auto()
    OTHER_ENTERS_LANE = auto()  # it lands on a safe square
    OTHER_SAFE_ALREADY = auto()  # it lands on a safe square, and the other is in its lane
    RIVAL_STILL_AHEAD = auto()
    OTHER_ONLY_HUNTED = auto()  # it has a rival ahead, and the other would have one close behind
    OTHER_DONE_HUNTING = auto()  # it has a rival ahead, and the other is in its lane
    # What no line counts.
    FRONT_WOULD_BE_CHASED = auto()
    BOTH_LAND_IN_DANGER = auto()
    FRONT_WOULD_LEAVE_SAFETY = auto()
    FRONT_IS_CHASED = auto()
    FRONT_REACHES_SAFETY = auto()
    FRONT_IS_FOLLOWED = auto()
    OTHER_PAST_START = auto()
    LEAVES_START_BEHIND = auto()
    RIVAL_MUST_PASS = auto()
    RIVAL_LEVEL = auto()
    OTHER_NOT_CHASED = auto()
    SHOT_AT_ONCE = auto()
    BREAKS_AWAY = auto()
    PASSES_TURNING = auto()
    OTHER_HAS_AIM = auto()
    GOES_HOME = auto()
    CAPTURES_FURTHER = auto()
    FEWER_THREATS = auto()
    MAKES_BLOCK = auto()
    OTHER_SPLITS_BLOCK = auto()
    OTHER_CAN_SHUT_IN = auto()
    OTHER_CAN_BE_JOINED = auto()
    MORE_FACES_FINISH = auto()
    OTHER_LAPS = auto()
    CAPTURES_SLOWER = auto()
    OTHER_CAPTURES_FASTER = auto()
    # What only play-outs show.
    CAUGHT_LESS = auto()
    CATCHES_MORE = auto()
    WASTES_LESS = auto()
    HOLDS_UP = auto()


_PRINCIPLES = {
    Idea.RISK_THE_BACK: Principle.MOST_TO_LOSE,
    Idea.SAVE_THE_FRONT: Principle.RUN_FOR_LANE,
    Idea.LANE_CAN_WAIT: Principle.LANE_CAN_WAIT,
    Idea.RIVAL_START: Principle.RIVAL_START,
    Idea.LET_IT_PASS: Principle.CHASE,
    Idea.CATCH_UP: Principle.USE_THROWS,
    Idea.EXTRA_THROW: Principle.CHASE,
    Idea.BIG_THROW: Principle.USE_THROWS,
    Idea.PAST_THE_TURNING: Principle.ESCAPE,
    Idea.KEEP_THE_AIM: Principle.CHASE,
    Idea.EXACT_NUMBER: Principle.GO_HOME,
    Idea.BIGGER_CAPTURE: Principle.CAPTURE,
    Idea.SMALLER_DANGER: Principle.EXPOSURE,
    Idea.BLOCK: Principle.BLOCK,
    Idea.SHUT_IN: Principle.BLOCK,
    Idea.WAIT_FOR_A_BLOCK: Principle.BLOCK,
    Idea.MORE_WAYS_HOME: Principle.ONE_TOKEN,
    Idea.NO_EXTRA_LAP: Principle.USE_THROWS,
    Idea.SLOWER_RIVAL: Principle.PARTNER,
}
_FORESEEN = {
    Sight.CAUGHT_LESS: Principle.EXPOSURE,
    Sight.CATCHES_MORE: Principle.CHASE,
    Sight.WASTES_LESS: Principle.USE_THROWS,
    Sight.HOLDS_UP: Principle.BLOCK,
}


@dataclass(frozen=True, slots=True)
class Gap:
    """Two places, and the squares from one to the other. A yard counts as its start."""

    rear: Token
    front: Token
    squares: int


@dataclass(frozen=True, slots=True)
class Reason:
    topic: Topic  # the heading
    sight: Sight  # the sentence
    gap: Gap | None = None  # the squares to count; the mover's end may be a landing square
    rival: Colour | None = None
    number: int = 0  # the one in the sentence: the gap's squares, or a count of something else
    token: int | None = None  # the step of a token that is named, and that may be neither move's
    evidence: Evidence | None = None  # from play-outs, if they were asked

    @property
    def principle(self) -> Principle:
        if isinstance(self.topic, Line):
            return Principle(self.topic.principle)
        return _FORESEEN.get(self.sight) or _PRINCIPLES[self.topic]
