"""A group's figures as rows: to show, and to download.

A column's key is the message that heads it, so code finds it alike in every language.
"""

from datetime import datetime

from coach_app.services.groups.group_figures import GroupFigures, MemberFigures
from lessons.catalogue import course
from ludo_core.wording.checklist import line_name
from ludo_core.words import say, say_term

Row = dict[str, str | int | datetime | None]

NAME = say_term("a person's", "Name")
LESSONS = say("Lessons done")
ACCURACY = say("Unaided accuracy")
ACTIVE = say("Last active")
SLIPPED = say_term("column: how many members", "Got it wrong")
AGAINST = say_term("column: the other player", "Against")


def for_a_workbook(figures: GroupFigures) -> dict[str, list[Row]]:
    """Every sheet that has a row, by its title."""
    sheets = {
        say_term("sheet of a workbook", "Members"): members_in_full(figures),
        say_term("sheet of a workbook", "Lessons"): hard_lessons(figures),
        say_term("sheet of a workbook", "Head to head"): head_to_head(figures),
    }
    return {title: rows for title, rows in sheets.items() if rows}


def members(figures: GroupFigures) -> list[Row]:
    return [_member(one, figures) for one in figures.members]


def members_in_full(figures: GroupFigures) -> list[Row]:
    """With the stars of every lesson."""
    return [
        _member(one, figures)
        | {
            say("Stars: {lesson}", lesson=lesson.title): one.stars.get(name) or None
            for name, lesson in course().items()
        }
        for one in figures.members
    ]


def lessons_by_member(figures: GroupFigures) -> list[Row]:
    """Only the lessons that somebody has begun have a column."""
    tried = {name for one in figures.members for name in one.stars}
    begun = {name: lesson.title for name, lesson in course().items() if name in tried}
    return [
        {NAME: one.member.name, **{begun[name]: _stars(one.stars.get(name)) for name in begun}}
        for one in figures.members
        if begun
    ]


def hard_lessons(figures: GroupFigures) -> list[Row]:
    return [
        {
            say_term("column", "Lesson"): one.lesson.title,
            SLIPPED: one.slipped,
            say_term("column: how many members", "Tried it"): one.tried,
        }
        for one in figures.hard_lessons
    ]


def most_played(figures: GroupFigures) -> list[Row]:
    """For the screen, since pairs grow faster than members. Five members see every pair."""
    return head_to_head(figures, 2 * len(figures.members))


def head_to_head(figures: GroupFigures, most: int | None = None) -> list[Row]:
    won = say_term("column: how many games", "Won")
    lost = say_term("column: how many games", "Lost")
    return [
        {NAME: one.leader, AGAINST: one.other, won: one.wins, lost: one.losses}
        for one in figures.rivalries(most)
    ]


def _member(one: MemberFigures, figures: GroupFigures) -> Row:
    row: Row = {
        NAME: one.member.name,
        LESSONS: one.lessons_done,
        ACCURACY: None if one.accuracy is None else round(100 * one.accuracy),
        say("Games counted"): one.games,
        say("Weakest skill"): line_name(one.weakest) if one.weakest else None,
        ACTIVE: datetime.fromtimestamp(int(one.member.active)).astimezone(),
    }
    if figures.group.lesson in course():
        row[say_term("column: the lesson that was set", "Set lesson")] = (
            say_term("of a lesson", "Done")
            if one.has_done_set_lesson
            else say_term("of a lesson", "Not yet")
        )
    return row


def _stars(stars: int | None) -> str | None:
    if stars:
        return "★" * stars + "☆" * (3 - stars)
    return None if stars is None else say_term("of a lesson", "Begun")
