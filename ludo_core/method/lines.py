"""The list itself. Its sentences are in `wording/checklist.py`, under the lines' ids."""

from dataclasses import dataclass

from ludo_core.game.errors import LudoError
from ludo_core.game.rules import Rules
from ludo_core.method.signs import Sign, Signs

STAGES = (1, 2, 3)
LAST_STAGE = STAGES[-1]


@dataclass(frozen=True, slots=True)
class Line:
    """A line describes the moves that have every sign in `has` and none in `lacks`.

    Those fit it, or, if it `forbids` them, all the others do. The first of `has` is the thing to
    count. Ids are stored and exported, and never change.
    """

    id: str
    principle: str
    stage: int
    has: tuple[Sign, ...]
    lacks: tuple[Sign, ...] = ()
    forbids: bool = False

    def allows(self, signs: Signs) -> bool:
        """Whether a move with these signs fits it."""
        has_all = all(sign in signs for sign in self.has)
        return (has_all and signs.keys().isdisjoint(self.lacks)) != self.forbids


METHOD = (
    Line("capture", "capture", 1, (Sign.CAPTURES,)),
    Line("come-out", "come-out", 1, (Sign.COMES_OUT,)),
    Line("escape", "escape", 1, (Sign.IN_DANGER,), (Sign.LANDS_IN_DANGER,)),
    Line(
        "no-new-danger",
        "exposure",
        1,
        (Sign.LANDS_IN_DANGER,),
        (Sign.IN_DANGER, Sign.SIX),
        forbids=True,
    ),
    Line("keep-six", "finish", 3, (Sign.LEAVES_LOOP, Sign.SIX), forbids=True),
    Line("go-home", "go-home", 2, (Sign.GOES_HOME, Sign.RIVAL_NEARLY_DONE)),
    Line("hide", "escape", 3, (Sign.CHASED, Sign.LANDS_SAFE)),
    Line("no-overtaking", "overtake", 2, (Sign.OVERTAKES,), forbids=True),
    Line("hunt", "hunt", 2, (Sign.LANDS_CLOSE_BEHIND, Sign.TWO_PLAYERS)),
    Line("stay-safe", "stay-safe", 2, (Sign.RESTS,), forbids=True),
    Line("safe-square", "shelter", 3, (Sign.LANDS_ON_SAFE_SQUARE,)),
    Line("stay-behind", "hunt", 3, (Sign.LANDS_BEHIND,)),
)
# It comes first where one token home wins, so that a winning move is never passed over.
RACE = Line("race", "one-token", 1, (Sign.ENDS_NEAREST_HOME, Sign.LANE_IS_OPEN))
# Of the moves that every line has kept, the front token's. It compares moves, so it has no sign.
TIE_BREAK = Line("front-token", "run-for-lane", 1, ())

LINES = {line.id: line for line in (RACE, *METHOD, TIE_BREAK)}


def is_all_a_race(rules: Rules) -> bool:
    """One token home wins and the lane is always open, so `RACE` decides every choice."""
    return rules.goal == "first_home" and not rules.capture_first


def lines_for(rules: Rules, stage: int = LAST_STAGE) -> tuple[Line, ...]:
    """The lines known at a stage, in order, without the tie-break.

    >>> [line.id for line in lines_for(Rules(), 1)]
    ['capture', 'come-out', 'escape', 'no-new-danger']
    """
    if stage not in STAGES:
        raise LudoError(f"The method has stages 1 to {LAST_STAGE}, not {stage}.")
    lines = (RACE, *METHOD) if rules.goal == "first_home" else METHOD
    return tuple(
        line
        for line in lines
        if line.stage <= stage and (rules.safe_steps or Sign.LANDS_ON_SAFE_SQUARE not in line.has)
    )
