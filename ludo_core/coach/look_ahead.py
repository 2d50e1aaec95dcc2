"""Two moves played on with the same dice, and how the tokens fare after each."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ludo_core.coach.candidate import CandidateMove
from ludo_core.engine.evaluation import win_chances
from ludo_core.game.board import Colour
from ludo_core.game.moves import Token
from ludo_core.game.position import Position

if TYPE_CHECKING:
    from ludo_core.engine.playouts import Playouts

ROUNDS = 6
BATCH = 100  # games after each move
COACHS_DICE = 0

Series = NDArray[np.float64]  # a figure for each game


class Fate(Enum):
    """What a reason says that the better move brings."""

    SAFER = auto()  # these tokens of the mover's are captured less often
    CAPTURES_MORE = auto()  # the mover captures these rival tokens more often
    WASTES_LESS = auto()  # fewer of the mover's pips go unused
    HOLDS_UP = auto()  # the colour of these rival tokens meets a wall more often

    @property
    def is_wanted(self) -> bool:
        """Whether the better move brings more of what is counted, rather than less."""
        return self in (Fate.CAPTURES_MORE, Fate.HOLDS_UP)


@dataclass(frozen=True, slots=True)
class Claim:
    fate: Fate
    tokens: tuple[Token, ...] = ()  # by their steps before either move


@dataclass(frozen=True, slots=True)
class Evidence:
    """How often the claimed thing happened in a game, after the better move and the worse."""

    claim: Claim
    after_better: float
    after_worse: float
    standard_error: float  # of the difference
    worth: float  # what the difference did to the mover's win chance
    games: int

    @property
    def margin(self) -> float:
        """Positive when the claim is borne out."""
        difference = self.after_better - self.after_worse
        return difference if self.claim.fate.is_wanted else -difference

    @property
    def certainty(self) -> float:
        """The margin in standard errors."""
        return self.margin / max(self.standard_error, 1e-9)


def indices(position: Position, tokens: tuple[Token, ...]) -> list[int]:
    """The play-outs' columns for all the tokens on these steps."""
    return [
        4 * colour.seat + place
        for colour, step in tokens
        for place, own in enumerate(position.steps(colour))
        if own == step
    ]


def play_on(move: CandidateMove, dice: int, games: range) -> "Playouts":
    from ludo_core.engine.playouts import play_out  # these two load the compiler
    from ludo_core.engine.rng import stream

    seed = stream("play-outs", dice, move.position.rules.key, str(move.position))
    return play_out(move.after, move.lineup, move.colour, ROUNDS, seed, games)


# The best move is set against each of the others, and need not be played on again for each.
_batch = lru_cache(maxsize=256)(play_on)


@lru_cache(maxsize=256)
def _reward(position: Position, maker: Colour, watched: Colour) -> float:
    """What all that a capture earns its maker would now do to `watched`'s win chance."""
    rules, captured = position.rules, position.captured
    following = min(position.playing, key=lambda colour: (colour.seat - maker.seat - 1) % 4)
    plain = Position(rules, position.board, following, 0, captured)
    turn = maker if rules.has_bonus_throws else following
    rewarded = replace(
        plain, turn=turn, captured=captured | {maker} if rules.capture_first else captured
    )
    return win_chances(rewarded)[watched] - win_chances(plain)[watched]


def _spans(batches: int) -> list[range]:
    return [range(batch * BATCH, (batch + 1) * BATCH) for batch in range(batches)]


