"""The way through an exercise so far, as a few letters for the page's address."""

from coach_app.ui.screens.addresses import whole_number
from lessons.runner import ExerciseRun, Phase
from lessons.schema import AskStep
from ludo_core.game.board import COLOURS, Place

NEXT = "n"
_LONGEST = 1_000  # characters, which is many times what any exercise needs


def tap_mark(square: Place) -> str:
    return f"t{square[0].seat}{square[1]}"


class Trail:
    """Plays marks on a run: `n` goes on, `m2` moves, `a1` answers and `t012` taps a square."""

    def __init__(self, run: ExerciseRun, text: str = "") -> None:
        self.run = run
        self._marks: list[str] = []
        self._remark: list[str] = []  # a last mark that only drew a comment, such as a wrong tap
        self._asked_at = 0  # how many marks had been made when this step was first asked
        for mark in text[:_LONGEST].split("."):
            self.play(mark)

    def __str__(self) -> str:
        return ".".join(self._marks + self._remark)

    def play(self, mark: str) -> None:
        run = self.run
        before, said = (run.index, run.phase, len(run.found)), (run.feedback, run.missed)
        self._apply(mark)
        if (run.index, run.phase, len(run.found)) != before or (
            mark == NEXT and run.phase is Phase.PLAYING
        ):
            self._marks, self._remark = [*self._marks, mark], []
        elif (run.feedback, run.missed) != said:
            self._remark = [mark]
        if run.index != before[0]:
            self._asked_at = len(self._marks)
        elif before[1] is Phase.WRONG and run.phase is Phase.ASKING:
            del self._marks[self._asked_at :]

    def _apply(self, mark: str) -> None:
        run, kind, detail = self.run, mark[:1], mark[1:]
        choices = len(run.step.choices) if isinstance(run.step, AskStep) else 0
        if mark == NEXT:
            run.proceed()
        elif kind == "m" and (number := whole_number(detail, 1, run.game.rules.tokens)):
            run.move(number)
        elif kind == "a" and (choice := whole_number(detail, 1, choices)):
            run.answer(choice - 1)
        elif kind == "t" and (square := _SQUARES.get(mark)):
            run.tap(square)


_SQUARES = {tap_mark((c, step)): (c, step) for c in COLOURS for step in range(-2, 57)}
