"""What the host may do for any learner on their server. Every function checks who is asking."""

import threading

from coach_app.jobs.queue import Job
from coach_app.model.errors import NotAllowedError
from coach_app.model.roll import Listed
from coach_app.model.seats import UNNAMED
from coach_app.services.context import UserContext
from coach_app.services.hosting.network import Adapter
from coach_app.services.learners import backups
from coach_app.store import roll
from coach_app.store.database import Database
from coach_app.store.learners import Learner, Learners
from coach_app.store.links import Links, RecoveryCodes
from ludo_core.game.errors import LudoError
from ludo_core.words import say

_choosing = threading.Lock()  # two tabs may press at once


def is_host(user: UserContext) -> bool:
    """Whether this browser has the computer's own learners."""
    return user.learner.owner == ""


def listed(user: UserContext) -> list[Listed]:
    """By name. Those who never gave one come last, as every browser that calls gets one of them."""
    found = roll.listed(_database(user))
    return sorted(found, key=lambda one: (one.name == UNNAMED, one.name.casefold()))


def one(user: UserContext, learner_id: int) -> Listed | None:
    return next(iter(roll.listed(_database(user), learner_id)), None)


def make_link(user: UserContext, learner_id: int) -> str:
    """The secret of their private link, which takes the place of any other."""
    return Links(_database(user)).make(_learner(user, learner_id).id)


def revoke_link(user: UserContext, learner_id: int) -> None:
    Links(_database(user)).revoke(learner_id)


def make_code(user: UserContext, learner_id: int) -> str:
    """Their recovery code, which takes the place of any other."""
    return RecoveryCodes(_database(user)).make(_learner(user, learner_id).id)


def start_export(user: UserContext, learner_id: int) -> Job[backups.Export]:
    return backups.start_export(user, _learner(user, learner_id))


def delete(user: UserContext, learner_id: int) -> None:
    learner = _learner(user, learner_id)
    Learners(learner.database, learner.owner).delete(learner.id)


def may_let_phones_join(user: UserContext) -> bool:
    return is_host(user) and user.access.is_own and user.access.hosting.choice.listen is not None


def addresses_to_pick(user: UserContext) -> list[Adapter]:
    """None for a browser whose own address goes into its invitations."""
    access = user.access
    if access.hosting.choice.listen:
        may_pick = may_let_phones_join(user)
    else:
        may_pick = is_host(user) and access.is_on_this_computer
    return access.hosting.adapters() if may_pick else []


def choose_address(user: UserContext, address: str) -> None:
    """On loopback, this lets phones join at that address alone, and "" stops them."""
    is_stopping = not address and may_let_phones_join(user)
    if not (is_stopping or any(one.address == address for one in addresses_to_pick(user))):
        raise LudoError(say("That address cannot be chosen here."))
    choice = user.access.hosting.choice
    with _choosing:
        if choice.listen and address != choice.address:
            choice.listen(address)
        choice.address = address


def _database(user: UserContext) -> Database:
    if not is_host(user):
        raise NotAllowedError(say("Only the person who runs this server can do that."))
    return user.learner.database


def _learner(user: UserContext, learner_id: int) -> Learner:
    learner = roll.find(_database(user), learner_id)
    if learner is None:
        raise LudoError(say("That learner has been deleted."))
    return learner
