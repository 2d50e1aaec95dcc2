"""The one question that a new learner is asked."""

from coach_app.services.context import UserContext
from coach_app.store.drills import Drills


def is_new(user: UserContext) -> bool:
    """They have not answered, and have done nothing."""
    return not user.learner.settings.began_as and has_done_nothing(user)


def has_done_nothing(user: UserContext) -> bool:
    """Play opens a game by itself, which does not count while it is untouched."""
    learner = user.learner
    if learner.study.stars() or learner.study.attempts():
        return False
    if Drills(learner.database, learner.id).done_by_topic():
        return False
    latest = learner.games.latest()
    is_untouched = latest is not None and not (latest.game.throws or latest.die)
    return learner.games.count() == int(is_untouched)


def is_unnamed(user: UserContext) -> bool:
    return user.learner.is_unnamed


def answer(user: UserContext, name: str, *, knows_rules: bool) -> None:
    """An answer from a page left open, while the learner began elsewhere, changes nothing."""
    learner = user.learner
    with learner.database.transaction():
        if not is_new(user):
            return
        if name.strip():
            user.learners.rename(learner.id, name)
        if knows_rules:
            learner.change_settings(began_as="player", voice="detailed", knows_rules=True)
        else:
            learner.change_settings(began_as="beginner", voice="plain", knows_rules=False)
