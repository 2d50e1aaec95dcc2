"""The danger on a board: a mark on each token, one line, and what a tap on a token shows."""

from functools import cached_property

from coach_app.ui.board.scene import Scene
from coach_app.ui.screens.blocks import Block, Button, Note
from coach_app.ui.screens.screen import CoachLine
from ludo_core.coach.picture import picture_of_danger, picture_of_threat
from ludo_core.coach.standing import front_in_danger, standing
from ludo_core.game.board import Colour, on_loop
from ludo_core.game.lineup import number_on
from ludo_core.game.position import Position
from ludo_core.tactics.danger import Danger, dangers
from ludo_core.wording import danger as words
from ludo_core.words import joined, say


class DangerView:
    def __init__(self, scene: Scene, position: Position, colour: Colour, *, compiled: bool) -> None:
        self._scene, self._position, self._colour = scene, position, colour
        self._is_compiled = compiled

    @cached_property
    def _found(self) -> list[Danger]:
        return dangers(self._position, self._colour, compiled=self._is_compiled)

    def mark(self) -> None:
        self._scene.safety = {
            (self._colour, number): standing(self._position, self._colour, step)
            for number, step in enumerate(self._scene.lineup[self._colour], start=1)
            if on_loop(step)
        }

    def line(self) -> CoachLine | None:
        """About the front token of those in danger, counted from its nearest threat."""
        pressing = front_in_danger(self._position, self._colour)
        if pressing is None:
            return None
        step, near = pressing
        self._scene.pictures = [picture_of_danger(self._colour, step, near)]
        number = number_on(self._scene.lineup, self._colour, step)
        ask = Button(say("Who can capture it?"), f"inspect:{number}")
        return CoachLine(words.threat_line(near, number), "plain", [ask])

    def inspect(self, number: int) -> CoachLine:
        step = self._scene.lineup[self._colour][number - 1]
        danger: Danger | None = next((d for d in self._found if d.step == step), None)
        self._scene.pictures = [
            picture_of_threat(t) for t in (danger.chief_threats if danger else ())
        ]
        return CoachLine(words.inspection(self._position, step, number, danger), "plain")

    def figures(self) -> list[Block]:
        told = words.risk_figures(self._found, self._scene.lineup)
        return [Note(joined(told), tone="soft")] if told else []
