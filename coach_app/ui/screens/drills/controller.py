"""One drill. Each choice is asked as a quiz, and every other throw runs by."""

from contextlib import suppress

from coach_app.model.drill import ENDINGS, Drill
from coach_app.model.errors import StaleGameError
from coach_app.model.seats import computer_named
from coach_app.services.context import UserContext
from coach_app.services.drills import drilling
from coach_app.services.tables import fair_play
from coach_app.ui.board.scene import Event, Scene
from coach_app.ui.screens import faces
from coach_app.ui.screens.addresses import Query
from coach_app.ui.screens.blocks import Note
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.drills.beginning import tell_delay
from coach_app.ui.screens.drills.ending import show_ending
from coach_app.ui.screens.drills.parts import ALL_DRILLS, DRILLS, HOW_IT_GOES, NOT_HERE, topic_title
from coach_app.ui.screens.play.choices_only import hurry
from coach_app.ui.screens.screen import Screen
from coach_app.ui.screens.study.quiz import Quiz
from lessons.options import rules_name
from ludo_core.coach.analysis import RankedMove, recommended
from ludo_core.coach.grades import is_about_as_good
from ludo_core.wording.narration import throw_told
from ludo_core.words import joined, say, say_term

_THROW = "throw"
_LOG_LINES = 4


class DrillController(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._id = query.get("drill", "")
        self._shown: Drill | None = None  # unless the last screen had no board

    @property
    def ticket(self) -> str:
        drill = self._shown
        return f"{super().ticket}:{len(drill.moves)}:{drill.tried}" if drill else super().ticket

    def act(self, verb: str, detail: str) -> None:
        drill = self._shown
        if drill is None or drill.is_done:
            return
        if drill.tried is not None:
            self._answer(drill, verb, detail)
        elif verb == _THROW:
            with suppress(StaleGameError):  # another tab has thrown it
                after = drilling.throw(self.user, drill)
                self.events = [
                    Event.of_throw(after.game, len(drill.moves), tumbles=True)
                    if after.tried is None
                    else Event(after.colour, after.next_die, tumbles=True)
                ]

    def _answer(self, drill: Drill, verb: str, detail: str) -> None:
        quiz = _quiz_of(drill)
        if not quiz.is_over:
            events = quiz.act(verb, detail)
            drilling.note_tries(self.user, drill, quiz.trail)
            self.events = events
        elif verb == "next":
            made = quiz.answer if quiz.answer and quiz.is_solved else recommended(quiz.ranked)
            was_right = None if is_about_as_good(quiz.ranked[-1].loss) else quiz.at_first_try
            after = drilling.choose(self.user, drill, made.number, was_right=was_right)
            self.events = [Event.of_throw(after.game, len(drill.moves), tumbles=False)]

    def describe(self) -> Screen:
        self._shown, drill = None, drilling.saved(self.user).get(self._id)
        if drill is None:
            return Screen(DRILLS, links=[ALL_DRILLS], blocks=[Note(NOT_HERE)])
        game = drill.game
        about = joined([say_term("page", "Drill"), rules_name(game.rules)], " · ")
        shown = Screen(topic_title(drill.topic), about, links=[ALL_DRILLS])
        if not drill.is_done:
            if delay := drilling.delay_of(self.user, drill.topic, game.position):
                tell_delay(self.user, shown, delay)
                return shown
            if fair_play.is_withheld(self.user, game.position):
                shown.blocks = [Note(fair_play.REFUSAL)]
                return shown
        self._shown = drill
        if drill.is_done or drill.tried is None:
            self._between_choices(shown, drill)
        else:
            _quiz_of(drill).fill(self.adviser(shown), say("Carry on"))
            if not drill.tried:
                shown.aside = shown.aside or _setting_out(drill)
        assert shown.scene
        self._seat(shown.scene, drill)
        return shown

    def _seat(self, scene: Scene, drill: Drill) -> None:
        own, face = drill.colour, self.user.learner.settings.face
        scene.cheered = scene.rules.team(own)
        you = say("You ({colour})", colour=own.label)
        scene.names = {c: you if c is own else computer_named("master") for c in scene.lineup}
        scene.faces = {c: faces.picture(face if c is own else "master") for c in scene.lineup}

    def _between_choices(self, shown: Screen, drill: Drill) -> None:
        game = drill.game
        shown.kind, shown.scene = "game", Scene.after(game, len(game.throws))
        shown.scene.show_last_die(game.throws)
        if drill.is_done:
            show_ending(shown, drill, has_figures=self.wants_details)
            return
        shown.log = [
            throw_told(game.positions[n], game.lineups[n], one, is_you=one.colour is drill.colour)
            for n, one in reversed([*enumerate(game.throws)][-_LOG_LINES:])
        ]
        shown.auto = _THROW
        hurry(shown, shown.scene, game, self.user.learner.settings.pace)


def _setting_out(drill: Drill) -> str:
    """The title names what decides the first choice, and no later one."""
    if drill.topic == ENDINGS:
        return say("The coach has worked this ending out exactly.")
    return say("Play on. Think of the whole method now.") if drill.moves else HOW_IT_GOES


def _quiz_of(drill: Drill) -> Quiz:
    position, die, lineup = drill.game.position, drill.next_die, drill.game.lineups[-1]
    return Quiz(position, die, lineup, RankedMove.rank(position, die, lineup), drill.tried or "")
