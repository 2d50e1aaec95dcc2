"""Which language a learner reads."""

from coach_app.languages import known
from coach_app.services.context import UserContext
from coach_app.services.learners import arriving


def choose(user: UserContext, code: str) -> None:
    """One that this computer lacks changes nothing."""
    if code in known.names():
        user.learner.change_settings(language=code)


def begin_in(user: UserContext, code: str | None) -> None:
    """A link or a browser decides only for a newcomer who has no language yet."""
    if code and user.learner.settings.language is None and arriving.is_new(user):
        choose(user, code)
