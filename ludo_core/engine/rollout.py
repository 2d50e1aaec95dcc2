"""Rollouts: play a position out many times, and take each throw's luck out of the result."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ludo_core.engine.compiler import compiled_entry
from ludo_core.engine.kernel import Options, State, is_won
from ludo_core.engine.network import Network, network_for
from ludo_core.engine.packing import pack, pack_rules
from ludo_core.engine.rng import draw, stream, throw
from ludo_core.engine.search import look_past_throw
from ludo_core.game.board import Colour
from ludo_core.game.errors import LudoError
from ludo_core.game.position import Position

_CHUNK = 20  # games, between which Ctrl-C is heard


@dataclass(frozen=True)
class Rollout:
    """One colour's result in each game. Rollouts with the same seed share their dice."""

    results: NDArray[np.float64]

    @property
    def chance(self) -> float:
        return float(self.results.mean())

    @property
    def standard_error(self) -> float:
        return float(self.results.std(ddof=1) / np.sqrt(len(self.results)))

    def __sub__(self, other: "Rollout") -> "Rollout":
        """The game-by-game difference, whose error allows for the shared dice."""
        return Rollout(self.results - other.results)


@compiled_entry
def _play_out(
    network: Network,
    options: Options,
    start: State,
    seat: int,
    seed: int,
    first: int,
    results: NDArray[np.float64],
) -> None:
    for game in range(len(results)):
        state, dice, throws, luck, result = start, draw(seed, first + game), 0, 0.0, 0.0
        while not is_won(state):
            mean, state, reached = look_past_throw(network, options, state, throw(dice, throws))
            # Luck averages zero whatever the network believes, so removing it adds no bias.
            luck += reached[seat] - mean[seat]
            result = reached[seat]
            throws += 1
        results[game] = result - luck


def roll_out(position: Position, colour: Colour, games: int, seed: int = 0) -> Rollout:
    """A colour's chance of finishing first, or its team's, with the network choosing every move.

    A colour that has just finished has won, unless it has a partner to wait for.
    """
    if games < 2:
        raise LudoError("A rollout needs at least 2 games.")
    if colour not in position.colours:
        raise LudoError(f"{colour.label} is not in this game.")
    results = np.full(games, float(position.has_won(colour)))
    if colour in position.contenders and not position.is_over:
        state, options, dice = pack(position), pack_rules(position.rules), stream("rollout", seed)
        network = network_for(position)
        for first in range(0, games, _CHUNK):
            chunk = results[first : first + _CHUNK]
            _play_out(network, options, state, colour.seat, dice, first, chunk)
    return Rollout(results)
