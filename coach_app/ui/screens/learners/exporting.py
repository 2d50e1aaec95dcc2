"""A learner's export, from the press of its button to the download."""

from collections.abc import Callable

from coach_app.jobs.queue import QUICK_WORK, Job
from coach_app.services.learners.backups import Export, start_export
from coach_app.ui.screens.blocks import Button, Meter
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.review.game_list import file_name
from coach_app.ui.screens.screen import Screen
from ludo_core.words import say

EXPORT = "export"
EXPORT_BUTTON = Button(say("Export everything"), EXPORT)


class Exporting:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._job: Job[Export] | None = None
        self._name = ""

    def start(self, name: str, begin: Callable[[], Job[Export]]) -> None:
        """`name` is the learner's. A second press while it is under way starts nothing."""
        self._job, self._name = self._job or begin(), name

    def start_own(self) -> None:
        user = self._controller.user
        self.start(user.learner.name, lambda: start_export(user))

    def advance(self) -> None:
        job, controller = self._job, self._controller
        if job and job.done.wait(QUICK_WORK):
            controller.user.engine.thinking.forget(job)
            self._job, controller.notice = None, job.error
            if job.result:
                controller.download = file_name(self._name, ".json"), job.result.text().encode()
                controller.notice = job.result.warning

    def add_to(self, shown: Screen) -> None:
        if self._job:
            shown.blocks.append(Meter(say("Packing every game…"), self._job.progress))
            shown.poll()
