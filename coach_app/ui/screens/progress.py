"""How a learner is doing, and the one thing to do next."""

from coach_app.jobs.queue import QUICK_WORK, Job
from coach_app.services import backups, progress, reviews
from coach_app.services.context import UserContext
from coach_app.services.progress import Figures, NextOpponent, PuzzleRecord
from coach_app.ui.board.graphs import accuracy_graph
from coach_app.ui.screens.controller import START, Controller
from coach_app.ui.screens.parts import lesson_button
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
    Meter,
    Note,
    Query,
    Screen,
    link,
)
from lessons.schema import CHAPTERS, Lesson
from ludo_core.coach.principles import Principle
from ludo_core.game.text import counted
from ludo_core.wording.figures import points
from ludo_core.wording.plain import principle_name


class Progress(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._export: Job[backups.Export] | None = None
        self.advance()

    def act(self, verb: str, detail: str) -> None:
        if verb == "export":
            self._export = self._export or backups.start_export(self.user)

    def advance(self) -> None:
        job = self._export
        if job and job.done.wait(QUICK_WORK):
            self.user.engine.thinking.forget(job)
            self._export, self.notice = None, job.error
            if job.result:
                self.download = file_name(self.user.learner.name, ".json"), job.result.text()
                self.notice = job.result.warning
        self._is_reviewing = reviews.catch_up(self.user)

    def describe(self) -> Screen:
        figures = progress.figures(self.user)
        shown = Screen("Progress", self.user.learner.name)
        shown.links = [Button("Export everything", "export")]
        shown.blocks = [
            Cards([_next_step(figures.next_step)]),
            *_study(figures),
            *_results(figures),
            *_accuracy(figures.accuracies),
            *_principles(figures.losses),
        ]
        if self._is_reviewing:
            shown.blocks.append(Note("The coach is still reviewing your games.", tone="soft"))
            shown.poll()
        if self._export:
            shown.blocks.insert(0, Meter("Packing every game…", self._export.progress))
            shown.poll()
        return shown


def _next_step(step: PuzzleRecord | Lesson | NextOpponent) -> Card:
    if isinstance(step, PuzzleRecord):
        text = f"You have {counted(step.due, 'puzzle')} due, made from mistakes in your own games."
        return Card("Next: put it right", text, link("puzzles"), "Open the puzzles →", look="hero")
    if isinstance(step, Lesson):
        action = link("learn", lesson=step.id)
        return Card(f"Next: {step.title}", step.summary, action, "Open the lesson →", look="hero")
    text = "Try what you have learned in a real game."
    if step.beaten:
        text = f"You have beaten {step.beaten.capitalize()}."
    title = f"Next: play {step.level.capitalize()}"
    return Card(title, text, f"{START}:{step.level}", "Start a game →", look="hero")


def _study(figures: Figures) -> list[Block]:
    bars = [
        (CHAPTERS[name], t.share, f"{t.done} of {t.of}") for name, t in figures.chapters.items()
    ]
    stars, solved = figures.stars, figures.puzzles.first_try
    blocks: list[Block] = [Heading("Lessons", f"{stars.done} of {stars.of} stars"), Bars(bars)]
    if solved.of:
        said = f"{solved.done} of {solved.of} solved at the first try."
        blocks.append(Note(f"{said} Your level is {figures.puzzles.level}.", "Puzzles:"))
    return blocks


def _results(figures: Figures) -> list[Block]:
    bars = [
        (level.capitalize(), wins.share, f"won {wins.done} of {wins.of}{with_help}")
        for level, wins in figures.results.items()
        for helped in [figures.helped_wins.get(level)]
        for with_help in [f", {helped} with help" if helped else ""]
    ]
    empty = Note("Finish a game against the computer, and your result appears here.", tone="soft")
    return [Heading("Results against each level"), Bars(bars) if bars else empty]


def _accuracy(found: list[float]) -> list[Block]:
    meaning = (
        "100% means always the best move, and 0% always the worst. Your first choices count, "
        "hinted moves are left out, and the dice play no part."
    )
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


def _principles(losses: dict[Principle | None, float]) -> list[Block]:
    title = "Habits to work on"
    if not losses:
        empty = "Slips in your finished games are sorted here by principle. There are none so far."
        return [Heading(title), Note(empty, tone="soft")]
    most = max(losses.values())
    bars = [
        (principle_name(principle) if principle else "Other slips", loss / most, points(loss))
        for principle, loss in losses.items()
    ]
    lessons = [Group([lesson_button(principle)]) for principle in losses if principle]
    return [Heading(title, "win chance given up, in an average game"), Bars(bars), *lessons[:1]]
