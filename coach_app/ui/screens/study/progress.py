"""How a learner is doing, and the one thing to do next."""

from dataclasses import replace

from coach_app.services.context import UserContext
from coach_app.services.hosting import everyone
from coach_app.services.review import reviews
from coach_app.services.study import progress
from coach_app.services.study.daily import DailySet
from coach_app.services.study.ladder import STARS_TO_CLIMB, Rung
from coach_app.services.study.mastery import Grasp, weakest
from coach_app.services.study.progress import Figures
from coach_app.ui.screens.addresses import Query, link
from coach_app.ui.screens.advice.adviser import DETAILS
from coach_app.ui.screens.blocks import (
    Bars,
    Block,
    Button,
    Card,
    Cards,
    Group,
    Heading,
    Note,
    Skill,
    Skills,
)
from coach_app.ui.screens.controller import START, Controller, Upload
from coach_app.ui.screens.groups.parts import lessons_to_do
from coach_app.ui.screens.learners.exporting import EXPORT, EXPORT_BUTTON, Exporting
from coach_app.ui.screens.learners.learner_forms import LearnerForms
from coach_app.ui.screens.learners.transfers import keep_your_place
from coach_app.ui.screens.parts import lesson_link
from coach_app.ui.screens.screen import Screen
from coach_app.ui.screens.study import badges, ladder, progress_figures, strength
from coach_app.ui.screens.study.checklist_card import CARD_LINK, stage_name
from coach_app.ui.screens.study.puzzles import ready_again
from lessons.schema import CHAPTERS, Lesson
from ludo_core.wording.checklist import line_name
from ludo_core.wording.names import level_name
from ludo_core.wording.verdict import faults_told
from ludo_core.words import joined, say, say_count, say_term

_GRASPS = {
    Grasp.WEAK: (say_term("skill", "Weak"), 1),
    Grasp.IMPROVING: (say_term("skill", "Improving"), 2),
    Grasp.MASTERED: (say_term("skill", "Mastered"), 3),
    Grasp.JUST_MET: (say("Too soon to say"), 0),
    Grasp.NOT_MET: (say("Not met yet"), 0),
}


class Progress(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._exporting, self._forms = Exporting(self), LearnerForms(self)
        self.advance()

    def act(self, verb: str, detail: str) -> None:
        if verb == EXPORT:
            self._exporting.start_own()
        else:
            self._forms.act(verb, detail)

    def take_file(self, verb: str, file: Upload) -> None:
        self._forms.take_file(file)

    def advance(self) -> None:
        self._exporting.advance()
        self._forms.advance()
        self._is_reviewing = not self.leaving_for and reviews.catch_up(self.user)

    def describe(self) -> Screen:
        figures, has_details = progress.figures(self.user), self.wants_details
        shown = Screen(say_term("page", "Progress"), self.user.learner.name)
        cards = [_next_step(figures.next_step)]
        if set_lessons := lessons_to_do(self.user):
            cards = [*set_lessons, replace(cards[0], look="plain")]
        if figures.next_step is not figures.today:
            cards.append(_today(figures.today))
        is_shared = self.user.access.hosting.has_visitors
        shown.links = [
            Button(say("Family or class"), link("groups")),
            Button(say("Recovery code") if is_shared else say("Another phone"), link("move")),
        ]
        cards += keep_your_place(self.user)
        if everyone.is_host(self.user) and is_shared:
            text = say("Bring a learner back on a new phone. Export or delete anyone.")
            cards.append(Card(say("Everyone on this server"), text, link("everyone")))
        shown.blocks = [
            *badges.latest(figures.badges),
            Cards(cards),
            *ladder.blocks(figures.ladder, has_details=has_details),
            Group([Button(say("Show the figures"), DETAILS, pressed=has_details)]),
            *(strength.blocks(self.user) if has_details else ()),
            *_skills(figures, has_details=has_details),
            *_lessons(figures),
            Group([EXPORT_BUTTON]),
        ]
        self._exporting.add_to(shown)
        if has_details:
            shown.blocks += progress_figures.blocks(figures)
        self._forms.add_to(shown)
        if self._is_reviewing:
            shown.subtitle = joined([shown.subtitle, badges.STILL_LOOKING], " · ")
            shown.poll()
        return shown


def _next_step(step: DailySet | Lesson | Rung) -> Card:
    if isinstance(step, DailySet):
        text = say_count(
            "Have another go at {count:,} move from your own games.",
            "Have another go at {count:,} moves from your own games.",
            len(step.mistakes),
        )
        foot = say_term("button", "Start →")
        return Card(say("Next: today's puzzles"), text, link("puzzles"), foot, look="hero")
    if isinstance(step, Lesson):
        action = link("learn", lesson=step.id)
        title = say("Next: {lesson}", lesson=step.title)
        return Card(title, step.summary, action, say("Open the lesson →"), look="hero")
    if step.is_climbed:
        text = say("You have every star here.")
    elif not step.stars:
        text = say("Play for your first star here.")
    else:
        text = say_count(
            "Earn {count} more star here.",
            "Earn {count} more stars here.",
            STARS_TO_CLIMB - step.stars,
        )
    title = say("Next: play {level}", level=level_name(step.level))
    return Card(title, text, f"{START}:{step.level}", say("Start a game →"), look="hero")


def _today(today: DailySet) -> Card:
    title, done = say("Today's puzzles"), joined(["✓", say("All done.")])
    if today.also_due:
        return Card(title, joined([done, ready_again(today)]), link("puzzles", own=1))
    left = say_count(
        "{count:,} puzzle to try, whenever you like.",
        "{count:,} puzzles to try, whenever you like.",
        today.size - len(today.tried),
    )
    return Card(title, done if today.is_done else left, link("puzzles"))


def _skills(figures: Figures, *, has_details: bool) -> list[Block]:
    known: list[Skill] = []
    later: list[Skill] = []
    for one in figures.masteries:
        standing, level = _GRASPS[one.grasp]
        if has_details and one.score.of:
            standing = joined([standing, _so_many(one.score.right, one.score.of)], ", ")
        skill = Skill(line_name(one.line), standing, lesson_link(one.line), level)
        (later if one.is_later else known).append(skill)
    said = say("From the moves that you pick first in your games. Tap one for its lesson.")
    blocks: list[Block] = [Heading(say("Your skills"), stage_name(figures.stage))]
    habit = weakest(figures.masteries)
    if habit and any(m.line is habit and m.grasp is not Grasp.JUST_MET for m in figures.masteries):
        blocks.append(Note(line_name(habit), say("Your weakest line:"), "coach"))
    if slips := faults_told(figures.faults):
        blocks.append(Note(slips, say("Slips in your recent games, apart from any after a hint:")))
    blocks += [Note(said, tone="soft"), Skills(known)]
    if later:
        blocks += [Heading(say("Lines still to learn")), Skills(later)]
    return [*blocks, Group([Button(say("The checklist card"), CARD_LINK)])]


def _lessons(figures: Figures) -> list[Block]:
    bars = [
        (CHAPTERS[name], t.share, _so_many(t.done, t.of)) for name, t in figures.chapters.items()
    ]
    stars = say_count("{count:,} star", "{count:,} stars", figures.stars.done)
    return [Heading(say("Your lessons"), stars), Bars(bars)]


def _so_many(number: int, total: int) -> str:
    return say("{number} of {total}", number=number, total=total)
