"""/learn, which is also the first page."""

from coach_app.ui.pages.host import PageHost
from coach_app.ui.screens.learn.course_map import CourseMap
from coach_app.ui.screens.learn.lesson import LessonController
from lessons.catalogue import course


def show(host: PageHost) -> None:
    if host.query.get("lesson") in course():
        host.show(host.controller(LessonController))
    else:
        host.show(host.controller(CourseMap))
