"""/puzzles"""

from coach_app.pages.stage import Stage
from coach_app.screens.puzzles import Puzzles


def show(stage: Stage) -> None:
    stage.show(stage.controller(Puzzles))
