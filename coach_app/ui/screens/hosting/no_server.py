"""What the static site shows in place of the pages that need a server."""

from coach_app.services.context import UserContext
from coach_app.services.learners import backups
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.learners.exporting import EXPORT, EXPORT_BUTTON, Exporting
from coach_app.ui.screens.screen import Button, Group, Note, Query, Screen, link
from ludo_core.words import say

KEEP_A_COPY = say("Keep a copy")
ONLY_HERE = say("Your progress is kept only in this browser, which may clear it.")


class NeedsServer(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)

    def describe(self) -> Screen:
        line = say(
            "Tables and groups need Ludo Coach running on a computer. "
            "Here, everyone can play round this one screen."
        )
        play = Button(say("New game"), link("play", new=1), look="primary")
        return Screen(say("Play together"), kind="form", blocks=[Note(line), Group([play])])


class KeepACopy(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._exporting = Exporting(self)

    def act(self, verb: str, detail: str) -> None:
        if verb == EXPORT:
            self._exporting.start(self.user.learner.name, lambda: backups.start_export(self.user))

    def advance(self) -> None:
        self._exporting.advance()

    def describe(self) -> Screen:
        how = say("Export it as a file. To bring it back, here or on another phone, import that.")
        buttons = [
            Button(EXPORT_BUTTON.label, EXPORT, look="primary"),
            Button(say("Import a learner"), link("progress") + "#learners"),
        ]
        shown = Screen(KEEP_A_COPY, self.user.learner.name, "form")
        shown.blocks = [Note(ONLY_HERE), Note(how), Group(buttons, stacked=True)]
        self._exporting.add_to(shown)
        return shown
