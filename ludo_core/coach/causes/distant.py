"""A token's fate differs, and no rival near enough to be counted accounts for it.

These are harder to see than the other facts, so they are offered only when there is none of those.
"""

from collections.abc import Iterator
from functools import partial

from ludo_core.coach import facts
from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.causes.attack import FAIR_SHARE, is_worth_chasing
from ludo_core.coach.causes.cause import Cause
from ludo_core.coach.causes.safety import gaps_behind, hitting_faces, risk_taken
from ludo_core.coach.look_ahead import Claim, Fate, LookAhead
from ludo_core.game.board import LOOP_LENGTH, on_loop
from ludo_core.game.moves import Token
from ludo_core.tactics.danger import followers
from ludo_core.tactics.reach import ONE_THROW, rivals_ahead

_BIG_THROW = 5


def find(a: CandidateMove, b: CandidateMove, ahead: LookAhead) -> Iterator[Cause]:
    if fact := _runs(a, b):
        evidence = ahead.test(Claim(Fate.SAFER, ((a.colour, a.origin),)))
        yield Cause(fact, evidence.worth, evidence)
    for fact, prey in _hunts(a, b):
        evidence = ahead.test(Claim(Fate.CAPTURES_MORE, (prey,)))
        share = ahead.share_of(evidence.claim, (a.colour, fact.token))
        if evidence.margin > 0 and share >= FAIR_SHARE * evidence.margin:
            yield Cause(fact, evidence.worth, evidence)


def bare_fates(
    a: CandidateMove, b: CandidateMove, ahead: LookAhead, step: float
) -> Iterator[Cause]:
    """The last resort: only what happens, and not how. `step` is what one step is worth."""
    position, taken = a.position, {*a.move.captures, *b.move.captures}
    own = [(a.colour, s) for s in dict.fromkeys(position.steps(a.colour)) if on_loop(s)]
    rivals = [(c, s) for c in position.rivals(a.colour) for s in dict.fromkeys(position.steps(c))]
    for token in own:
        evidence = ahead.test(Claim(Fate.SAFER, (token,)))
        chaser = max(rivals, key=partial(ahead.share_of, evidence.claim))
        # A move that itself stops in front of a rival cannot be advised against doing so.
        if evidence.margin > 0 and not (token[1] == b.origin and risk_taken(a)):
            leaves = token[1] == a.origin and a.leaves_safety
            fact = facts.CaughtLess(token[1], chaser, token[1] == b.origin, leaves)
            yield Cause(fact, evidence.worth, evidence)
    for prey in (r for r in rivals if r not in taken and is_worth_chasing(a.after, r)):
        evidence = ahead.test(Claim(Fate.CAPTURES_MORE, (prey,)))
        if own and evidence.margin > 0:
            hunter = max(own, key=partial(ahead.share_of, evidence.claim))
            if ahead.share_of(evidence.claim, hunter) > 0:
                yield Cause(facts.CatchesMore(hunter[1], prey), evidence.worth, evidence)
    if not a.one_is_enough:
        evidence = ahead.test(Claim(Fate.WASTES_LESS))
        yield Cause(facts.WastesLess(a.origin), evidence.margin * step, evidence)


def _runs(a: CandidateMove, b: CandidateMove) -> facts.Fact | None:
    if not on_loop(a.origin) or a.move.captures or b.move.captures:
        return None
    near = [g for g in gaps_behind(a.after, a.colour, a.target) if g.squares <= ONE_THROW]
    if near and a.die >= _BIG_THROW:
        return facts.BreaksAway(a.origin, near[0].rear)
    coming = followers(a.position, a.colour, a.origin)
    if coming and b.is_exposed(a.origin) and not hitting_faces(a, a.target):
        return facts.Followed(a.origin, (coming[0].colour, coming[0].step))
    return None


def _hunts(a: CandidateMove, b: CandidateMove) -> Iterator[tuple[facts.Fact, Token]]:
    if a.move.captures or b.move.captures:
        return
    board = a.after
    for near in dict.fromkeys(rivals_ahead(board, a.colour, a.target, LOOP_LENGTH)):
        if is_worth_chasing(board, prey := (near.colour, near.step), near.squares):
            yield facts.GoesAfter(a.origin, prey), prey
    for rival in board.rivals(a.colour) if on_loop(b.origin) else ():
        for step in dict.fromkeys(board.steps(rival)):
            if is_worth_chasing(board, prey := (rival, step)):
                yield facts.StaysToChase(b.origin, prey), prey
