"""The buttons that go with a board being set up, and what they and a tap on it do."""

from coach_app.ui.screens.addresses import tapped_point, whole_number
from coach_app.ui.screens.analyse.editor import Editor
from coach_app.ui.screens.blocks import Button, Group, options
from ludo_core.game.board import COLOURS, Colour
from ludo_core.words import say, say_term


def edit(editor: Editor, verb: str, detail: str) -> None:
    by_colour = {"turn": editor.set_turn, "captured": editor.toggle_captured}
    if verb == "square" and (point := tapped_point(detail)):
        editor.tap(point)
    elif verb in by_colour and detail in COLOURS:
        by_colour[verb](Colour(detail))
    elif verb == "sixes":
        editor.set_sixes(whole_number(detail, 0, 2) or 0)
    elif verb == "clear":
        editor.clear()


def setup_rows(editor: Editor) -> list[Group]:
    seats = [Button(c.label, f"seat:{c}", pressed=c in editor.setup.tokens) for c in COLOURS]
    return [
        Group(seats, say_term("row of colours", "Playing")),
        *turn_rows(editor, say_term("row of colours", "To move")),
    ]


def turn_rows(editor: Editor, turn_label: str) -> list[Group]:
    setup = editor.setup
    seated = list(setup.tokens)
    turns = options("turn", {c: c.label for c in seated}, setup.turn)
    sixes = options("sixes", {n: str(n) for n in range(3)}, setup.sixes)
    rows = [Group(turns, turn_label), Group(sixes, say("Sixes so far"))]
    if editor.rules.capture_first:
        buttons = [Button(c.label, f"captured:{c}", pressed=c in setup.captured) for c in seated]
        rows.append(Group(buttons, say_term("row of colours", "Has captured")))
    return [*rows, Group([Button(say("Put every token back"), "clear")])]
