"""A list's games against `hard`, and a sample of its choices with what each move loses."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludo_core.engine.compiler import compiled, compiled_entry
from ludo_core.engine.kernel import PASS, Options, State, is_won, movable, play
from ludo_core.engine.network import Network, evaluate, network_for
from ludo_core.engine.packing import pack, pack_rules
from ludo_core.engine.rng import draw, stream, throw
from ludo_core.game.board import COLOURS, YARD, usual_colours
from ludo_core.game.position import Position
from ludo_core.game.rules import PRESETS
from ludo_core.method.fast_walk import PackedLines, rank_of
from ludo_core.players.fast_levels import priority_token
from ludo_core.tools.method_search.candidates import Candidate
from ludo_core.tools.method_search.trial_signs import all_signs_of

Numbers = NDArray[np.int64]
Amounts = NDArray[np.float64]

# A choice is a row of the four hands, then these, then each token's signs.
TURN, SIXES, DIE, TOKENS, SIGNS, WIDTH = 4, 5, 6, 7, 8, 12
MOST_CHOICES = 130  # room for each game, on average; a sample leaves out any more


class Seating(NamedTuple):
    """A preset without partners, and how much a point lost under it counts."""

    preset: str
    players: int
    weight: float

    @property
    def start(self) -> Position:
        return Position.start(PRESETS[self.preset], usual_colours(self.players))


class Sample(NamedTuple):
    choices: Numbers
    losses: Amounts  # of each token's move, as a fraction of a win; 0 if it has none
    weights: Amounts  # how many choices in a game each one stands for


@compiled
def _choose(lines: PackedLines, options: Options, state: State, die: int, row: Numbers) -> int:
    tokens, best, best_rank = movable(options, state, die), 0, 0
    row[TURN], row[SIXES], row[DIE], row[TOKENS] = state.turn, state.sixes, die, tokens
    for token in range(4):
        row[token] = state.hands[token]
        if tokens >> token & 1:
            row[SIGNS + token] = all_signs_of(options, state, token, die)
            rank = rank_of(lines, row[SIGNS + token])
            if rank >= best_rank:
                best, best_rank = token, rank
    return best


@compiled_entry
def _play(
    lines: PackedLines,
    options: Options,
    start: State,
    players: int,
    seed: int,
    games: int,
    rows: Numbers,
) -> tuple[int, int]:
    """The list's wins, and the rows filled with its choices. The last row is room to work."""
    wins = filled = 0
    for game in range(games):
        seat = game % players * (2 if players == 2 else 1)
        state, dice, throws = start, draw(seed, game), 0
        while not is_won(state):
            die = throw(dice, throws)
            tokens = movable(options, state, die)
            if tokens & (tokens - 1) == 0:
                token = (tokens > 1) + (tokens > 2) + (tokens > 4) if tokens else PASS
            elif state.turn == seat:
                token = _choose(lines, options, state, die, rows[filled])
                filled = min(filled + 1, len(rows) - 1)
            else:
                token = priority_token(options, state, tokens, die)
            state = play(options, state, token, die)
            throws += 1
        wins += state.turn == seat
    return wins, filled


@compiled_entry
def _value(network: Network, options: Options, rows: Numbers, chances: Amounts) -> None:
    for index in range(len(rows)):
        row = rows[index]
        hands = (row[0], row[1], row[2], row[3])
        state = State(hands, row[TURN], row[SIXES], hands)
        for token in range(4):
            if row[TOKENS] >> token & 1:
                after = play(options, state, token, row[DIE])
                chances[index, token] = evaluate(network, options, after)[state.turn]


def _played(
    lines: Sequence[Candidate], seating: Seating, games: int, dice: int, room: int
) -> tuple[int, Numbers]:
    start, rows = seating.start, np.zeros((room + 1, WIDTH), np.int64)
    packed, options = np.array(lines, np.int64), pack_rules(start.rules)
    wins, filled = _play(packed, options, pack(start), seating.players, dice, games, rows)
    return wins, rows[:filled]


def share_of_wins(lines: Sequence[Candidate], seating: Seating, games: int, seed: int) -> float:
    return _played(lines, seating, games, stream("method match", seed), 0)[0] / games


def sample(
    lines: Sequence[Candidate], seating: Seating, games: int, seed: tuple[int, int]
) -> Sample:
    """About three choices from each game, the likelier the more that was at stake."""
    dice, start = stream("method sample", seed, seating), seating.start
    rows = _played(lines, seating, games, dice, games * MOST_CHOICES)[1]
    chances = np.full((len(rows), 4), np.nan)
    _value(network_for(start), pack_rules(start.rules), rows, chances)
    losses = np.nan_to_num(np.nanmax(chances, axis=1, keepdims=True) - chances)
    stakes = losses.max(axis=1)
    odds = np.minimum(1, 3 * games * stakes / stakes.sum())
    kept = np.random.default_rng(dice).random(len(rows)) < odds
    return Sample(rows[kept], losses[kept], 1 / (odds[kept] * games))


def position_of(row: Numbers, seating: Seating) -> Position:
    start = seating.start
    board = tuple(
        tuple(byte + YARD for byte in int(hand).to_bytes(5, "little")[: len(steps)])
        for hand, steps in zip(row[:4], start.board, strict=True)
    )
    return Position(start.rules, board, COLOURS[row[TURN]], int(row[SIXES]))
