"""The first page: the course as a path of pictures, under its next step."""

from collections.abc import Iterator
from dataclasses import replace

from coach_app.model.seats import computer_named
from coach_app.services.context import UserContext
from coach_app.services.play import short_game
from coach_app.services.study import learning
from coach_app.ui.screens import faces
from coach_app.ui.screens.addresses import Query, link
from coach_app.ui.screens.blocks import Button, Card, Cards, Heading, Path
from coach_app.ui.screens.controller import START, Controller
from coach_app.ui.screens.drills.parts import DRILLS_CARD
from coach_app.ui.screens.groups.parts import lessons_to_do
from coach_app.ui.screens.learners.which_ludo import OWN_RULES
from coach_app.ui.screens.play.rules_form import WHICH_LUDO
from coach_app.ui.screens.screen import Screen
from coach_app.ui.screens.study import first_game
from coach_app.ui.screens.study.checklist_card import CARD_LINK
from coach_app.ui.screens.study.pictures import picture_address
from lessons.first_game import FIRST_GAME
from lessons.options import rules_name
from lessons.path import Standing, lessons_on
from lessons.schema import CHAPTERS, CORE, SIDE_ROADS
from ludo_core.words import joined, say, say_count, say_term

_START, _PLAY = say_term("button", "Start"), say_term("button", "Play")
_CARRY_ON = say("Carry on")
_FIRST_GAME = Card(
    first_game.TITLE,
    say("Learn the rules by playing, in about four minutes."),
    link("learn", lesson=FIRST_GAME),
    picture=picture_address(FIRST_GAME),
)


class CourseMap(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        if "lesson" in query:
            self.notice = say("There is no such lesson. Here are all of them.")

    def describe(self) -> Screen:
        standings, upcoming = learning.standings(self.user), self._next_step()
        shown = Screen(say("Learn Ludo"))
        shown.links = [
            Button(say_term("page", "Rules"), link("rules")),
            Button(say("Checklist card"), CARD_LINK),
        ]
        own_step = replace(upcoming, look="hero", stars=None)
        shown.blocks.append(Cards(lessons_to_do(self.user) or [own_step]))
        shown.blocks.append(Cards([self._own_ludo(standings), DRILLS_CARD]))
        for chapter, title in CHAPTERS.items():
            lessons = [one for one in standings.values() if one.lesson.chapter == chapter]
            done = say_count(
                "{done} of {count} lesson",
                "{done} of {count} lessons",
                len(lessons),
                done=sum(standing.is_complete for standing in lessons),
            )
            if chapter == CORE and learning.has_won_first_game(self.user):
                done = joined([say("First game done"), done], " · ")
            stops = [
                replace(stop, text="", look="next", foot=upcoming.foot)
                if stop.action == upcoming.action
                else replace(stop, text="")
                for stop in self._stops(chapter, lessons)
            ]
            is_side_road = chapter in SIDE_ROADS
            detail = joined([say("A side road, for tables that play differently"), done], " · ")
            shown.blocks += [Heading(title, detail if is_side_road else done)]
            shown.blocks += [Path(stops, is_side_road)]
        return shown

    def _own_ludo(self, standings: dict[str, Standing]) -> Card:
        """The questions, and once they are answered, the next lesson on that game."""
        own = self.user.learner.settings.rules
        if own is None:
            text = say("A phone app, a boxed set or teams? Tap a few pictures.")
            return Card(WHICH_LUDO.label, text, WHICH_LUDO.action, look="wide")
        for lesson in lessons_on(own):
            if not standings[lesson.id].is_complete:
                title = say("For your Ludo: {lesson}", lesson=lesson.title)
                return Card(title, lesson.summary, link("learn", lesson=lesson.id), look="wide")
        title = say("You play {rules}", rules=rules_name(own))
        return Card(title, say("Tap to change."), OWN_RULES, look="wide")

    def _stops(self, chapter: str, lessons: list[Standing]) -> Iterator[Card]:
        if chapter == CORE:
            card = replace(_FIRST_GAME, foot=_CARRY_ON) if self._has_left_game() else _FIRST_GAME
            done = replace(
                card, look="done", foot=card.foot or say_term("stop on the path", "Done")
            )
            yield done if learning.has_won_first_game(self.user) else card
        for standing in lessons:
            yield _lesson(standing)
            if level := standing.lesson.play:
                game = self._game(level)
                played = replace(game, look="done", foot=say_term("stop on the path", "Played"))
                yield played if level in learning.levels_played(self.user) else game

    def _has_left_game(self) -> bool:
        return bool(learning.first_game_place(self.user, learning.first_game_preset(self.user)))

    def _next_step(self) -> Card:
        if learning.is_first_game_next(self.user):
            return replace(_FIRST_GAME, foot=_CARRY_ON if self._has_left_game() else _START)
        if learning.is_short_game_next(self.user):
            return replace(self._game(short_game.LEVEL), foot=_PLAY)
        if level := learning.game_due(self.user):
            return replace(self._game(level), foot=_PLAY)
        if upcoming := learning.next_lesson(self.user):
            return replace(_lesson(upcoming), foot=_CARRY_ON if upcoming.done else _START)
        return replace(
            self._game("hard"), text=say("You have reached the end of the path."), foot=_PLAY
        )

    def _game(self, level: str) -> Card:
        begun = learning.game_under_way(self.user, level)
        text = say("Try what you have learnt in a real game.")
        if level == short_game.LEVEL and short_game.is_due(self.user.learner):
            text = say("A short game, with two tokens each, already out.")
        return Card(
            say("Play against {level}", level=computer_named(level)),
            say("Your game is waiting.") if begun else text,
            link("play", game=begun) if begun else f"{START}:{level}",
            say("A real game"),
            picture=faces.picture(level),
        )


def _lesson(standing: Standing) -> Card:
    lesson = standing.lesson
    is_begun = standing.done and not standing.is_complete
    so_far = say("{done} of {exercises} done", done=standing.done, exercises=len(standing.earned))
    return Card(
        lesson.title,
        lesson.summary,
        link("learn", lesson=lesson.id),
        so_far if is_begun else "",
        standing.stars or None,
        "done" if standing.is_complete else "plain",
        picture=picture_address(lesson.id),
    )
