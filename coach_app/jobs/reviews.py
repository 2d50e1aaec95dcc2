"""Reviewing a saved game, and filing what each of its learners can take from it."""

from contextlib import suppress

from coach_app.jobs.queue import Steps
from coach_app.model.errors import StoreError
from coach_app.model.saved_game import SavedGame
from coach_app.model.study import Report
from coach_app.store.database import Database
from coach_app.store.mistakes import Mistakes
from coach_app.store.study import Study
from ludo_core.coach.grades import MISTAKE
from ludo_core.coach.review import PlayerReview, Review, review_throws


def review_and_file(database: Database, saved: SavedGame) -> Steps[Review]:
    throws = []
    for throw in review_throws(saved.game):
        throws.append(throw)
        if throw.is_slip and throw.analysis:
            _ = throw.analysis.theme  # worked out here, so that the page need not wait for it
        yield len(throws) / len(saved.game.throws)
    review = Review(saved.game.start, throws)
    for colour, learner in saved.learners.items():
        # A review is still worth showing when it cannot be saved.
        with suppress(StoreError):
            _file(database, learner, saved, review.players[colour])
    return review


def _file(database: Database, learner: int, saved: SavedGame, player: PlayerReview) -> None:
    report = Report(
        accuracy=player.accuracy,
        loss_by_theme={str(theme): loss for theme, loss in player.loss_by_theme.items()},
        helped=saved.was_helped(player.colour),
    )
    with database.transaction():
        if not Study(database, learner).file_report(saved.id, saved.revision, report):
            return
        for slip in player.slips:
            # Notation cannot hold the board that a third six would go back to.
            if slip.loss >= MISTAKE and not slip.position.before_sixes:
                Mistakes(database, learner).add(slip.position, slip.throw.die, slip.lineup)
