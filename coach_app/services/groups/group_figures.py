"""What an organiser sees of a group. Members are told of each figure before they join."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from statistics import fmean

from coach_app.model.group import Group, Member
from coach_app.services.context import UserContext
from coach_app.services.groups import membership
from coach_app.services.study import mastery
from coach_app.store.groups import Groups
from coach_app.store.study import Study
from lessons import path
from lessons.catalogue import course
from lessons.path import Standing
from lessons.schema import Lesson
from ludo_core.method.lines import Line


@dataclass(frozen=True)
class MemberFigures:
    member: Member
    standings: Mapping[str, Standing]
    wrong_answers: Mapping[str, int]  # by lesson
    has_done_set_lesson: bool
    games: int  # the recent ones that the accuracy comes from
    accuracy: float | None  # of first choices, leaving out those made after a hint
    weakest: Line | None
    unreviewed: int

    @property
    def lessons_done(self) -> int:
        return sum(standing.is_complete for standing in self.standings.values())

    def has_tried(self, lesson: str) -> bool:
        return bool(self.standings[lesson].done or self.wrong_answers.get(lesson))

    def has_slipped_in(self, lesson: str) -> bool:
        """Version 1 kept no answers, but a lost star tells of a wrong one."""
        has_lost_a_star = any(0 < stars < 3 for stars in self.standings[lesson].earned)
        return has_lost_a_star or bool(self.wrong_answers.get(lesson))


@dataclass(frozen=True)
class HardLesson:
    lesson: Lesson
    slipped: int  # members
    tried: int


@dataclass(frozen=True)
class Rivalry:
    leader: str
    wins: int
    losses: int
    other: str


@dataclass(frozen=True)
class GroupFigures:
    group: Group
    members: list[MemberFigures]  # by name
    hard_lessons: list[HardLesson]  # the one that most have got wrong first
    wins: Counter[tuple[int, int]]  # by the learner who won and the one who lost

    def rivalries(self, most: int | None = None) -> Iterator[Rivalry]:
        """The pairs who have met, the most played first. In a tie, the first by name leads."""
        members = [one.member for one in self.members]
        places = {member.learner: place for place, member in enumerate(members)}
        played = Counter[tuple[int, int]]()
        for (winner, loser), games in self.wins.items():
            if winner in places and loser in places:
                a, b = places[winner], places[loser]
                played[(a, b) if a < b else (b, a)] += games
        for (first, second), games in played.most_common(most):
            one, other = members[first], members[second]
            won = self.wins[one.learner, other.learner]
            if games - won > won:
                yield Rivalry(other.name, games - won, won, one.name)
            else:
                yield Rivalry(one.name, won, games - won, other.name)


def figures(user: UserContext, group_id: str) -> GroupFigures:
    group, database = membership.as_organiser(user, group_id), user.learner.database
    members = sorted(membership.members(user, group_id), key=lambda member: member.name.casefold())
    each = [_of_member(member, Study(database, member.learner), group) for member in members]
    hard = sorted(_hard_lessons(each), key=lambda one: (-one.slipped, one.tried))
    return GroupFigures(group, each, hard, Groups(database).wins(group_id))


def _of_member(member: Member, study: Study, group: Group) -> MemberFigures:
    reports, stars = study.reports(), study.stars()
    # Where help was not recorded, nothing can be called unaided.
    known = [one.accuracy for one in reports if one.accuracy is not None and one.helped is not None]
    return MemberFigures(
        member,
        path.standings(stars),
        study.wrong_answers_by_lesson(),
        membership.has_done(study, group),
        len(known),
        fmean(known) if known else None,
        mastery.weakest(mastery.masteries(reports, path.stage_of(stars))),
        len(study.unreported()),
    )


def _hard_lessons(members: list[MemberFigures]) -> Iterator[HardLesson]:
    for name, lesson in course().items():
        if slipped := sum(member.has_slipped_in(name) for member in members):
            yield HardLesson(lesson, slipped, sum(member.has_tried(name) for member in members))
