"""What the static site shows in place of the pages that need a server."""

from coach_app.services.context import UserContext
from coach_app.ui.screens.addresses import Query, link
from coach_app.ui.screens.blocks import Button, Group, Note
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.learners.exporting import EXPORT, EXPORT_BUTTON, Exporting
from coach_app.ui.screens.screen import Screen, short_page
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
        return short_page(say("Play together"), line, play, kind="form")


class KeepACopy(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._exporting = Exporting(self)

    def act(self, verb: str, detail: str) -> None:
        if verb == EXPORT:
            self._exporting.start_own()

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