class MoveFuture:
    """All the games played on after one move."""

    def __init__(self, move: CandidateMove, batches: list["Playouts"]) -> None:
        self.move = move
        self.captured_at = np.concatenate([batch.captured_at for batch in batches])
        self.captured_by = np.concatenate([batch.captured_by for batch in batches])
        self.wasted = np.concatenate([batch.wasted for batch in batches])
        self.wasted_at = np.concatenate([batch.wasted_at for batch in batches])
        self.stopped = np.concatenate([batch.stopped for batch in batches])
        self.stopped_at = np.concatenate([batch.stopped_at for batch in batches])

    def captures(self, claim: Claim, by: tuple[Token, ...] = ()) -> NDArray[np.bool_]:
        """For each game and each of the claim's tokens, whether it fell as the claim means."""
        position = self.move.position
        columns = indices(position, claim.tokens)
        fell: NDArray[np.bool_] = self.captured_at[:, columns] > 0
        if claim.fate is Fate.CAPTURES_MORE:
            fell &= self.captured_by[:, columns] // 4 == position.mover.seat
        if by:
            fell &= np.isin(self.captured_by[:, columns], indices(position, by))
        return fell

    def counts(self, claim: Claim, by: tuple[Token, ...] = ()) -> Series:
        if claim.fate is Fate.WASTES_LESS:
            return self.wasted.astype(float)
        if claim.fate is Fate.HOLDS_UP:
            return self.stopped[:, claim.tokens[0][0].seat].astype(float)
        at_once = sum(victim in claim.tokens for victim in self.move.move.captures) * (not by)
        counts: Series = self.captures(claim, by).sum(axis=1).astype(float) + at_once
        return counts

    @cached_property
    def swings(self) -> Series:
        from ludo_core.engine.playouts import capture_swings

        return capture_swings(self.move.after, self.move.lineup, self.move.colour)


class LookAhead:
    """The futures of a better and a worse move. `dice` picks one of many sets of throws."""

    def __init__(
        self, better: CandidateMove, worse: CandidateMove, batches: int, dice: int = COACHS_DICE
    ) -> None:
        self.games = batches * BATCH
        self.better, self.worse = (
            MoveFuture(move, [_batch(move, dice, span) for span in _spans(batches)])
            for move in (better, worse)
        )

    def test(self, claim: Claim) -> Evidence:
        better, worse = self.better.counts(claim), self.worse.counts(claim)
        error = float((better - worse).std(ddof=1) / np.sqrt(self.games))
        worth = 0.0 if claim.fate is Fate.HOLDS_UP else self._worth(claim)
        means = float(better.mean()), float(worse.mean())
        return Evidence(claim, *means, error, worth, self.games)

    def _worth(self, claim: Claim) -> float:
        columns = indices(self.better.move.position, claim.tokens)
        more = self.better.captures(claim).mean(axis=0) - self.worse.captures(claim).mean(axis=0)
        # A token in danger is already partly written off, so it is valued where it is better off.
        one, other = self.better.swings[columns], self.worse.swings[columns]
        swings = np.minimum(one, other) if claim.fate is Fate.SAFER else np.maximum(one, other)
        return float(more @ swings) + self._worth_of_rewards(claim)

    def _worth_of_rewards(self, claim: Claim) -> float:
        """Under some rules, the open lane and the extra throw matter more than the lost token."""
        move, worth = self.better.move, 0.0
        makers = move.position.rivals(move.colour) if claim.fate is Fate.SAFER else (move.colour,)
        for maker in makers if claim.tokens and not move.finishes else ():
            if maker in move.after.playing and (move.one_is_enough or move.after.must_lap(maker)):
                by = tuple((maker, step) for step in set(move.position.steps(maker)))
                one, other = (f.captures(claim, by).any(axis=1) for f in (self.better, self.worse))
                worth += float(one.mean() - other.mean()) * _reward(move.after, maker, move.colour)
        return worth


def look_ahead_in_steps(
    better: CandidateMove, worse: CandidateMove, batches: int
) -> Generator[float, None, LookAhead]:
    """Yields the share done after each batch, so that the caller can take turns with other work."""
    for span in _spans(batches):
        for move in (better, worse):
            _batch(move, COACHS_DICE, span)
            yield span.start / (batches * BATCH)
    return LookAhead(better, worse, batches)
