"""The forms under Progress, for the learners who share this computer or browser."""

from coach_app.jobs.queue import QUICK_WORK, Job
from coach_app.model import limits
from coach_app.model.seats import MAX_NAME
from coach_app.services.learners import backups, profiles
from coach_app.services.learners.backups import Imported
from coach_app.ui.screens import faces
from coach_app.ui.screens.addresses import address, whole_number
from coach_app.ui.screens.blocks import Button, Heading, Meter, Note
from coach_app.ui.screens.controller import Controller, Upload
from coach_app.ui.screens.forms import Confirm, Field, Fold, Form, Menu
from coach_app.ui.screens.parts import file_picker
from coach_app.ui.screens.screen import Screen
from ludo_core.words import say, say_term


class LearnerForms:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._importing: Job[Imported] | None = None
        self._fault = ""  # of the last import

    def act(self, verb: str, detail: str) -> None:
        user = self._controller.user
        if verb == "switch" and whole_number(detail, 1, 10**9) in profiles.names(user):
            self._start_again_as(int(detail))
        elif verb == "add":
            self._start_again_as(profiles.add(user, detail))
        elif verb == "rename":
            profiles.rename(user, detail)
            self._start_again_as(None)
        elif verb == "delete":
            self._start_again_as(profiles.delete(user))

    def take_file(self, file: Upload) -> None:
        self._fault = ""
        self._importing = self._importing or backups.start_import(self._controller.user, file.read)

    def advance(self) -> None:
        if (job := self._importing) and job.done.wait(QUICK_WORK):
            self._controller.user.engine.thinking.forget(job)
            self._importing, self._fault = None, job.error
            if job.result:
                self._controller.notice = job.result.warning
                self._start_again_as(job.result.learner_id)

    def add_to(self, shown: Screen) -> None:
        user, visit = self._controller.user, self._controller.visit
        names = [(str(number), name) for number, name in profiles.names(user).items()]
        naming = [Button(say("Add a learner"), "add"), Button(say("Rename this one"), "rename")]
        about = say("A file made by “Export everything”. It is added, and replaces nobody.")
        warning = say("Delete all their games, lessons and puzzles. This cannot be undone.")
        shown.blocks += [
            Heading(say_term("heading", "Learners"), anchor="learners"),
            Menu(say("Who is learning?"), names, str(user.learner.id), "switch"),
            faces.picker(user),
            Form([Field(say_term("a person's", "Name"), MAX_NAME)], naming, key=visit),
            Fold(
                say("Import a learner"), file_picker(about, "import", limits.FILE_MEGABYTES), visit
            ),
        ]
        # Progress and faults go below the fold, which may be shut.
        if self._importing:
            shown.blocks.append(Meter(say("Checking every game…"), self._importing.progress))
            shown.poll()
        elif self._fault:
            shown.blocks.append(Note(self._fault, tone="bad"))
        confirm = Confirm(warning, Button(say_term("button", "Delete"), "delete"))
        shown.blocks.append(Fold(say("Delete this learner"), confirm, visit))

    def _start_again_as(self, learner_id: int | None) -> None:
        self._controller.next_learner = learner_id
        self._controller.leave(address("progress"), "replace")
