"""The two screens of New game: who plays by what rules, and how a real board stands."""

from coach_app.model.seats import MAX_NAME
from coach_app.services.context import UserContext
from coach_app.ui.board.icons import rule_picture, token_picture
from coach_app.ui.screens.analyse.editor import Editor
from coach_app.ui.screens.analyse.setup_rows import turn_rows
from coach_app.ui.screens.play.table_plan import GUEST, TablePlan, seat_choices
from coach_app.ui.screens.screen import Block, Button, Group, Heading, Note, Screen, SeatMenu, Seats
from lessons.options import OPTION_WORDS, PRESET_WORDS, rules_name
from ludo_core.game.board import Colour
from ludo_core.game.errors import LudoError
from ludo_core.game.rules import OPTIONS, PRESETS, OptionValue, Rules

WAYS = {
    "computer": ("The computer", "computer", "Easy mostly guesses. Master plays like the coach."),
    "people": ("People at this screen", "people", "Take turns. A guest's games are not counted."),
    "board": ("A real board", "real-board", "Enter each throw. The coach helps only your side."),
}
_RULE_NAMES: dict[tuple[str, OptionValue], str] = {
    ("tokens", 3): "Three tokens",
    ("tokens", 2): "Two tokens",
    ("tokens", 1): "One token",
    ("release", "one_or_six"): "Out on a 1 too",
    ("release", "one_if_none_out"): "A 1 gets you going",
    ("pairs", "captured"): "No blocks",
    ("pairs", "wall"): "Walls",
    ("pairs", "pair_breaks"): "Pair against pair",
    ("safe_starts", "own"): "Only your own start",
    ("safe_starts", "none"): "No safe starts",
    ("overshoot", "bounce"): "Bouncing back",
    ("third_six", "undo_sixes"): "Sixes undone",
    ("capture_first", True): "Capture first",
    ("bonus_resets_sixes", True): "Sixes counted afresh",
    ("unused_six_rethrows", True): "A wasted 6 throws again",
    ("pairs", "rival_wall"): "Blocks stop rivals",
    ("stars", "plain"): "No stars",
    ("bonus_throws", "six_only"): "Only a 6 throws again",
    ("start_out", 1): "One token starts out",
    ("start_out", 2): "Two tokens start out",
    ("start_out", 3): "Three tokens start out",
    ("start_out", 4): "Four tokens start out",
    ("goal", "first_home"): "First token home",
    ("partners", True): "Partners",
}


def _button(label: str, action: str, pressed: bool, detail: str = "", picture: str = "") -> Button:
    """No press is dropped, though a name that was just typed is still on its way."""
    return Button(label, action, detail, pressed=pressed, repeats=True, picture=picture)


def choices(user: UserContext, plan: TablePlan, *, lists_all_rules: bool) -> Screen:
    ways = [
        _button(label, f"way:{way}", way == plan.way, picture=f"/web/{picture}.svg")
        for way, (label, picture, _) in WAYS.items()
    ]
    label, action = ("Set the board", "view:board") if plan.real_dice else ("Start", "begin")
    start = Button(label, action, rules_name(plan.rules), look="primary", repeats=True)
    blocks: list[Block] = [
        Group(ways),
        _seats(user, plan),
        Note(WAYS[plan.way][2], tone="soft"),
        *_rules(plan.rules, lists_all=lists_all_rules),
        Group([start]),
    ]
    links = [Button("Cancel", "cancel", look="quiet", repeats=True)]
    return Screen("New game", kind="form", links=links, blocks=blocks)


def _seats(user: UserContext, plan: TablePlan) -> Seats:
    menus = [
        SeatMenu(colour, colour.label, token_picture(colour), choice, name)
        for colour, choice in plan.chosen.items()
        for name in [plan.names.get(colour, "") if choice == GUEST else None]
    ]
    return Seats(menus, list(seat_choices(user, real_dice=plan.real_dice).items()), MAX_NAME)


def _rules(rules: Rules, *, lists_all: bool) -> list[Block]:
    """Whatever differs from Classic is always shown, be it a preset's doing or not."""
    presets = [_button(n.capitalize(), f"preset:{n}", rules == one) for n, one in PRESETS.items()]
    house_rules = [
        _button(
            _RULE_NAMES[option, value],
            f"rule:{option}:{default if is_on else value}",
            is_on,
            detail=OPTION_WORDS[option].values[value],
            picture=rule_picture(option, value),
        )
        for option, (default, *others) in OPTIONS.items()
        for value in others
        if (is_on := getattr(rules, option) == value) or lists_all
    ]
    more = _button("House rules", "view:" if lists_all else "view:rules", lists_all)
    shown = Group(house_rules, stacked=True) if house_rules else None
    return [
        Heading("Rules"),
        Group([*presets, more]),
        shown or Note(PRESET_WORDS[rules.preset], tone="soft"),
    ]


def board(editor: Editor, names: dict[Colour, str]) -> Screen:
    shown = Screen("Set the board", rules_name(editor.rules), "game")
    shown.links = [Button("Back", "view:", look="quiet")]
    shown.scene = editor.scene()
    shown.scene.names = names
    shown.prompt = "Make it look like your real board."
    shown.aside = "Tap a token, then its square. For a fresh game, just choose who throws."
    action = "begin"
    try:
        editor.position()
    except LudoError as error:
        shown.prompt, shown.tone, action = "The board cannot be like this.", "bad", ""
        shown.aside = str(error)
    if editor.held:
        shown.prompt, shown.tone = f"Now tap where {editor.held[0].label}'s token stands.", "plain"
    turn, *rest = turn_rows(editor, "Throws next")
    shown.blocks = [turn, Group([Button("Start", action, look="primary")]), *rest]
    return shown
