"""What is said of a table both before and during its game."""

from collections.abc import Iterable, Mapping

from coach_app.model import limits
from coach_app.model.links import spaced
from coach_app.model.table import Table
from coach_app.services.context import UserContext
from coach_app.services.hosting import codes
from coach_app.ui.screens.addresses import address, link
from coach_app.ui.screens.blocks import Block, Button, Group
from coach_app.ui.screens.hosting.invite import invite_blocks
from coach_app.ui.screens.screen import POLL, Screen, short_page
from ludo_core.game.board import Colour
from ludo_core.words import joined, listed, say, say_count

PLAY_TOGETHER = Button(say("Play together"), link("together"), look="primary")
_LOOK_SECONDS = 5.0


def blocks(user: UserContext, table_id: str, *, is_player: bool) -> list[Block]:
    page = address("play", game=table_id)
    if code := codes.current(user, "table", table_id):
        site = user.access.reach().url.partition("://")[2]
        where = f"{site}/together"
        how = say("Or type this code at {address}", address=where)
        return invite_blocks(user, page, spaced(code.code), how)
    make = Button(say("Make a code to type"), "code")
    return invite_blocks(user, page) + [Group([make])] * is_player


def coach_told(table: Table, names: Mapping[Colour, str]) -> str:
    helped = [name for colour, name in names.items() if table.helps(colour)]
    if not helped:
        return say("The coach helps nobody.")
    if table.coach == "everyone":
        return say("The coach helps everyone.")
    return say("The coach helps only {names}.", names=listed(helped))


def clock_told(table: Table) -> str:
    if not table.clock:
        return say("There is no clock.")
    return say_count(
        "After {count} second, the computer makes your move.",
        "After {count} seconds, the computer makes your move.",
        table.clock,
    )


def closed() -> Screen:
    said = say("Its players have left, or the link is not whole. Ask for a new one.")
    return short_page(say("That table is not here"), said, PLAY_TOGETHER)


def unreadable(fault: str) -> Screen:
    shown = short_page(say("This game cannot go on"), fault, PLAY_TOGETHER)
    shown.poll(_LOOK_SECONDS)  # it may be restored
    return shown


def repeats_told(names: Mapping[Colour, str], renamed: Iterable[Colour]) -> str:
    return joined(
        say(
            "Two players have the same name, so {colour} is called {name} here.",
            colour=colour.label,
            name=names[colour],
        )
        for colour in renamed
    )


def crowded() -> Screen:
    said = say_count(
        "{count} person is watching, and there is no room for more.",
        "{count} people are watching, and there is no room for more.",
        limits.WATCHERS,
    )
    again = Button(say("Try again"), POLL, look="primary")
    return short_page(say("This table is crowded"), said, again)
