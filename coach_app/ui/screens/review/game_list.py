"""The list of saved games."""

import re

from coach_app.model.saved_game import Listing
from coach_app.services.context import UserContext
from coach_app.services.review import saved_games
from coach_app.ui.screens.addresses import Query, address, link, whole_number
from coach_app.ui.screens.blocks import Button, Card, Cards, Group, Heading, Note
from coach_app.ui.screens.controller import Controller, Upload
from coach_app.ui.screens.forms import Fold, TextBox
from coach_app.ui.screens.parts import file_picker, game_name
from coach_app.ui.screens.review.names import imported_at
from coach_app.ui.screens.screen import Screen
from ludo_core.game.errors import LudoError
from ludo_core.game.record import MAX_BYTES
from ludo_core.game.rules import Rules
from ludo_core.words import dated, joined, say, say_count, say_term

_PER_PAGE = 12


class GameList(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._page = whole_number(query.get("page"), 1, 10**6) or 1
        self._fault = ""  # of the last import

    def take_file(self, verb: str, file: Upload) -> None:
        try:
            data = file.read(MAX_BYTES + 1)
            record = data.decode(errors="replace") if verb == "paste" else data
            self.leave(imported_at(self.user, record))
        except LudoError as error:
            self._fault = error.message

    @property
    def address(self) -> str:
        return address("review", page=self._page if self._page > 1 else None)

    def describe(self) -> Screen:
        found = saved_games.listings(self.user, (self._page - 1) * _PER_PAGE, _PER_PAGE + 1)
        about = say("Pick a game to see what was luck, what was skill, and why.")
        shown = Screen(say_term("page", "Review"), about)
        cards = [_card(listing) for listing in found[:_PER_PAGE]]
        if not found and self._page == 1:
            text = say("Every game that you play is saved here, finished or not.")
            cards = [
                Card(say("No games yet"), text, link("play"), say("Play a game →"), look="hero")
            ]
        shown.blocks.append(Cards(cards))
        turns = []
        if self._page > 1:
            turns.append(
                Button(say("← Newer"), link("review", page=self._page - 1 if found else 1))
            )
        if len(found) > _PER_PAGE:
            turns.append(Button(say("Older →"), link("review", page=self._page + 1)))
        shown.blocks += [Group(turns)] * bool(turns)
        pasted = TextBox(say("The record's text"), Button(say("Review it"), "paste"), MAX_BYTES)
        shown.blocks += [
            Heading(say("Import a game")),
            file_picker(say("A game record"), "import", MAX_BYTES // 1_000_000),
            Fold(say("Or paste one"), pasted),
        ]
        shown.blocks += [Note(self._fault, tone="bad")] * bool(self._fault)
        return shown


def _card(listing: Listing) -> Card:
    result = say("Not finished")
    if listing.winner and listing.helped:
        result = say("{name} won with help", name=listing.winner)
    elif listing.winner:
        result = say("{name} won", name=listing.winner)
    try:
        text = joined([result, game_name(Rules.parse(listing.rules), listing.is_short)], " · ")
    except LudoError:
        text = result  # one damaged game must not hide the list
    day = dated(listing.updated)
    throws = say_count("{count:,} throw", "{count:,} throws", listing.length)
    foot = joined([say("Imported {date}", date=day) if listing.imported else day, throws], " · ")
    return Card(listing.title, text, link("review", game=listing.id), foot)


def file_name(title: str, suffix: str) -> str:
    """A name that every system can save, whatever the players are called."""
    return "-".join(["ludo", *re.findall(r"[^\W_]+", title.lower())])[:60] + suffix
