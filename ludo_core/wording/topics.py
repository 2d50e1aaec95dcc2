"""What each line, idea and principle is called, in the same words everywhere."""

from ludo_core.coach.principles import Principle
from ludo_core.coach.reason import Idea, Topic
from ludo_core.method.lines import LINES, Line
from ludo_core.wording.checklist import line_how, line_name
from ludo_core.words import say

# Each idea's heading, and what to look for.
_IDEAS = {
    Idea.RISK_THE_BACK: (
        say("Risk the back token"),
        say("When a move must take a risk, use the token that has least to lose."),
    ),
    Idea.SAVE_THE_FRONT: (
        say("Save the front token"),
        say("When a token has come far and a rival is coming after it, keep it moving."),
    ),
    Idea.LANE_CAN_WAIT: (
        say("Lane tokens can wait"),
        say("A token in its lane is safe, so one on the loop may need the throw more."),
    ),
    Idea.RIVAL_START: (
        say("Watch a rival's start"),
        say("Keep off the 6 squares past the start of a rival who has a token in its yard."),
    ),
    Idea.LET_IT_PASS: (
        say("Let the rival go past"),
        say("Wait on a safe square until the rival has gone by, and then hunt it."),
    ),
    Idea.CATCH_UP: (
        say("Let the back token catch up"),
        say("When nobody is after your front token, give the throw to one that is far behind."),
    ),
    Idea.EXTRA_THROW: (
        say("Aim with the extra throw"),
        say("When you will throw again, land 1 to 6 squares behind a rival that is not safe."),
    ),
    Idea.BIG_THROW: (
        say("Run with a big throw"),
        say("A 5 or a 6 is the best time to get clear of a rival that is close."),
    ),
    Idea.PAST_THE_TURNING: (
        say("Get past the rival's lane"),
        say("A rival must turn into its own lane, so it cannot follow you past there."),
    ),
    Idea.KEEP_THE_AIM: (
        say("Keep your aim"),
        say("A token that is just behind a rival can capture it only if it stays behind."),
    ),
    Idea.EXACT_NUMBER: (
        say("Take a token home"),
        say("The exact number may not come again for a while."),
    ),
    Idea.BIGGER_CAPTURE: (
        say("Make the bigger capture"),
        say("Capture the rival token that has come furthest."),
    ),
    Idea.SMALLER_DANGER: (
        say("Pick the smaller danger"),
        say("Count the rivals that are 1 to 6 squares behind each landing square."),
    ),
    Idea.BLOCK: (
        say("Keep a pair together"),
        say("Two tokens on one square are a block, and protect each other."),
    ),
    Idea.SHUT_IN: (
        say("Block a rival's start"),
        say("Two tokens on a rival's start stop it from bringing any token out."),
    ),
    Idea.WAIT_FOR_A_BLOCK: (
        say("Wait to make a block"),
        say("Rivals cannot pass a block, so a token may wait outside its lane to make one."),
    ),
    Idea.MORE_WAYS_HOME: (
        say("Keep more ways home"),
        say("Count the numbers that would take a token home after each move."),
    ),
    Idea.NO_EXTRA_LAP: (
        say("Don't go round again"),
        say("A token that passes its shut lane has the whole loop to travel."),
    ),
    Idea.SLOWER_RIVAL: (
        say("Stop the slower rival"),
        say("A team cannot win until its slower player has finished."),
    ),
    Idea.FAR_AHEAD: (
        say("Hard to see"),
        say("Nothing that you can count decides this one."),
    ),
}
_CHIEF_TOPICS: dict[Principle, Topic] = {
    Principle.CAPTURE: LINES["capture"],
    Principle.ESCAPE: LINES["escape"],
    Principle.EXPOSURE: LINES["no-new-danger"],
    Principle.OVERTAKE: LINES["no-overtaking"],
    Principle.MOST_TO_LOSE: Idea.RISK_THE_BACK,
    Principle.SHELTER: LINES["safe-square"],
    Principle.STAY_SAFE: LINES["stay-safe"],
    Principle.BLOCK: Idea.BLOCK,
    Principle.RIVAL_START: Idea.RIVAL_START,
    Principle.CHASE: LINES["hunt"],
    Principle.COME_OUT: LINES["come-out"],
    Principle.RUN_FOR_LANE: Idea.SAVE_THE_FRONT,
    Principle.LANE_CAN_WAIT: Idea.LANE_CAN_WAIT,
    Principle.GO_HOME: Idea.EXACT_NUMBER,
    Principle.ONE_TOKEN: LINES["race"],
}
# No one line or idea stands for these.
_WIDER = {
    Principle.USE_THROWS: say("Make every throw count"),
    Principle.PARTNER: say("Play as a team"),
}


def topic_name(topic: Topic) -> str:
    return line_name(topic) if isinstance(topic, Line) else _IDEAS[topic][0]


def topic_how(topic: Topic) -> str:
    """What to look for, on any board."""
    return line_how(topic) if isinstance(topic, Line) else _IDEAS[topic][1]


def principle_name(principle: Principle) -> str:
    return _WIDER.get(principle) or topic_name(_CHIEF_TOPICS[principle])
