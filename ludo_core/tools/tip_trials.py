"""How each tip fares in games that the engine plays against itself."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from random import Random

from ludo_core.coach.grades import is_about_as_good
from ludo_core.coach.tips import TIPS, Tip
from ludo_core.engine.evaluation import outcomes
from ludo_core.game.board import COLOURS, HOME, YARD, Colour, usual_colours
from ludo_core.game.errors import LudoError
from ludo_core.game.moves import Move
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.game.setup import Setup

DEFAULT_GAMES = 1_000
CLEAR_GAP = 0.04  # an exception this costly is plain to see; beyond it, simpler is better


@dataclass(frozen=True, slots=True)
class Choice:
    """A throw with more than one move, and the mover's win chance after each."""

    position: Position
    die: int
    chances: dict[Move, float]


@dataclass(frozen=True, slots=True)
class Counterexample:
    """A choice from the games, seen from Red's seat, in which the tip gives up `gap` of a win."""

    position: Position
    die: int
    tip_origin: int
    best_origin: int
    gap: float

    @property
    def merit(self) -> tuple[float, int, float]:
        """Clear first, then with few tokens to look at."""
        out = sum(step not in (YARD, HOME) for steps in self.position.board for step in steps)
        return min(self.gap, CLEAR_GAP), -out, self.gap


@dataclass(slots=True)
class Trial:
    """One tip's record over the choices to which it applied."""

    tip: Tip
    choices: int = 0
    times_best: int = 0
    total_cost: float = 0.0
    exception: Counterexample | None = None

    @property
    def best_share(self) -> float:
        return self.times_best / max(self.choices, 1)

    @property
    def mean_cost(self) -> float:
        """What ignoring the tip gives up, as a fraction of one win. Negative if it does harm."""
        return self.total_cost / max(self.choices, 1)

    def add(self, choice: Choice) -> None:
        position, chances = choice.position, choice.chances
        endorsed = self.tip.endorsed(position, choice.die)
        others = [move for move in chances if move not in endorsed]
        if not endorsed or not others:
            return
        follow, ignore = (max(moves, key=chances.__getitem__) for moves in (endorsed, others))
        cost = chances[follow] - chances[ignore]
        self.choices += 1
        self.times_best += cost >= 0
        self.total_cost += cost
        if not is_about_as_good(-cost) and not position.sixes:
            found = Counterexample(
                as_red(position), choice.die, follow.origin, ignore.origin, -cost
            )
            if self.exception is None or found.merit > self.exception.merit:
                self.exception = found


def as_red(position: Position) -> Position:
    """The same game with the board turned round, so that the mover is Red."""
    turned = {c: COLOURS[c.seat - position.mover.seat] for c in position.colours}
    tokens = {new: position.steps(old) for old, new in turned.items()}
    captured = frozenset(turned[colour] for colour in position.captured)
    return Position.from_setup(Setup(tokens, Colour.RED, position.sixes, captured), position.rules)


def self_play(players: int, dice: Random) -> Iterator[Choice]:
    """The choices of one Classic game of best moves, played until somebody wins."""
    position = Position.start(Rules(), usual_colours(players))
    while len(position.playing) == players:
        die = dice.randint(1, 6)
        moves = position.legal_moves(die)
        if len(moves) > 1:
            # Without tables, the figures do not depend on what happens to be cached.
            ranked = outcomes(position, die, tables=False)
            chances = {o.move: o.win_chance for o in ranked if o.move}
            yield Choice(position, die, chances)
            moves = list(chances)
        position = position.play(die, moves[0] if moves else None)


def measure_tips(
    games: int = DEFAULT_GAMES,
    seed: int = 1,
    report: Callable[[int], None] = lambda _: None,
    tips: Iterable[Tip] = TIPS.values(),
) -> dict[str, Trial]:
    """Try each tip in `games` games of its own size. `report` hears how many are done."""
    if games < 1:
        raise LudoError(f"Tips are tried in at least 1 game, not {games:,}.")
    trials = {tip.id: Trial(tip) for tip in tips}
    tables: dict[int, list[Trial]] = {}
    for trial in trials.values():
        tables.setdefault(trial.tip.players, []).append(trial)
    for game in range(games):
        for players, on_trial in tables.items():
            for choice in self_play(players, Random(f"{seed} {players} {game}")):
                for trial in on_trial:
                    trial.add(choice)
        report(game + 1)
    return trials
