"""The plain voice: a heading, one thing to count on the board, and which token to move."""

from dataclasses import dataclass

from ludo_core.coach.example import Example
from ludo_core.coach.teaching import Aside, Fault, Kind, Teaching
from ludo_core.game.lineup import Lineup, number_on
from ludo_core.game.moves import Move
from ludo_core.game.position import Position
from ludo_core.method.lines import LINES
from ludo_core.method.walk import walk
from ludo_core.wording.checklist import line_name
from ludo_core.wording.figures import squares_counted, steps_counted, tokens_counted
from ludo_core.wording.sights import SENTENCES
from ludo_core.wording.topics import topic_how, topic_name
from ludo_core.words import joined, say, template

# Each in the present tense, and in the past.
_EITHER = (
    template("Token {token} and token {other} are about as good here."),
    template("Token {token} and token {other} were about as good."),
)
_MOVE = template("Move token {token}."), template("Token {token} was the one to move.")
_INSTEAD = template("Move token {token} instead."), template("Token {token} was the better move.")
_FINE_TOO = (
    template("Move token {token}, though token {other} is fine too."),
    template("The method moved token {token}, though token {other} was fine too."),
)
_ASIDES = {
    Aside.CAPTURES_TOO: template("Move token {token}, though both moves capture."),
    Aside.ANYWAY: template("Move token {token}, which is in danger anyway."),
    Aside.THROWS_AGAIN: template("Move token {token}: it lands in danger, but you throw again."),
    Aside.BOTH: template("Move token {token}, though it lands in danger like token {other}."),
    Aside.WORTH_IT: template("Move token {token}, even though it lands in danger."),
}
_PICK = template("The coach's pick is token {token}.")
_RISKY_PICKS = {
    Aside.THROWS_AGAIN: template(
        "The coach's pick is token {token}: it lands in danger, but you throw again."
    ),
    Aside.WORTH_IT: template("The coach's pick is token {token}, though it lands in danger."),
}
_RISKY_EXCEPTIONS = {
    Aside.THROWS_AGAIN: template("Token {token} will be in danger, but you throw again."),
    **dict.fromkeys(
        (Aside.WORTH_IT, Aside.BOTH),
        template("Token {token} will be in danger, but it is worth the risk."),
    ),
}
_EXCEPTION = (
    template("Exception to “{line}”: move token {token}."),
    template("Token {token} was the one to move, as an exception to “{line}”."),
)
_ONLY_MOVE = (
    template("There is only one move with this {die}."),
    template("There was only one move with that {die}."),
)


@dataclass(frozen=True)
class Told:
    """Any part but the sentence may be empty."""

    heading: str  # the name of the line or the idea
    sentence: str  # the one thing to count
    order: str  # which token to move, and to which line that is an exception
    note: str  # how the learner's move stands with the lines that they know

    @property
    def reason(self) -> str:
        return joined([self.heading, self.sentence], ": ")

    @property
    def advice(self) -> str:
        """Two sentences and 30 words at most, with no percentages or points."""
        return joined([self.reason, self.order])

    @property
    def whole(self) -> str:
        return joined([self.note, self.advice])


def told(taught: Teaching, *, past: bool = False) -> Told:
    """`past` is for a move that was made some time ago, and gives no order."""
    if taught.kind is Kind.ONLY_MOVE:
        if past or taught.move.position.steps(taught.move.colour).count(taught.asked.origin) > 1:
            return Told("", say(_ONLY_MOVE[past], die=taught.move.die), "", "")
        only = say(
            "Only token {token} can use this {die}.", token=taught.number, die=taught.move.die
        )
        return Told("", only, "", "")
    names = _names(taught)
    if taught.kind is Kind.EITHER:
        pick = _RISKY_PICKS.get(taught.aside, _PICK) if taught.aside else _PICK
        order = "" if past else say(pick, **names)
        return Told(say("Either is fine"), say(_EITHER[past], **names), order, "")
    heading: str = say("No simple reason")
    sentence = say("Only the coach's long look ahead shows it.")
    if reason := taught.reason:
        heading, sentence = topic_name(reason.topic), say(SENTENCES[reason.sight][past], **names)
    note = joined([_note(taught, past), "" if past else _risk(taught, names)])
    return Told(heading, sentence, _order(taught, names, past), note)


