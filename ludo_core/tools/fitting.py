"""Fits the facts' weights to the engine's gaps between moves, in seeded self-play.

Run `python -m ludo_core.tools.fitting` after changing a fact or the engine's networks.
"""

import json
from collections.abc import Iterator
from itertools import islice
from random import Random

import numpy as np
from numpy.typing import NDArray

from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.facts.weighing import FINDERS, WEIGHTS_FILE, leverage, size_gaps
from ludo_core.engine.evaluation import Outcome, outcomes
from ludo_core.engine.rng import stream
from ludo_core.game.board import usual_colours
from ludo_core.game.lineup import lineup_of
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.players.levels import make_bot

Numbers = NDArray[np.float64]
Choice = tuple[Position, int, list[Outcome]]

SEED = 1
SOURCES = (  # the rules, the number of players and the number of choices
    ("classic", 2, 8_000),
    ("classic", 4, 4_000),
    ("quick", 2, 2_000),
    ("duel", 2, 1_000),
    ("classic capture_first=true", 2, 1_000),
    ("classic pairs=wall safe_starts=own overshoot=bounce", 3, 1_000),
)
_KEPT = 0.4  # neighbouring choices of one game are much alike
_SWEEPS = 2_000


def choices(rules: Rules, players: int, seed: int) -> Iterator[Choice]:
    """Endless choices from games between `master` and `medium`. No exact table is asked."""
    random = Random(stream("fitting", seed, str(rules), players))
    colours, medium = usual_colours(players), make_bot("medium", random.getrandbits(32))
    while True:
        masters = [colour for colour in colours if random.random() < 0.5]
        position = Position.start(rules, colours, random.choice(colours))
        while position.playing == colours:
            die = random.randint(1, 6)
            move = medium.choose(position, die)
            is_kept, is_master = random.random() < _KEPT, position.mover in masters
            if (is_kept or is_master) and len(position.legal_moves(die)) > 1:
                ranked = outcomes(position, die, tables=False)
                move = ranked[0].move if is_master else move
                if is_kept:
                    yield position, die, ranked
            position = position.play(die, move)


def observations(found: list[Choice]) -> tuple[Numbers, Numbers]:
    """The best move against each other move: the facts' sizes, and the gap in points."""
    sizes, gaps = [], []
    for position, die, ranked in found:
        lineup = lineup_of(position)
        best, *others = (CandidateMove(position, die, o.move, lineup) for o in ranked if o.move)
        for other, outcome in zip(others, ranked[1:], strict=True):
            scale = leverage(position, (ranked[0].win_chance + outcome.win_chance) / 2)
            sizes.append([scale * size for size in size_gaps(best, other)])
            gaps.append(100 * (ranked[0].win_chance - outcome.win_chance))
    return np.array(sizes), np.array(gaps)


def fit(sizes: Numbers, gaps: Numbers) -> Numbers:
    """Least squares, with no weight below zero: a fact cannot count against its own move."""
    gram, pull, weights = sizes.T @ sizes, sizes.T @ gaps, np.zeros(sizes.shape[1])
    for _ in range(_SWEEPS):
        for kind in np.flatnonzero(gram.diagonal()):
            step = (pull[kind] - gram[kind] @ weights) / gram[kind, kind]
            weights[kind] = max(weights[kind] + step, 0.0)
    return weights


def explained_share(sizes: Numbers, gaps: Numbers, weights: Numbers) -> float:
    """The share of the squared gaps that the weighed facts account for."""
    return float(1 - np.sum((gaps - sizes @ weights) ** 2) / np.sum(gaps**2))


def sample(seed: int, share: float = 1.0) -> tuple[Numbers, Numbers]:
    found: list[Choice] = []
    for rules, players, count in SOURCES:
        found += islice(choices(Rules.parse(rules), players, seed), round(count * share))
    return observations(found)


def main() -> None:
    sizes, gaps = sample(SEED)
    weights = fit(sizes, gaps)
    fresh = explained_share(*sample(SEED + 1, 0.25), weights)
    named = {f.__name__: float(f"{w:.3g}") for f, w in zip(FINDERS, weights, strict=True)}
    fitted = {"pairs_of_moves": len(gaps), "explained_in_other_games": round(fresh, 3)}
    text = json.dumps({**fitted, "weights": named}, indent=2)
    WEIGHTS_FILE.write_text(f"{text}\n", encoding="utf-8")
    print(text)


if __name__ == "__main__":
    main()
