"""A group's figures as tables: to show, and to download."""

import csv
import io
import re
from collections.abc import Sequence
from datetime import datetime

from coach_app.services.group_figures import GroupFigures, MemberFigures
from lessons.catalogue import course
from ludo_core.game.text import plain
from ludo_core.wording.plain import principle_name

Row = dict[str, str | int | datetime | None]

NAME, LESSONS, ACCURACY, ACTIVE = "Name", "Lessons done", "Unaided accuracy", "Last active"
SLIPPED, AGAINST = "Got it wrong", "Against"
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_NOT_TEXT = re.compile(rf"[\W\d]|(true|false)$|({_MONTHS})[a-z]*\W*\d")
# Where the separator is a semicolon, a spreadsheet starts a new cell after one.
_LATER_FORMULA = re.compile(r"([;,][\s\"]*)(?=[=+\-@])")


def members(figures: GroupFigures) -> list[Row]:
    return [_member(one, figures) for one in figures.members]


def members_in_full(figures: GroupFigures) -> list[Row]:
    """With the stars of every lesson."""
    return [
        _member(one, figures)
        | {f"Stars: {s.lesson.title}": s.stars or None for s in one.standings.values()}
        for one in figures.members
    ]


def lessons_by_member(figures: GroupFigures) -> list[Row]:
    """Only the lessons that somebody has begun have a column."""
    begun = [name for name in course() if any(one.has_tried(name) for one in figures.members)]
    return [
        {NAME: one.member.name, **{course()[name].title: _stars(one, name) for name in begun}}
        for one in figures.members
        if begun
    ]


def hard_lessons(figures: GroupFigures) -> list[Row]:
    return [
        {"Lesson": one.lesson.title, SLIPPED: one.slipped, "Tried it": one.tried}
        for one in figures.hard_lessons
    ]


def head_to_head(figures: GroupFigures) -> list[Row]:
    return [
        {NAME: one.leader, AGAINST: one.other, "Won": one.wins, "Lost": one.losses}
        for one in figures.rivalries
    ]


def as_csv(rows: Sequence[Row]) -> bytes:
    """The byte order mark tells Excel that it is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(rows[0])
    for row in rows:
        writer.writerow(_cell(column, value) for column, value in row.items())
    return text.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a name as a formula, a number or a date.

    >>> print(*map(as_text, ["Zoë 2", "=1+1", "007", "May 2", "a;=b"]))
    Zoë 2 '=1+1 '007 'May 2 a;'=b
    """
    return "'" * bool(_NOT_TEXT.match(plain(name))) + _LATER_FORMULA.sub(r"\1'", name)


def _cell(column: str, value: object) -> object:
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d %H:%M}"
    return as_text(str(value)) if column in (NAME, AGAINST) else value


def _member(one: MemberFigures, figures: GroupFigures) -> Row:
    row: Row = {
        NAME: one.member.name,
        LESSONS: one.lessons_done,
        ACCURACY: None if one.accuracy is None else round(100 * one.accuracy),
        "Games counted": one.games,
        "Weakest skill": principle_name(one.weakest) if one.weakest else None,
        ACTIVE: datetime.fromtimestamp(int(one.member.active)).astimezone(),
    }
    if figures.group.lesson in course():
        row["Set lesson"] = "Done" if one.has_done_set_lesson else "Not yet"
    return row


def _stars(one: MemberFigures, lesson: str) -> str | None:
    stars = one.standings[lesson].stars
    return "★" * stars + "☆" * (3 - stars) if stars else "Begun" if one.has_tried(lesson) else None
