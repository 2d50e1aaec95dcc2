"""The screen of a finished game."""

from coach_app.ui.board.icons import token_picture
from coach_app.ui.screens import ladder
from coach_app.ui.screens.play.frame import frame
from coach_app.ui.screens.play.state import PlayState
from coach_app.ui.screens.screen import Button, Place, Screen, link

_PLACES = ("1st", "2nd", "3rd", "4th")


def screen(state: PlayState) -> Screen:
    shown, _ = frame(state)
    saved, places = state.saved, state.saved.game.places
    winner = places[0]
    # "Won" suits any name, where "wins" would not suit "You" or "The twins".
    shown.prompt = f"{saved.seats[winner].name} won as {winner.label}."
    if saved.coached == [winner]:
        shown.prompt = "You win!"
    shown.tone = "good" if winner in saved.coached else "plain"
    shown.aside = "The review shows what was luck and what was skill."
    if winner in saved.coached and saved.was_helped(winner):
        shown.aside = f"That was a win with help. {shown.aside}"
    shown.choices = [
        Button("Review this game", link("review", game=saved.id), key="r", look="primary"),
        Button("Rematch", "rematch", key="n"),
    ]
    if state.can_take_back:
        shown.tools = [Button("Take back", "back", key="u")]
    shown.podium = [
        Place(rank, saved.seats[colour].name, colour.label, token_picture(colour))
        for rank, colour in zip(_PLACES, places, strict=False)
    ]
    ladder.after_game(state.user, saved, shown)
    return shown
