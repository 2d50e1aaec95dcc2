"""The Together page: invite, quick match, a code to type, and the tables that one sits at."""

from coach_app.model.links import secret_in
from coach_app.model.saved_game import SavedGame
from coach_app.model.table import Table
from coach_app.services import codes, tables
from coach_app.services.context import UserContext
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.screen import (
    Button,
    Card,
    Cards,
    Entry,
    Heading,
    Query,
    Screen,
    address,
    link,
)
from lessons.options import rules_name
from ludo_core.game.rules import Rules

_LONGEST_LINK = 200  # a link may be pasted in place of a code


class Together(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)

    def act(self, verb: str, detail: str) -> None:
        user = self.user
        if verb == "invite":
            self.leaving_for = address("play", game=tables.invite(user).id)
        elif verb == "quick":
            self.leaving_for = address("play", game=tables.quick_match(user).id)
        elif verb == "code" and (table := tables.find(user, secret_in(detail) or "")):
            self.leaving_for = address("play", game=table.id)
        elif verb == "code":
            code = codes.look_up(user, detail)
            self.leaving_for = address("play", game=code.target)
            if code.kind == "group":
                self.leaving_for = address("groups", code=code.code)

    def describe(self) -> Screen:
        shown = Screen("Play together", "Each on their own phone, with a review for everyone.")
        invite = "Send a link or show a code. Up to four can play."
        quick = "Play whoever else is waiting here."
        ways = [
            Card("Invite a friend", invite, "invite", look="next", picture="/web/invite.svg"),
            Card("Quick match", quick, "quick", picture="/web/quick-match.svg"),
        ]
        join = Button("Join", "code", look="primary")
        shown.blocks = [Cards(ways), Entry("Have a code?", join, _LONGEST_LINK, is_code=True)]
        if unfinished := tables.unfinished(self.user):
            shown.blocks += [Heading("Your tables"), Cards([*map(_card, unfinished)])]
        group = "See how everyone is getting on, and set lessons."
        shown.blocks += [
            Heading("Learn together"),
            Cards([Card("Family or class", group, link("groups"), picture="/web/people.svg")]),
        ]
        return shown


def _card(found: SavedGame | Table) -> Card:
    action = link("play", game=found.id)
    if isinstance(found, Table):
        names = ", ".join(tables.shown_name(found, colour) for colour in found.seats)
        return Card(names, f"Not begun · {rules_name(Rules.parse(found.rules))}", action, "Open →")
    is_own_turn = found.game.position.turn in found.coached
    foot = "Your turn →" if is_own_turn else "Carry on →"
    text = rules_name(found.game.rules)
    return Card(found.title, text, action, foot, look="next" if is_own_turn else "plain")
