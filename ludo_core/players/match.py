"""Matches between levels: compiled, on every core, with the seats rotating."""

import math
import os
import secrets
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ludo_core.engine.compiler import compiled, compiled_entry
from ludo_core.engine.kernel import PASS, Options, State, is_won, movable, play
from ludo_core.engine.move_values import UNSOLVED, best_token
from ludo_core.engine.network import Floats, Network, network_for
from ludo_core.engine.packing import pack, pack_rules
from ludo_core.engine.rng import draw, stream, throw
from ludo_core.engine.solutions import Solution
from ludo_core.game.board import usual_colours
from ludo_core.game.errors import LudoError
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.method.fast_walk import PackedLines, method_token, pack_lines
from ludo_core.method.lines import LAST_STAGE, lines_for
from ludo_core.players.fast_levels import priority_token, random_token
from ludo_core.players.levels import FOLLOWS_LIST, level_named
from ludo_core.words import say

Numbers = NDArray[np.int64]

MAX_GAMES = 100_000_000
_CHECKLIST, _MASTER = -1, -2
LEVEL_CODES = {**FOLLOWS_LIST, "checklist": _CHECKLIST, "master": _MASTER}


@dataclass(frozen=True)
class MatchResult:
    """First places for each bot, in the order given. A team's win counts for both partners."""

    bots: tuple[str, ...]
    wins: tuple[int, ...]
    seed: int
    team_size: int = 1

    @property
    def games(self) -> int:
        return sum(self.wins) // self.team_size

    def share(self, bot: int = 0) -> float:
        return self.wins[bot] / self.games

    def interval(self, bot: int = 0) -> tuple[float, float]:
        """The 95% Wilson interval of a bot's share."""
        share, spread = self.share(bot), 1.96**2 / self.games
        centre = (share + spread / 2) / (1 + spread)
        half = math.sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
        return max(centre - half, 0.0), min(centre + half, 1.0)


@compiled
def level_token(
    network: Network,
    solved: Floats,
    lines: PackedLines,
    options: Options,
    state: State,
    level: int,
    die: int,
    luck: int,
) -> int:
    """The token that a level moves. `level` is one of `LEVEL_CODES`."""
    tokens = movable(options, state, die)
    if tokens == 0:
        return PASS
    if tokens & (tokens - 1) == 0:
        return (tokens > 1) + (tokens > 2) + (tokens > 4)
    if level == _MASTER:
        return best_token(network, solved, options, state, tokens, die)
    if level == _CHECKLIST:
        return method_token(lines, options, state, tokens, die)
    if luck % 10 < level:
        return priority_token(options, state, tokens, die)
    return random_token(state, tokens, luck // 10)


@compiled_entry
def _play_games(
    network: Network,
    solved: Floats,
    lines: PackedLines,
    options: Options,
    start: State,
    levels: Numbers,
    seed: int,
    games: tuple[int, int],
    wins: Numbers,
) -> None:
    players = len(levels)
    gap = 2 if players == 2 else 1
    for game in range(games[0], games[1]):
        # The first seat always begins, and each bot takes it in turn.
        state, dice, throws = start, draw(seed, game), 0
        while not is_won(state):
            level = levels[(state.turn // gap + game) % players]
            die, luck = throw(dice, 2 * throws), draw(dice, 2 * throws + 1)
            token = level_token(network, solved, lines, options, state, level, die, luck)
            state = play(options, state, token, die)
            throws += 1
        wins[(state.turn // gap + game) % players] += 1
        if options.partners:
            wins[(state.turn + 2 + game) % players] += 1


def play_match(
    bots: Sequence[str],
    games: int,
    rules: Rules,
    seed: int | None = None,
    report: Callable[[int], None] = lambda _: None,
    *,
    threads: int | None = None,
    tables: bool = True,
    stage: int = LAST_STAGE,
) -> MatchResult:
    """Play to the first finisher. A seed gives the same result on any number of threads.

    With partners, the first and third bots play the second and fourth until a team has won.
    `master` needs the solution, which is solved first if it is not cached.
    `checklist` follows the lines of the method that are known at `stage`.
    """
    names = tuple(map(level_named, bots))
    start = Position.start(rules, usual_colours(len(names)))
    if not 1 <= games <= MAX_GAMES:
        raise LudoError(
            say("A match has 1 to {most:,} games, not {games:,}.", most=MAX_GAMES, games=games)
        )
    lines = pack_lines(lines_for(rules, stage))
    seed = secrets.randbits(32) if seed is None else seed
    solution = Solution.ahead_of(start) if "master" in names and tables else None
    values = solution.build() if solution else UNSOLVED
    state, options, dice = pack(start), pack_rules(rules), stream("match", seed)
    levels = np.array([LEVEL_CODES[name] for name in names], np.int64)
    size = max(20 if "master" in names else 1_000, games // 10_000)

    def play_chunk(first: int) -> Numbers:
        wins, span = np.zeros(len(names), np.int64), (first, min(first + size, games))
        _play_games(network_for(start), values, lines, options, state, levels, dice, span, wins)
        return wins

    total, team_size = np.zeros(len(names), np.int64), len(rules.team(start.mover))
    with ThreadPoolExecutor(threads or os.cpu_count()) as pool:
        for wins in pool.map(play_chunk, range(0, games, size)):
            total += wins
            report(int(total.sum()) // team_size)
    return MatchResult(names, tuple(total.tolist()), seed, team_size)
