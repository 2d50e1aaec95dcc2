"""/learn, which is also the first page."""

from coach_app.services import arriving
from coach_app.services.context import UserContext
from coach_app.ui.pages.host import PageHost
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.learn.arrival import Arrival
from coach_app.ui.screens.learn.checklist_card import ChecklistCard
from coach_app.ui.screens.learn.course_map import CourseMap
from coach_app.ui.screens.learn.first_game import FirstGameController
from coach_app.ui.screens.learn.lesson import LessonController
from coach_app.ui.screens.screen import Query
from lessons.catalogue import course
from lessons.first_game import FIRST_GAME


def show(host: PageHost) -> None:
    host.show(host.controller(controller_for))


def controller_for(user: UserContext, query: Query) -> Controller:
    lesson = query.get("lesson")
    if lesson in course():
        return LessonController(user, query)
    if lesson == FIRST_GAME:
        return FirstGameController(user, query)
    if "card" in query:
        return ChecklistCard(user, query)
    is_arriving = lesson is None and arriving.is_new(user)
    return Arrival(user, query) if is_arriving else CourseMap(user, query)
