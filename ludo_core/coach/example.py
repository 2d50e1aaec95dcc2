"""One way that things could go: a play-out in which what the reason foresees comes about.

Its dice are the play-outs' own, which have nothing to do with any game's.
"""

from dataclasses import dataclass

import numpy as np

from ludo_core.coach.look_ahead import BATCH, COACHS_DICE, Fate, LookAhead, indices, play_on
from ludo_core.coach.teaching import Teaching

_NEVER = 10**6


@dataclass(frozen=True)
class Example:
    throws: tuple[tuple[int, int | None], ...]  # each die and the step moved from, the move first
    fate: Fate  # what it ends in

    @property
    def follows_worse_move(self) -> bool:
        return not self.fate.is_wanted


def can_show(taught: Teaching) -> bool:
    """Whether the reason foresees something. A line's is all on the board already."""
    return bool(taught.reason and taught.reason.evidence)


def example_of(taught: Teaching) -> Example | None:
    """The punishment of the other move, or the reward of the recommended one."""
    from ludo_core.engine.playouts import last_game

    reason, better, worse = taught.reason, taught.move, taught.other
    if not (reason and reason.evidence and worse):
        return None
    claim = reason.evidence.claim
    ahead = LookAhead(better, worse, reason.evidence.games // BATCH)
    future = ahead.better if claim.fate.is_wanted else ahead.worse
    if claim.fate is Fate.WASTES_LESS:
        ends = np.where(ahead.worse.wasted > ahead.better.wasted, future.wasted_at, _NEVER)
    elif claim.fate is Fate.HOLDS_UP:
        is_more = ahead.better.counts(claim) > ahead.worse.counts(claim)
        ends = np.where(is_more, future.stopped_at[:, claim.tokens[0][0].seat], _NEVER)
    else:
        when = future.captured_at[:, indices(better.position, claim.tokens)]
        chaser = (reason.gap.rear,) if reason.gap and claim.fate is Fate.SAFER else ()
        falls = future.captures(claim, chaser)
        ends = np.where(falls if falls.any() else future.captures(claim), when, _NEVER).min(axis=1)
    game = int(ends.argmin())  # the shortest is the easiest to follow
    if ends[game] == _NEVER:
        return None
    replayed = play_on(future.move, COACHS_DICE, range(game, game + 1))
    first = future.move.die, future.move.origin
    return Example((first, *last_game(replayed, int(ends[game]))), claim.fate)
