"""The groups that a learner runs or is in."""

from coach_app.services import groups
from coach_app.services.context import UserContext
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.groups.parts import lessons_to_do
from coach_app.ui.screens.screen import Card, Cards, Query, Screen, address, link
from ludo_core.game.text import counted


class GroupList(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        if "group" in query:
            self.notice = f"{user.learner.name} is not in that group."

    @property
    def address(self) -> str:
        return address("groups")

    def describe(self) -> Screen:
        run, cards = groups.organised(self.user), lessons_to_do(self.user)
        for group in run:
            size = counted(len(groups.members(self.user, group.id)), "member")
            cards.append(_card(group.name, f"You run it · {size}", group.id))
        for group in groups.joined(self.user):
            if group not in run:
                cards.append(_card(group.name, f"Run by {group.organiser_name}", group.id))
        purpose = "Learn together. Whoever starts a group sees how everyone is getting on."
        return Screen("Family or class", purpose, blocks=[Cards(cards)] if cards else [])


def _card(name: str, text: str, group_id: str) -> Card:
    return Card(name, text, link("groups", group=group_id), "Open →", look="next")
