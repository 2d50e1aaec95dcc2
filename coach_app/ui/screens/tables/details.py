"""What a table shows besides the turn: marks on the yards, who is there, its dice, resigning."""

from collections.abc import Callable

from coach_app.services.tables import presence
from coach_app.ui.board.geometry import centre_of
from coach_app.ui.board.icons import token_picture
from coach_app.ui.screens.blocks import Button, Chair, Chairs, Group, Heading, Note, Tone
from coach_app.ui.screens.play.overlays import overlay
from coach_app.ui.screens.play.state import PlayState
from coach_app.ui.screens.review import dice_check
from coach_app.ui.screens.screen import Screen, YardMark
from coach_app.ui.screens.tables import invitation
from ludo_core.game.board import YARD, Colour
from ludo_core.words import joined, say, say_count, say_term

# What a seat is: on its yard, in the list of players, and its tone.
_Tag = tuple[str, str, Tone]
_COMPUTER: _Tag = say_term("yard", "Computer"), say_term("seat", "computer"), "plain"
_RESIGNED: _Tag = say_term("yard", "Resigned"), say_term("seat", "resigned"), "bad"
_STOOD_IN: _Tag = say_term("yard", "Computer plays"), say_term("seat", "computer plays"), "bad"
_AWAY: _Tag = say_term("yard", "Away"), say_term("seat", "away"), "bad"
_YOU: _Tag = say_term("yard", "You"), say_term("seat", "you"), "plain"
_COACHED: _Tag = say_term("yard", "Coached"), say_term("seat", "coached"), "coach"


def subtitle(state: PlayState, usual: str) -> str:
    saved, parts = state.saved, [usual]
    if saved.table and not any(map(saved.table.helps, saved.people)) and saved.is_live:
        parts.append(say("no coach"))
    if watching := len(presence.watchers(state.user.live, saved.id, saved.seats)):
        # Translators: how many people are watching a game.
        parts.append(say_count("{count} watching", "{count} watching", watching))
    return joined(parts, " · ")


def _tags(state: PlayState) -> dict[Colour, list[_Tag]]:
    saved, table = state.saved, state.saved.table
    tags: dict[Colour, list[_Tag]] = {colour: [] for colour in saved.seats}
    if table is None or saved.is_over:
        return tags
    absent = presence.absences(state.user.live, saved)
    for colour, own in tags.items():
        if colour not in saved.people:
            own.append(_COMPUTER)
        elif colour in saved.resigned:
            own.append(_RESIGNED)
        elif colour in table.stand_ins:
            own.append(_STOOD_IN)
        elif absent.get(colour) == "away":
            own.append(_AWAY)
        else:
            own += [_YOU] * state.is_you(colour) + [_COACHED] * table.helps(colour)
    return tags


def yards(state: PlayState) -> list[YardMark]:
    saved, live, table = state.saved, state.user.live, state.saved.table
    reactions, clocks = live.reactions(saved.id), {}
    is_timed = table and table.clock and not table.take_back and saved.is_live
    if table and is_timed and not state.is_computers_turn and presence.players_here(live, saved):
        clocks[saved.game.position.mover] = max(table.clock - presence.waited(live, saved), 0)
    return [
        YardMark(
            colour,
            centre_of(colour, YARD),
            [(words, tone) for words, _, tone in tags],
            clocks.get(colour),
            reactions.get(colour),
        )
        for colour, tags in _tags(state).items()
    ]


def _may_resign(state: PlayState) -> list[Colour]:
    saved = state.saved
    contending = [colour for colour in saved.coached if colour in saved.game.position.contenders]
    return [colour for colour in contending if colour not in saved.resigned and saved.is_live]


def _table(state: PlayState) -> Screen | None:
    saved, table = state.saved, state.saved.table
    if table is None or saved.is_over:
        return None
    shown, absent = overlay(state, say("This table")), presence.absences(state.user.live, saved)
    names = {colour: saved.name(colour) for colour in saved.people}
    shown.aside = joined([invitation.coach_told(table, names), invitation.clock_told(table)])
    shown.tools = [Button(say("Settings"), "settings"), Button(say("The dice"), "dice")]
    shown.tools += [Button(say_term("button", "Resign"), "resigning")] * bool(_may_resign(state))
    is_playing, chairs = bool(set(saved.coached).difference(saved.resigned)), []
    for colour, tags in _tags(state).items():
        is_missed = colour in absent and not presence.is_stood_in_for(saved, colour)
        can_cover = is_playing and is_missed and colour not in saved.coached
        buttons = [Button(say("Let the computer play"), f"stand-in:{colour}")] * can_cover
        about = joined([colour.label, *(words for _, words, _ in tags)], " · ")
        name, face = saved.name(colour), state.faces[colour]
        chairs.append(Chair(token_picture(colour), name, about, buttons, face=face))
    shown.blocks = [
        Chairs(chairs),
        Heading(say("Invite someone to watch")),
        *invitation.blocks(state.user, saved.id, is_player=bool(saved.coached)),
    ]
    return shown


def _dice(state: PlayState) -> Screen:
    shown = overlay(state, say("Are the dice fair?"))
    shown.blocks = dice_check.blocks(state.saved.game)
    return shown


def _resigning(state: PlayState) -> Screen | None:
    if not (colours := _may_resign(state)):
        return None
    saved, shown = state.saved, overlay(state, say("Resign this game?"))
    said = say("You will come last. If the others play on, the computer moves your tokens.")
    if saved.game.rules.partners:
        said = say(
            "The computer will move your tokens. A team loses once all its people have resigned."
        )
    elif len(saved.seats) == 2:
        said = say("The other player wins. You can still review the game.")
    buttons = [
        Button(say("Yes, resign for {name}", name=saved.name(c)), f"resign:{c}") for c in colours
    ]
    if len(saved.coached) == 1:
        buttons = [Button(say("Yes, resign"), f"resign:{colours[0]}")]
    shown.blocks = [Note(said), Group(buttons)]
    return shown


OVERLAYS: dict[str, Callable[[PlayState], Screen | None]] = {
    "table": _table,
    "dice": _dice,
    "resigning": _resigning,
}
