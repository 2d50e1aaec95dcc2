"""What matters only under some rules: one token home, walls and partners. Sized in steps."""

from collections.abc import Iterator

from ludo_core.coach import facts
from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.causes.at_once import Sized
from ludo_core.coach.causes.safety import gaps_behind, hitting_faces
from ludo_core.game.board import FACES, HOME, YARD, on_loop, progress
from ludo_core.game.moves import Obstacle, Token
from ludo_core.tactics.race import RESTART
from ludo_core.tactics.reach import ONE_THROW, as_step_of, rivals_behind, squares_to

_A_FINISHING_FACE = 15


def find(a: CandidateMove, b: CandidateMove) -> Iterator[Sized]:
    """The facts that favour `a` over `b`."""
    for finder in (_front_token, _finishing_faces, _wall, _rescue):
        if found := finder(a, b):
            yield found


def _front_token(a: CandidateMove, b: CandidateMove) -> Sized | None:
    position = a.position
    if not a.one_is_enough or position.must_lap(a.colour) or not on_loop(a.origin):
        return None
    is_in_front = a.origin == max(position.steps(a.colour)) and a.origin > b.origin
    return (facts.FrontToken(a.origin), 2 * a.die) if is_in_front else None


def _finishing_faces(a: CandidateMove, b: CandidateMove) -> Sized | None:
    if not a.one_is_enough or a.finishes or b.finishes:
        return None
    own, other = ({d for d, move in m.next_moves if move.target == HOME} for m in (a, b))
    if len(own) <= len(other):
        return None
    fact = facts.MoreWaysHome(a.origin, tuple(sorted(own)), len(other))
    return fact, _A_FINISHING_FACE * (len(own) - len(other))


def _stopped_pips(move: CandidateMove, rival: Token) -> int:
    """The faces that this rival token cannot use for a pair in its way, added up."""
    colour, step = rival
    own, terrain = move.after.steps(colour), move.after.terrain(colour)
    stopped = Obstacle.BLOCK, Obstacle.WALL
    return sum(die for die in FACES if step in own and terrain.attempt(own, step, die) in stopped)


def _wall(a: CandidateMove, b: CandidateMove) -> Sized | None:
    for step in (a.target, b.origin) if a.position.rules.has_walls else ():
        if not a.is_paired(step) or b.is_paired(step):
            continue
        for near in rivals_behind(a.after, a.colour, step, ONE_THROW - 1):
            rival = near.colour, near.step
            if (more := _stopped_pips(a, rival) - _stopped_pips(b, rival)) > 0:
                token = a.origin if step == a.target else b.origin
                gap = facts.Gap(rival, (a.colour, step), near.squares)
                return facts.HoldsUp(token, gap), more / 2
    return None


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
