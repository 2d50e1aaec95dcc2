"""Simulated learners play `hard`: for their share of wins, and for a record of their choices."""

from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludo_core.engine.jit import compiled, compiled_entry
from ludo_core.engine.kernel import PASS, Options, State, is_won, movable, play, step_of
from ludo_core.engine.move_values import UNSOLVED, value_of
from ludo_core.engine.network import Floats, Network, evaluate, network_for
from ludo_core.engine.packing import pack, pack_rules
from ludo_core.engine.rng import draw, stream, throw
from ludo_core.game.board import YARD
from ludo_core.game.position import Position
from ludo_core.method.fast_walk import PackedLines, method_token, pack_lines
from ludo_core.method.lines import LAST_STAGE, lines_for
from ludo_core.players.fast_levels import priority_token, random_token

Amounts = NDArray[np.float64]

# The columns of a choice. The first three are tokens, and the last begins each token's win chance.
CHOSEN, HARDS, METHODS, CAN_COME_OUT, CHANCES = range(5)
_WIDTH = CHANCES + 4


class Way(IntEnum):
    """Of choosing a move."""

    RANDOM = 0
    HARD = auto()
    METHOD = auto()
    MASTER = auto()
    JUDGEMENT = auto()  # the network's first look, blurred, so that close choices go wrong most
    FRONT = auto()  # always the token nearest home


class Kind(NamedTuple):
    """A learner who chooses one way, and slips into another for a share of their choices."""

    way: int
    slips: float = 0.0
    slips_into: int = Way.RANDOM
    stage: int = LAST_STAGE
    blur: float = 0.0  # the most that a move is misjudged by, as a fraction of a win


@compiled
def _choose(
    network: Network,
    solved: Floats,
    lines: PackedLines,
    options: Options,
    state: State,
    kind: Kind,
    die: int,
    luck: int,
) -> int:
    tokens = movable(options, state, die)
    way = kind.slips_into if luck % 1000 < 1000 * kind.slips else kind.way
    if way == Way.RANDOM.value:
        return random_token(state, tokens, luck // 1000)
    if way == Way.HARD.value:
        return priority_token(options, state, tokens, die)
    if way == Way.METHOD.value:
        return method_token(lines, options, state, tokens, die)
    best, best_chance = PASS, -9.0
    for token in range(4):
        if tokens >> token & 1:
            chance = 0.0
            if way == Way.MASTER.value:
                chance = value_of(network, solved, options, state, token, die)[state.turn]
            elif way == Way.JUDGEMENT.value:
                chance = evaluate(network, options, play(options, state, token, die))[state.turn]
                chance += (
                    kind.blur * (draw(luck, token) % 1000 - draw(luck, token + 4) % 1000) / 1e3
                )
            if chance >= best_chance:
                best, best_chance = token, chance
    return best


@compiled_entry
def _play(
    network: Network,
    solved: Floats,
    lines: tuple[PackedLines, PackedLines],  # those that the learner knows, and them all
    options: Options,
    start: State,
    kind: Kind,
    question: tuple[int, int, int],
    rows: Amounts,
) -> int:
    """The learner's wins. If there are rows, it stops once their choices have filled them."""
    players, seed, games = question
    wins = filled = 0
    for game in range(games):
        seat = game % players * (2 if players == 2 else 1)
        state, dice, throws = start, draw(seed, game), 0
        while not is_won(state):
            die, luck = throw(dice, 2 * throws), draw(dice, 2 * throws + 1)
            tokens = movable(options, state, die)
            if tokens & (tokens - 1) == 0:
                token = (tokens > 1) + (tokens > 2) + (tokens > 4) if tokens else PASS
            else:
                token = hards = priority_token(options, state, tokens, die)
                if state.turn == seat:
                    token = _choose(network, solved, lines[0], options, state, kind, die, luck)
                if state.turn == seat and len(rows):
                    row = rows[filled]
                    row[CHOSEN], row[HARDS] = token, hards
                    row[METHODS] = method_token(lines[1], options, state, tokens, die)
                    row[CAN_COME_OUT] = tokens & 1 and step_of(state.hands[seat], 0) == YARD
                    for one in range(4):
                        if tokens >> one & 1:
                            chances = value_of(network, solved, options, state, one, die)
                            row[CHANCES + one] = chances[seat]
                    filled += 1
                    if filled == len(rows):
                        return wins
            state = play(options, state, token, die)
            throws += 1
        wins += state.turn == seat
    return wins


def _played(kind: Kind, start: Position, seed: int, games: int, rows: Amounts) -> int:
    rules, plain = start.rules, kind._replace(way=int(kind.way), slips_into=int(kind.slips_into))
    lines = pack_lines(lines_for(rules, kind.stage)), pack_lines(lines_for(rules))
    question = len(start.colours), stream("learner", seed, plain, rules.key, len(rows)), games
    return _play(
        network_for(start), UNSOLVED, lines, pack_rules(rules), pack(start), plain, question, rows
    )


def share_of_wins(kind: Kind, start: Position, games: int, seed: int) -> float:
    return _played(kind, start, seed, games, np.zeros((0, _WIDTH))) / games


def choices(kind: Kind, start: Position, count: int, seed: int) -> Amounts:
    """A row for each. A token that cannot move has no chance, but NaN."""
    rows = np.full((count, _WIDTH), np.nan)
    _played(kind, start, seed, 100 * count, rows)
    return rows
