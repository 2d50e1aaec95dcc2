"""Reading back the record of a saved game."""

from collections.abc import Generator

from coach_app.model.numbering import renumbering
from ludo_core.game.game import Game
from ludo_core.game.gradual import completed
from ludo_core.game.record import within_line_limit


def replaying(record: str, numbers: str = "", numbering: str = "") -> Generator[float, None, Game]:
    """A record's game, with each token keeping the number that it had on screen."""
    game = yield from Game.reading(within_line_limit(record))
    digits = enumerate(numbers[: len(game.throws)], start=1)
    yield from renumbering(game, numbering, {n: int(digit) for n, digit in digits if digit != "0"})
    return game


def replayed(record: str) -> Game:
    return completed(replaying(record))
