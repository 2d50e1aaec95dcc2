"""How each tip fares in games that the engine plays against itself."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from random import Random

from ludo_core.coach.choice import Choice
from ludo_core.coach.grades import is_about_as_good
from ludo_core.engine.evaluation import outcomes
from ludo_core.game.board import COLOURS, HOME, YARD, Colour, usual_colours
from ludo_core.game.errors import LudoError
from ludo_core.game.moves import Move
from ludo_core.game.position import Position
from ludo_core.game.rules import DEFAULT_PRESET, PRESETS, Rules
from ludo_core.game.setup import Setup
from ludo_core.players.self_play import self_play
from ludo_core.tools.tip_rules import RULES, Rule

DEFAULT_GAMES = 1_000
CLEAR_GAP = 0.04  # an exception this costly is plain to see; beyond it, simpler is better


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

    endorsed: Rule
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
        endorsed = self.endorsed(position, choice.die)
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


def choices_in_a_game(players: int, dice: Random, rules: Rules) -> Iterator[Choice]:
    """The choices of one game of best moves, played until somebody wins."""
    chances: dict[Move, float] = {}

    def choose(position: Position, die: int) -> Move | None:
        nonlocal chances
        moves = position.legal_moves(die)
        # Without solutions, the figures do not depend on what happens to be cached.
        ranked = outcomes(position, die, tables=False) if len(moves) > 1 else []
        chances = {o.move: o.win_chance for o in ranked if o.move}
        return next(iter(chances or moves), None)

    start = Position.start(rules, usual_colours(players))
    for position, die, _ in self_play(start, choose, dice):
        if chances:
            yield Choice(position, die, chances)


def measure_tips(
    players_by_tip: Mapping[str, int],
    games: int = DEFAULT_GAMES,
    seed: int = 1,
    report: Callable[[int], None] = lambda _: None,
    rules: Rules = PRESETS[DEFAULT_PRESET],
) -> dict[str, Trial]:
    """Try each tip in `games` games of its own size. `report` is called with the games done."""
    if games < 1:
        raise LudoError(f"Tips are tried in at least 1 game, not {games:,}.")
    trials = {tip: Trial(RULES[tip]) for tip in players_by_tip}
    for game in range(games):
        for players in sorted(set(players_by_tip.values())):
            on_trial = [trials[tip] for tip, size in players_by_tip.items() if size == players]
            for choice in choices_in_a_game(players, Random(f"{seed} {players} {game}"), rules):
                for trial in on_trial:
                    trial.add(choice)
        report(game + 1)
    return trials
