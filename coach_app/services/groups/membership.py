"""Making, joining and running a group. Every function checks who is asking."""

from contextlib import suppress
from dataclasses import dataclass

from coach_app.model import limits
from coach_app.model.errors import NotAllowedError, StoreError
from coach_app.model.group import Group, Member
from coach_app.model.seats import UNNAMED, clean_name
from coach_app.services.context import UserContext
from coach_app.services.hosting import codes
from coach_app.services.learners import arriving
from coach_app.store.groups import Groups
from lessons.catalogue import course
from lessons.schema import Lesson
from ludo_core.game.errors import LudoError
from ludo_core.words import say, say_count

CODE_SECONDS = 24 * 3600


@dataclass(frozen=True)
class Pass:
    """What lets someone join: the secret in the group's link, or its short code."""

    secret: str = ""
    code: str = ""


@dataclass(frozen=True)
class Invitation:
    secret: str
    code: codes.Code | None  # None once it has expired


@dataclass(frozen=True)
class SetLesson:
    group: Group
    lesson: Lesson
    is_done: bool


def organised(user: UserContext) -> list[Group]:
    return _store(user).organised_by(user.learner.id)


def joined(user: UserContext) -> list[Group]:
    return _store(user).joined_by(user.learner.id)


def as_organiser(user: UserContext, group_id: str) -> Group:
    """The refusal is the same whether or not there is such a group."""
    group = _store(user).get(group_id)
    if group is None or group.organiser != user.learner.id:
        raise NotAllowedError(say("Only the group's organiser can do that."))
    return group


def make(user: UserContext, name: str, own_name: str = "") -> str:
    """The new group's id."""
    with user.learner.database.transaction():
        if _store(user).count_owned_by(user.learner.owner) >= limits.GROUPS_ORGANISED:
            raise LudoError(
                say_count(
                    "There is room for {count} group. Close one first.",
                    "There is room for {count} groups. Close one first.",
                    limits.GROUPS_ORGANISED,
                )
            )
        name = clean_name(name)
        _take_name(user, own_name)
        group_id = _store(user).add(user.learner.id, name)
        codes.issue(user, "group", group_id, CODE_SECONDS)
    return group_id


def invited_to(user: UserContext, held: Pass) -> Group:
    store = _store(user)
    if held.code:
        code = codes.look_up(user, held.code)
        group = store.get(code.target) if code.kind == "group" else None
    else:
        group = store.invited_to(held.secret)
    if group is None:
        raise NotAllowedError(say("This invitation no longer works. Ask for a new one."))
    return group


def has_member_called(user: UserContext, held: Pass, name: str) -> bool:
    """For someone who holds its invitation. It is all that they can learn of its members."""
    group, wanted = invited_to(user, held), clean_name(name).casefold()
    return any(one.name.casefold() == wanted for one in _store(user).members(group.id))


def join(user: UserContext, held: Pass, own_name: str = "") -> Group:
    """A name that is given becomes the learner's."""
    group = invited_to(user, held)
    with user.learner.database.transaction():
        _take_name(user, own_name)
        _admit(user, group, user.learner.id)
    return group


def join_as_new_learner(user: UserContext, held: Pass, name: str) -> int:
    """For someone else who shares this browser. Gives their id."""
    group = invited_to(user, held)
    with user.learner.database.transaction():
        learner = user.learners.add(own_name_from(name))
        _admit(user, group, learner.id)
    return learner.id


def own_name_from(typed: str) -> str:
    if not typed.strip() or clean_name(typed) == UNNAMED:
        raise LudoError(say("Type your name first."))
    return clean_name(typed)


def leave(user: UserContext, group_id: str) -> None:
    _store(user).remove_member(group_id, user.learner.id)


def note_activity(user: UserContext) -> None:
    with suppress(StoreError):  # what they were doing will meet the same fault, and say so
        _store(user).note_activity(user.learner.id)


def set_lessons(user: UserContext) -> list[SetLesson]:
    """What this learner's groups have set."""
    return [
        SetLesson(group, lesson, bool(_store(user).who_has_done(group, lesson, user.learner.id)))
        for group in joined(user)
        if (lesson := course().get(group.lesson or ""))
    ]


# The rest is the organiser's alone.


def members(user: UserContext, group_id: str) -> list[Member]:
    return _store(user).members(as_organiser(user, group_id).id)


def who_has_done(user: UserContext, group_id: str) -> set[int]:
    """The members who have finished the set lesson since it was set, as it can be set again."""
    group = as_organiser(user, group_id)
    lesson = course().get(group.lesson or "")
    return _store(user).who_has_done(group, lesson) if lesson else set()


def count_done(user: UserContext, group_id: str) -> int:
    return len(who_has_done(user, group_id))


def invitation(user: UserContext, group_id: str) -> Invitation:
    secret = _store(user).invitation(as_organiser(user, group_id).id)
    return Invitation(secret, codes.current(user, "group", group_id))


def renew_code(user: UserContext, group_id: str) -> None:
    codes.issue(user, "group", as_organiser(user, group_id).id, CODE_SECONDS)


def renew_invitation(user: UserContext, group_id: str) -> None:
    """The old link and code stop working. Members stay."""
    with user.learner.database.transaction():
        _store(user).renew_invitation(as_organiser(user, group_id).id)
        renew_code(user, group_id)


def add_own_learner(user: UserContext, group_id: str, learner_id: int) -> None:
    """Someone who shares the organiser's browser needs no invitation."""
    with user.learner.database.transaction():
        group = as_organiser(user, group_id)
        if (learner := user.learners.get(learner_id)) is None:
            raise NotAllowedError(say("That learner is not in this browser."))
        if learner.is_unnamed:
            raise LudoError(say("Give that learner a name first, on Progress."))
        _admit(user, group, learner_id)


def remove_member(user: UserContext, group_id: str, learner_id: int) -> None:
    _store(user).remove_member(as_organiser(user, group_id).id, learner_id)


def set_lesson(user: UserContext, group_id: str, lesson: str | None) -> None:
    group = as_organiser(user, group_id)
    if lesson is not None and lesson not in course():
        raise LudoError(say("There is no such lesson."))
    _store(user).set_lesson(group.id, lesson)


def rename(user: UserContext, group_id: str, name: str) -> None:
    _store(user).rename(as_organiser(user, group_id).id, clean_name(name))


def close(user: UserContext, group_id: str) -> None:
    _store(user).delete(as_organiser(user, group_id).id)


def _admit(user: UserContext, group: Group, learner_id: int) -> None:
    store = _store(user)
    theirs = store.joined_by(learner_id)
    if any(one.id == group.id for one in theirs):
        return
    if len(theirs) >= limits.GROUPS_JOINED:
        raise LudoError(
            say_count(
                "A learner can be in {count} group. Leave one first.",
                "A learner can be in {count} groups. Leave one first.",
                limits.GROUPS_JOINED,
            )
        )
    if store.size(group.id) >= limits.MEMBERS:
        raise LudoError(
            say_count(
                "This group is full: it has {count} member.",
                "This group is full: it has {count} members.",
                limits.MEMBERS,
            )
        )
    store.add_member(group.id, learner_id)


def _take_name(user: UserContext, name: str) -> None:
    """Others must be able to tell who this is."""
    if name or arriving.is_unnamed(user):
        user.learners.rename(user.learner.id, own_name_from(name))


def _store(user: UserContext) -> Groups:
    return Groups(user.learner.database)
