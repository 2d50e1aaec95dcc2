"""Rival tokens that are captured more often after one move, and the token that does it."""

from collections.abc import Iterator
from dataclasses import replace

from ludo_core.coach import facts
from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.causes.cause import Cause
from ludo_core.coach.causes.safety import risk_taken
from ludo_core.coach.facts import Gap
from ludo_core.coach.look_ahead import Claim, Fate, LookAhead
from ludo_core.game.board import HOME, LAST_LOOP_STEP, YARD, on_loop
from ludo_core.game.moves import Token
from ludo_core.game.position import Position
from ludo_core.tactics.danger import followers
from ludo_core.tactics.reach import ONE_THROW, as_step_of, is_exposed, rivals_ahead

FURTHEST_PREY = 3 * ONE_THROW
FAIR_SHARE = 0.4  # of the extra captures, for a token to be named as their maker
_LEAVING = LAST_LOOP_STEP - 2  # from here on, nearly any throw takes a rival into its lane


def find(a: CandidateMove, b: CandidateMove, ahead: LookAhead) -> Iterator[Cause]:
    taken = {*a.move.captures, *b.move.captures}
    found = []
    for fact, prey in (*_extra_shots(a, b), *_chases(a, b), *_ambushes(a, b)):
        evidence = ahead.test(Claim(Fate.CAPTURES_MORE, (prey,)))
        share = ahead.share_of(evidence.claim, (a.colour, fact.token))
        if prey not in taken and evidence.margin > 0 and share >= FAIR_SHARE * evidence.margin:
            found.append(Cause(fact, max(evidence.worth, 0.0), evidence))
    for cause in found:
        # A token that chases several is shown chasing one, with half the credit for the rest.
        total = sum(other.worth for other in found if other.fact.token == cause.fact.token)
        yield replace(cause, worth=(cause.worth + total) / 2)


def every_capture(a: CandidateMove) -> Claim:
    position = a.position
    rivals = [(c, step) for c in position.rivals(a.colour) for step in set(position.steps(c))]
    return Claim(Fate.CAPTURES_MORE, tuple(sorted(rivals)))


def _extra_shots(a: CandidateMove, b: CandidateMove) -> Iterator[tuple[facts.Fact, Token]]:
    if a.target == HOME and a.throws_again and not b.throws_again:
        for (step, prey), face in a.shots.items():
            if step != a.target:
                yield facts.ExtraShot(step, Gap((a.colour, step), prey, face, face)), prey


def is_worth_chasing(board: Position, prey: Token, squares: int = 0) -> bool:
    """Whether it has more of the loop left than one throw, and than its start on the chaser.

    A token may also stay by its lane for long: because that is shut, or to make a wall there.
    """
    colour, step = prey
    may_linger = board.must_lap(colour) or board.rules.pairs == "rival_wall"
    return step + max(ONE_THROW, squares) <= LAST_LOOP_STEP or (may_linger and on_loop(step))


def _gaps_ahead(a: CandidateMove, step: int) -> Iterator[Gap]:
    """To each rival that stays on the loop long enough for the chase to matter."""
    for near in dict.fromkeys(rivals_ahead(a.after, a.colour, step, FURTHEST_PREY)):
        prey = near.colour, near.step
        face = a.shots.get((step, prey))
        has_shot = face and (near.step < _LEAVING or a.throws_again)
        if has_shot or is_worth_chasing(a.after, prey, near.squares):
            yield Gap((a.colour, step), prey, near.squares, face)


def _chases(a: CandidateMove, b: CandidateMove) -> Iterator[tuple[facts.Fact, Token]]:
    ahead = rivals_ahead(a.after, a.colour, a.target, FURTHEST_PREY)
    exposed = [near.squares for near in ahead if is_exposed(a.after, near.colour, near.step)]
    for gap in _gaps_ahead(a, a.target):
        is_in_sight = gap.is_countable or [gap.squares] == exposed[:1]
        is_in_range = gap.squares <= ONE_THROW or (is_in_sight and is_exposed(a.after, *gap.front))
        is_new = (a.origin, gap.front) not in b.shots
        # Nobody should be told to step into a rival's reach for anything less than a shot.
        if is_in_range and is_new and (gap.face or not risk_taken(a)):
            yield facts.ClosesIn(a.origin, gap), gap.front
    for gap in _gaps_ahead(a, b.origin):
        # Moving would bring it nearer still, unless it gave up a shot or ran past.
        is_waiting = gap.squares <= b.die and not is_exposed(a.after, *gap.front)
        if is_waiting or (gap.face and (b.target, gap.front) not in b.shots):
            passes = gap.squares < b.die and not a.overtaken and gap.face is not None
            yield facts.KeepsChasing(b.origin, gap, passes), gap.front


def _ambushes(a: CandidateMove, b: CandidateMove) -> Iterator[tuple[facts.Fact, Token]]:
    token, board = b.origin, a.after
    has_room_to_chase = token + ONE_THROW <= LAST_LOOP_STEP or board.must_lap(a.colour)
    is_less_safe = b.is_safe(b.target) and a.is_safe(a.origin) and not a.is_safe(a.target)
    if not a.is_safe(token) or not has_room_to_chase or is_less_safe:
        return
    coming = [(n.colour, n.step, n.squares) for n in followers(board, a.colour, token)]
    coming += [(*rival, 0) for rival in a.rivals_on(token)]
    for rival, step, squares in coming:
        has_far_to_go = as_step_of(rival, a.colour, token) + ONE_THROW <= LAST_LOOP_STEP
        passes = has_far_to_go or board.must_lap(rival)
        if passes and squares <= (0 if step == YARD else FURTHEST_PREY):
            prey = rival, step
            gap = Gap(prey, (a.colour, token), squares)
            yield facts.WaitsForRival(token, gap, a.leaves_safety), prey


def last_chaser(a: CandidateMove, b: CandidateMove, ahead: LookAhead) -> Iterator[Cause]:
    """Only a token that is behind a rival can capture it, so the last one back is precious."""
    token, out = b.origin, [step for step in a.position.steps(a.colour) if step != YARD]
    leaves_loop = not on_loop(b.target)
    is_rearmost = token == out[0] and out.count(token) == 1 and a.origin != YARD
    if on_loop(token) and (is_rearmost or leaves_loop) and not b.move.captures:
        evidence = ahead.test(every_capture(a))
        share = ahead.share_of(evidence.claim, (a.colour, token))
        if evidence.margin > 0 and share >= FAIR_SHARE * evidence.margin:
            yield Cause(facts.LastChaser(token, leaves_loop), evidence.worth, evidence)
