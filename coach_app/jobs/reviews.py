"""Reviewing a saved game, and filing what the learner can take from it."""

from contextlib import suppress

from coach_app.jobs.queue import Steps
from coach_app.store.database import StoreError
from coach_app.store.learners import Learner
from coach_app.store.saved_game import SavedGame
from coach_app.store.study import Report
from ludo_core.coach.grades import MISTAKE
from ludo_core.coach.review import Review, review_throws


def review_and_file(learner: Learner, saved: SavedGame) -> Steps[Review]:
    throws = []
    for throw in review_throws(saved.game):
        throws.append(throw)
        if throw.is_slip and throw.analysis:
            _ = throw.analysis.theme  # worked out here, so that the page need not wait for it
        yield len(throws) / len(saved.game.throws)
    review = Review(saved.game.start, throws)
    if not saved.imported and saved.people:
        # A review is still worth showing when it cannot be saved.
        with suppress(StoreError):
            _file(learner, saved, review)
    return review


def _file(learner: Learner, saved: SavedGame, review: Review) -> None:
    player = review.players[saved.own_colour]
    report = Report(player.accuracy, {str(t): loss for t, loss in player.loss_by_theme.items()})
    with learner.database.transaction():
        learner.study.file_report(saved.id, len(saved.game.throws), report)
        for slip in player.slips:
            # Notation cannot hold the board that a third six would go back to.
            if slip.loss >= MISTAKE and not slip.position.before_sixes:
                learner.mistakes.add(slip.position, slip.throw.die)
