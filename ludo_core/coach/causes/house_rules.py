"""What matters only under some rules: one token home, walls and partners. Sized in steps."""

from collections.abc import Iterator

from ludo_core.coach import facts
from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.causes.at_once import Sized, steps_lost
from ludo_core.coach.causes.cause import Cause
from ludo_core.coach.causes.safety import gaps_behind, hitting_faces
from ludo_core.coach.look_ahead import Claim, Fate, LookAhead
from ludo_core.game.board import FACES, HOME, YARD, on_loop, progress
from ludo_core.tactics.danger import followers
from ludo_core.tactics.race import RESTART, steps_travelled
from ludo_core.tactics.reach import ONE_THROW, as_step_of, squares_to

_A_FINISHING_FACE, _CLEARLY_SLOWER = 15, 10  # steps


def find(a: CandidateMove, b: CandidateMove) -> Iterator[Sized]:
    """The facts that favour `a` over `b`."""
    for finder in (_front_token, _finishing_faces, _wall, _rescue, _slower_rival):
        if found := finder(a, b):
            yield found


def _front_token(a: CandidateMove, b: CandidateMove) -> Sized | None:
    position = a.position
    if not a.one_is_enough or position.must_lap(a.colour) or not on_loop(a.origin):
        return None
    is_in_front = a.origin == max(position.steps(a.colour)) and a.origin > b.origin
    return (facts.FrontToken(a.origin), 3 * a.die) if is_in_front else None


def _finishing_faces(a: CandidateMove, b: CandidateMove) -> Sized | None:
    if not a.one_is_enough or a.finishes or b.finishes:
        return None
    own, other = ({d for d, move in m.next_moves if move.target == HOME} for m in (a, b))
    if len(own) <= len(other):
        return None
    fact = facts.MoreWaysHome(a.origin, tuple(sorted(own)), len(other))
    return fact, _A_FINISHING_FACE * (len(own) - len(other))


def _held_up(move: CandidateMove, step: int) -> tuple[facts.Gap, float] | None:
    """The nearest rival that must pass this step, and what a wall there takes from all of them."""
    board, coming = move.after, followers(move.after, move.colour, step)
    if not coming:
        return None
    tokens = sum(board.steps(near.colour).count(near.step) for near in coming)
    # A wall stands only while its owner has other tokens to spend the throws on.
    spare = sum(HOME - progress(own) for own in board.steps(move.colour) if own < step - ONE_THROW)
    spare += sum(HOME - own for own in board.steps(move.colour) if own > step + ONE_THROW)
    near = coming[0]
    gap = facts.Gap((near.colour, near.step), (move.colour, step), near.squares)
    return gap, max(spare - near.squares - RESTART * (near.step == YARD), 4) * min(tokens, 3) / 6


def _wall(a: CandidateMove, b: CandidateMove) -> Sized | None:
    if not a.position.rules.has_walls:
        return None
    for token, step in ((a.origin, a.target), (b.origin, b.origin)):
        if a.is_paired(step) and not b.is_paired(step) and (held := _held_up(a, step)):
            return facts.HoldsUp(token, held[0]), held[1]
    if on_loop(b.origin) and not on_loop(b.target) and _is_near_another(a, b.origin):
        held = _held_up(a, b.origin)
        return held and (facts.CanMakeWall(b.origin, held[0]), held[1] / 2)
    return None


def later_walls(
    a: CandidateMove, b: CandidateMove, ahead: LookAhead, step: float
) -> Iterator[Cause]:
    """A wall that is not there yet, or that stands for longer. `step` is what one step is worth."""
    for rival in a.after.rivals(a.colour) if a.position.rules.has_walls else ():
        rearmost = rival, min(a.position.steps(rival))
        evidence = ahead.test(Claim(Fate.HOLDS_UP, (rearmost,)))
        fact: facts.Fact = facts.WallsLater(a.origin, rearmost)
        is_gathering = facts.is_near_lane(a.target) and _is_near_another(a, a.target)
        if is_gathering and (held := _held_up(a, a.target)) and held[0].rear[0] == rival:
            fact = facts.CanMakeWall(a.origin, held[0])
        elif on_loop(b.origin) and not on_loop(b.target):
            fact = facts.WallsLater(b.origin, rearmost)
        yield Cause(fact, evidence.margin * step, evidence)


def _is_near_another(move: CandidateMove, step: int) -> bool:
    """Whether one throw could make a pair of the token on this step and another of the mover's."""
    others = filter(on_loop, move.after.steps(move.colour))
    return move.is_exposed(step) and any(0 < abs(step - own) <= ONE_THROW for own in others)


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
