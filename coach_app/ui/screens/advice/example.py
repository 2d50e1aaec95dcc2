"""“What happens”: an example is played on the board, which then goes back to where it was."""

from coach_app.ui.board.scene import Event, Scene
from coach_app.ui.screens.blocks import main_button
from coach_app.ui.screens.screen import CoachLine, Screen
from ludo_core.coach.example import Example, example_of
from ludo_core.coach.teaching import Teaching
from ludo_core.game.game import Game
from ludo_core.game.lineup import lineup_of
from ludo_core.wording import advice
from ludo_core.wording.narration import throw_told
from ludo_core.words import say

EXAMPLE = "example"  # "example:start", then "example:next" for each throw, and "example:end"

_BEFORE, _BETWEEN, _AFTER = 0.5, 0.7, 3.0  # seconds to read each screen


class ExampleRun:
    def __init__(self, taught: Teaching, example: Example) -> None:
        self._taught, self._example = taught, example
        position = taught.move.position
        self._game = Game(position)
        self._game.positions[0], self._game.lineups[0] = position, taught.lineup

    @classmethod
    def of(cls, taught: Teaching) -> "ExampleRun | None":
        example = example_of(taught)
        return cls(taught, example) if example else None

    def is_about(self, taught: Teaching) -> bool:
        return taught.comparison == self._taught.comparison

    @property
    def _is_over(self) -> bool:
        return len(self._game.throws) == len(self._example.throws)

    def advance(self) -> list[Event]:
        if self._is_over:
            return []
        game = self._game
        index = len(game.throws)
        die, origin = self._example.throws[index]
        is_first = index == 0 and origin is not None
        game.play_from(die, origin, self._taught.number_of(origin or 0) if is_first else None)
        if any(tuple(sorted(s)) != game.position.steps(c) for c, s in game.lineups[-1].items()):
            game.lineups[-1] = lineup_of(game.position)  # a third six undid more than was seen here
        return [Event.of_throw(game, index, tumbles=index > 0)]

    def fill(self, shown: Screen) -> None:
        """Take the screen over. Its title stays, so that the player knows where they are."""
        game, names = self._game, shown.scene.names if shown.scene else {}
        shown.scene = Scene.of(game.position, game.lineups[-1], names)
        shown.scene.cheered = [game.start.mover]
        shown.prompt, shown.aside, shown.tone = advice.example_caption(), "", "plain"
        shown.tools, shown.keys, shown.blocks, shown.log = [], [], [], []
        shown.chances, shown.graded = None, []
        shown.choices = [main_button(say("Go back"), f"{EXAMPLE}:end")]
        shown.auto, shown.pause = f"{EXAMPLE}:next", _BETWEEN if game.throws else _BEFORE
        told = advice.example_opening(self._taught, self._example)
        shown.scene.dice = {game.start.mover: self._taught.move.die}
        if game.throws:
            last = game.throws[-1]
            shown.scene.dice = {last.colour: last.die}
            told = throw_told(game.positions[-2], game.lineups[-2], last)
        shown.coach = CoachLine(told, "plain")
        if self._is_over:
            shown.coach = CoachLine(told, "bad" if self._example.follows_worse_move else "good")
            shown.auto, shown.pause = f"{EXAMPLE}:end", _AFTER
