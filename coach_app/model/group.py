"""A family or a class."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Group:
    id: str
    name: str
    organiser: int  # a learner's id
    organiser_name: str
    lesson: str | None  # the id of the one that is set for everyone
    lesson_set: float | None  # when it was


@dataclass(frozen=True)
class Member:
    learner: int
    name: str  # with a number, if an earlier member has the same one
    active: float  # when they last did anything, to the minute


@dataclass(frozen=True)
class SameStars:
    """The members who have earned just these stars in a lesson."""

    lesson: str
    stars: dict[str, int]  # by exercise
    learners: list[int]
