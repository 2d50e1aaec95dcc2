"""Who sits at each colour, and the record headers that say so, such as `red-name`."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from ludo_core.game.board import Colour
from ludo_core.game.errors import LudoError
from ludo_core.game.game import Game
from ludo_core.game.text import bare, one_line, visible
from ludo_core.players.levels import level_named

MAX_NAME = 30
LADDER = ("random", "easy", "medium", "hard", "checklist", "master")  # the weakest first
_MAX_TYPED = 20 * MAX_NAME  # tidying shortens a name, by joining accents and dropping spaces


@dataclass(frozen=True)
class Seat:
    """The computer at a level, or a person: a learner or a guest."""

    name: str = ""
    level: str | None = None
    learner: int | None = None  # the id of the learner whom this seat's play is filed for
    owner: str | None = None  # whose browser plays it; None stands for whoever begins the game


Seats = Mapping[Colour, Seat]


def clean_name(text: str) -> str:
    if len(text) > _MAX_TYPED or len(name := one_line(text)) > MAX_NAME:
        raise LudoError(f"A name can be at most {MAX_NAME} characters long.")
    if not visible(name).strip():
        raise LudoError("A name cannot be empty.")
    return name


def seat_headers(seats: Seats) -> dict[str, str]:
    return {
        f"{colour}-level" if seat.level else f"{colour}-name": seat.level or seat.name
        for colour, seat in seats.items()
    }


def written_name(game: Game, colour: Colour) -> str | None:
    """The app writes `red-name: Asha`, and people write `red: Asha`."""
    return game.headers.get(f"{colour}-name") or game.headers.get(colour)


def written_level(game: Game, colour: Colour) -> str | None:
    return game.headers.get(f"{colour}-level")


def seats_of(game: Game) -> dict[Colour, Seat]:
    """Every seat, with a name to show. An imported record may say little or nothing."""
    seats = {}
    for colour in game.start.colours:
        level = None
        with suppress(LudoError):
            level = level_named((written_level(game, colour) or "")[:MAX_NAME])
        name = (written_name(game, colour) or "")[:MAX_NAME]
        seats[colour] = Seat(name or (level or colour).capitalize(), level)
    return seats


def learners_colour(game: Game) -> Colour | None:
    """The seat that a record's `learner` header gives by colour or name, or its only person's."""
    people = {colour: seat for colour, seat in seats_of(game).items() if seat.level is None}
    said = bare(game.headers.get("learner", "")[:_MAX_TYPED])
    by_colour = [colour for colour in people if colour == said]
    by_name = [colour for colour, seat in people.items() if bare(seat.name) == said]
    found = by_colour or by_name or list(people)
    return found[0] if len(found) == 1 else None
