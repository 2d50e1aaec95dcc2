"""Groups and their members. `services/groups/membership.py` decides who may ask."""

import json
import secrets
import time
from collections import Counter

from coach_app.model.drill import Drill, read_drill
from coach_app.model.group import Group, Member, SameStars
from coach_app.model.links import new_secret
from coach_app.model.names import shown_name
from coach_app.store.codes import Codes
from coach_app.store.database import Database
from lessons.schema import Lesson
from ludo_core.words import joined


class Groups:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, organiser: int, name: str) -> str:
        row = {"id": secrets.token_hex(8), "name": name, "invitation": new_secret()}
        self._database.insert("groups", row | {"learner": organiser})
        return row["id"]

    def get(self, group_id: str) -> Group | None:
        return next(iter(self._select("groups.id = ?", group_id)), None)

    def invited_to(self, invitation: str) -> Group | None:
        return next(iter(self._select("invitation = ?", invitation)), None)

    def organised_by(self, learner: int) -> list[Group]:
        return self._select("learner = ?", learner)

    def joined_by(self, learner: int) -> list[Group]:
        return self._select(
            "groups.id IN (SELECT group_id FROM members WHERE learner = ?)", learner
        )

    def count_owned_by(self, owner: str) -> int:
        """How many the owner's learners organise."""
        return len(self._select("owner = ?", owner))

    def invitation(self, group_id: str) -> str:
        return self._database.value("SELECT invitation FROM groups WHERE id = ?", group_id) or ""

    def renew_invitation(self, group_id: str) -> None:
        query = "UPDATE groups SET invitation = ? WHERE id = ?"
        self._database.erase(query, new_secret(), group_id)  # no restore brings the old one back

    def rename(self, group_id: str, name: str) -> None:
        self._database.change("UPDATE groups SET name = ? WHERE id = ?", name, group_id)

    def set_lesson(self, group_id: str, lesson: str | None) -> None:
        query = "UPDATE groups SET lesson = ?, lesson_set = ? WHERE id = ?"
        self._database.change(query, lesson, time.time() if lesson else None, group_id)

    def drill(self, group_id: str) -> Drill | None:
        query = "SELECT * FROM group_drills WHERE group_id = ?"
        return next(iter(self._database.read(read_drill, query, group_id)), None)

    def set_drill(self, group_id: str, drill: Drill | None) -> None:
        if drill is None:
            self._database.change("DELETE FROM group_drills WHERE group_id = ?", group_id)
        else:
            row = drill.model_dump(include={"id", "rules", "position", "die", "numbering", "seed"})
            self._database.insert("group_drills", row | {"group_id": group_id}, "REPLACE")

    def delete(self, group_id: str) -> None:
        Codes(self._database).withdraw("group", group_id)
        self._database.erase("DELETE FROM groups WHERE id = ?", group_id)

    def members(self, group_id: str) -> list[Member]:
        """In the order that they joined."""
        rows = self._database.rows(
            "SELECT id, name, active FROM members JOIN learners ON id = learner "
            "WHERE group_id = ? ORDER BY members.rowid",
            group_id,
        )
        members, taken, numbers = [], set(), Counter[str]()
        for learner, stored, active in rows:
            shown = name = shown_name(stored)
            folded = name.casefold()
            while shown.casefold() in taken:  # each name's numbers go on from the last one given
                numbers[folded] += 1
                shown = joined([name, f"({numbers[folded] + 1})"])
            taken.add(shown.casefold())
            members.append(Member(learner, shown, active))
        return members

    def size(self, group_id: str) -> int:
        query = "SELECT count(*) FROM members WHERE group_id = ?"
        return int(self._database.value(query, group_id))

    def add_member(self, group_id: str, learner: int) -> None:
        row = {"group_id": group_id, "learner": learner, "active": time.time()}
        self._database.insert("members", row, "IGNORE")

    def remove_member(self, group_id: str, learner: int) -> None:
        query = "DELETE FROM members WHERE group_id = ? AND learner = ?"
        self._database.erase(query, group_id, learner)

    def note_activity(self, learner: int) -> None:
        """Nothing is kept about a learner who is in no group."""
        query = "UPDATE members SET active = ? WHERE learner = ?"
        self._database.change(query, time.time(), learner)

    def stars(self, group_id: str) -> list[SameStars]:
        """A lesson can go only so many ways, however many members there are."""
        return self._database.read(
            lambda row: SameStars(row["lesson"], json.loads(row["earned"]), json.loads(row["who"])),
            "SELECT lesson, earned, json_group_array(learner) AS who FROM ("
            "SELECT learner, lesson, json_group_object(exercise, CAST(stars AS INTEGER)) AS earned "
            "FROM exercises WHERE learner IN (SELECT learner FROM members WHERE group_id = ?) "
            "GROUP BY learner, lesson) GROUP BY lesson, earned",
            group_id,
        )

    def who_has_done(self, group: Group, lesson: Lesson, only: int | None = None) -> set[int]:
        """The members who have done every exercise, and the last since the lesson was set."""
        exercises = [exercise.id for exercise in lesson.exercises]
        theirs = "learner = members.learner AND lesson = ?2"
        rows = self._database.rows(
            "SELECT learner FROM members WHERE group_id = ?1 AND learner = coalesce(?6, learner) "
            f"AND EXISTS (SELECT 1 FROM exercise_attempts WHERE {theirs} AND exercise = ?3 "
            "AND solved AND at >= ?4) AND NOT EXISTS (SELECT 1 FROM json_each(?5) "
            f"WHERE NOT EXISTS (SELECT 1 FROM exercises WHERE {theirs} AND exercise = value))",
            *(group.id, lesson.id, exercises[-1], group.lesson_set or 0, json.dumps(exercises)),
            only,
        )
        return {learner for (learner,) in rows}

    def wins(self, group_id: str) -> Counter[tuple[int, int]]:
        """How often each member has won a game that another member lost."""
        rows = self._database.rows(
            "SELECT winner.learner, loser.learner FROM members "
            "CROSS JOIN learner_games AS winner ON winner.learner = members.learner AND winner.won "
            "CROSS JOIN learner_games AS loser ON loser.game = winner.game AND NOT loser.won "
            "WHERE group_id = ?1 "
            "AND +loser.learner IN (SELECT learner FROM members WHERE group_id = ?1)",
            group_id,
        )
        return Counter(map(tuple, rows))

    def _select(self, condition: str, *values: object) -> list[Group]:
        rows = self._database.rows(
            "SELECT groups.id, groups.name, learner, learners.name, lesson, lesson_set FROM groups "
            f"JOIN learners ON learners.id = learner WHERE {condition} ORDER BY groups.rowid",
            *values,
        )
        return [
            Group(group_id, shown_name(name), organiser, shown_name(organiser_name), *lesson)
            for group_id, name, organiser, organiser_name, *lesson in rows
        ]
