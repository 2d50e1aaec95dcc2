"""Find the best move, with the answer hidden. Puzzles and "Try again" both ask this way."""

from coach_app.ui.board.scene import Event, Journey, Scene
from coach_app.ui.screens import parts
from coach_app.ui.screens.screen import SPACE, Button, Note, Screen
from ludo_core.coach.analysis import MoveAnalysis
from ludo_core.coach.grades import TIE, is_about_as_good
from ludo_core.game.board import YARD, place
from ludo_core.game.lineup import Lineup, after_move
from ludo_core.game.position import Position
from ludo_core.wording.narration import points, why_not


class Quiz:
    def __init__(
        self, position: Position, die: int, lineup: Lineup, ranked: list[MoveAnalysis]
    ) -> None:
        self.position, self.die, self.lineup, self.ranked = position, die, lineup, ranked
        self.at_first_try: bool | None = None  # None until there has been a try or a hint
        self.answer: MoveAnalysis | None = None  # the latest
        self.revealed = self.nudged = False
        self._number = 0
        self._refusal = ""

    @property
    def is_solved(self) -> bool:
        return self.answer is not None and is_about_as_good(self.answer.loss)

    @property
    def is_over(self) -> bool:
        return self.is_solved or self.revealed

    def act(self, verb: str, detail: str) -> list[Event]:
        """Returns what the board should animate."""
        self._refusal = ""
        own = {str(n): step for n, step in enumerate(self.lineup[self.position.mover], start=1)}
        if self.is_over:
            return []
        if verb == "nudge":
            self.nudged, self.at_first_try = True, False
        elif verb == "reveal":
            self.revealed, self.at_first_try = True, False
        elif verb == "move" and detail in own:
            return self._try(int(detail), own[detail])
        return []

    def _try(self, number: int, origin: int) -> list[Event]:
        self._refusal = why_not(self.position, origin, self.die)
        if self._refusal:
            return []
        self.answer = next(found for found in self.ranked if found.move.origin == origin)
        self._number = number
        if self.at_first_try is None:
            self.at_first_try = self.is_solved
        journey = Journey.of(self.position, self.lineup, self.die, self.answer.move, number)
        return [Event(self.position.mover, self.die, tumbles=False, journey=journey)]

    def fill(self, screen: Screen, onward: str) -> None:
        """Put the question or its answer on a screen. `onward` labels the "next" button."""
        mover = self.position.mover
        screen.kind = "game"
        screen.scene = scene = Scene(self.lineup, mover, dice={mover: self.die})
        if not self.is_over:
            return self._ask(screen, scene)
        screen.choices = [Button(onward, "next", key=SPACE, look="primary")]
        shown = self.answer if self.answer and self.is_solved else self.ranked[0]
        if self.is_solved:
            scene.lineup = after_move(self.lineup, mover, shown.move, self._number)
            if shown.move.origin != YARD:
                scene.squares[place(mover, shown.move.origin)] = "pointed"
            scene.squares[place(mover, shown.move.target)] = "right"
            screen.tone = "good"
            screen.prompt = "Yes, that is the best move."
            if shown.loss >= TIE:
                screen.prompt = "Yes, that is about as good as the best move."
        else:
            parts.show_choice(scene, self.position, self.die, self.ranked, None)
            screen.prompt = "The arrow shows the best move."
        screen.blocks += [parts.reasons(shown), parts.ranking(self.ranked)]
        screen.blocks += parts.next_throws(shown, self.ranked)
        return None

    def _ask(self, screen: Screen, scene: Scene) -> None:
        scene.offer(self.position, self.die)
        screen.prompt = f"{self.position.mover.label} threw a {self.die}. Find the best move."
        if self.answer:
            screen.prompt, screen.tone = "There is a better move. Try again.", "bad"
            screen.aside = (
                f"Token {self._number} gives up {points(self.answer.loss)} of win chance."
            )
        screen.aside = self._refusal or screen.aside or _situation(self.position)
        screen.choices = parts.move_buttons(self.position, self.die, self.lineup)
        screen.tools = [
            Button("Hint", "" if self.nudged else "nudge", key="h"),
            Button("Show the answer", "reveal", key="s"),
        ]
        if self.nudged or self.answer:
            screen.blocks.append(Note(self.ranked[0].nudge, "Hint:", "coach"))


def _situation(position: Position) -> str:
    """What matters and cannot be seen on the board."""
    said = []
    if position.sixes:
        said.append(f"This throw follows {'a 6' if position.sixes == 1 else 'two sixes'}.")
    if position.must_lap(position.mover):
        said.append(f"{position.mover.label} must still capture to enter the lane.")
    return " ".join(said)
