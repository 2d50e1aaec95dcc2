"""Every learner on a server, whoever owns them. `services/hosting/everyone.py` says who may ask."""

import time
from collections import defaultdict

from coach_app.model.names import shown_name
from coach_app.model.roll import Listed
from coach_app.store.database import Database
from coach_app.store.learners import DRAFT, Learner, Learners
from coach_app.store.salvaged_rows import NO_OWNER

_LEARNERS = """
    SELECT id, name, owner,
        (SELECT count(*) FROM groups WHERE learner = one.id),
        (SELECT count(*) FROM learner_games JOIN games ON games.id = game
            WHERE learner = one.id AND length),
        (SELECT count(*) FROM exercises WHERE learner = one.id),
        max(
            chosen,
            (SELECT coalesce(max(at), 0) FROM exercise_attempts WHERE learner = one.id),
            (SELECT coalesce(max(at), 0) FROM attempts WHERE learner = one.id),
            (SELECT coalesce(max(updated), 0) FROM learner_games JOIN games ON games.id = game
                WHERE learner = one.id)),
        id IN (SELECT learner FROM recovery_codes)
    FROM learners AS one WHERE owner != ?1 AND id = coalesce(?2, id) ORDER BY id
"""
_GROUPS = """
    SELECT learner, name, id FROM groups
    UNION SELECT members.learner, name, id FROM members JOIN groups ON id = group_id
    ORDER BY name
"""


def listed(database: Database, only: int | None = None) -> list[Listed]:
    """The oldest first. With `only`, that learner alone, if there is one."""
    groups: defaultdict[int, list[str]] = defaultdict(list)
    for learner, name, _ in database.rows(_GROUPS):
        groups[learner].append(shown_name(name))
    numbers, now = _owner_numbers(database), time.time()
    return [
        Listed(
            id=one,
            name=shown_name(name),
            owner_number=numbers.get(owner),
            groups=tuple(groups[one]),
            groups_run=run,
            games=games,
            exercises=done,
            active=min(at, now) if at > 0 else None,
            has_recovery_code=bool(code),
        )
        for one, name, owner, run, games, done, at, code in database.rows(_LEARNERS, DRAFT, only)
    ]


def _owner_numbers(database: Database) -> dict[str, int]:
    query = "SELECT owner FROM learners WHERE owner NOT IN ('', ?, ?) GROUP BY 1 ORDER BY min(id)"
    owners = ["", *(owner for (owner,) in database.rows(query, DRAFT, NO_OWNER))]
    return {owner: number for number, owner in enumerate(owners)}


def find(database: Database, learner_id: int | None) -> Learner | None:
    owner = database.value("SELECT owner FROM learners WHERE id = ?", learner_id)
    return Learners(database, owner).get(learner_id) if learner_id and owner != DRAFT else None
