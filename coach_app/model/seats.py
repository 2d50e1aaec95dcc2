"""Who sits at each colour, and the record headers that say so, such as `red-name`."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from coach_app.model.letters import cut_short
from ludo_core.game.board import Colour
from ludo_core.game.errors import LudoError
from ludo_core.game.game import Game
from ludo_core.game.text import bare, one_line, visible
from ludo_core.players.levels import level_named
from ludo_core.wording.names import character_name, level_name
from ludo_core.words import listed, say, say_count, say_term

MAX_NAME = 30
LADDER = ("random", "easy", "medium", "hard", "checklist", "master")  # the weakest first
UNNAMED = say_term("a learner who has given no name", "Player")
_MAX_TYPED = 20 * MAX_NAME  # tidying shortens a name, by joining accents and dropping spaces


@dataclass(frozen=True)
class Seat:
    """The computer at a level, or a person: a learner or a guest."""

    name: str = ""  # only ever what somebody typed
    level: str | None = None
    learner: int | None = None  # the id of the learner whom this seat's play is filed for
    owner: str | None = None  # whose browser plays it; None stands for whoever begins the game
    is_unnamed: bool = False  # a learner with no name, who does not go by their colour

    def label(self, colour: Colour) -> str:
        """What it is called on screen."""
        if self.level and not self.name:
            return level_name(self.level)
        return self.name or (UNNAMED if self.is_unnamed else colour.label)

    def player_label(self, colour: Colour) -> str:
        """The computer goes by its colour, since several of its seats may have one level."""
        return colour.label if self.level else self.label(colour)


Seats = Mapping[Colour, Seat]
Side = dict[Colour, Seat]  # one seat, or two partners

_SIDES = TypeAdapter(list[Side])


def computer_named(level: str) -> str:
    # Translators: a character and the level that it plays at, as in "Pip (Easy)".
    return say("{name} ({level})", name=character_name(level), level=level_name(level))


def with_colour(name: str, colour: Colour) -> str:
    if name == colour.label:
        return colour.label
    return say("{name} ({colour})", name=name, colour=colour.label)


def side_label(side: Side) -> str:
    """Wherever a team is named, this names it."""
    if len(side) > 1:
        return listed(seat.player_label(colour) for colour, seat in side.items())
    [(colour, seat)] = side.items()
    return seat.label(colour)


def title_of(sides: Iterable[Side]) -> str:
    match [side_label(side) for side in sides]:
        case [first, second]:
            # Translators: a game's title. "v" is for "versus".
            return say("{first} v {second}", first=first, second=second)
        case [first, second, third]:
            return say("{first} v {second} v {third}", first=first, second=second, third=third)
        case [first, second, third, fourth]:
            names = {"first": first, "second": second, "third": third, "fourth": fourth}
            return say("{first} v {second} v {third} v {fourth}", **names)
    return say_term("title of a game whose players were lost to damage", "Recovered")


def write_sides(sides: list[Side]) -> str:
    """All that their names are made from, and not whose they are."""
    nobodys = [
        {colour: replace(seat, learner=None, owner=None) for colour, seat in side.items()}
        for side in sides
    ]
    return _SIDES.dump_json(nobodys, exclude_defaults=True).decode()


def read_sides(text: str) -> list[Side]:
    """Raises ValueError if it is damaged."""
    sides = _SIDES.validate_json(text)
    levels = {seat.level for side in sides for seat in side.values()}
    if not (all(sides) and levels <= {None, *LADDER}):
        raise ValueError("a side is empty, or has no such level")
    return sides


def clean_name(text: str) -> str:
    if len(text) > _MAX_TYPED or len(name := one_line(text)) > MAX_NAME:
        raise LudoError(
            say_count(
                "A name can be at most {count} character long.",
                "A name can be at most {count} characters long.",
                MAX_NAME,
            )
        )
    if not visible(name).strip():
        raise LudoError(say("A name cannot be empty."))
    return name


def _unnamed_header(colour: Colour) -> str:
    return f"{colour}-unnamed"


def seat_headers(seats: Seats) -> dict[str, str]:
    """To be stored, so with no name that nobody typed."""
    headers = {}
    for colour, seat in seats.items():
        if seat.level:
            headers[f"{colour}-level"] = seat.level
        elif seat.name:
            headers[f"{colour}-name"] = seat.name
        elif seat.is_unnamed:
            headers[_unnamed_header(colour)] = "yes"
    return headers


def with_everyone_named(game: Game) -> dict[str, str]:
    """The headers for a record that leaves the app, and so is in English."""
    headers = dict(game.headers)
    for colour, seat in seats_of(game).items():
        headers.pop(_unnamed_header(colour), None)
        if seat.level is None and not written_name(game, colour):
            headers[f"{colour}-name"] = str(seat.label(colour))
    return headers


def written_name(game: Game, colour: Colour) -> str | None:
    """The app writes `red-name: Asha`, and people write `red: Asha`."""
    return game.headers.get(f"{colour}-name") or game.headers.get(colour)


def written_level(game: Game, colour: Colour) -> str | None:
    return game.headers.get(f"{colour}-level")


def seats_of(game: Game) -> dict[Colour, Seat]:
    """An imported record may say little or nothing.

    One that has left the app, or that an earlier release stored, names everybody in English.
    """
    seats = {}
    for colour in game.start.colours:
        level = None
        if written := written_level(game, colour):
            with suppress(LudoError):
                level = level_named(written[:MAX_NAME])
        name = cut_short(written_name(game, colour) or "", MAX_NAME)
        if level is None and name in ("", colour.label, UNNAMED):
            is_unnamed = name == UNNAMED or _unnamed_header(colour) in game.headers
            seats[colour] = Seat(is_unnamed=is_unnamed and name != colour.label)
        else:
            seats[colour] = Seat(name, level)
    return seats


def learners_colour(game: Game) -> Colour | None:
    """The seat that a record's `learner` header gives by colour or name, or its only person's."""
    people = {colour: seat for colour, seat in seats_of(game).items() if seat.level is None}
    said = bare(game.headers.get("learner", "")[:_MAX_TYPED])
    by_colour = [colour for colour in people if colour == said]
    by_name = [colour for colour, seat in people.items() if bare(seat.label(colour)) == said]
    found = by_colour or by_name or list(people)
    return found[0] if len(found) == 1 else None
