"""The method's card for one piece of advice: which line decides, and that none above it does."""

from coach_app.ui.screens import parts
from coach_app.ui.screens.addresses import link
from coach_app.ui.screens.blocks import Button, CardLine, Group, Method, main_button
from coach_app.ui.screens.screen import Screen
from ludo_core.coach.teaching import Kind, Mark, Teaching
from ludo_core.method.lines import TIE_BREAK, Line
from ludo_core.wording.checklist import line_how, line_name
from ludo_core.words import say, say_term

CARD = "card"  # "card:open", and "card:shut"
CARD_BUTTON = Button(say_term("button: the method's card", "Card"), f"{CARD}:open", key="m")

_REMARKS = {
    Mark.DID_NOT_APPLY: say_term("beside a line of the card", "does not apply"),
    Mark.NARROWED: say_term("beside a line of the card", "does not settle it"),
    Mark.DECIDES: say_term("beside a line of the card", "decides"),
    Mark.EXCEPTION: say_term("beside a line of the card", "not this time"),
    Mark.NOT_REACHED: "",
}
_LOOKS = {Mark.DECIDES: "lit", Mark.EXCEPTION: "exception", Mark.NOT_REACHED: "later"}
_PROMPTS = {
    Kind.LINE: say("Go down the list. The lit line decides."),
    Kind.EXCEPTION: say("The lit line would decide, but this is an exception."),
    Kind.EITHER: say("No line decides, and either move is fine."),
    Kind.FACT: say("No line decides this one."),
}


def show_card(shown: Screen, taught: Teaching) -> None:
    """Take the screen over. The board stays as it was, wherever there is room for it."""
    shown.kind, shown.prompt, shown.aside, shown.tone = "method", _PROMPTS[taught.kind], "", "plain"
    shown.tabs, shown.tools, shown.keys, shown.log, shown.graded = [], [], [], [], []
    shown.coach = shown.chances = None
    shown.choices = [main_button(say("Go back"), f"{CARD}:shut")]
    whole = link("learn", card="checklist", rules=taught.move.position.rules)
    more = [Button(say("The whole card"), whole)]
    if taught.line:
        more.append(parts.lesson_button(taught.line, say("This line's lesson")))
        drill = "exceptions" if taught.kind is Kind.EXCEPTION else taught.line.id
        more.append(Button(say("Try the drill"), link("drills", set=drill)))
    shown.blocks = [Method([_line(taught, line, mark) for line, mark in taught.card]), Group(more)]
    if shown.scene:
        shown.scene.offered, shown.scene.safety, shown.scene.picks_squares = [], {}, False


def _line(taught: Teaching, line: Line, mark: Mark) -> CardLine:
    remark, how = _REMARKS[mark], line_how(line) if line is taught.line else ""
    if mark is Mark.DECIDES and taught.is_later_line:
        remark = say_term("beside a line of the card", "new: it decides")
    return CardLine(line_name(line), how, remark, _LOOKS.get(mark, "passed"), line is TIE_BREAK)
