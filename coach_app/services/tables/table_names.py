"""What the people at a table are called. No two go by one name."""

from dataclasses import replace
from itertools import count

from coach_app.model.letters import cut_short
from coach_app.model.seats import MAX_NAME, Seats, computer_named
from coach_app.model.table import Table
from coach_app.services.context import UserContext
from coach_app.services.learners import arriving
from ludo_core.game.board import COLOURS, Colour
from ludo_core.game.errors import LudoError
from ludo_core.words import say


def introduce(user: UserContext, name: str) -> None:
    """A learner who has no name yet takes this one."""
    if arriving.is_unnamed(user):
        if not name.strip():
            raise LudoError(say("Type your name first, so that the others know who you are."))
        user.learners.rename(user.learner.id, name)


def is_seated_unnamed(user: UserContext, table: Table) -> bool:
    """By the seat, which already has a name that was given with this very action."""
    return any(s.learner == user.learner.id and s.is_unnamed for s in table.seats.values())


def shown(table: Table) -> dict[Colour, str]:
    """For each seat of an open table. A name that is repeated gets a number."""
    names = {colour: _given(table, colour) for colour in table.seats}
    taken = {name.casefold() for name in names.values()}
    for colour in repeated(table):
        numbered = (f"{cut_short(names[colour], MAX_NAME - 2)} {number}" for number in count(2))
        names[colour] = next(name for name in numbered if name.casefold() not in taken)
        taken.add(names[colour].casefold())
    return names


def named_seats(table: Table) -> Seats:
    """For its game, which stores only the names that were typed or numbered."""
    names, numbered = shown(table), repeated(table)
    return {
        colour: replace(
            seat, name=names[colour] if colour in numbered else seat.name, is_unnamed=False
        )
        for colour in COLOURS
        if (seat := table.seats.get(colour))
    }


def repeated(table: Table) -> list[Colour]:
    """The people who have the name of an earlier colour's."""
    people = [colour for colour in COLOURS if colour in table.people]
    names = [_given(table, colour).casefold() for colour in people]
    return [colour for index, colour in enumerate(people) if names[index] in names[:index]]


def _given(table: Table, colour: Colour) -> str:
    """Someone who has given no name goes by their colour."""
    seat = table.seats[colour]
    if seat.level:
        return computer_named(seat.level)
    return colour.label if seat.is_unnamed else seat.label(colour)
