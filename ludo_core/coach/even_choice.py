"""Two moves that are about as good, with no cause between them: what looking behind shows."""

from enum import StrEnum, auto
from typing import NamedTuple

from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.causes.habits import can_be_chased, seems_followed
from ludo_core.coach.causes.safety import (
    cannot_escape,
    refuge_of,
    risk_taken,
    threat_left,
    threat_to,
)
from ludo_core.coach.facts import Gap, Refuge
from ludo_core.game.board import HOME, LOOP_LENGTH, in_lane
from ludo_core.tactics.reach import rivals_ahead


class Evenness(StrEnum):
    RACE = auto()  # no rival can come up behind either token, or be caught by it
    BOTH_CLEAR = auto()  # each lands in the open, with no rival within a throw behind
    CLEAR = auto()  # the advised move does
    TO_HOME = auto()  # these four: only the advised move lands where it cannot be captured
    TO_LANE = auto()
    TO_SAFETY = auto()
    TO_PAIR = auto()
    BOTH_COVERED = auto()  # neither token can be captured where it lands
    NO_SHOT = auto()  # no rival could capture either token with one throw
    KEEPS_RUNNING = auto()  # the advised token is within reach whether it moves or stays
    NO_ESCAPE = auto()  # the other is
    BOTH_LAND = auto()  # each token would land within reach
    BOTH_CHASED = auto()  # each is within reach if it stays
    CAREFUL = auto()  # only the other move leaves a token within reach
    CAREFUL_PAIR = auto()  # and the advised one makes a pair


class EvenChoice(NamedTuple):
    kind: Evenness
    threats: tuple[Gap, ...] = ()  # each by one throw
    at_risk: int | None = None  # the token that the first threat is to, by its step before moving
    checked: tuple[int, ...] = ()  # the steps with no rival within a throw behind


_COVERS = {
    Refuge.LANE: Evenness.TO_LANE,
    Refuge.SAFE_SQUARE: Evenness.TO_SAFETY,
    Refuge.PAIR: Evenness.TO_PAIR,
}


def looks_safer(move: CandidateMove, other: CandidateMove) -> bool:
    """By what a learner can count: no token within a rival's reach, or else cover to land on."""
    is_risky, other_is_risky = threat_left(move, other), threat_left(other, move)
    if is_risky or other_is_risky:
        return not is_risky
    return _only_one_finds_cover(move, other)


def _only_one_finds_cover(move: CandidateMove, other: CandidateMove) -> bool:
    is_wasted = in_lane(move.origin) and move.target != HOME
    finds_cover = not move.is_exposed(move.target) and not is_wasted
    return finds_cover and other.is_exposed(other.target) and can_be_chased(move, other)


def even_choice(a: CandidateMove, b: CandidateMove) -> EvenChoice:
    """`a` is the advised move, so `b` does not look safer."""
    return _with_risk(a, b) or _without_risk(a, b)


def _with_risk(a: CandidateMove, b: CandidateMove) -> EvenChoice | None:
    if threats := cannot_escape(a, b):
        return EvenChoice(Evenness.KEEPS_RUNNING, threats, a.origin)
    if threats := cannot_escape(b, a):
        return EvenChoice(Evenness.NO_ESCAPE, threats, b.origin)
    a_lands, b_lands = risk_taken(a), risk_taken(b)
    a_stays, b_stays = threat_to(b, a.origin), threat_to(a, b.origin)
    if a_lands and b_lands:
        return EvenChoice(Evenness.BOTH_LAND, (a_lands, b_lands), a.origin)
    if a_stays and b_stays:
        return EvenChoice(Evenness.BOTH_CHASED, (a_stays, b_stays), a.origin)
    if threat := b_lands or a_stays:
        kind = Evenness.CAREFUL_PAIR if a.is_paired(a.target) else Evenness.CAREFUL
        return EvenChoice(kind, (threat,), (b if b_lands else a).origin)
    return None


def _without_risk(a: CandidateMove, b: CandidateMove) -> EvenChoice:
    steps = a.origin, b.origin
    has_prey = any(rivals_ahead(a.position, a.colour, step, LOOP_LENGTH) for step in steps)
    if not has_prey and not can_be_chased(a, b):
        return EvenChoice(Evenness.RACE)
    a_is_open, b_is_open = a.is_exposed(a.target), b.is_exposed(b.target)
    if not a_is_open and not b_is_open:
        return EvenChoice(Evenness.BOTH_COVERED)
    if _only_one_finds_cover(a, b):
        return EvenChoice(Evenness.TO_HOME if a.target == HOME else _COVERS[refuge_of(a)])
    if not a_is_open or seems_followed(a, a.target):
        return EvenChoice(Evenness.NO_SHOT)
    if b_is_open and not seems_followed(b, b.target):
        return EvenChoice(Evenness.BOTH_CLEAR, checked=(a.target, b.target))
    return EvenChoice(Evenness.CLEAR, checked=(a.target,))
