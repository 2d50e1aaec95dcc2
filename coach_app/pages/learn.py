"""/learn, which is also the first page."""

from coach_app.pages.stage import Stage
from coach_app.screens.learn.course_map import CourseMap
from coach_app.screens.learn.lesson import LessonController
from lessons.catalogue import course


def show(stage: Stage) -> None:
    if stage.query.get("lesson") in course():
        stage.show(stage.controller(LessonController))
    else:
        stage.show(stage.controller(CourseMap))
