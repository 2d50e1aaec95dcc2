"""What matters only under some rules: one token home, and walls. Sized in steps."""

from collections.abc import Iterator

from ludo_core.coach import facts
from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.causes.at_once import Sized
from ludo_core.coach.causes.cause import Cause
from ludo_core.coach.look_ahead import Claim, Fate, LookAhead
from ludo_core.game.board import HOME, YARD, on_loop, progress
from ludo_core.tactics.danger import followers
from ludo_core.tactics.race import RESTART
from ludo_core.tactics.reach import ONE_THROW

_A_FINISHING_FACE = 15  # steps


def find(a: CandidateMove, b: CandidateMove) -> Iterator[Sized]:
    """The facts that favour `a` over `b`."""
    for finder in (_front_token, _finishing_faces, _wall):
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
