"""The exact chance that a rival captures a token in one whole turn."""

from collections.abc import Iterator
from functools import lru_cache
from math import prod

from ludo_core.game.board import (
    FACES,
    HOME,
    LAST_LOOP_STEP,
    LOOP_LENGTH,
    YARD,
    Board,
    Colour,
    Steps,
    loop_square,
    on_loop,
    step_on,
)
from ludo_core.game.errors import LudoError
from ludo_core.game.moves import Move, Terrain, Token, moved, releases, shifted
from ludo_core.game.notation import write_step
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules

_LONGEST_RUN = 17  # 6, 6 and 5: the furthest that a token goes between two bonuses
_OUT_OF_REACH = 10_000


def capture_risk(position: Position, colour: str, step: int) -> float:
    """The chance that the token is in its yard after each rival has hunted it for one turn.

    >>> position = Position.parse("red=Y,Y,Y,33 yellow=Y,Y,Y,1 turn=yellow")
    >>> round(capture_risk(position, "red", 33), 4)
    0.1667
    """
    chances = risk_by_rival(position, Colour.parse(colour), step).values()
    return 1.0 - prod(1.0 - chance for chance in chances)


def risk_by_rival(position: Position, colour: Colour, step: int) -> dict[Colour, float]:
    """The chance of each rival that has one."""
    if step not in position.steps(colour):
        raise LudoError(f"{colour.label} has no token on {write_step(step)}.")
    rules = position.rules
    if position.is_over or not on_loop(step) or step in rules.safe_steps:
        return {}
    if position.steps(colour).count(step) > 1 and rules.pairs in ("block", "wall"):
        return {}
    chances = {}
    for rival in position.playing:
        if rival != colour:
            sixes = position.sixes if rival == position.turn else 0
            lapping = position.must_lap(rival)
            if chance := _hunt(rules, position.board, (colour, step), rival.seat, sixes, lapping):
                chances[rival] = chance
    return chances


def can_capture_alone(position: Position, hunter: Token, prey: Token) -> bool:
    """Whether this one rival token can reach the prey in a turn, with no help from its fellows."""
    rival, origin = hunter
    rules, board = position.rules, list(position.board)
    if rules.release == "one_if_none_out" and not releases(rules, board[rival.seat], 1):
        rules = rules.changed(release="six")
    board[rival.seat] = (origin,)
    sixes = position.sixes if rival == position.turn else 0
    return _hunt(rules, tuple(board), prey, rival.seat, sixes, position.must_lap(rival)) > 0


def squares_to(origin: int, target: int, must_lap: bool) -> int | None:
    """How far a token must travel to a loop step, or None if it turns into its lane first."""
    if origin > LAST_LOOP_STEP:
        return None
    if must_lap:
        return (target - origin - 1) % LOOP_LENGTH + 1
    return target - origin if target > origin else None


@lru_cache(maxsize=4096)
def _hunt(rules: Rules, board: Board, prey: Token, seat: int, sixes: int, must_lap: bool) -> float:
    return _Hunt(rules, board, prey, seat, must_lap, {}).chance(board[seat], sixes)


