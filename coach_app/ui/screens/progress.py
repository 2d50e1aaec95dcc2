"""How a learner is doing, and the one thing to do next."""

from collections import defaultdict

from coach_app.services.context import UserContext
from coach_app.store.export import export_learner
from coach_app.store.learners import Learner
from coach_app.store.seats import LADDER
from coach_app.store.study import Report
from coach_app.ui.board.graphs import accuracy_graph
from coach_app.ui.screens.controller import START, Controller
from coach_app.ui.screens.review.game_list import file_name
from coach_app.ui.screens.screen import (
    Bars,
    Block,
    Button,
    Card,
    Cards,
    Graph,
    Group,
    Heading,
    Note,
    Query,
    Screen,
    link,
)
from lessons.catalogue import course
from lessons.path import LESSON_FOR, next_lesson, puzzle_level, standings
from lessons.schema import CHAPTERS
from ludo_core.coach.themes import Theme
from ludo_core.game.text import counted
from ludo_core.wording.narration import points

_OPPONENTS = ("easy", "medium", "hard", "master")


class Progress(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)

    def act(self, verb: str, detail: str) -> None:
        if verb == "export":
            learner = self.user.learner
            self.download = file_name(learner.name, ".json"), export_learner(learner).decode()

    def describe(self) -> Screen:
        learner = self.user.learner
        is_reviewing = self.user.catch_up_on_reviews()
        reports = learner.study.reports()
        shown = Screen("Progress", learner.name, links=[Button("Export everything", "export")])
        shown.blocks = [
            Cards([next_step(learner)]),
            *_study(learner),
            *_results(learner),
            *_accuracy(reports),
            *_themes(reports),
        ]
        if is_reviewing:
            shown.blocks.append(Note("The coach is still reviewing your games.", tone="soft"))
            shown.poll()
        return shown


def next_step(learner: Learner) -> Card:
    """Puzzles that are due; else the rules, a first game, the other lessons, a stronger rival."""
    if due := learner.mistakes.count_due():
        text = f"You have {counted(due, 'puzzle')} due, made from mistakes in your own games."
        return Card("Next: put it right", text, link("puzzles"), "Open the puzzles →", look="hero")
    upcoming, results = next_lesson(learner.study.stars()), learner.games.results()
    if upcoming and (upcoming.lesson.chapter == "rules" or results):
        lesson = upcoming.lesson
        action = link("learn", lesson=lesson.id)
        return Card(
            f"Next: {lesson.title}", lesson.summary, action, "Open the lesson →", look="hero"
        )
    beaten = [n for n, level in enumerate(_OPPONENTS) if results.get(level, (0, 0))[0]]
    level = _OPPONENTS[min(max(beaten, default=-1) + 1, len(_OPPONENTS) - 1)]
    text = "Try what you have learned in a real game."
    if beaten:
        text = f"You have beaten {_OPPONENTS[max(beaten)].capitalize()}."
    title = f"Next: play {level.capitalize()}"
    return Card(title, text, f"{START}:{level}", "Start a game →", look="hero")


def _study(learner: Learner) -> list[Block]:
    every, bars = standings(learner.study.stars()).values(), []
    for chapter, title in CHAPTERS.items():
        done = [standing.is_complete for standing in every if standing.lesson.chapter == chapter]
        bars.append((title, sum(done) / max(len(done), 1), f"{sum(done)} of {len(done)}"))
    stars = f"{sum(standing.stars for standing in every)} of {3 * len(every)} stars"
    blocks: list[Block] = [Heading("Lessons", stars), Bars(bars)]
    if attempts := learner.study.attempts():
        solved = (
            f"{sum(solved for _, solved in attempts)} of {len(attempts)} solved at the first try"
        )
        blocks.append(Note(f"{solved}. Your level is {puzzle_level(attempts)}.", "Puzzles:"))
    return blocks


def _results(learner: Learner) -> list[Block]:
    results = learner.games.results()
    bars = [
        (level.capitalize(), won / played, f"won {won} of {played}")
        for level in LADDER
        for won, played in [results.get(level, (0, 0))]
        if played
    ]
    empty = Note("Finish a game against the computer, and your result appears here.", tone="soft")
    return [Heading("Results against each level"), Bars(bars) if bars else empty]


def _accuracy(reports: list[Report]) -> list[Block]:
    found = [report.accuracy for report in reports if report.accuracy is not None]
    meaning = "100% means always the best move, and 0% always the worst. The dice play no part."
    if not found:
        return [
            Heading("Accuracy"),
            Note(f"Each finished game gets a score. {meaning}", tone="soft"),
        ]
    text = f"Accuracy in your last {counted(len(found), 'game')}: " + ", ".join(
        f"{accuracy:.0%}" for accuracy in found
    )
    heading = Heading("Accuracy", f"{found[-1]:.0%} in your last game")
    return [heading, Graph(accuracy_graph(found), text), Note(meaning, tone="soft")]


def _themes(reports: list[Report]) -> list[Block]:
    known = {str(theme): theme for theme in Theme}
    losses: defaultdict[Theme, float] = defaultdict(float)
    for report in reports:
        for name, loss in report.loss_by_theme.items():
            losses[known.get(name, Theme.LONG_TERM)] += loss / len(reports)
    ranked = sorted((theme for theme in losses if losses[theme]), key=lambda theme: -losses[theme])
    title = "Where your points go"
    if not ranked:
        empty = "Slips in your finished games are sorted here by theme. There are none so far."
        return [Heading(title), Note(empty, tone="soft")]
    bars = [
        (theme.label, losses[theme] / losses[ranked[0]], points(losses[theme])) for theme in ranked
    ]
    blocks: list[Block] = [Heading(title, "win chance given up, in an average game"), Bars(bars)]
    if lesson := course().get(LESSON_FOR[ranked[0]]):
        blocks.append(Group([Button(f"Lesson: {lesson.title}", link("learn", lesson=lesson.id))]))
    return blocks
