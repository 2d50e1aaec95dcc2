"""The organiser's figures, to read and to download."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from coach_app.services.groups import group_figures
from coach_app.services.groups.group_figures import GroupFigures
from coach_app.ui.pages.grid import grid
from coach_app.ui.screens.groups import downloads, sheets
from coach_app.ui.screens.review.game_list import file_name
from coach_app.ui.tab import Tab
from lessons.catalogue import course
from ludo_core.words import say, say_count, say_term

_HARDEST_SHOWN = 5


def show(tab: Tab) -> None:
    figures = group_figures.figures(tab.user(), tab.query.get("group", ""))
    if not figures.members:
        return
    _members(figures, tab)
    st.header(tab.words(say("Each member's lessons")), anchor=False)
    grid(
        sheets.lessons_by_member(figures), tab.language, empty=say("Nobody has begun a lesson yet.")
    )
    left, right = st.columns(2, gap="medium")
    with left:
        _hard_lessons(figures, tab)
    with right:
        _head_to_head(figures, tab)


def _members(figures: GroupFigures, tab: Tab) -> None:
    st.header(tab.words(say("How everyone is doing")), anchor=False)
    done = say_term("lessons done", "{done} of {total}", done="%d", total=len(course()))
    grid(
        sheets.members(figures),
        tab.language,
        {sheets.LESSONS: _bar(len(course()), tab.words(done))},
    )
    accuracy = say(
        "Accuracy is 100% for always picking the best move, and 0% for always the worst. It counts "
        "the move that they picked first, with no hint, in their last 50 finished games."
    )
    st.caption(tab.words(accuracy))
    if count := sum(one.unreviewed for one in figures.members):
        waiting = say_count(
            "The coach has still to look at {count:,} result.",
            "The coach has still to look at {count:,} results.",
            count,
        )
        st.caption(tab.words(waiting))
    with st.container(horizontal=True):
        st.download_button(
            tab.words(say("Download for Excel")),
            lambda: downloads.as_xlsx(sheets.for_a_workbook(figures), tab.language),
            file_name(figures.group.name, ".xlsx"),
            downloads.XLSX,
            on_click="ignore",
        )
        title = say_term("name of a file", "{group} members", group=figures.group.name)
        _csv(say("Download members (CSV)"), title, lambda: sheets.members_in_full(figures), tab)
        st.button(tab.words(say_term("button", "Refresh")))


def _hard_lessons(figures: GroupFigures, tab: Tab) -> None:
    st.header(tab.words(say("Lessons that most get wrong")), anchor=False)
    rows, bar = sheets.hard_lessons(figures), _bar(len(figures.members), "%d")
    empty = say("Nobody has given a wrong answer yet.")
    grid(rows[:_HARDEST_SHOWN], tab.language, {sheets.SLIPPED: bar}, empty)
    if rows:
        title = say_term("name of a file", "{group} lessons", group=figures.group.name)
        _csv(say("Download lessons (CSV)"), title, lambda: rows, tab)


def _head_to_head(figures: GroupFigures, tab: Tab) -> None:
    st.header(tab.words(say("Head to head")), anchor=False)
    rows = sheets.most_played(figures)
    grid(rows, tab.language, {sheets.NAME: {}}, say("No member has beaten another yet."))
    if rows:
        st.caption(tab.words(say("Those who have played most. A download has every pair.")))
        title = say_term("name of a file", "{group} scores", group=figures.group.name)
        _csv(say("Download scores (CSV)"), title, lambda: sheets.head_to_head(figures), tab)


def _csv(label: str, title: str, rows: Callable[[], list[sheets.Row]], tab: Tab) -> None:
    """The file is made only when it is asked for."""
    st.download_button(
        tab.words(label),
        lambda: downloads.as_csv(rows(), tab.language),
        file_name(tab.words(title), ".csv"),
        "text/csv",
        on_click="ignore",
    )


def _bar(most: int, form: str) -> Any:
    return st.column_config.ProgressColumn(format=form, min_value=0, max_value=most, width=120)