class _Hunt:
    """One rival's search for one token, while the other colours' tokens stay as they are.

    Only a 6, a capture or a token reaching home keeps the turn alive, so no other move is tried.
    """

    def __init__(
        self,
        rules: Rules,
        board: Board,
        prey: Token,
        seat: int,
        must_lap: bool,
        later_hunts: dict[Board, "_Hunt"],
    ) -> None:
        self.rules, self.board, self.prey, self.seat = rules, board, prey, seat
        self.later_hunts = later_hunts
        self.terrain = Terrain(rules, board, seat, must_lap)
        self.goal = step_on(seat, loop_square(prey[0].seat, prey[1]))
        self.caught = prey[1] not in board[prey[0].seat]
        self.known: dict[tuple[Steps, int], float] = {}
        self.outlooks: dict[int, tuple[int, list[tuple[int, int]]]] = {}

    def chance(self, own: Steps, sixes: int) -> float:
        if self.caught and not (sixes and self.rules.third_six == "undo_sixes"):
            return 1.0
        known = self.known.get((own, sixes))
        if known is None:
            hopeless = not self.caught and self._out_of_range(own, sixes)
            known = self.known[own, sixes] = 0.0 if hopeless else self._search(own, sixes)
        return known

    def _search(self, own: Steps, sixes: int) -> float:
        # Once the prey is caught, only a third six can give it back.
        total = 5.0 if self.caught else self._without_a_six(own)
        if sixes == 2:
            return total / 6
        outcomes = [self._after(own, move, sixes + 1) for move in self._sixes(own)]
        if outcomes:
            total += max(outcomes)
        else:
            total += self.chance(own, sixes + 1) if self.rules.unused_six_rethrows else self.caught
        return total / 6

    def _sixes(self, own: Steps) -> Iterator[Move]:
        for origin in set(own):
            move = self.terrain.attempt(own, origin, 6)
            if isinstance(move, Move):
                yield move

    def _without_a_six(self, own: Steps) -> float:
        best = dict.fromkeys(FACES, 0.0)
        for origin in set(own):
            for die, _ in self._outlook(origin)[1]:
                if die > 5:
                    break
                if best[die] < 1.0:
                    move = self.terrain.attempt(own, origin, die)
                    if isinstance(move, Move) and move.earns_bonus:
                        best[die] = max(best[die], self._after(own, move, 0))
        return sum(best.values())

    def _after(self, own: Steps, move: Move, sixes: int) -> float:
        own = shifted(own, move.origin, move.target)
        if own[0] == HOME:
            return float(self.caught)
        if move.earns_bonus and self.rules.bonus_resets_sixes:
            sixes = 0
        if not move.captures:
            return self.chance(own, sixes)
        if self.prey in move.captures and not sixes:
            return 1.0
        idle = self.board[self.seat][0]
        board = moved(self.board, self.seat, Move(idle, idle, move.captures))
        if board not in self.later_hunts:
            hunt = _Hunt(self.rules, board, self.prey, self.seat, False, self.later_hunts)
            self.later_hunts[board] = hunt
        return self.later_hunts[board].chance(own, sixes)

    def _outlook(self, origin: int) -> tuple[int, list[tuple[int, int]]]:
        """A token's distance to the prey, and (distance, step) of each bonus, nearest first."""
        if origin not in self.outlooks:
            bonuses = [(self._distance(origin, step), step) for step in self.terrain.exposed]
            if origin != HOME:
                bonuses.append((HOME - origin, HOME))
            self.outlooks[origin] = self._distance(origin, self.goal), sorted(bonuses)
        return self.outlooks[origin]

    def _distance(self, origin: int, target: int) -> int:
        lapping = self.terrain.must_lap
        if origin != YARD:
            return squares_to(origin, target, lapping) or _OUT_OF_REACH
        # Coming out uses up a 6, unless a 1 can land on the start directly.
        if target == 0:
            return 6 if self.rules.release == "six" else 1
        return 6 + (squares_to(0, target, lapping) or _OUT_OF_REACH)

    def _out_of_range(self, own: Steps, sixes: int) -> bool:
        """Whether even a chain of every possible bonus leaves the prey too far away."""
        outlooks = [self._outlook(origin) for origin in own]
        nearest = min(outlook[0] for outlook in outlooks)
        reach = _LONGEST_RUN - 6 * sixes
        if nearest <= reach:
            return False
        # Each bonus can be had once, and the token that takes one moves no further than it.
        costs: dict[tuple[int, int], int] = {}
        for token, (_, bonuses) in enumerate(outlooks):
            for distance, step in bonuses:
                bonus = (step, token if step == HOME else 0)
                costs[bonus] = min(distance, costs.get(bonus, distance))
        spare = 6 if self.rules.release != "six" and own[0] == YARD else 0
        for cost in sorted(costs.values()):
            if cost > reach + spare:
                break
            reach += _LONGEST_RUN + 1
        return nearest > reach + spare
