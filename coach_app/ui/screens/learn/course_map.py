"""The first page: every lesson, with the stars earned."""

from coach_app.services import study
from coach_app.services.context import UserContext
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.screen import Button, Card, Cards, Heading, Query, Screen, link
from lessons.path import Standing
from lessons.schema import CHAPTERS
from ludo_core.game.text import counted


class CourseMap(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        if "lesson" in query:
            self.notice = "There is no such lesson. Here are all of them."

    def describe(self) -> Screen:
        every, upcoming = study.standings(self.user).values(), study.next_lesson(self.user)
        is_new = not any(standing.done for standing in every)
        shown = Screen("Learn Ludo", "Short lessons on a real board. Open any of them at any time.")
        shown.links = [Button("Rules on one page", link("rules"))]
        shown.blocks.append(Cards([_invitation(upcoming, is_new=is_new)]))
        for chapter, title in CHAPTERS.items():
            lessons = [standing for standing in every if standing.lesson.chapter == chapter]
            done = sum(standing.is_complete for standing in lessons)
            cards = [_card(n, standing, upcoming) for n, standing in enumerate(lessons, start=1)]
            shown.blocks += [Heading(title, f"{done} of {len(lessons)} done"), Cards(cards)]
        return shown


def _invitation(upcoming: Standing | None, *, is_new: bool) -> Card:
    if upcoming is None:
        text = "Every lesson is done. Now try it all against Hard."
        return Card("You have finished the course", text, "start:hard", "Play Hard →", look="hero")
    lesson = upcoming.lesson
    action = link("learn", lesson=lesson.id)
    if is_new:
        text = "No reading first: you learn each rule by playing it."
        return Card("Never played? Start here", text, action, "First lesson →", look="hero")
    foot = "Carry on →" if upcoming.done else "Start the lesson →"
    return Card(f"Next: {lesson.title}", lesson.summary, action, foot, look="hero")


def _card(number: int, standing: Standing, upcoming: Standing | None) -> Card:
    lesson, total = standing.lesson, len(standing.earned)
    foot = f"{standing.done} of {total} done" if standing.done else counted(total, "exercise")
    return Card(
        f"{number}. {lesson.title}",
        lesson.summary,
        link("learn", lesson=lesson.id),
        "Done" if standing.is_complete else foot,
        standing.stars,
        "next" if standing == upcoming else "plain",
    )
