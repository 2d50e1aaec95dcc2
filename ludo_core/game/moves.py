"""How one token moves: where it lands, what stops it and what it captures."""

from dataclasses import dataclass
from enum import Enum, auto

from ludo_core.game.board import (
    COLOURS,
    HOME,
    LAST_LOOP_STEP,
    LOOP_LENGTH,
    START,
    YARD,
    Board,
    Colour,
    Steps,
    loop_square,
    on_loop,
    step_on,
)
from ludo_core.game.rules import Rules

Token = tuple[Colour, int]


@dataclass(frozen=True, slots=True)
class Move:
    """One token's move, with the (colour, step) of every token that it captures."""

    origin: int
    target: int
    captures: tuple[Token, ...] = ()

    @property
    def earns_bonus(self) -> bool:
        """Whether it captures or reaches home, which earns a throw if `Rules.has_bonus_throws`."""
        return bool(self.captures) or self.target == HOME


class Obstacle(Enum):
    """Why a token cannot use a throw."""

    THIRD_SIX = auto()
    ALREADY_HOME = auto()
    NEEDS_RELEASE = auto()
    OVERSHOOTS = auto()
    BLOCK = auto()
    WALL = auto()


def releases(rules: Rules, own: Steps, die: int) -> bool:
    """Whether this throw may bring a token out of the yard."""
    if die != 1 or rules.release == "six":
        return die == 6
    return rules.release == "one_or_six" or all(step in (YARD, HOME) for step in own)


def advance(origin: int, squares: int, must_lap: bool) -> int:
    """The step so many squares on, turning round at home."""
    step = origin + squares
    if must_lap and step > LAST_LOOP_STEP:
        return step - LOOP_LENGTH
    return step if step <= HOME else 2 * HOME - step


def route(origin: int, die: int, must_lap: bool) -> list[int]:
    """Each step that a moving token touches, its target last."""
    if origin == YARD:
        return [START]
    return [advance(origin, squares, must_lap) for squares in range(1, die + 1)]


def moved(rules: Rules, board: Board, seat: int, move: Move) -> Board:
    seats = list(board)
    seats[seat] = shifted(seats[seat], move.origin, move.target)
    if rules.has_finished(seats[seat]):
        seats[seat] = (HOME,) * rules.tokens
    for colour, step in move.captures:
        seats[colour.seat] = shifted(seats[colour.seat], step, YARD)
    return tuple(seats)


def shifted(steps: Steps, origin: int, target: int) -> Steps:
    changed = list(steps)
    changed[changed.index(origin)] = target
    return tuple(sorted(changed))


class Terrain:
    """The other colours' tokens as one seat meets them, keyed by that seat's own steps."""

    __slots__ = ("exposed", "must_lap", "rules", "walls")

    def __init__(self, rules: Rules, board: Board, seat: int, must_lap: bool) -> None:
        self.rules = rules
        self.must_lap = must_lap
        self.exposed: dict[int, list[tuple[Token, ...]]] = {}  # one group for each colour there
        self.walls: set[int] = set()  # their pairs that this seat may not pass
        for other, steps in enumerate(board):
            if not steps or other == seat:
                continue
            is_rival = rules.are_rivals(COLOURS[seat], COLOURS[other])
            for step in filter(on_loop, set(steps)):
                met_at, count = step_on(seat, loop_square(other, step)), steps.count(step)
                is_exposed = is_rival and step not in rules.safe_steps
                if count > 1 and (rules.pairs == "wall" or (is_exposed and rules.has_walls)):
                    self.walls.add(met_at)
                if is_exposed:
                    self.exposed.setdefault(met_at, []).append(((COLOURS[other], step),) * count)

    def attempt(self, own: Steps, origin: int, die: int) -> Move | Obstacle:
        """The move of the token on `origin`, or what prevents it."""
        rules = self.rules
        if origin == HOME:
            return Obstacle.ALREADY_HOME
        if origin == YARD:
            if not releases(rules, own, die):
                return Obstacle.NEEDS_RELEASE
            return self._land(own, YARD, START)
        if origin + die > HOME and rules.overshoot == "wasted":
            return Obstacle.OVERSHOOTS
        stops_owner = rules.pairs == "wall"
        if stops_owner or self.walls:
            for step in route(origin, die, self.must_lap)[:-1]:
                if step in self.walls or (stops_owner and on_loop(step) and own.count(step) > 1):
                    return Obstacle.WALL
        return self._land(own, origin, advance(origin, die, self.must_lap))

    def _land(self, own: Steps, origin: int, target: int) -> Move | Obstacle:
        captures: tuple[Token, ...] = ()
        for group in self.exposed.get(target, ()):
            if len(group) > 1 and self.rules.pairs_are_immune:
                return Obstacle.BLOCK
            if len(group) == 1 or self.rules.pairs != "pair_breaks" or target in own:
                captures += group
        return Move(origin, target, captures)
