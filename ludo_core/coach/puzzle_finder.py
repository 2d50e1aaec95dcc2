"""Finds puzzles in self-play: choices with one clearly best move, confirmed independently."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from random import Random

from ludo_core.coach.analysis import MoveAnalysis, analyse
from ludo_core.coach.grades import MISTAKE
from ludo_core.coach.themes import Theme
from ludo_core.engine.chance import stream
from ludo_core.engine.rollout import roll_out
from ludo_core.game.board import Colour, usual_colours
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.players.levels import make_bot
from ludo_core.players.priority import by_priority

ROLLOUT_GAMES = 200
CONFIRMED_MARGIN = 0.015  # what must be left of the lead after taking off two standard errors


@dataclass(frozen=True)
class Find:
    position: Position
    die: int
    best: MoveAnalysis
    margin: float  # over the second-best move
    choices: int
    fools_hard: bool

    @property
    def difficulty(self) -> int:
        """1 to 5: higher when the priority list fails, the idea is quiet, or the margin is thin."""
        quiet = self.best.theme not in (Theme.CAPTURE, Theme.COME_OUT, Theme.ESCAPE)
        return 1 + 2 * self.fools_hard + quiet + (self.choices > 2 and self.margin < 0.04)


def candidates(rules: Rules, players: int, seed: int) -> Iterator[list[Find]]:
    """For one self-play game after another, Red's choices that the engine finds clear-cut."""
    for game in count():
        random = Random(stream("puzzles", seed, str(rules), players, game))
        colours = usual_colours(players)
        bots = {
            c: make_bot(random.choice(("master", "medium")), random.getrandbits(32))
            for c in colours
        }
        position, finds = Position.start(rules, colours, random.choice(colours)), []
        while position.playing == colours:
            die = random.randint(1, 6)
            if position.turn == Colour.RED and not position.sixes:
                finds += _clear_choice(position, die)
            position = position.play(die, bots[position.mover].choose(position, die))
        random.shuffle(finds)
        yield finds


def _clear_choice(position: Position, die: int) -> list[Find]:
    if len(position.legal_moves(die)) < 2:
        return []
    best, second, *rest = analyse(position, die)
    if second.loss < MISTAKE or best.is_long_term:
        return []
    fools_hard = by_priority(position, die) != best.move
    return [Find(position, die, best, second.loss, 2 + len(rest), fools_hard)]


def confirmation(find: Find, seed: int) -> str | None:
    """ "table" or "rollouts", whichever bears the best move out against every other; else None."""
    if find.best.exact:
        return "table"
    position, die = find.position, find.die
    best = roll_out(position.play(die, find.best.move), position.mover, ROLLOUT_GAMES, seed)
    for move in position.legal_moves(die):
        if move != find.best.move:
            lead = best - roll_out(position.play(die, move), position.mover, ROLLOUT_GAMES, seed)
            if lead.chance - 2 * lead.standard_error < CONFIRMED_MARGIN:
                return None
    return "rollouts"
