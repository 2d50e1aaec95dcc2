"""Reading back the record of a saved game."""

from coach_app.model.numbering import numbered
from ludo_core.game.errors import RecordError
from ludo_core.game.game import Game
from ludo_core.game.record import MAX_BYTES
from ludo_core.game.record_lines import GAME_HEADERS, header_key
from ludo_core.game.text import one_line

_OPENING = "format: ludo-coach 1\nrules: "
_GAME_LINES = 3  # `format`, `rules`, and `players` or `start`


def replayed(record: str, numbers: str = "", numbering: str = "") -> Game:
    """A record's game, with each token keeping the number that it had on screen."""
    written = _read(record)
    if not numbers.strip("0") and not numbering:
        return written
    game = Game(written.start, written.headers)
    game.lineups[0] = numbered(game.lineups[0], numbering)
    for throw, number in zip(written.throws, numbers.ljust(len(written.throws), "0"), strict=False):
        game.play(throw.die, throw.move, int(number) or None)
    return game


def _read(record: str) -> Game:
    """In the layout that the app writes, all above the empty line is known to be a header.

    Those lines skip the reader for people's files, which limits their number and may take one for
    a throw. So a stored game stays the same game however that reader changes.
    """
    if len(record) > 2 * MAX_BYTES:
        raise RecordError("Its record is too long.")
    head, gap, throws = record.partition("\n\n")
    lines = head.split("\n")
    extra = [line.removeprefix("\\").replace("\\#", "#") for line in lines[_GAME_LINES:]]
    if not (gap and record.startswith(_OPENING) and all(":" in line for line in extra)):
        return Game.from_record(record)
    headers = {header_key(key): one_line(text) for key, text in (e.split(":", 1) for e in extra)}
    if headers.keys() & set(GAME_HEADERS):
        return Game.from_record(record)
    # Empty lines stand in for the headers, so that an error gives the true line number.
    game = Game.from_record("\n".join([*lines[:_GAME_LINES], "\n" * len(extra), throws]))
    game.headers |= headers
    return game
