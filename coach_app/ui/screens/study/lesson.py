"""One lesson: its exercises in turn, then its summing-up."""

from coach_app.model.errors import StoreError
from coach_app.services.context import UserContext
from coach_app.services.study import learning
from coach_app.ui.board.geometry import place_at
from coach_app.ui.board.scene import Event
from coach_app.ui.screens.addresses import Query, address, link, tapped_point, whole_number
from coach_app.ui.screens.blocks import Button
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.screen import Screen
from coach_app.ui.screens.study.exercise import exercise_screen
from coach_app.ui.screens.study.summing_up import SummingUp
from coach_app.ui.screens.study.trail import NEXT, Trail, tap_mark
from lessons.catalogue import course
from lessons.options import rules_name
from lessons.path import Standing
from lessons.runner import ExerciseRun, Phase
from lessons.schema import SIDE_ROADS, ThrowStep
from ludo_core.game.rules import Rules
from ludo_core.words import joined, say

_END = "end"


class LessonController(Controller):
    _trail: Trail | None
    _sitting: learning.Sitting

    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._lesson = course()[query["lesson"]]
        count, asked = len(self._lesson.exercises), query.get("exercise")
        number = count + 1 if asked == _END else whole_number(asked, 1, count)
        self._summing_up = SummingUp(self._lesson, (whole_number(query.get("tip"), 1, 99) or 1) - 1)
        if number:
            self._open(number - 1, query.get("done", ""))
        else:
            self._open(self._standing().resume_at)

    @property
    def run(self) -> ExerciseRun | None:
        return self._trail.run if self._trail else None

    @property
    def address(self) -> str:
        lesson, page = self._lesson.id, self._summing_up.page
        if self._trail is None:
            return address("learn", lesson=lesson, exercise=_END, tip=page + 1 if page else None)
        done = str(self._trail) or None
        return address("learn", lesson=lesson, exercise=self._index + 1, done=done)

    def describe(self) -> Screen:
        shown = Screen(self._lesson.title, kind="lesson")
        shown.links = [Button(say("All lessons"), link("learn"), look="quiet")]
        standing = self._standing()
        if self.run is None:
            following = learning.lesson_after(self.user, self._lesson)
            self._summing_up.fill(shown, standing, following, is_plain=not self.wants_details)
        else:
            shown.subtitle = say(
                "Exercise {number} of {total}", number=self._index + 1, total=len(standing.earned)
            )
            rules, own = self.run.game.rules, self.user.learner.settings.rules or Rules()
            if {rules, own} != {Rules()} or self._lesson.chapter in SIDE_ROADS:
                shown.subtitle = joined([shown.subtitle, rules_name(rules)], " · ")
            exercise_screen(shown, self.run, standing, self._index)
        return shown

    def act(self, verb: str, detail: str) -> None:
        if verb == "open" and (number := whole_number(detail, 1, len(self._lesson.exercises))):
            self._open(number - 1)
        elif self._trail is None:
            self._summing_up.act(verb)
        elif mark := _mark_of(verb, detail):
            earlier = str(self._trail)
            try:
                self._play(self._trail, mark)
            except StoreError:
                # An answer that is not saved is not shown.
                self._trail = Trail(ExerciseRun(self._lesson.exercises[self._index]), earlier)
                raise

    def _play(self, trail: Trail, mark: str) -> None:
        run = trail.run
        game, played, die, slips = run.game, len(run.game.throws), run.die, run.slips
        throws = run.phase is Phase.ASKING and isinstance(run.step, ThrowStep)
        was_finished = _is_finished(run)
        trail.play(mark)
        if run.slips > slips:
            self._sitting.log_wrong_answer(self.user, run)
        if _is_finished(run) and not was_finished:
            self._sitting.finish(self.user, run)
        if run.phase is Phase.DONE:
            self._open(self._index + 1)
        elif run.game is game and len(game.throws) > played:
            self.events = [Event.of_throw(game, played, tumbles=not mark.startswith("m"))]
        elif throws and run.die and not die:
            self.events = [Event(run.game.position.mover, run.die, tumbles=True)]

    def _open(self, index: int, done: str = "") -> None:
        exercises = self._lesson.exercises
        self._index = index
        self._trail = Trail(ExerciseRun(exercises[index]), done) if index < len(exercises) else None
        if self.run:
            self._sitting = learning.Sitting(self.user, self._lesson.id, self.run.exercise.id)
        if self.run and self.run.phase is Phase.DONE:
            self._open(index + 1)

    def _standing(self) -> Standing:
        return learning.standing(self.user, self._lesson)


def _mark_of(verb: str, detail: str) -> str | None:
    if verb == "square" and (point := tapped_point(detail)):
        return tap_mark(place_at(*point))
    return {"next": NEXT, "move": f"m{detail}", "answer": f"a{detail}"}.get(verb)


def _is_finished(run: ExerciseRun) -> bool:
    """The last right answer is enough, for someone who leaves without pressing Continue."""
    return run.phase is Phase.DONE or (run.phase is Phase.RIGHT and run.is_last_step)
