"""What an organiser sees of a group. Members are told of each figure before they join."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, field
from itertools import chain
from statistics import fmean

from coach_app.model.group import Group, Member, SameStars
from coach_app.services.context import UserContext
from coach_app.services.groups import membership
from coach_app.services.study import mastery
from coach_app.store.groups import Groups
from coach_app.store.study import Study
from lessons import path
from lessons.catalogue import course
from lessons.schema import Lesson
from ludo_core.method.lines import STAGES, Line


@dataclass(frozen=True)
class MemberFigures:
    member: Member
    stars: Mapping[str, int]  # of each lesson that they have tried; 0 until it is complete
    slipped: Set[str]  # the lessons in which they have given a wrong answer
    has_done_set_lesson: bool
    games: int  # the recent ones that the accuracy comes from
    accuracy: float | None  # of first choices, leaving out those made after a hint
    weakest: Line | None
    unreviewed: int

    @property
    def lessons_done(self) -> int:
        return sum(map(bool, self.stars.values()))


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


@dataclass
class _Course:
    """How far one member has come in it."""

    stars: dict[str, int] = field(default_factory=dict)
    lost_a_star: set[str] = field(default_factory=set)
    stage: int = STAGES[0]


def figures(user: UserContext, group_id: str) -> GroupFigures:
    group, database = membership.as_organiser(user, group_id), user.learner.database
    members = sorted(membership.members(user, group_id), key=lambda member: member.name.casefold())
    store, done = Groups(database), membership.who_has_done(user, group_id)
    courses = _courses(store.stars(group_id))
    each = [
        _of_member(one, Study(database, one.learner), courses[one.learner], one.learner in done)
        for one in members
    ]
    return GroupFigures(group, each, _hard_lessons(each), store.wins(group_id))


def _courses(earned: list[SameStars]) -> defaultdict[int, _Course]:
    courses = defaultdict[int, _Course](_Course)
    for same in earned:
        stars, lesson = {same.lesson: same.stars}, course().get(same.lesson)
        if lesson is None or not (standing := path.standing_in(lesson, stars)).done:
            continue
        whole, stage = standing.stars, path.stage_of(stars)
        has_lost_a_star = any(0 < one < 3 for one in standing.earned)
        for theirs in (courses[learner] for learner in same.learners):
            theirs.stars[lesson.id], theirs.stage = whole, max(theirs.stage, stage)
            if has_lost_a_star:
                theirs.lost_a_star.add(lesson.id)
    return courses


def _of_member(member: Member, study: Study, theirs: _Course, has_done: bool) -> MemberFigures:
    marks, answers = study.marks(), study.wrong_answers_by_lesson()
    # Version 1 kept no answers, but a lost star tells of a wrong one.
    slipped = theirs.lost_a_star | {name for name in answers if answers[name] and name in course()}
    # Where help was not recorded, nothing can be called unaided.
    known = [one.accuracy for one in marks if one.accuracy is not None and one.helped is not None]
    return MemberFigures(
        member,
        dict.fromkeys(slipped, 0) | theirs.stars,
        slipped,
        has_done,
        len(known),
        fmean(known) if known else None,
        mastery.weakest(mastery.masteries(marks, theirs.stage)),
        sum(one.is_partial for one in marks),
    )


def _hard_lessons(members: list[MemberFigures]) -> list[HardLesson]:
    slipped = Counter(chain.from_iterable(member.slipped for member in members))
    tried = Counter(chain.from_iterable(member.stars for member in members))
    hard = (HardLesson(one, slipped[name], tried[name]) for name, one in course().items())
    return sorted((one for one in hard if one.slipped), key=lambda one: (-one.slipped, one.tried))
