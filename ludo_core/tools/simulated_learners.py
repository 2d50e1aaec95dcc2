"""Simulated learners play `hard`: for their share of wins, and for a record of their choices."""

from enum import IntEnum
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
from ludo_core.players.fast_levels import priority_token
from ludo_core.players.match import LEVEL_CODES, level_token

Amounts = NDArray[np.float64]

# The columns of a choice. The first five are tokens, and the last begins each token's win chance.
CHOSEN, FRONT, HARDS, FIRST_STAGES, METHODS, CAN_COME_OUT, CHANCES = range(7)
_WIDTH = CHANCES + 4


class Way(IntEnum):
    """Of choosing a move."""

    RANDOM = LEVEL_CODES["random"]
    HARD = LEVEL_CODES["hard"]
    METHOD = LEVEL_CODES["checklist"]
    MASTER = LEVEL_CODES["master"]
    JUDGEMENT = 100  # the network's first look, blurred, so that close choices go wrong most
    FRONT = 101  # always the token nearest home


class Kind(NamedTuple):
    """A learner who chooses one way, and slips into another for a share of their choices."""

    way: int
    slips: float = 0.0
    slips_into: int = Way.RANDOM
    stage: int = LAST_STAGE
    blur: float = 0.0  # the most that a move is misjudged by, as a fraction of a win


@compiled
def _judged_token(
    network: Network, options: Options, state: State, die: int, blur: float, luck: int
) -> int:
    tokens, best, best_chance = movable(options, state, die), PASS, -9.0
    for token in range(4):
        if tokens >> token & 1:
            chance = evaluate(network, options, play(options, state, token, die))[state.turn]
            chance += blur * (draw(luck, token) % 1000 - draw(luck, token + 4) % 1000) / 1e3
            if chance >= best_chance:
                best, best_chance = token, chance
    return best


@compiled_entry
def _play(
    network: Network,
    solved: Floats,
    lines: tuple[PackedLines, ...],  # the learner's, the first stage's, and them all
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
            is_own_choice = state.turn == seat and tokens & (tokens - 1) != 0
            way = kind.slips_into if luck % 1000 < 1000 * kind.slips else kind.way
            way, luck = way if is_own_choice else Way.HARD.value, luck // 1000
            front = (tokens > 1) + (tokens > 3) + (tokens > 7)
            if way == Way.FRONT.value:
                token = front
            elif way == Way.JUDGEMENT.value:
                token = _judged_token(network, options, state, die, kind.blur, luck)
            else:
                token = level_token(network, solved, lines[0], options, state, way, die, luck)
            if is_own_choice and len(rows):
                row = rows[filled]
                row[CHOSEN], row[FRONT] = token, front
                row[HARDS] = priority_token(options, state, tokens, die)
                row[FIRST_STAGES] = method_token(lines[1], options, state, tokens, die)
                row[METHODS] = method_token(lines[2], options, state, tokens, die)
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
    lines = tuple(pack_lines(lines_for(rules, stage)) for stage in (kind.stage, 1, LAST_STAGE))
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
