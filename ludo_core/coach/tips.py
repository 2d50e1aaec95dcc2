"""Advice that players pass on, each piece stated as a rule so that it can be put to the test."""

from dataclasses import dataclass

from ludo_core.coach import tip_rules as rule
from ludo_core.coach.tip_rules import Rule, every
from ludo_core.game.board import HOME, YARD, in_lane


@dataclass(frozen=True, slots=True)
class Tip:
    """One piece of advice, and the size of game in which it is tried."""

    id: str
    advice: str
    endorsed: Rule
    players: int = 2


TIPS = {
    tip.id: tip
    for tip in (
        Tip(
            "second-token",
            "With only one token out, use a 6 to bring out a second.",
            every(rule.second_token),
        ),
        Tip(
            "always-come-out",
            "Always bring a token out on a 6.",
            every(lambda _, move: move.origin == YARD),
        ),
        Tip(
            "run-from-danger",
            "When a rival is up to six squares behind a token, move that token out of reach.",
            every(rule.escapes),
        ),
        Tip(
            "least-at-risk",
            "End your turn with the fewest steps at risk, counting the rival's extra throws.",
            rule.least_at_risk,
        ),
        Tip(
            "escape-with-a-six",
            "Use a 6 to take a token out of a rival's reach.",
            rule.escape_with_a_six,
        ),
        Tip(
            "escape-once-all-are-out",
            "Once your yard is empty, use a 6 to take a token out of a rival's reach.",
            rule.escape_once_all_are_out,
        ),
        Tip(
            "always-capture",
            "Capture whenever you can.",
            every(lambda _, move: bool(move.captures)),
        ),
        Tip(
            "biggest-capture",
            "Given two captures, take the token that has come further.",
            rule.biggest_capture,
        ),
        Tip(
            "wait-in-safety",
            "Don't step off a star or a start into a rival's reach.",
            every(rule.waits_in_safety),
        ),
        Tip(
            "land-on-safety",
            "Move to a star or a start whenever you can.",
            every(lambda p, move: move.origin != YARD and move.target in p.rules.safe_steps),
        ),
        Tip(
            "not-just-in-front",
            "Don't stop where a rival can capture you with one throw.",
            every(lambda position, move: not rule.lands_in_reach(position, move)),
        ),
        Tip(
            "clear-of-a-start",
            "Don't stop on the six squares past a start that a rival is still using.",
            every(rule.clear_of_a_start),
        ),
        Tip(
            "pair-near-a-start",
            "Just past a start that a rival is still using, make a pair if you can.",
            every(rule.pairs_near_a_start),
        ),
        Tip(
            "lane-when-chased",
            "When a token is in a rival's reach, take it into your lane if you can.",
            every(rule.flees_into_the_lane),
        ),
        Tip(
            "into-the-lane",
            "Take a token off the loop and into your lane whenever you can.",
            every(rule.enters_the_lane),
        ),
        Tip(
            "always-front-token",
            "Always move your front token.",
            lambda position, die: position.legal_moves(die)[-1:],
        ),
        Tip(
            "loop-tokens-first",
            "Don't move a token along your lane unless it reaches home.",
            every(lambda _, move: not in_lane(move.origin) or move.target == HOME),
        ),
        Tip(
            "always-go-home",
            "Take a token home whenever you can.",
            every(lambda _, move: move.target == HOME),
        ),
        Tip(
            "keep-a-hunter",
            "When a token is up to six squares behind a rival it could capture, don't run past.",
            every(rule.keeps_the_hunter),
        ),
        Tip(
            "capture-before-coming-out",
            "With two or more tokens out, use a 6 to capture rather than to come out.",
            rule.capture_before_coming_out,
        ),
        Tip(
            "coming-out-can-wait",
            "With two or more tokens out, use a 6 to capture or escape before bringing out more.",
            rule.coming_out_can_wait,
        ),
        Tip(
            "safe-when-ahead",
            "When you are well ahead, leave as few steps at risk as you can.",
            rule.safe_when_ahead,
        ),
        Tip(
            "hunt-when-behind",
            "When you are well behind, capture a rival or stop close behind one.",
            every(rule.hunts_when_behind),
        ),
        Tip(
            "always-chase-the-leader",
            "Always chase the leading rival: capture its token or stop close behind one.",
            every(rule.chases_the_leader),
            players=4,
        ),
        Tip(
            "capture-the-leader",
            "When you can capture either of two colours, pick the one that is further ahead.",
            rule.capture_the_leader,
            players=4,
        ),
    )
}
