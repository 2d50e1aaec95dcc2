"""Which controller shows each address of the drills."""

from coach_app.services.context import UserContext
from coach_app.services.drills import drilling
from coach_app.ui.screens.addresses import Query
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.drills.beginning import DrillStart
from coach_app.ui.screens.drills.controller import DrillController
from coach_app.ui.screens.drills.sets import DrillSets
from coach_app.ui.screens.drills.setting import SettingADrill


def drills_page(user: UserContext, query: Query) -> Controller:
    if "position" in query:
        return SettingADrill(user, query)
    if "set" in query or "group" in query:
        return DrillStart(user, query)
    is_there = drilling.saved(user).get(query.get("drill", ""))
    return (DrillController if is_there else DrillSets)(user, query)
