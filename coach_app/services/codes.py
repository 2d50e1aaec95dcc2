"""Giving out short codes, and looking up the ones that people type."""

from coach_app.model.links import read_code
from coach_app.services.context import UserContext
from coach_app.store.codes import Code, Codes, Kind
from ludo_core.game.errors import LudoError

__all__ = ["Code", "current", "issue", "look_up", "withdraw"]


def issue(user: UserContext, kind: Kind, target: str, seconds: float) -> Code:
    """A new code, in place of any other. The caller checks that the target is the user's."""
    return Codes(user.learner.database).issue(kind, target, seconds)


def current(user: UserContext, kind: Kind, target: str) -> Code | None:
    return Codes(user.learner.database).of(kind, target)


def withdraw(user: UserContext, kind: Kind, target: str) -> None:
    Codes(user.learner.database).withdraw(kind, target)


def look_up(user: UserContext, typed: str) -> Code:
    """What a code stands for, of either kind. Wrong ones are slowed."""
    code, codes, visitor = read_code(typed), Codes(user.learner.database), user.visitor
    found = visitor.hosting.guesses.attempt(user.owner, visitor.address, lambda: codes.find(code))
    if found is None:
        raise LudoError("That code is wrong, or too old. Check it, or ask for a new one.")
    return found
