"""Starting reviews. Each is filed for every learner who sits in the game."""

from contextlib import suppress

from coach_app.jobs.queue import BusyError, Job
from coach_app.jobs.reviews import review_key, start_review
from coach_app.model.errors import UnreadableGameError
from coach_app.model.saved_game import SavedGame
from coach_app.services.context import UserContext
from coach_app.services.tables import fair_play
from ludo_core.coach.review import Review


def start(user: UserContext, saved: SavedGame) -> Job[Review] | None:
    """The game's review, started if need be. None while the coach cannot take it on."""
    learner = user.learner
    if user.coach_is_ready and not (saved.is_live or fair_play.is_review_withheld(user, saved)):
        with suppress(BusyError):
            return start_review(user.engine.thinking, learner.owner, learner.database, saved)
    return None


def is_under_way(user: UserContext, saved: SavedGame) -> bool:
    return user.coach_is_ready and user.engine.thinking.is_waiting(review_key(saved))


def catch_up(user: UserContext) -> bool:
    """Review the newest finished game that has not been. True while there is work to do."""
    for game_id in user.learner.study.unreported():
        with suppress(UnreadableGameError):
            saved = user.learner.games.load(game_id)
            is_theirs = saved and saved.colour_of(user.learner.id)
            if saved and is_theirs and not fair_play.is_review_withheld(user, saved):
                job = start(user, saved)
                if job is None or not job.done.is_set():
                    return True
    return False
