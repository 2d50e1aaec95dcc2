"""The groups that a learner runs or is in."""

from coach_app.model.links import MAX_TYPED
from coach_app.model.seats import MAX_NAME
from coach_app.services.context import UserContext
from coach_app.services.groups import membership
from coach_app.services.learners import arriving
from coach_app.ui.screens.addresses import Query, address, link
from coach_app.ui.screens.blocks import Button, Card, Cards
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.forms import Field, Form, Forms
from coach_app.ui.screens.groups.parts import lessons_to_do, you_run_it
from coach_app.ui.screens.hosting import code_box
from coach_app.ui.screens.hosting.invite import phones_cards
from coach_app.ui.screens.screen import Screen
from ludo_core.words import say, say_term


class GroupList(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        if "group" in query:
            self.notice = say("{name} is not in that group.", name=user.learner.name)

    @property
    def address(self) -> str:
        return address("groups")

    def describe(self) -> Screen:
        run, cards = membership.organised(self.user), lessons_to_do(self.user)
        for group in run:
            size = len(membership.members(self.user, group.id))
            cards.append(_card(group.name, you_run_it(size), group.id))
        for group in membership.joined(self.user):
            if group not in run:
                text = say("Run by {organiser}", organiser=group.organiser_name)
                cards.append(_card(group.name, text, group.id))
        cards += phones_cards(self.user)
        purpose = say("Learn together. Whoever starts a group sees how everyone is getting on.")
        shown = Screen(say("Family or class"), purpose, blocks=[Cards(cards)] if cards else [])
        shown.blocks.append(self._forms())
        return shown

    def act(self, verb: str, detail: str) -> None:
        if verb == code_box.CODE:
            code_box.follow(self, detail)
        elif verb == "make":
            name, _, own_name = detail.partition("\n")
            group_id = membership.make(self.user, name, own_name)
            self.leave(address("groups", group=group_id, view="invite"))

    def _forms(self) -> Forms:
        code = Field(say_term("of a group", "Its code or link"), MAX_TYPED, say("Such as K7M 2QX"))
        names = [Field(say_term("of a group", "Its name"), MAX_NAME, say("Such as Class 5B"))]
        names += [Field(say("Your name"), MAX_NAME)] * arriving.is_unnamed(self.user)
        look_up = Button(say_term("a group", "Look it up"), code_box.CODE, look="primary")
        joining = Form([code], [look_up], say("Join a group"))
        making = Form(
            names, [Button(say_term("a group", "Start it"), "make")], say("Start a group")
        )
        return Forms([joining, making])


def _card(name: str, text: str, group_id: str) -> Card:
    return Card(
        name, text, link("groups", group=group_id), say_term("button", "Open →"), look="next"
    )
