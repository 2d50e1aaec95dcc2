"""Who sits at each colour. A record keeps it in headers such as `red-name` and `yellow-level`."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from ludo_core.game.board import Colour
from ludo_core.game.errors import LudoError
from ludo_core.game.game import Game
from ludo_core.game.text import one_line, visible
from ludo_core.players.levels import level_named

MAX_NAME = 30
LADDER = ("random", "easy", "medium", "hard", "checklist", "master")  # the weakest first


@dataclass(frozen=True)
class Seat:
    """A named person, or the computer at a level."""

    name: str = ""
    level: str | None = None


Seats = Mapping[Colour, Seat]


def clean_name(text: str) -> str:
    name = one_line(text)
    if not visible(name).strip():
        raise LudoError("A name cannot be empty.")
    if len(name) > MAX_NAME:
        raise LudoError(f"A name can be at most {MAX_NAME} characters long.")
    return name


def seat_headers(seats: Seats) -> dict[str, str]:
    return {
        f"{colour}-level" if seat.level else f"{colour}-name": seat.level or seat.name
        for colour, seat in seats.items()
    }


def seats_of(game: Game) -> dict[Colour, Seat]:
    """Every seat, with a name to show. An imported record may say little or nothing."""
    seats = {}
    for colour in game.start.colours:
        level = None
        with suppress(LudoError):
            level = level_named(game.headers.get(f"{colour}-level", ""))
        name = game.headers.get(f"{colour}-name", "")[:MAX_NAME]
        seats[colour] = Seat(name or (level or colour).capitalize(), level)
    return seats
