"""The names in an imported game, and correcting them."""

from coach_app.model.errors import UnreadableGameError
from coach_app.model.records import are_names_a_guess
from coach_app.model.seats import MAX_NAME
from coach_app.services.context import UserContext
from coach_app.services.review import saved_games
from coach_app.ui.screens.addresses import Query, address, link
from coach_app.ui.screens.blocks import Button, Group, Note
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.forms import Entry
from coach_app.ui.screens.screen import Screen, short_page
from ludo_core.game.board import COLOURS, Colour
from ludo_core.words import say, say_term

_GUESS = "guess"


def imported_at(user: UserContext, record: bytes | str) -> str:
    """Import a record, and give the address to go on to."""
    saved = saved_games.import_record(user, record)
    names = _GUESS if are_names_a_guess(record, saved.game) else None
    return address("review", game=saved.id, names=names)


class Names(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._game_id, self._are_guessed = query["game"], query["names"] == _GUESS

    def accepts(self, ticket: str) -> bool:
        """A name says all that it means, whichever screen it was typed on."""
        return True

    def act(self, verb: str, detail: str) -> None:
        if verb in COLOURS:
            saved_games.rename(self.user, self._game_id, Colour(verb), detail)

    def describe(self) -> Screen:
        try:
            saved = saved_games.find(self.user, self._game_id)
        except UnreadableGameError:
            saved = None
        if saved is None or not saved.imported:
            back = Button(say("All games"), link("review"), look="primary")
            return short_page(say("That imported game is not here"), "", back)
        shown = Screen(say("Are these names right?"))
        if self._are_guessed:
            said = say(
                "The file does not say which alphabet it uses, so these names are a guess. "
                "If one looks wrong, type it again and press Change. The moves are all fine."
            )
            shown.blocks.append(Note(said, tone="coach"))
        for colour, name in saved.names.items():
            label = say("{colour} is “{name}”", colour=colour.label, name=name)
            shown.blocks.append(
                Entry(label, Button(say_term("button", "Change"), colour), MAX_NAME)
            )
        onward = Button(say("Go to the review"), link("review", game=saved.id), look="primary")
        shown.blocks.append(Group([onward]))
        return shown
