"""/play, and its form for a new game."""

from coach_app.ui.pages.host import PageHost
from coach_app.ui.screens.play.new_game import NewGame
from coach_app.ui.screens.together.opening import game_controller


def show(host: PageHost) -> None:
    host.show(host.controller(NewGame) if "new" in host.query else host.controller(game_controller))
