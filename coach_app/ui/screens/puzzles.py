"""Puzzles: the learner's own mistakes when they are due, and otherwise the shipped ones."""

from datetime import timedelta

from coach_app.jobs.engine_service import WARMING_UP
from coach_app.services.context import UserContext
from coach_app.store.mistakes import Mistake
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.quiz import Quiz
from coach_app.ui.screens.screen import Button, Group, Note, Query, Screen, link
from lessons.options import rules_name
from lessons.path import HARDEST, next_puzzle, puzzle_level
from lessons.puzzles import Puzzle
from ludo_core.coach.analysis import analyse
from ludo_core.game.lineup import lineup_of
from ludo_core.game.text import counted


class Puzzles(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._asked: tuple[Puzzle | Mistake, Quiz] | None = None
        self._returns_in: timedelta | None = None

    def act(self, verb: str, detail: str) -> None:
        if self._asked is None:
            return
        question, quiz = self._asked
        if verb == "next" and quiz.is_over:
            self._asked = self._returns_in = None
            return
        was_untried = quiz.at_first_try is None
        self.events = quiz.act(verb, detail)
        if was_untried and quiz.at_first_try is not None:
            learner = self.user.learner
            if isinstance(question, Mistake):
                self._returns_in = learner.mistakes.answer(question, quiz.at_first_try)
            else:
                learner.study.attempt(question.id, quiz.at_first_try)

    def describe(self) -> Screen:
        learner = self.user.learner
        if not self.user.coach_is_ready:
            waiting = Screen("Puzzles", "Find the best move.", blocks=[Note(WARMING_UP)])
            waiting.poll()
            return waiting
        self.user.catch_up_on_reviews()
        attempts = learner.study.attempts()
        if self._asked is None:
            question = learner.mistakes.next_due() or next_puzzle(attempts)
            position, die = question.position, question.die
            self._asked = question, Quiz(position, die, lineup_of(position), analyse(position, die))
        question, quiz = self._asked
        rules = rules_name(quiz.position.rules)
        if isinstance(question, Mistake):
            shown = Screen("From one of your games", f"A move that you missed · {rules}")
        else:
            level = f"Difficulty {question.difficulty} of {HARDEST}"
            shown = Screen("Puzzle", f"{level} · {rules}")
        quiz.fill(shown, "Next puzzle")
        if quiz.is_over:
            shown.aside = self._afterword(question, quiz)
            board = link("analyse", position=quiz.position, rules=quiz.position.rules, die=quiz.die)
            shown.blocks.append(Group([Button("Open on the analysis board", board)]))
        shown.log = [_record(attempts)]
        if due := learner.mistakes.count_due():
            shown.log.append(f"Due from your own games: {counted(due, 'puzzle')}.")
        return shown

    def _afterword(self, question: Puzzle | Mistake, quiz: Quiz) -> str:
        said = f"Theme: {quiz.ranked[0].theme.label.lower()}."
        if self._returns_in:
            return f"{said} It will come back in {_span(self._returns_in)}."
        is_tricky = isinstance(question, Puzzle) and question.fools_hard
        return f"{said} Hard gets this one wrong." if is_tricky else said


def _record(attempts: list[tuple[str, bool]]) -> str:
    if not attempts:
        return "Puzzles get harder as you solve them."
    solved = sum(solved for _, solved in attempts)
    level = puzzle_level(attempts)
    return (
        f"Solved at the first try: {solved} of {len(attempts)}. Your level: {level} of {HARDEST}."
    )


def _span(wait: timedelta) -> str:
    return counted(wait.days, "day") if wait.days else counted(round(wait.seconds / 60), "minute")
