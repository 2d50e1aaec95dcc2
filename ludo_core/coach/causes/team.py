"""What matters only with partners. A team is as fast as its slower player."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ludo_core.coach import facts
from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.causes.at_once import Sized, steps_lost
from ludo_core.coach.causes.cause import Cause
from ludo_core.coach.causes.safety import gaps_behind, hitting_faces
from ludo_core.game.board import FACES, YARD, Colour, progress
from ludo_core.game.position import Position
from ludo_core.tactics.race import RESTART, steps_travelled
from ludo_core.tactics.reach import ONE_THROW, as_step_of, squares_to

_CLEARLY_SLOWER = 10  # steps


def find(a: CandidateMove, b: CandidateMove) -> Iterator[Sized]:
    """The facts that favour `a` over `b`, sized in steps."""
    for finder in (_rescue, _slower_rival):
        if found := finder(a, b):
            yield found


def _lead_over_partner(position: Position, colour: Colour) -> int:
    partner = position.rules.partner(colour)
    return steps_travelled(position, colour) - steps_travelled(position, partner or colour)


def _rescue(a: CandidateMove, b: CandidateMove) -> Sized | None:
    partner = a.position.rules.partner(a.colour)
    if partner is None or not a.move.captures:
        return None
    for step in reversed(a.position.steps(partner)):
        for gap in gaps_behind(b.after, partner, step):
            is_gone = gap.rear in a.move.captures and gap.rear[1] != YARD
            if (
                gap.face
                and is_gone
                and not any(g.face for g in gaps_behind(a.after, partner, step))
            ):
                size = progress(gap.rear[1]) + RESTART + (progress(step) + RESTART) / len(FACES)
                return facts.RescuesPartner(a.origin, gap), size
    return None


def _slower_rival(a: CandidateMove, b: CandidateMove) -> Sized | None:
    """A team is only as fast as its slower player, so a capture of the other costs it little."""
    position, victims, others = a.position, a.move.captures, b.move.captures
    if not (position.rules.partners and victims and others):
        return None
    behind = steps_travelled(position, others[0][0]) - steps_travelled(position, victims[0][0])
    if behind < _CLEARLY_SLOWER:
        return None
    return facts.SlowsTheirTeam(a.origin, victims[0]), min(behind, steps_lost(victims) + RESTART)


def partner_behind(a: CandidateMove, b: CandidateMove) -> facts.Fact | None:
    """The worse move runs from a token that only looks like a chaser."""
    partner = a.position.rules.partner(a.colour)
    if partner is None or not a.is_exposed(b.origin) or hitting_faces(a, b.origin):
        return None
    if any(gap.is_countable for gap in gaps_behind(a.after, a.colour, b.origin)):
        return None
    goal = as_step_of(partner, a.colour, b.origin)
    for step in reversed(a.after.steps(partner)):
        squares = squares_to(step, goal, a.after.must_lap(partner))
        if squares and squares <= ONE_THROW:
            gap = facts.Gap((partner, step), (a.colour, b.origin), squares)
            return facts.OnlyPartnerBehind(b.origin, gap)
    return None


def spared_rival(a: CandidateMove, b: CandidateMove) -> facts.Fact | None:
    """The worse move captures a rival who has time to spare."""
    if a.move.captures or len({colour for colour, _ in b.move.captures}) != 1:
        return None
    victim = b.move.captures[0]
    slower = a.position.rules.partner(victim[0])
    is_faster = _lead_over_partner(a.position, victim[0]) >= _CLEARLY_SLOWER
    return facts.SparesFaster(b.origin, victim, slower) if slower and is_faster else None


def hunts_of_slower(a: CandidateMove, causes: Iterable[Cause]) -> Iterator[Cause]:
    """Those remote chases that hold up the other team, which is a habit worth having."""
    for cause in causes:
        fact = cause.fact
        if a.move.captures or not isinstance(fact, facts.RemoteChase):
            continue
        if _lead_over_partner(a.position, fact.rival[0]) <= -_CLEARLY_SLOWER:
            yield replace(cause, fact=facts.HuntsSlower(fact.token, fact.rival))
