"""Reading back the record of a saved game."""

from collections.abc import Generator

from coach_app.model.numbering import numbered
from ludo_core.game.game import Game
from ludo_core.game.gradual import completed
from ludo_core.game.record import within_line_limit


def replaying(record: str, numbers: str = "", numbering: str = "") -> Generator[float, None, Game]:
    """A record's game, with each token keeping the number that it had on screen."""
    written = yield from Game.reading(within_line_limit(record))
    if not numbers.strip("0") and not numbering:
        return written
    game = Game(written.start, written.headers)
    game.lineups[0] = numbered(game.lineups[0], numbering)
    for throw, number in zip(written.throws, numbers.ljust(len(written.throws), "0"), strict=False):
        game.play(throw.die, throw.move, int(number) or None)
        yield len(game.throws) / len(written.throws)
    return game


def replayed(record: str) -> Game:
    return completed(replaying(record))
