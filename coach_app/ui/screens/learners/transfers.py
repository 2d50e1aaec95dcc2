"""A learner's recovery code and private link: making them, and using them on another phone."""

from coach_app.model.links import spaced
from coach_app.services.context import UserContext
from coach_app.services.hosting import everyone
from coach_app.services.learners import transfers
from coach_app.ui.screens.addresses import Query, address, link
from coach_app.ui.screens.blocks import BigCode, Block, Button, Card, Group, Heading, Note
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.hosting import code_box
from coach_app.ui.screens.hosting.invite import invite_blocks
from coach_app.ui.screens.screen import Screen, short_page
from ludo_core.words import dated, say, say_term

COME_BACK = link("move", view="back")


def keep_your_place(user: UserContext) -> list[Card]:
    """A reminder, for a learner who has no recovery code yet."""
    if (
        not user.access.hosting.has_visitors
        or everyone.is_host(user)
        or transfers.code_made_at(user)
    ):
        return []
    text = say("It brings back your lessons and games on a new phone, or if this one forgets you.")
    foot = say_term("a recovery code", "Get it →")
    return [Card(say("Get your recovery code"), text, link("move"), foot)]


def been_here_before(user: UserContext) -> list[Block]:
    """For the pages that a browser which has forgotten its learner comes to first."""
    button = Button(say("Been here before? Use your code"), COME_BACK, look="quiet")
    return [Group([button])] if user.access.hosting.has_visitors else []


class PrivateLink(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        # Only their hashes are stored, so they can be shown in this visit alone.
        self._secret = self._code = ""

    def describe(self) -> Screen:
        name = self.user.learner.name
        about = say("With all of {name}'s lessons, games and groups.", name=name)
        shown = Screen(say("Keep your place"), about, "form")
        if self.user.access.hosting.has_visitors:
            shown.blocks += [Heading(say("Your recovery code")), *self._recovery_code(name)]
        shown.blocks += [
            Heading(say("Move to another phone now")),
            *self._link(name),
            Heading(say("Bring a learner to this phone")),
            code_box.entry(
                say("Their recovery code, or their private link"), say_term("button", "Go")
            ),
        ]
        return shown

    def act(self, verb: str, detail: str) -> None:
        if verb == "make":
            self._secret = transfers.make_link(self.user)
        elif verb == "revoke":
            transfers.revoke_link(self.user)
        elif verb == "make-code":
            self._code = transfers.make_code(self.user)
        elif verb == "revoke-code":
            transfers.revoke_code(self.user)
        elif verb == code_box.CODE:
            code_box.follow(self, detail)

    def _recovery_code(self, name: str) -> list[Block]:
        if transfers.is_code_of(self.user, self.user.learner.id, self._code):
            said = say(
                "It is shown only now. Keep it secret: whoever types it becomes {name}.", name=name
            )
            return [BigCode(spaced(self._code)), Note(said, say("Write it in your book."), "coach")]
        if made := transfers.code_made_at(self.user):
            said = say(
                "The code that was made on {date} still works. If you have lost it, make a "
                "new one. The old one then stops.",
                date=dated(made),
            )
            buttons = [
                Button(say("Make a new code"), "make-code"),
                Button(say("Stop the code"), "revoke-code"),
            ]
            return [Note(said), Group(buttons)]
        said = say("Write it down. It brings you back on a new phone, or if this one forgets you.")
        show = Button(say("Show my recovery code"), "make-code", look="primary")
        return [Note(said), Group([show])]

    def _link(self, name: str) -> list[Block]:
        revoke = Button(say("Stop the link working"), "revoke")
        if transfers.learner_of(self.user, self._secret):
            warning = say("Whoever opens it becomes {name}. It works once.", name=name)
            return [
                Note(warning, say("Keep it to yourself."), "bad"),
                *invite_blocks(self.user, address("move", key=self._secret)),
                Group([revoke]),
            ]
        if made := transfers.link_made_at(self.user):
            said = say(
                "The link that was made on {date} still works, once. A new one stops it.",
                date=dated(made),
            )
            return [Note(said), Group([Button(say("Make a new link"), "make"), revoke])]
        said = say("Make a private link, and scan it with the other phone. It works once.")
        return [Note(said), Group([Button(say("Make my private link"), "make")])]


class Moving(Controller):
    """Coming back. Opening a link moves nobody, since a chat app may open it to make a preview."""

    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._secret = query.get("key", "")
        self._has_link = "key" in query

    def describe(self) -> Screen:
        learner = transfers.learner_of(self.user, self._secret)
        if learner is None:
            return self._asking()
        said = say(
            "Their lessons, games and groups come here, and leave the browser that has them now."
        )
        title = say("Bring {name} here?", name=learner.name)
        label = say("Yes, I am {name}", name=learner.name)
        if learner.owner == self.user.learner.owner:
            said = say("Open this link on the other phone to move there.")
            title, label = say("{name} is already here", name=learner.name), say("Carry on")
        return short_page(title, said, Button(label, "bring", look="primary"), kind="summary")

    def act(self, verb: str, detail: str) -> None:
        if verb == "bring":
            self.next_learner = transfers.bring_here(self.user, self._secret).id
            self.leave(address("progress"), "replace")
        elif verb == code_box.CODE:
            code_box.follow(self, detail, "replace")

    def _asking(self) -> Screen:
        shown = Screen(say("Welcome back"), kind="form")
        if self._has_link:
            shown.title = say("That link no longer works")
            shown.blocks.append(Note(say("It has been used or stopped, or a newer one was made.")))
        said = say("No code? Ask the person who runs Ludo Coach here. They can bring you back.")
        shown.blocks += [
            code_box.entry(say("Type your recovery code"), say_term("button", "Go")),
            Note(said, tone="soft"),
            Group([Button(say("Go to the lessons"), link("learn"))]),
        ]
        return shown