def _names(taught: Teaching) -> dict[str, object]:
    move, reason = taught.move, taught.reason
    names: dict[str, object] = {
        "token": taught.number_of(move.origin),
        "other": taught.number_of((taught.other or move).origin),
        "die": move.die,
    }
    if reason:
        names["rival"] = reason.rival.label if reason.rival else ""
        names["subject"] = "" if reason.token is None else taught.number_of(reason.token)
        names["squares"] = squares_counted(reason.number)
        names["number"] = reason.number
        names["steps"] = steps_counted(reason.number)
        names["tokens"] = tokens_counted(reason.number)
    return names


def _order(taught: Teaching, names: dict[str, object], past: bool) -> str:
    if taught.kind is Kind.EXCEPTION and taught.line:
        return say(_EXCEPTION[past], line=line_name(taught.line), **names)
    if taught.aside and not past:
        return say(_ASIDES[taught.aside], **names)
    order = _MOVE if taught.is_recommended else _FINE_TOO if taught.is_close else _INSTEAD
    return say(order[past], **names)


def _risk(taught: Teaching, names: dict[str, object]) -> str:
    """An exception's order has no room for this, and says it only of the line about danger."""
    is_unsaid = taught.kind is Kind.EXCEPTION and taught.line is not LINES["no-new-danger"]
    if is_unsaid and taught.aside in _RISKY_EXCEPTIONS:
        return say(_RISKY_EXCEPTIONS[taught.aside], **names)
    return ""


def _note(taught: Teaching, past: bool) -> str:
    if taught.fault is Fault.LATER_LINE and taught.followed_method:
        return say("Your move followed the method. This line is new.")  # one row on a small phone
    notes = []
    if taught.fault and taught.followed_method:
        notes.append(say("Your move followed the method."))
    elif past and taught.fault is Fault.BROKE_LINE:
        notes.append(say("That move broke a line of your checklist."))
    if past and taught.fault is Fault.MISSED_EXCEPTION:
        notes.append(say("It missed an exception.") if notes else say("You missed an exception."))
    if taught.is_later_line:
        notes.append(say("Here is a new line to learn."))
    return joined(notes)


def nudge(taught: Teaching) -> Told | None:
    """What to look for, without the move. None where there is nothing to be found."""
    reason = taught.reason
    if reason is None:
        return None
    note = say("Here is a new line to learn.") if taught.is_later_line else ""
    if taught.kind is Kind.EXCEPTION and taught.line:
        note = say("This is an exception to “{line}”.", line=line_name(taught.line))
    return Told(topic_name(reason.topic), topic_how(reason.topic), "", note)


def own_fault(taught: Teaching) -> Told | None:
    """What is wrong with a wrong try. None if the reason would tell of the right move too."""
    reason = taught.reason
    if reason is None or taught.is_recommended or "{token}" in SENTENCES[reason.sight][0]:
        return None
    whole = told(taught)
    return Told(whole.heading, whole.sentence, "", _note(taught, False))


def praise(taught: Teaching) -> str:
    """For the recommended move. Empty where it has no reason."""
    if taught.reason is None:
        return ""
    name = topic_name(taught.reason.topic)
    if taught.kind is Kind.EXCEPTION:
        return say("Well spotted! You found an exception: “{name}”.", name=name)
    return say("Well played! You followed “{name}”.", name=name)


def rule_of_thumb(position: Position, die: int, lineup: Lineup) -> tuple[Move, str] | None:
    """The method's move, for use while the engine is not ready to say if this is an exception."""
    found = walk(position, die)
    if found.move is None:
        return None
    token, line = number_on(lineup, position.mover, found.move.origin), found.decider
    if line is None:
        return found.move, say(_ONLY_MOVE[0], die=die)
    names = {"token": token, "line": line_name(line.line)}
    return found.move, say("By the method, move token {token}: “{line}”.", **names)


def example_caption() -> str:
    return say("One way it could go, with made-up dice.")


def example_opening(taught: Teaching, example: Example) -> str:
    move = taught.other if taught.other and example.follows_worse_move else taught.move
    return say("Suppose token {token} moves…", token=taught.number_of(move.origin))
