"""The detailed voice: the verdict in points, the same reason, and the figures behind it."""

from ludo_core.coach.analysis import RankedMove
from ludo_core.coach.look_ahead import ROUNDS, Evidence, Fate
from ludo_core.coach.move_risk import risk_after
from ludo_core.coach.teaching import Kind, Teaching
from ludo_core.method.lines import LAST_STAGE
from ludo_core.wording.advice import told
from ludo_core.wording.checklist import line_name
from ludo_core.wording.figures import percent, points
from ludo_core.words import say, template

_LEVEL = 0.001

# Each in the present tense, and in the past.
_VERDICTS = {
    "only_move": (
        template("Token {token} has the only move."),
        template("Token {token} had the only move."),
    ),
    "best": (
        template("Token {token} is the best move, {points} of win chance ahead of token {other}."),
        template("Token {token} was the best move, {points} of win chance ahead of token {other}."),
    ),
    "worse": (
        template("Token {other} gives up {points} of win chance against token {token}."),
        template("Token {other} gave up {points} of win chance against token {token}."),
    ),
    "level": (
        template("Tokens {token} and {other} are within a tenth of a point of each other."),
        template("Tokens {token} and {other} were within a tenth of a point of each other."),
    ),
    "not_first": (
        template(
            "The engine ranks token {first} first, but by under a point, so the coach keeps to "
            "the method's token {token}."
        ),
        template(
            "The engine ranked token {first} first, but by under a point, so the coach kept to "
            "the method's token {token}."
        ),
    ),
    "exception": (
        template("Token {token} is an exception to “{line}”, {points} ahead of token {other}."),
        template("Token {token} was an exception to “{line}”, {points} ahead of token {other}."),
    ),
}
_LANDING = (
    template("Where token {token} lands, its risk of capture this round is {risk}."),
    template("After token {token}'s move, its risk of capture that round was {risk}."),
)
# The play-outs were played before either tense is read.
_PLAY_OUTS = {
    Fate.SAFER: template(
        "In 100 play-outs of {rounds} rounds, the tokens from token {subject}'s square were "
        "captured about {better:.0f} times after token {token}'s move, against {worse:.0f}."
    ),
    Fate.CAPTURES_MORE: template(
        "In 100 play-outs of {rounds} rounds, token {token}'s move led to about {better:.0f} such "
        "captures, against {worse:.0f}."
    ),
    Fate.WASTES_LESS: template(
        "In 100 play-outs of {rounds} rounds, about {better:.0f} pips went to waste after token "
        "{token}'s move, against {worse:.0f}."
    ),
    Fate.HOLDS_UP: template(
        "In 100 play-outs of {rounds} rounds, a wall stopped about {better:.0f} of a rival's pips "
        "after token {token}'s move, against {worse:.0f}."
    ),
}


def reasons(found: RankedMove, stage: int = LAST_STAGE, *, past: bool = False) -> list[str]:
    """One to three sentences."""
    verdict, *rest = figures(found, stage, past=past)
    taught = found.teaching(stage)
    has_more = taught.kind not in (Kind.ONLY_MOVE, Kind.EITHER)
    return [verdict, *[told(taught, past=past).reason] * has_more, *rest][:3]


def figures(found: RankedMove, stage: int = LAST_STAGE, *, past: bool = False) -> list[str]:
    """What the detailed voice adds to the plain one."""
    taught = found.teaching(stage)
    choice, token = taught.choice, taught.number_of(taught.move.origin)
    names = {
        "token": token,
        "other": taught.number_of((taught.other or taught.move).origin),
        "first": taught.number_of(choice.best.origin),
        "points": points(taught.gap),
        "line": line_name(taught.line) if taught.line else "",
    }
    said: list[str] = [say(_VERDICTS[kind][past], **names) for kind in _verdicts(taught)]
    if taught.reason and taught.reason.evidence:
        return [*said, _play_outs(taught, taught.reason.evidence)]
    own = choice.candidates[found.move]
    if risk := risk_after(own, own.target):
        said.append(say(_LANDING[past], token=found.number, risk=percent(risk)))
    return said


def _verdicts(taught: Teaching) -> list[str]:
    if taught.kind in (Kind.ONLY_MOVE, Kind.EXCEPTION):
        return ["only_move" if taught.kind is Kind.ONLY_MOVE else "exception"]
    if taught.choice.best != taught.choice.recommended:
        return ["worse"] * (not taught.is_recommended and taught.gap >= _LEVEL) + ["not_first"]
    return ["level" if taught.gap < _LEVEL else "best" if taught.is_recommended else "worse"]


def _play_outs(taught: Teaching, evidence: Evidence) -> str:
    claim = evidence.claim
    return say(
        _PLAY_OUTS[claim.fate],
        rounds=ROUNDS,
        token=taught.number_of(taught.move.origin),
        subject=taught.number_of(claim.tokens[0][1]) if claim.fate is Fate.SAFER else "",
        better=100 * evidence.after_better,
        worse=100 * evidence.after_worse,
    )
