"""Which controller shows each address."""

from collections.abc import Callable

from coach_app.services.context import UserContext
from coach_app.services.groups import membership
from coach_app.services.learners import arriving
from coach_app.services.tables import seating
from coach_app.ui.screens.addresses import Query
from coach_app.ui.screens.analyse.controller import Analysis
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.drills.parts import DRILLS
from coach_app.ui.screens.drills.routes import drills_page
from coach_app.ui.screens.groups.belonging import Membership
from coach_app.ui.screens.groups.group_list import GroupList
from coach_app.ui.screens.groups.joining import Joining
from coach_app.ui.screens.groups.organising import Organising
from coach_app.ui.screens.hosting.everyone import Everyone
from coach_app.ui.screens.hosting.no_server import KeepACopy, NeedsServer
from coach_app.ui.screens.learners.arrival import Arrival
from coach_app.ui.screens.learners.transfers import Moving, PrivateLink
from coach_app.ui.screens.learners.which_ludo import WhichLudo
from coach_app.ui.screens.play.controller import PlayController
from coach_app.ui.screens.play.new_game import NewGame
from coach_app.ui.screens.review.controller import ReviewController
from coach_app.ui.screens.review.game_list import GameList
from coach_app.ui.screens.review.names import Names
from coach_app.ui.screens.review.what_if import WhatIf
from coach_app.ui.screens.study.badges import BadgePage
from coach_app.ui.screens.study.checklist_card import ChecklistCard
from coach_app.ui.screens.study.course_map import CourseMap
from coach_app.ui.screens.study.first_game import FirstGameController
from coach_app.ui.screens.study.lesson import LessonController
from coach_app.ui.screens.study.progress import Progress
from coach_app.ui.screens.study.puzzles import Puzzles
from coach_app.ui.screens.study.reference import Reference
from coach_app.ui.screens.tables.game import AtTable
from coach_app.ui.screens.tables.home import Together
from coach_app.ui.screens.tables.lobby import Lobby
from lessons.catalogue import course
from lessons.first_game import FIRST_GAME
from ludo_core.words import say_term

Route = Callable[[UserContext, Query], Controller]


def _learn(user: UserContext, query: Query) -> Controller:
    lesson = query.get("lesson")
    if lesson in course():
        return LessonController(user, query)
    if lesson == FIRST_GAME:
        return FirstGameController(user, query)
    if "card" in query:
        return ChecklistCard(user, query)
    is_arriving = lesson is None and arriving.is_new(user)
    return Arrival(user, query) if is_arriving else CourseMap(user, query)


def _play(user: UserContext, query: Query) -> Controller:
    if "new" in query:
        return NewGame(user, query)
    if not seating.is_table_id(query.get("game", "")):
        return PlayController(user, query)
    table = seating.find(user, query["game"])
    if table and table.stage != "open":
        return PlayController(user, query, AtTable)
    return Lobby(user, query)


def _review(user: UserContext, query: Query) -> Controller:
    if "game" not in query:
        return GameList(user, query)
    if "names" in query:
        return Names(user, query)
    return (WhatIf if "line" in query else ReviewController)(user, query)


def _groups(user: UserContext, query: Query) -> Controller:
    if "join" in query or "code" in query:
        return Joining(user, query)
    for kind, own in ((Organising, membership.organised), (Membership, membership.joined)):
        if any(group.id == query.get("group") for group in own(user)):
            return kind(user, query)
    return GroupList(user, query)


def _move(user: UserContext, query: Query) -> Controller:
    is_coming_back = "key" in query or query.get("view") == "back"
    return (Moving if is_coming_back else PrivateLink)(user, query)


def _by_query(name: str, given: Route, otherwise: Route) -> Route:
    return lambda user, query: (given if name in query else otherwise)(user, query)


ROUTES: dict[str, Route] = {
    "learn": _learn,
    "play": _play,
    "together": Together,
    "review": _review,
    "puzzles": Puzzles,
    "drills": drills_page,
    "analyse": Analysis,
    "progress": _by_query("badges", BadgePage, Progress),
    "rules": _by_query("ask", WhichLudo, Reference),
    "groups": _groups,
    "move": _move,
    "everyone": Everyone,
}
WITHOUT_A_SERVER: dict[str, Route] = ROUTES | {
    **dict.fromkeys(("together", "groups", "everyone"), NeedsServer),
    "move": KeepACopy,
}
# The first four are always shown, and the rest are under More.
IN_THE_BAR = {
    "learn": say_term("page", "Learn"),
    "play": say_term("page", "Play"),
    "puzzles": say_term("page", "Puzzles"),
    "progress": say_term("page", "Progress"),
    "together": say_term("page", "Together"),
    "drills": DRILLS,
    "review": say_term("page", "Review"),
    "analyse": say_term("page", "Analyse"),
}
PAGE_NAMES = IN_THE_BAR | {
    "rules": say_term("page", "Rules"),
    "groups": say_term("page", "Groups"),
    "move": say_term("page", "Move"),
    "everyone": say_term("page", "Everyone"),
}
