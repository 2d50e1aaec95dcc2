"""Which controller shows `/play?game=ID`."""

from coach_app.services import tables
from coach_app.services.context import UserContext
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.play.controller import PlayController
from coach_app.ui.screens.screen import Query
from coach_app.ui.screens.together.game import TableGame
from coach_app.ui.screens.together.lobby import Lobby


def game_controller(user: UserContext, query: Query) -> Controller:
    if not tables.is_table_id(query.get("game", "")):
        return PlayController(user, query)
    table = tables.find(user, query["game"])
    return TableGame(user, query) if table and table.stage != "open" else Lobby(user, query)
