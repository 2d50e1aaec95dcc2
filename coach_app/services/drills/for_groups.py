"""The drill that an organiser sets. Every member has the same board and the same dice."""

from coach_app.model.drill import Drill, read_drill
from coach_app.model.group import Group, Member
from coach_app.services.context import UserContext
from coach_app.services.drills import drilling
from coach_app.services.groups import membership
from coach_app.store.drills import Drills
from coach_app.store.groups import Groups
from coach_app.store.storage import check_storage


def set_drill(user: UserContext, group_id: str, drill: Drill | None) -> None:
    """It takes the place of the group's last one."""
    group = membership.as_organiser(user, group_id)
    _store(user).set_drill(group.id, drill and read_drill(drill))


def current(user: UserContext, group_id: str) -> Drill | None:
    return _store(user).drill(membership.as_organiser(user, group_id).id)


def who_has_done(user: UserContext, group_id: str, drill: Drill) -> dict[Member, bool]:
    return {
        member: Drills(user.learner.database, member.learner).has_done(drill.id)
        for member in membership.members(user, group_id)
    }


def given(user: UserContext) -> list[tuple[Group, bool]]:
    """Each of the learner's groups that has set a drill, and whether they have done it."""
    drills = ((group, _store(user).drill(group.id)) for group in membership.joined(user))
    return [(group, drilling.saved(user).has_done(drill.id)) for group, drill in drills if drill]


def begin(user: UserContext, group_id: str) -> Drill | None:
    """For a member or the organiser. Each has one go at it."""
    theirs = (*membership.joined(user), *membership.organised(user))
    drill = _store(user).drill(group_id) if group_id in (one.id for one in theirs) else None
    if drill and not drilling.saved(user).get(drill.id):
        check_storage(user.learner.database, user.learner.owner)
        drilling.keep(user, drill)
    return drill


def _store(user: UserContext) -> Groups:
    return Groups(user.learner.database)
