"""Reading back the record of a saved game."""

from coach_app.model.numbering import numbered
from ludo_core.game.game import Game


def replayed(record: str, numbers: str = "", numbering: str = "") -> Game:
    """A record's game, with each token keeping the number that it had on screen."""
    written = Game.from_record(record)
    if not numbers.strip("0") and not numbering:
        return written
    game = Game(written.start, written.headers)
    game.lineups[0] = numbered(game.lineups[0], numbering)
    for throw, number in zip(written.throws, numbers.ljust(len(written.throws), "0"), strict=False):
        game.play(throw.die, throw.move, int(number) or None)
    return game
