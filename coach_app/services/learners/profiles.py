"""The learners who share one computer, or one browser of a shared server."""

from coach_app.model.errors import StoreError
from coach_app.services.app import App
from coach_app.services.context import UserContext
from coach_app.services.hosting.network import Access
from coach_app.services.learners import arriving
from ludo_core.words import say


def user_for(app: App, identity: str | None, learner_id: int | None, access: Access) -> UserContext:
    """With the learner who was chosen last, if the one asked for is not among the owner's."""
    if (owner := app.owner_for(identity, access.is_guest)) is None:
        raise StoreError(
            say("Reload this page. If you see this again, allow cookies: they tell learners apart.")
        )
    learners = app.learners(owner)
    learner = (learner_id and learners.get(learner_id)) or learners.current()
    return UserContext(learner, app.engine, access, app.live)


def names(user: UserContext) -> dict[int, str]:
    """By id, the one chosen last first."""
    return {learner.id: learner.name for learner in user.learners.all()}


def names_in_use(user: UserContext) -> dict[int, str]:
    """Without the blank learner that a browser with nobody in it is given."""
    return {} if _is_blank(user) else names(user)


def begin_as(user: UserContext, name: str) -> int:
    """The id of a new learner of this name, who takes the place of a blank one."""
    if not _is_blank(user):
        return add(user, name)
    rename(user, name)
    return user.learner.id


def _is_blank(user: UserContext) -> bool:
    return len(names(user)) == 1 and arriving.is_unnamed(user) and arriving.is_new(user)


def add(user: UserContext, name: str) -> int:
    """The new learner's id."""
    return user.learners.add(name).id


def choose(user: UserContext, learner_id: int) -> None:
    """Make this the learner whom the owner's next tab opens with."""
    user.learners.choose(learner_id)


def change_settings(user: UserContext, **changes: object) -> None:
    """Raises pydantic's `ValidationError` for a value that a setting cannot have."""
    user.learner.change_settings(**changes)


def rename(user: UserContext, name: str) -> None:
    user.learners.rename(user.learner.id, name)


def delete(user: UserContext) -> int:
    """Delete the user's learner. Gives the id of the one who takes their place."""
    user.learners.delete(user.learner.id)
    return user.learners.current().id
