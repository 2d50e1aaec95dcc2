"""The Together page: invite, quick match, a code to type, and the tables that one sits at."""

from coach_app.model.saved_game import SavedGame
from coach_app.model.seats import MAX_NAME
from coach_app.model.table import Table
from coach_app.services.context import UserContext
from coach_app.services.learners import arriving
from coach_app.services.tables import seating, table_names
from coach_app.ui.screens.addresses import Query, address, link
from coach_app.ui.screens.blocks import Button, Card, Cards, Heading
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.forms import Entry
from coach_app.ui.screens.hosting import code_box
from coach_app.ui.screens.hosting.invite import phones_cards
from coach_app.ui.screens.screen import Screen
from lessons.options import rules_name
from ludo_core.game.rules import Rules
from ludo_core.words import joined, say, say_term

_WAYS = {"invite": say("Invite a friend"), "quick": say("Quick match")}


class Together(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._way = query["way"] if query.get("way") in _WAYS else ""  # which waits for a name

    @property
    def address(self) -> str:
        return address("together", way=self._way or None)

    def act(self, verb: str, detail: str) -> None:
        if verb in _WAYS:
            self._set_out(verb, detail)
        elif verb == code_box.CODE:
            code_box.follow(self, detail)
        elif verb == "cancel":
            self._way = ""

    def _set_out(self, way: str, name: str) -> None:
        if arriving.is_unnamed(self.user) and not (self._way or name):
            self._way = way
            return
        table_names.introduce(self.user, name)
        table = seating.invite(self.user) if way == "invite" else seating.quick_match(self.user)
        self.leave(address("play", game=table.id))

    def describe(self) -> Screen:
        if self._way and arriving.is_unnamed(self.user):
            return _asking_name(self._way)
        shown = Screen(
            say("Play together"), say("Each on their own phone, with a review for everyone.")
        )
        invite = say("Send a link or show a code. Up to four can play.")
        quick = say("Play whoever else is waiting here.")
        ways = [
            Card(_WAYS["invite"], invite, "invite", look="next", picture="/web/images/invite.svg"),
            Card(_WAYS["quick"], quick, "quick", picture="/web/images/quick-match.svg"),
            *phones_cards(self.user),
        ]
        shown.blocks = [
            Cards(ways),
            code_box.entry(say("Have a code or a link?"), say_term("button", "Join")),
        ]
        if unfinished := seating.unfinished(self.user):
            shown.blocks += [Heading(say("Your tables")), Cards([*map(_card, unfinished)])]
        group = say("See how everyone is getting on, and set lessons.")
        card = Card(say("Family or class"), group, link("groups"), picture="/web/images/people.svg")
        shown.blocks += [Heading(say("Learn together")), Cards([card])]
        return shown


def _asking_name(way: str) -> Screen:
    shown = Screen(_WAYS[way], kind="form", links=[Button(say("Cancel"), "cancel", look="quiet")])
    shown.prompt, shown.aside = say("What is your name?"), say("The other players will see it.")
    shown.blocks = [Entry(say("Your name"), Button(say("Go on"), way, look="primary"), MAX_NAME)]
    return shown


def _card(found: SavedGame | Table) -> Card:
    action = link("play", game=found.id)
    if isinstance(found, Table):
        names = joined(table_names.shown(found).values(), ", ")
        about = joined([say("Not begun"), rules_name(Rules.parse(found.rules))], " · ")
        return Card(names, about, action, say_term("button", "Open →"))
    is_own_turn = found.game.position.turn in found.coached
    foot = say("Your turn →") if is_own_turn else say("Carry on →")
    text = rules_name(found.game.rules)
    return Card(found.title, text, action, foot, look="next" if is_own_turn else "plain")
