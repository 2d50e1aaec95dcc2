"""Puzzles: today's short set, and after it as many more as are wanted."""

from dataclasses import replace
from datetime import timedelta

from coach_app.jobs.engine_service import WARMING_UP
from coach_app.model.study import Mistake
from coach_app.services.context import UserContext
from coach_app.services.review import reviews
from coach_app.services.study import daily, learning, progress
from coach_app.services.study.daily import DailySet
from coach_app.ui.screens.addresses import Query, address, link, whole_number
from coach_app.ui.screens.analyse.links import analysis_link
from coach_app.ui.screens.blocks import Block, Button, Card, Cards, Group, Heading, Note
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.drills.parts import DRILLS, DRILLS_CARD
from coach_app.ui.screens.screen import Screen
from coach_app.ui.screens.study.quiz import Quiz
from lessons.options import rules_name
from lessons.puzzles import Puzzle, shipped_puzzles
from ludo_core.coach.analysis import RankedMove
from ludo_core.game.lineup import lineup_of
from ludo_core.game.rules import PRESETS
from ludo_core.wording.names import preset_name
from ludo_core.words import joined, say, say_count, say_term


class Puzzles(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._question = learning.question(user, query.get("puzzle", ""))
        self._trail = query.get("tried", "") if self._question else ""
        self._wants_more = query.get("more") == "1"
        # The mistakes that are due after today's set.
        self._wants_own = query.get("own") == "1" and daily.todays_set(user).is_done
        self._tried_before = whole_number(query.get("before"), 0, 10**6) if self._question else None
        self._preset = query["rules"] if query.get("rules") in PRESETS else None  # of more puzzles
        self._quiz: Quiz | None = None
        self.advance()

    @property
    def address(self) -> str:
        puzzle = self._question and self._question.id
        more, rules = (1, self._preset) if self._wants_more else (None, None)
        return address(
            "puzzles",
            more=more,
            rules=rules,
            own=1 if self._wants_own else None,
            puzzle=puzzle,
            before=self._tried_before,
            tried=self._trail or None,
        )

    def advance(self) -> None:
        reviews.catch_up(self.user)

    def act(self, verb: str, detail: str) -> None:
        question, quiz = self._question, self._quiz
        if question is None or quiz is None:
            return
        if verb == "next" and quiz.is_over:
            self._move_on()
        elif not quiz.is_over:
            was_untried = quiz.at_first_try is None
            self._quiz = None  # so that a try which cannot be saved is not shown either
            events = quiz.act(verb, detail)
            if was_untried and quiz.at_first_try is not None:
                learning.record_first_try(
                    self.user, question, quiz.at_first_try, self._tried_before or 0
                )
            self._quiz, self._trail, self.events = quiz, quiz.trail, events

    def _move_on(self) -> None:
        self._question, self._quiz, self._trail, self._tried_before = None, None, "", None

    def describe(self) -> Screen:
        if not self.user.coach_is_ready:
            title = say_term("page", "Puzzles")
            waiting = Screen(title, say("Find the best move."), blocks=[Note(WARMING_UP)])
            waiting.poll()
            return waiting
        today = daily.todays_set(self.user)
        if self._question and learning.is_withheld(self.user, self._question):
            self._move_on()
        self._question = question = self._question or self._next(today)
        if question is None:
            return _all_done(today)
        if self._tried_before is None:
            self._tried_before = learning.times_tried(self.user, question)
        self._quiz = quiz = self._quiz or self._quiz_on(question)
        number = today.number_of(question.id)
        is_todays = not (self._wants_more or self._wants_own) and number <= today.size
        place = say("{number} of {total}", number=number, total=today.size) if is_todays else ""
        shown = Screen(*self._headings(question, place))
        shown.links = [Button(DRILLS, link("drills"), look="quiet")]
        onward = say_term("button", "Finish") if is_todays and today.is_done else say("Next puzzle")
        quiz.fill(self.adviser(shown), onward)
        if quiz.is_over:
            shown.aside = self._afterword(question)
            board = analysis_link(quiz.position, quiz.die, quiz.lineup)
            shown.blocks.append(Group([Button(say("Open on the analysis board"), board)]))
        if not is_todays:
            shown.log = _log(progress.puzzle_record(self.user))
        return shown

    def _next(self, today: DailySet) -> learning.Question | None:
        if self._wants_more:
            return learning.next_question(self.user, PRESETS.get(self._preset or ""))
        if self._wants_own:
            return next(iter(learning.due_mistakes(self.user, 1)), None)
        return daily.next_question(self.user, today)

    def _headings(self, question: learning.Question, place: str) -> tuple[str, str]:
        """They tell neither the line nor how hard it is, since either hints at the answer."""
        title: str = say("Today's puzzles") if place else say_term("page", "Puzzle")
        if isinstance(question, Mistake):
            title = say("From one of your games")
        return title, joined([place, rules_name(question.position.rules)], " · ")

    def _quiz_on(self, question: learning.Question) -> Quiz:
        position, die = question.position, question.die
        lineup = question.lineup if isinstance(question, Mistake) else lineup_of(position)
        quiz = Quiz(position, die, lineup, RankedMove.rank(position, die, lineup), self._trail)
        self._trail = quiz.trail
        return quiz

    def _afterword(self, question: learning.Question) -> str:
        if wait := learning.returns_in(self.user, question):
            return _comes_back_in(wait)
        is_tricky = isinstance(question, Puzzle) and question.fools_hard
        return say("Hard gets this one wrong.") if is_tricky else ""


def ready_again(today: DailySet) -> str:
    return say_count(
        "Ready to try again: {count:,} move that you missed.",
        "Ready to try again: {count:,} moves that you missed.",
        today.also_due,
    )


def _all_done(today: DailySet) -> Screen:
    said = say("You tried all {tried}. Tricky ones teach the most.", tried=today.size)
    if solved := sum(today.tried.values()):
        said = say(
            "You tried all {tried}, and got {solved} right first time.",
            tried=today.size,
            solved=solved,
        )
    text, foot = say("Try it out on the board."), say_term("button", "Play →")
    onward = [
        Card(say("Play a game"), text, link("play"), foot, look="hero"),
        DRILLS_CARD,
        Card(say("My progress"), say("Your ladder and your skills."), link("progress")),
        Card(say("More puzzles"), say("Only if you feel like it."), link("puzzles", more=1)),
    ]
    title = say("That's all for today")
    if today.also_due:
        ready, foot = ready_again(today), say_term("button", "Try →")
        own = Card(say("From your own games"), ready, link("puzzles", own=1), foot, look="hero")
        title = say("Today's set is done")
        onward = [own, *(replace(card, look="plain") for card in onward)]
    later = say("There is a new set each day. Come back whenever you like.")
    shown = Screen(title, later, celebrates=True)
    shown.blocks = [Note(said, say("Well done!"), "good"), Cards(onward), *_other_games()]
    return shown


def _other_games() -> list[Block]:
    names = dict.fromkeys(puzzle.position.rules.preset for puzzle in shipped_puzzles().values())
    buttons = [Button(preset_name(name), link("puzzles", more=1, rules=name)) for name in names]
    return [Heading(say("Puzzles for each game")), Group(buttons)]


def record_told(record: progress.PuzzleRecord) -> str:
    """Empty until a puzzle has been tried."""
    said = say(
        "Solved at the first try: {solved} of {tried}. Your puzzle rating: {rating}.",
        solved=record.first_try.done,
        tried=record.first_try.of,
        rating=record.rating,
    )
    return said if record.first_try.of else ""


def _log(record: progress.PuzzleRecord) -> list[str]:
    lines = [record_told(record) or say("Puzzles get harder as you solve them.")]
    if record.due:
        lines.append(
            say_count(
                "Due from your own games: {count:,} puzzle.",
                "Due from your own games: {count:,} puzzles.",
                record.due,
            )
        )
    return lines


def _comes_back_in(wait: timedelta) -> str:
    if wait < timedelta(hours=1):
        minutes = max(round(wait / timedelta(minutes=1)), 1)
        return say_count(
            "It will come back in {count} minute.", "It will come back in {count} minutes.", minutes
        )
    if wait < timedelta(hours=23):
        hours = round(wait / timedelta(hours=1))
        return say_count(
            "It will come back in {count} hour.", "It will come back in {count} hours.", hours
        )
    days = round(wait / timedelta(days=1))
    return say_count(
        "It will come back in {count:,} day.", "It will come back in {count:,} days.", days
    )
