"""A table before its game: its actions and its address."""

from typing import get_args

from coach_app.model.table import Helped, Table
from coach_app.services.context import UserContext
from coach_app.services.play import new_games
from coach_app.services.tables import presence, seating
from coach_app.ui.screens.addresses import Query, address, whole_number
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.faces import FACE
from coach_app.ui.screens.play import rules_form
from coach_app.ui.screens.screen import Following, Screen
from coach_app.ui.screens.tables import invitation, lobby_form
from ludo_core.game.board import COLOURS, Colour
from ludo_core.game.rules import Rules
from ludo_core.words import say

_VIEWS = ("rules", "share")


class Lobby(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._id = query.get("game", "")
        self._view = query["view"] if query.get("view") in _VIEWS else ""
        self._is_admitted = False
        self._attend()

    @property
    def address(self) -> str:
        return address("play", game=self._id, view=self._view or None)

    def accepts(self, ticket: str) -> bool:
        """Each action says all that it means, and others change the table meanwhile."""
        return True

    def advance(self) -> None:
        table = self._attend()
        if table and table.is_quick:
            table = seating.look_for_match(self.user, self._id) or table
        if table and table.stage != "open" and not self.leaving_for:
            self._go(table.id)

    def _attend(self) -> Table | None:
        user, table = self.user, seating.find(self.user, self._id)
        if table:
            self._is_admitted = presence.admit(user.live, table.id, table.seats, user.learner.owner)
        return table

    def _go(self, game_id: str) -> None:
        self.leave(address("play", game=game_id), "replace")

    def act(self, verb: str, detail: str) -> None:
        user, table_id, (subject, _, value) = self.user, self._id, detail.partition(":")
        if verb == "view":
            self._view = detail if detail in _VIEWS else ""
        elif verb in ("leave", "computer-instead", "invite-instead"):
            self._leave(verb)
        elif verb == FACE and self._is_admitted:
            user.live.changed(table_id)  # so that the others see it
        elif verb == "sit":
            seating.sit(user, table_id, detail)
        elif verb == "name":
            seating.name_oneself(user, table_id, detail)
        elif verb == "share":
            seating.share_screen(user, table_id, detail)
            self._view = ""
        elif verb == "code":
            seating.new_code(user, table_id)
        elif verb == "begin":
            seating.begin(user, table_id)
        elif verb == "coach":
            for helped in (one for one in get_args(Helped) if one == detail):
                seating.set_coach(user, table_id, helped)
        elif verb == "clock":
            seating.set_clock(user, table_id, whole_number(detail, 0, 999) or 0)
        elif verb in rules_form.VERBS and (table := seating.find(user, table_id)):
            rules = rules_form.chosen(Rules.parse(table.rules), verb, detail)
            seating.set_rules(user, table_id, rules)
        elif subject in COLOURS:
            self._change_seat(verb, Colour(subject), value)

    def _change_seat(self, verb: str, colour: Colour, value: str) -> None:
        user, table_id = self.user, self._id
        if verb == "computer":
            seating.seat_computer(user, table_id, colour, value)
        elif verb == "empty":
            seating.empty_seat(user, table_id, colour)
        elif verb == "swap" and value in COLOURS:
            seating.change_seat(user, table_id, colour, Colour(value))
        elif verb == "beginner":
            seating.name_beginner(user, table_id, colour, is_one=value == "yes")

    def _leave(self, verb: str) -> None:
        """Unless the game began just as they pressed: then another is waiting for them in it."""
        user = self.user
        if not seating.leave(user, self._id):
            return
        if verb == "computer-instead":
            self._go(new_games.start_against(user.learner, "easy").id)
        elif verb == "invite-instead":
            self._go(seating.invite(user).id)
        else:
            self.leave(address("together"), "back")

    def describe(self) -> Screen:
        user = self.user
        # Before the table is read, so that no change is missed.
        version = user.live.version(self._id) if self._is_admitted else 0
        table = seating.find(user, self._id)
        if table is None:
            return invitation.closed()
        if not self._is_admitted:
            return invitation.crowded()
        if table.stage != "open":
            shown = Screen(say("The game is beginning…"))
            shown.poll()
        elif table.is_quick:
            shown = lobby_form.quick_match(user, table)
        else:
            shown = lobby_form.screen(user, table, self._view)
        shown.following = Following(self._id, version)
        return shown
