"""The two screens of New game: who plays by what rules, and how a real board stands."""

from coach_app.model.seats import MAX_NAME
from coach_app.services.context import UserContext
from coach_app.ui.board.icons import token_picture
from coach_app.ui.screens import faces
from coach_app.ui.screens.analyse.editor import Editor
from coach_app.ui.screens.analyse.setup_rows import turn_rows
from coach_app.ui.screens.blocks import (
    Block,
    Button,
    Group,
    Heading,
    Note,
    SeatMenu,
    Seats,
    options,
)
from coach_app.ui.screens.play import choices_only, rules_form
from coach_app.ui.screens.play.game_plan import GUEST, NOBODY, GamePlan, seat_choices
from coach_app.ui.screens.screen import Screen
from lessons.options import rules_name
from ludo_core.game.board import Colour
from ludo_core.game.errors import LudoError
from ludo_core.words import say, say_term

WAYS = {
    "computer": (
        say("The computer"),
        "/web/images/computer.svg",
        say("Pip mostly guesses. Raja plays like the coach."),
    ),
    "people": (
        say("People at this screen"),
        "/web/images/people.svg",
        say("Take turns. A guest's games are not counted."),
    ),
    "board": (
        say("A real board"),
        "/web/images/real-board.svg",
        say("Enter each throw. The coach helps only your side."),
    ),
}
_TEAMS = say("Red plays with Yellow, and Green with Blue.")


def choices(user: UserContext, plan: GamePlan, *, lists_all_rules: bool) -> Screen:
    # These repeat, so that no press is dropped while a name that was just typed is on its way.
    ways = [
        Button(label, f"way:{way}", pressed=way == plan.way, repeats=True, picture=picture)
        for way, (label, picture, _) in WAYS.items()
    ]
    label, action = say_term("button", "Start"), "begin"
    if plan.real_dice:
        label, action = say("Set the board"), "view:board"
    start = Button(label, action, rules_name(plan.rules), look="primary", repeats=True)
    blocks: list[Block] = [
        Group(ways),
        _seats(user, plan),
        Note(_TEAMS if plan.rules.partners else WAYS[plan.way][2], tone="soft"),
        *[_pace(user)] * (plan.way == "computer"),
        Heading(say_term("heading", "Rules")),
        *rules_form.blocks(plan.rules, lists_all=lists_all_rules, more=[rules_form.WHICH_LUDO]),
        Group([start]),
    ]
    links = [Button(say_term("button", "Cancel"), "cancel", look="quiet", repeats=True)]
    return Screen(say("New game"), kind="form", links=links, blocks=blocks)


def _pace(user: UserContext) -> Group:
    ways = {False: say("Every throw"), True: choices_only.NAME}
    own = user.learner.settings.choices_only
    return Group(options("choices-only", ways, own, repeats=True))


def _seats(user: UserContext, plan: GamePlan) -> Seats:
    shown = {colour: faces.of_seat(user, seat) for colour, seat in plan.setup.seats.items()}
    menus = [
        SeatMenu(colour, colour.label, token_picture(colour), choice, name, shown.get(colour, ""))
        for colour, choice in plan.seated.items()
        for name in [plan.names.get(colour, "") if choice == GUEST else None]
    ]
    players = seat_choices(user, real_dice=plan.real_dice)
    if plan.rules.partners:
        del players[NOBODY]
    return Seats(menus, list(players.items()), MAX_NAME)


def board(editor: Editor, names: dict[Colour, str]) -> Screen:
    shown = Screen(say("Set the board"), rules_name(editor.rules), "game")
    shown.links = [Button(say_term("button", "Back"), "view:", look="quiet")]
    shown.scene = editor.scene()
    shown.scene.names = names
    shown.prompt = say("Make it look like your real board.")
    shown.aside = say("Tap a token, then its square. For a fresh game, just choose who throws.")
    action = "begin"
    try:
        editor.position()
    except LudoError as error:
        shown.prompt, shown.tone, action = say("The board cannot be like this."), "bad", ""
        shown.aside = error.message
    if editor.held:
        shown.prompt = say("Now tap where {colour}'s token stands.", colour=editor.held[0].label)
        shown.tone = "plain"
    turn, *rest = turn_rows(editor, say_term("row of colours", "Throws next"))
    start = Button(say_term("button", "Start"), action, look="primary")
    shown.blocks = [turn, Group([start]), *rest]
    return shown
