"""Two screens that pause the game: the settings, and the computer's last move explained."""

from collections.abc import Mapping
from typing import Any

from coach_app.services.play import playing
from coach_app.services.tables import fair_play
from coach_app.ui.screens import faces
from coach_app.ui.screens.addresses import link
from coach_app.ui.screens.advice.adviser import Adviser
from coach_app.ui.screens.blocks import Button, Group, Note, main_button, options
from coach_app.ui.screens.play import choices_only
from coach_app.ui.screens.play.frame import frame
from coach_app.ui.screens.play.state import PlayState
from coach_app.ui.screens.screen import Screen
from ludo_core.coach.analysis import RankedMove
from ludo_core.wording.narration import throw_told
from ludo_core.words import say, say_term

RESUME = main_button(say("Back to the game"), "resume")
_SHOWN = {True: say_term("marks or figures", "Show"), False: say_term("marks or figures", "Hide")}
SETTINGS: dict[str, tuple[str, Mapping[Any, str]]] = {
    "coach": (
        say_term("setting", "Coach"),
        {
            "off": say_term("the coach", "Off"),
            "request": say("On request"),
            "watching": say_term("the coach", "Watching"),
            "practice": say_term("the coach", "Practice"),
        },
    ),
    "voice": (
        say_term("setting", "Screen"),
        {"plain": say_term("screen", "Plain"), "detailed": say_term("screen", "Detailed")},
    ),
    "danger": (say("Danger marks"), _SHOWN),
    "chances": (say("Win chance"), _SHOWN),
    "speed": (
        say_term("setting", "Speed"),
        {
            "slow": say_term("speed", "Slow"),
            "normal": say_term("speed", "Normal"),
            "fast": say_term("speed", "Fast"),
            "instant": say_term("speed", "Instant"),
        },
    ),
    "choices_only": (
        choices_only.NAME,
        {True: say_term("a switch", "On"), False: say_term("a switch", "Off")},
    ),
    "auto_move": (
        say("Forced moves"),
        {True: say_term("forced moves", "Automatic"), False: say("I tap them")},
    ),
    "auto_throw": (
        say_term("setting", "Throws"),
        {True: say_term("throws", "Automatic"), False: say("I throw")},
    ),
}
_COACH_WORDS = {
    "off": say("The coach says nothing."),
    "request": say("The coach gives a hint when you ask."),
    "watching": say("The coach stops you before a mistake."),
    "practice": say("The coach warns you, but leaves you to find the better move."),
}


def overlay(state: PlayState, prompt: str) -> Screen:
    """A list beside the board as it stands, and the way back to the game."""
    shown, scene = frame(state)
    if state.saved.die:
        scene.dice = {state.saved.game.position.mover: state.saved.die}
    shown.kind, shown.prompt, shown.log, shown.choices = "page", prompt, [], [RESUME]
    return shown


def settings(state: PlayState) -> Screen:
    shown = overlay(state, say("Settings"))
    shown.aside = _COACH_WORDS[state.settings.coach]
    if not state.policy.may_be_coached():
        shown.aside = state.policy.why_uncoached
    is_choices_only = playing.is_choices_only(state.user, state.saved)
    applies = {
        "coach": state.policy.may_be_coached(),
        "danger": state.is_coached,
        "chances": state.is_coached and state.is_detailed,
        "choices_only": playing.can_run_by(state.saved),
        "auto_move": not is_choices_only,
        "auto_throw": not is_choices_only,
    }
    for name, (label, values) in SETTINGS.items():
        if applies.get(name, True):
            buttons = options(f"set:{name}", values, getattr(state.settings, name))
            shown.blocks.append(Group(buttons, label))
    rules = Button(say("Read this game's rules"), link("rules", rules=state.saved.game.rules))
    keys = say("Space throws, 1 to 4 move a token, H gives a hint, and U takes back.")
    shown.blocks += [faces.picker(state.user), Group([rules])]
    shown.blocks += [Note(keys, say_term("on a keyboard", "Keys:"), "soft")]
    return shown


def computers_move(state: PlayState) -> Screen | None:
    game, index = state.saved.game, playing.last_choice(state.saved, by_person=False)
    if index is None or not (state.policy.may_be_coached() and state.user.coach_is_ready):
        return None
    position, throw = game.positions[index], game.throws[index]
    if fair_play.is_withheld_in(state.user, state.saved, position):
        return None
    ranked = RankedMove.rank(position, throw.die, game.lineups[index])
    shown, scene = frame(state)
    scene.lineup, scene.turn, scene.dice = game.lineups[index], throw.colour, {}
    played = next(found for found in ranked if found.move == throw.move)
    shown.prompt = throw_told(position, game.lineups[index], throw)
    shown.aside = say("The coach's advice to {colour} would have been:", colour=throw.colour.label)
    shown.choices, shown.log = [RESUME], []
    Adviser(state.user, shown, state.wants_details).advise(played, ranked)
    return shown
