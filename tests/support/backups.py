"""Exports and imports, run to their end."""

from coach_app.store.export import export_learner, import_learner


def finished(steps):
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            return stop.value


def exported(learner):
    return finished(export_learner(learner))


def imported(learners, data):
    return finished(import_learner(learners, data))
