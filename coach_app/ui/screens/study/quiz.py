"""Find the best move, with the answer hidden. Puzzles and "Try again" both ask this way."""

from coach_app.ui.board.scene import Event, Journey, Scene
from coach_app.ui.screens import parts
from coach_app.ui.screens.advice.adviser import Adviser
from coach_app.ui.screens.blocks import Button, main_button
from coach_app.ui.screens.screen import CoachLine
from ludo_core.coach.analysis import RankedMove, recommended
from ludo_core.coach.grades import is_about_as_good
from ludo_core.game.lineup import Lineup
from ludo_core.game.position import Position
from ludo_core.wording.narration import why_not
from ludo_core.words import joined, say, say_term

_LETTERS = {("nudge", ""): "h", ("reveal", ""): "s"} | {("move", n): n for n in "1234"}


class Quiz:
    def __init__(
        self,
        position: Position,
        die: int,
        lineup: Lineup,
        ranked: list[RankedMove],
        trail: str = "",
    ) -> None:
        """All that `trail` holds is done again, and any junk in it is left out."""
        self.position, self.die, self.lineup, self.ranked = position, die, lineup, ranked
        self.trail = ""  # what has been tried, as a few letters for the page's address
        self.at_first_try: bool | None = None  # None until there has been a try or a hint
        self.answer: RankedMove | None = None  # the latest
        self.revealed = False
        self._is_nudging = False  # rather than answering the latest try
        self._refusal = ""
        actions = {letter: action for action, letter in _LETTERS.items()}
        for letter in trail[: 2 * len(actions)]:
            if letter in actions:
                self.act(*actions[letter])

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
        if letter := _LETTERS.get((verb, detail)):
            self._extend_trail(letter)
        if verb == "nudge":
            self._is_nudging, self.at_first_try = True, False
        elif verb == "reveal":
            self.revealed, self.at_first_try = True, False
        elif verb == "move" and detail in own:
            return self._try(int(detail), own[detail])
        return []

    def _extend_trail(self, letter: str) -> None:
        """Only the first and the last use of an action matter, so the trail stays short."""
        if self.trail.count(letter) > 1:
            earlier, _, later = self.trail.rpartition(letter)
            self.trail = earlier + later
        self.trail += letter

    def _try(self, number: int, origin: int) -> list[Event]:
        self._refusal = why_not(self.position, origin, self.die)
        if self._refusal:
            return []
        self.answer = next(f.made_with(number) for f in self.ranked if f.move.origin == origin)
        self._is_nudging = False
        if self.at_first_try is None:
            self.at_first_try = self.is_solved
        journey = Journey.of(self.position, self.lineup, self.die, self.answer.move, number)
        return [Event(self.position.mover, self.die, tumbles=False, journey=journey)]

    def fill(self, adviser: Adviser, onward: str) -> None:
        """Put the question or its answer on a screen. `onward` labels the "next" button."""
        screen, mover = adviser.shown, self.position.mover
        screen.kind = "game"
        screen.scene = scene = Scene.of(self.position, self.lineup)
        scene.dice[mover] = self.die
        if not self.is_over:
            self._ask(adviser, scene)
            return
        screen.choices = [main_button(onward, "next")]
        screen.prompt = say("The green arrow shows the move to play.")
        if self.answer and self.is_solved:
            screen.prompt, screen.tone = say("Yes, that is the move to play."), "good"
            if not self.answer.recommended:
                screen.prompt = say("Yes, that move is fine too.")
        found = self.answer or recommended(self.ranked)
        adviser.advise(found, self.ranked, "good" if self.is_solved else "coach")

    def _ask(self, adviser: Adviser, scene: Scene) -> None:
        screen, position, die = adviser.shown, self.position, self.die
        scene.offer(position, die)
        screen.prompt = say(
            "{colour} threw a {die}. Find the best move.", colour=position.mover.label, die=die
        )
        screen.aside = self._refusal or _situation(position)
        screen.choices = parts.move_buttons(position, die, self.lineup, steps=adviser.wants_details)
        screen.tools = [
            Button(say_term("button", "Hint"), "" if self._is_nudging else "nudge", key="h"),
            Button(say("Show the answer"), "reveal", key="s"),
        ]
        if self._is_nudging and not adviser.nudge(recommended(self.ranked)):
            screen.coach = CoachLine(say("No one thing on the board decides this one."))
        elif self.answer and not self._is_nudging:
            screen.prompt = say("Not token {token}. Try again.", token=self.answer.number)
            screen.tone = "bad"
            adviser.turn_down(self.answer)
        if screen.on_card:
            screen.aside = self._refusal  # the advice needs the room


def _situation(position: Position) -> str:
    """What matters and cannot be seen on the board."""
    said = []
    if position.sixes == 1:
        said.append(say("This throw follows a 6."))
    if position.sixes == 2:
        said.append(say("This throw follows two sixes."))
    if position.rules.goal == "first_home":
        said.append(say("One token home is enough."))
    if not position.rules.has_bonus_throws:
        said.append(say("Only a 6 throws again."))
    if position.rules.pairs == "rival_wall":
        said.append(say("Rivals cannot pass a block."))
    if position.must_lap(position.mover):
        said.append(
            say("{colour} must still capture to enter the lane.", colour=position.mover.label)
        )
    return joined(said)
