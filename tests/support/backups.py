"""Exports and imports, run to their end."""

from coach_app.jobs.queue import run_to_end
from coach_app.store.export import export_learner, import_learner


def exported(learner):
    return run_to_end(export_learner(learner)).text().encode()


def imported(learners, data):
    return run_to_end(import_learner(learners, data))
