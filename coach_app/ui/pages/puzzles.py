"""/puzzles"""

from coach_app.ui.pages.host import PageHost
from coach_app.ui.screens.puzzles import Puzzles


def show(host: PageHost) -> None:
    host.show(host.controller(Puzzles))
