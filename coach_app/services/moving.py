"""Moving learners between browsers: by a learner's private link, and by the host's."""

import secrets

from coach_app.model.errors import NotAllowedError
from coach_app.model.links import digest
from coach_app.services import arriving, groups
from coach_app.services.app import App
from coach_app.services.context import UserContext
from coach_app.store.learners import Learner
from coach_app.store.links import Links
from coach_app.store.storage import check_storage


def make_link(user: UserContext) -> str:
    """Its secret, which cannot be shown again. Any older link stops working."""
    return Links(user.learner.database).make(user.learner.id)


def link_made_at(user: UserContext) -> float | None:
    return Links(user.learner.database).made_at(user.learner.id)


def revoke_link(user: UserContext) -> None:
    Links(user.learner.database).revoke(user.learner.id)


def learner_of(user: UserContext, secret: str) -> Learner | None:
    return Links(user.learner.database).learner_of(secret)


def bring_here(user: UserContext, secret: str) -> Learner:
    """The link's learner leaves their browser for this one. The link goes on working."""
    database, here = user.learner.database, user.learners
    with database.transaction():
        learner = learner_of(user, secret)
        if learner is None:
            raise NotAllowedError("That link no longer works.")
        if learner.owner == user.learner.owner:
            return learner
        _drop_if_unused(user)
        here.check_room()
        check_storage(database, user.learner.owner, arriving=learner.id)
        return here.take(learner)


def claim_host(app: App, browser: str, secret: str) -> bool:
    """Give a browser the computer's own learners, if it is the first with this launch's link."""
    links = Links(app.database)
    with app.database.transaction():
        is_right = secrets.compare_digest(digest(secret), digest(app.hosting.host_secret))
        if app.is_host_link_used or not is_right:
            return links.host_browser() == browser
        links.set_host_browser(browser)
        own, theirs = app.learners(""), app.learners(browser)
        for learner in reversed(theirs.all()):
            if not _drop_if_unused(UserContext(learner, app.engine, browser)):
                own.take(learner)
        app.is_host_link_used = True
    return True


def _drop_if_unused(user: UserContext) -> bool:
    """Every new browser is given a learner, who would only be in the way."""
    has_ties = groups.organised(user) or groups.joined(user) or link_made_at(user)
    is_unused = arriving.is_unnamed(user) and arriving.is_new(user) and not has_ties
    if is_unused:
        user.learners.forget(user.learner.id)
    return is_unused
