"""What every screen of a game has: its title, its board and its log."""

from coach_app.model.seats import computer_named
from coach_app.services.play import playing
from coach_app.ui.board.scene import Scene
from coach_app.ui.screens import parts
from coach_app.ui.screens.addresses import link
from coach_app.ui.screens.blocks import Button
from coach_app.ui.screens.play.state import PlayState
from coach_app.ui.screens.screen import Screen
from ludo_core.wording.names import character_name
from ludo_core.wording.narration import throw_told
from ludo_core.words import joined, say, template

_LOG_LINES = 4


def frame(state: PlayState) -> tuple[Screen, Scene]:
    saved, game = state.saved, state.saved.game
    scene = scene_after(state, len(game.throws))
    subtitle = parts.game_name(game.rules, saved.is_short)
    if saved.seed is None:
        subtitle = say("{rules}, real dice", rules=subtitle)
    if len(saved.coached) == 1 and (partner := game.rules.partner(saved.coached[0])):
        partnered = say("Your partner is {name}", name=saved.called(partner))
        subtitle = joined([partnered, subtitle], " · ")
    links = [Button(say("New game"), link("play", new=1, game=saved.id), look="quiet")]
    shown = Screen(saved.title, subtitle, "play", links, scene, log=log(state))
    shown.celebrates = any(winner in saved.coached for winner in saved.winners)
    return shown, scene


def scene_after(state: PlayState, throws: int) -> Scene:
    """The board after so many throws, with the last one's die."""
    saved, game = state.saved, state.saved.game
    named = character_name if game.rules.partners else computer_named  # a ribbon takes the room
    levels = {colour: named(seat.level) for colour, seat in saved.seats.items() if seat.level}
    scene = Scene.after(game, throws, saved.names | levels)
    scene.faces = state.faces
    scene.cheered = [colour for own in saved.coached for colour in game.rules.team(own)]
    scene.show_last_die(game.throws[:throws])
    return scene


def log(state: PlayState) -> list[str]:
    """A line for each of the last few throws, the newest first."""
    game, lines = state.saved.game, []
    for n, throw in enumerate(game.throws[-_LOG_LINES:], max(len(game.throws) - _LOG_LINES, 0)):
        name, is_you = state.saved.player_named(throw.colour), state.is_you(throw.colour)
        lines.append(throw_told(game.positions[n], game.lineups[n], throw, name, is_you))
    opening = _opening(state) if len(lines) < _LOG_LINES else []
    return [*reversed(lines), *opening]


def _opening(state: PlayState) -> list[str]:
    rounds = playing.opening_throws(state.saved)
    if not rounds:
        return []
    each = (
        say("You threw {die}", die=die)
        if state.is_you(colour)
        else say("{name} threw {die}", name=state.saved.player_named(colour), die=die)
        for colour, die in rounds[-1].items()
    )
    # Translators: `throws` lists what each threw, as in "Asha threw 5, Yellow threw 2".
    opening = template("Opening throw: {throws}.")
    if len(rounds) > 1:
        opening = template("Opening throw, after a tie: {throws}.")
    starter = state.saved.game.start.mover
    name = state.saved.player_named(starter)
    is_you = state.is_you(starter) or name.casefold() == "you"  # which some people type as a name
    starts = say("You start.") if is_you else say("{name} starts.", name=name)
    return [joined([say(opening, throws=joined(each, ", ")), starts])]
