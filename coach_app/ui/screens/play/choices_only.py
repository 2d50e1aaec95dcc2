"""Choices only: the throws between two choices run by, one screen for each."""

from coach_app.services.play import playing
from coach_app.ui.board.scene import Scene
from coach_app.ui.screens.blocks import Button
from coach_app.ui.screens.play.state import PlayState
from coach_app.ui.screens.screen import Screen
from ludo_core.game.game import Game
from ludo_core.words import say

# Translators: a way to play, in which the game stops only when there is something to decide.
NAME = say("Choices only")
_HASTE = 3.5  # times the usual speed
_BETWEEN_THROWS = 0.04  # seconds, at normal speed
_AFTER_A_CAPTURE = 0.9  # at any speed


def switch(is_on: bool) -> Button:
    return Button(NAME, f"set:choices_only:{not is_on}", key="c", look="switch", pressed=is_on)


def run_on(state: PlayState, shown: Screen, scene: Scene) -> None:
    saved = state.saved
    shown.auto = "step" if state.is_computers_turn else "throw"
    if saved.die:  # it was thrown before the switch, and has one move
        shown.auto = f"move:{playing.forced_token(saved)}"
    hurry(shown, scene, saved.game, state.settings.pace)


def hurry(shown: Screen, scene: Scene, game: Game, pace: float) -> None:
    """The words and buttons keep still meanwhile. A capture is shown at the usual speed."""
    shown.prompt = say("Playing on to your next choice…")
    shown.choices = [Button(say("Watch the board…"), "")]
    last = game.throws[-1].move if game.throws else None
    if last and last.captures:
        shown.pause = _AFTER_A_CAPTURE
    else:
        shown.pause, scene.haste = _BETWEEN_THROWS * pace, _HASTE
