"""What a tab shows once its learner has gone, so that nobody carries on as somebody else."""

from coach_app.model.seats import MAX_NAME
from coach_app.services.context import UserContext
from coach_app.services.learners import profiles
from coach_app.ui.screens.addresses import whole_number
from coach_app.ui.screens.blocks import Button, Group, Note
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.forms import Entry
from coach_app.ui.screens.learners.transfers import been_here_before
from coach_app.ui.screens.screen import Screen
from ludo_core.words import say, say_term


class WhoIsPlaying(Controller):
    def __init__(self, user: UserContext, onward: str) -> None:
        super().__init__(user)
        self._onward = onward

    def describe(self) -> Screen:
        said = say("The learner who was here has been deleted, or has moved to another phone.")
        shown = Screen(say("Who is playing?"), kind="form", blocks=[Note(said)])
        if names := profiles.names_in_use(self.user):
            buttons = [Button(name, f"choose:{number}") for number, name in names.items()]
            shown.blocks.append(Group(buttons))
        start = Button(say_term("button", "Start"), "add", look="primary")
        shown.blocks.append(Entry(say("Someone new? Type your name"), start, MAX_NAME))
        shown.blocks += been_here_before(self.user)
        return shown

    def act(self, verb: str, detail: str) -> None:
        if verb == "add":
            self.next_learner = profiles.begin_as(self.user, detail)
        elif verb == "choose" and (chosen := whole_number(detail, 1, 10**9)):
            self.next_learner = chosen if chosen in profiles.names(self.user) else None
        if self.next_learner:
            self.leave(self._onward, "replace")
