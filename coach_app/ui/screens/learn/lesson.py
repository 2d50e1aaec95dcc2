"""One lesson: its exercises in turn, then its summing-up."""

from coach_app.services.context import UserContext
from coach_app.ui.board.geometry import place_at
from coach_app.ui.board.scene import Event
from coach_app.ui.screens.controller import Controller, tapped_point, whole_number
from coach_app.ui.screens.learn.exercise import exercise_screen
from coach_app.ui.screens.learn.summing_up import SummingUp
from coach_app.ui.screens.screen import Button, Query, Screen, address, link
from lessons.catalogue import course
from lessons.path import Standing, standings
from lessons.runner import ExerciseRun, Phase
from lessons.schema import AskStep, ThrowStep

_END = "end"


class LessonController(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._lesson = course()[query["lesson"]]
        count, asked = len(self._lesson.exercises), query.get("exercise")
        number = count + 1 if asked == _END else whole_number(asked, 1, count)
        self._summing_up = SummingUp(self._lesson)
        self._open(number - 1 if number else self._standing().resume_at)

    @property
    def address(self) -> str:
        return address(
            "learn", lesson=self._lesson.id, exercise=self._index + 1 if self.run else _END
        )

    def describe(self) -> Screen:
        shown = Screen(self._lesson.title, kind="lesson")
        shown.links = [Button("All lessons", link("learn"), look="quiet")]
        standing = self._standing()
        if self.run is None:
            self._summing_up.fill(shown, standing)
        else:
            shown.subtitle = f"Exercise {self._index + 1} of {len(standing.earned)}"
            exercise_screen(shown, self.run, standing, self._index)
        return shown

    def act(self, verb: str, detail: str) -> None:
        if verb == "open" and (number := whole_number(detail, 1, len(self._lesson.exercises))):
            self._open(number - 1)
        elif self.run is None:
            self._summing_up.act(verb)
        else:
            self._play(self.run, verb, detail)

    def _play(self, run: ExerciseRun, verb: str, detail: str) -> None:
        game, step, played, die = run.game, run.step, len(run.game.throws), run.die
        throws = run.phase is Phase.ASKING and isinstance(step, ThrowStep)
        choices = len(step.choices) if isinstance(step, AskStep) else 0
        if verb == "next":
            run.proceed()
        elif verb == "move" and (number := whole_number(detail, 1, game.rules.tokens)):
            run.move(number)
        elif verb == "square" and (point := tapped_point(detail)):
            run.tap(place_at(*point))
        elif verb == "answer" and (choice := whole_number(detail, 1, choices)):
            run.answer(choice - 1)
        if run.game is game and len(game.throws) > played:
            self.events = [Event.of_throw(game, played, tumbles=verb != "move")]
        elif throws and run.die and not die:
            self.events = [Event(run.game.position.mover, run.die, tumbles=True)]
        if run.phase is Phase.DONE:
            self.events = ()
            self._open(self._index + 1)
        # Saved as soon as it is earned, for someone who leaves without pressing Continue.
        if run.phase is Phase.DONE or (run.phase is Phase.RIGHT and run.is_last_step):
            self.user.learner.study.earn(self._lesson.id, run.exercise.id, run.stars)

    def _open(self, index: int) -> None:
        exercises = self._lesson.exercises
        self._index = index
        self.run = ExerciseRun(exercises[index]) if index < len(exercises) else None

    def _standing(self) -> Standing:
        return standings(self.user.learner.study.stars())[self._lesson.id]
