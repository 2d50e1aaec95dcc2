"""What every screen of a game has: its title, its board and its log."""

from itertools import groupby

from coach_app.services import playing
from coach_app.ui.board.scene import Scene
from coach_app.ui.screens.play.state import PlayState
from coach_app.ui.screens.screen import Button, Screen, link
from lessons.options import rules_name
from ludo_core.wording.narration import what_happened

_LOG_TURNS = 4
_LOG_THROWS = 40


def frame(state: PlayState) -> tuple[Screen, Scene]:
    saved, game = state.saved, state.saved.game
    names = {colour: seat.name for colour, seat in saved.seats.items()}
    scene = Scene(game.lineups[-1], game.position.turn, names)
    if game.throws:
        scene.dice[game.throws[-1].colour] = game.throws[-1].die
    subtitle = rules_name(game.rules) + (", real dice" if saved.seed is None else "")
    links = [Button("New game", link("play", new=1, game=saved.id), look="quiet")]
    return Screen(saved.title, subtitle, "game", links, scene, log=log(state)), scene


def log(state: PlayState) -> list[str]:
    """A line for each of the last few turns, the newest first."""
    game = state.saved.game
    recent = range(len(game.throws))[-_LOG_THROWS:]
    lines = _opening(state) if len(game.throws) <= _LOG_THROWS else []
    for colour, group in groupby(recent, key=lambda index: game.throws[index].colour):
        turn = [(game.positions[index], game.throws[index]) for index in group]
        dice = ", ".join(str(throw.die) for _, throw in turn)
        deeds = [what_happened(before, throw.die, throw.move) for before, throw in turn]
        lines.append(f"{state.name(colour)} threw {dice}: {', then '.join(deeds)}.")
    return lines[::-1][:_LOG_TURNS]


def _opening(state: PlayState) -> list[str]:
    rounds = playing.opening_throws(state.saved)
    if not rounds:
        return []
    faces = ", ".join(f"{state.name(colour)} {face}" for colour, face in rounds[-1].items())
    starter = state.name(state.saved.game.start.mover)
    verb = "start" if starter.casefold() == "you" else "starts"
    return [f"Opening throw{', after a tie' * (len(rounds) > 1)}: {faces}. {starter} {verb}."]
