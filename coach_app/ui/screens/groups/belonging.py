"""A group as a member sees it."""

from dataclasses import replace

from coach_app.services.context import UserContext
from coach_app.services.groups import membership
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.drills.parts import drills_given
from coach_app.ui.screens.groups.parts import lesson_card, what_is_seen
from coach_app.ui.screens.learners.transfers import keep_your_place
from coach_app.ui.screens.screen import (
    Button,
    Card,
    Cards,
    Group,
    Note,
    Query,
    Screen,
    address,
    link,
)
from ludo_core.words import say, say_term


class Membership(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._id = query.get("group", "")
        self._is_leaving = False

    def describe(self) -> Screen:
        group = next((one for one in membership.joined(self.user) if one.id == self._id), None)
        back = Button(say("All groups"), link("groups"))
        if group is None:
            return Screen(say("You are no longer in that group"), blocks=[Group([back])])
        if self._is_leaving:
            warning = say(
                "You keep your lessons and games. To come back, you will need an invitation."
            )
            answers = Group(
                [
                    Button(say_term("button", "Stay"), "stay", look="primary"),
                    Button(say("Yes, leave"), "leave"),
                ]
            )
            return Screen(
                say("Leave {group}?", group=group.name),
                kind="summary",
                blocks=[Note(warning), answers],
            )
        shown = Screen(
            group.name,
            say("You are a member. {organiser} runs it.", organiser=group.organiser_name),
        )
        shown.links = [back]
        given = [one for one in membership.set_lessons(self.user) if one.group.id == group.id]
        cards = [lesson_card(one) for one in given] + drills_given(self.user, group.id)
        if all(card.look == "done" for card in cards):
            text = say("No lesson is waiting for you. Carry on at your own pace.")
            cards.insert(
                0,
                Card(
                    say("Learn Ludo"), text, link("learn"), say_term("button", "Go →"), look="hero"
                ),
            )
        cards += [replace(card, look="wide") for card in keep_your_place(self.user)]
        shown.blocks += [
            Cards(cards),
            *what_is_seen(
                self.user, group, say("What {organiser} sees", organiser=group.organiser_name)
            ),
        ]
        shown.blocks.append(Group([Button(say("Leave this group"), "ask")]))
        return shown

    def act(self, verb: str, detail: str) -> None:
        if verb == "leave":
            membership.leave(self.user, self._id)
            self.leaving_for, self.is_done = address("groups"), True
        self._is_leaving = verb == "ask"
