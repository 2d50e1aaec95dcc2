"""Other throws and moves from one throw of a game. They are played on a copy of it."""

from copy import copy

from ludo_core.game.board import FACES
from ludo_core.game.errors import LudoError
from ludo_core.game.game import Game
from ludo_core.wording.narration import why_not
from ludo_core.words import say

_MOST_THROWS = 1_000  # which fit in an address


class Variation:
    def __init__(self, original: Game, index: int, text: str = "") -> None:
        """It begins before throw `index`, and follows `text` as far as that is legal."""
        self.index, self.game = index, copy(original)
        self.game.throws = original.throws[:index]
        self.game.positions = original.positions[: index + 1]
        self.game.lineups = original.lineups[: index + 1]
        self.die: int | None = original.throws[index].die  # thrown and not yet used
        try:
            for place, digit in enumerate(text[: 2 * _MOST_THROWS + 1]):
                (self.move if place % 2 else self.throw)(int(digit))
        except (LudoError, ValueError):
            return

    @property
    def length(self) -> int:
        return len(self.game.throws) - self.index

    @property
    def text(self) -> str:
        """A digit for each die and for the token that it moved, or 0 if none could."""
        played = (f"{throw.die}{throw.number or 0}" for throw in self.game.throws[self.index :])
        return "".join(played) + str(self.die or "")

    def throw(self, die: int) -> None:
        if die not in FACES or self.game.is_over or self.length >= _MOST_THROWS:
            raise LudoError(say("This line cannot go any further."))
        self.die = die

    def move(self, number: int) -> None:
        """0 passes. Raises `LudoError`, saying why, if that token cannot move."""
        game, die = self.game, self.die
        if die is None:
            raise LudoError(say("Choose the die first."))
        origin = dict(enumerate(game.lineups[-1][game.position.mover], start=1)).get(number)
        if origin is not None and (refusal := why_not(game.position, origin, die)):
            raise LudoError(refusal)
        game.play_from(die, origin, None if origin is None else number)
        self.die = None

    def undo(self) -> None:
        """Go back to the last move, with its die."""
        if self.length:
            self.die = self.game.throws[-1].die
            self.game.take_back()
