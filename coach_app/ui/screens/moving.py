"""A learner's private link: making and revoking it, and opening it on another phone."""

import time

from coach_app.services import moving
from coach_app.services.context import UserContext
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.invite import invite_blocks
from coach_app.ui.screens.screen import Button, Group, Note, Query, Screen, address, link


class PrivateLink(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._secret = ""  # only its hash is stored, so it can be shown in this visit alone

    def describe(self) -> Screen:
        name, made = self.user.learner.name, moving.link_made_at(self.user)
        shown = Screen("Move to another phone", f"With all of {name}'s lessons, games and groups.")
        revoke = Button("Stop the link working", "revoke")
        if moving.learner_of(self.user, self._secret):
            warning = f"Whoever opens it becomes {name}. It is shown only now, so save it."
            shown.blocks = [
                Note(warning, "Keep it to yourself.", "bad"),
                *invite_blocks(self.user, address("move", key=self._secret)),
                Group([revoke]),
            ]
        elif made:
            day = time.strftime("%d %b %Y", time.localtime(made)).lstrip("0")
            said = f"The link that was made on {day} still works. A new one takes its place."
            shown.blocks = [Note(said), Group([Button("Make a new link", "make"), revoke])]
        else:
            said = (
                "Make a private link, and open it on the other phone. Keep it somewhere safe, too: "
                "it brings you back if this browser forgets you, or the address changes."
            )
            make = Button("Make my private link", "make", look="primary")
            shown.blocks = [Note(said), Group([make])]
        return shown

    def act(self, verb: str, detail: str) -> None:
        if verb == "make":
            self._secret = moving.make_link(self.user)
        elif verb == "revoke":
            moving.revoke_link(self.user)


class Moving(Controller):
    """Opening the link moves nobody, since a chat app may open it to make a preview."""

    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._secret = query.get("key", "")

    def describe(self) -> Screen:
        learner = moving.learner_of(self.user, self._secret)
        if learner is None:
            said = "It was stopped, or a newer one was made. Make another on the old phone."
            onward = Group([Button("Go to the lessons", link("learn"))])
            return Screen("That link no longer works", kind="summary", blocks=[Note(said), onward])
        said = "Their lessons, games and groups come here, and leave the browser that has them now."
        title, label = f"Bring {learner.name} here?", f"Yes, I am {learner.name}"
        if learner.owner == self.user.learner.owner:
            said = "Open this link on the other phone to move there."
            title, label = f"{learner.name} is already here", "Carry on"
        answers = Group([Button(label, "bring", look="primary")])
        return Screen(title, kind="summary", blocks=[Note(said), answers])

    def act(self, verb: str, detail: str) -> None:
        if verb == "bring":
            self.next_learner = moving.bring_here(self.user, self._secret).id
            self.leaving_for, self.is_done = address("progress"), True
