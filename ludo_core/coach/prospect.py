"""One move and the board that it leaves, with the things that a coach counts on that board."""

from dataclasses import dataclass
from functools import cached_property
from math import exp

from ludo_core.coach.danger import Hunter, followers, is_exposed
from ludo_core.coach.risk import capture_risk, risk_by_rival
from ludo_core.coach.themes import Theme
from ludo_core.game.board import FACES, HOME, YARD, Colour, on_loop, progress
from ludo_core.game.lineup import Lineup, after_move, number_on
from ludo_core.game.moves import Move, Token
from ludo_core.game.position import Position
from ludo_core.game.text import listed

RESTART = 20  # waiting for a 6 and coming out again costs about as much as this many steps


@dataclass(frozen=True)
class Fact:
    """Something true that favours one move over another."""

    theme: Theme
    size: float  # on a scale of its own for each kind of fact
    support: str  # said when the favoured move is the better one
    concession: str = ""  # said when it is the worse one: a clause that ", but ..." will follow


def stake(step: int) -> int:
    return progress(step) + RESTART


def race_steps(position: Position, colour: Colour) -> int:
    return sum(map(progress, position.steps(colour)))


class Prospect:
    """A legal move as its maker sees it. Tokens go by their numbers in `lineup`."""

    def __init__(self, position: Position, die: int, move: Move, lineup: Lineup) -> None:
        self.position, self.die, self.move = position, die, move
        self.colour, self.rules = position.mover, position.rules
        self.origin, self.target = move.origin, move.target
        self.number = number_on(lineup, self.colour, move.origin)
        self.after = position.play(die, move)
        self.steps = dict(enumerate(after_move(lineup, self.colour, move)[self.colour], start=1))
        self.throws_again = self.after.turn == self.colour

    def risk(self, number: int) -> float:
        return capture_risk(self.after, self.colour, self.steps[number])

    def catchers(self, number: int) -> str:
        rivals = risk_by_rival(self.after, self.colour, self.steps[number])
        return listed([rival.label for rival in rivals], "or")

    def peril(self, number: int) -> float:
        """The steps that a token stands to lose, halved if another throw may yet move it."""
        return self.risk(number) * stake(self.steps[number]) * (0.5 if self.throws_again else 1)

    def is_safe(self, step: int) -> bool:
        return step in self.rules.safe_steps

    def is_exposed(self, number: int) -> bool:
        return is_exposed(self.after, self.colour, self.steps[number])

    def followers(self, number: int) -> list[Hunter]:
        step = self.steps[number]
        return followers(self.after, self.colour, step) if on_loop(step) else []

    def pressure(self, number: int) -> float:
        """How hard a token is being followed, counting near rivals most."""
        hunters = self.followers(number)
        return sum(exp(-(h.squares + 10 * (h.step == YARD)) / 14) for h in hunters)

    def partners(self, number: int) -> list[int]:
        step = self.steps[number]
        return [n for n, other in self.steps.items() if other == step and n != number]

    @cached_property
    def threats(self) -> dict[Token, tuple[int, int]]:
        """Each rival token that one more throw would capture: (the hunter's number, the die)."""
        own, terrain = self.after.steps(self.colour), self.after.terrain(self.colour)
        found: dict[Token, tuple[int, int]] = {}
        for number, step in self.steps.items():
            for die in FACES if on_loop(step) else ():
                move = terrain.attempt(own, step, die)
                if isinstance(move, Move) and not (
                    self.throws_again and self.after.is_third_six(die)
                ):
                    found.update({prey: (number, die) for prey in move.captures if prey[1] > 0})
        return found

    @cached_property
    def usable_faces(self) -> int:
        own, terrain = self.after.steps(self.colour), self.after.terrain(self.colour)
        return sum(
            any(isinstance(terrain.attempt(own, step, die), Move) for step in own if step != HOME)
            for die in FACES
        )

    @cached_property
    def race(self) -> dict[Colour, int]:
        """Each rival's steps before the move."""
        rivals = [colour for colour in self.position.playing if colour != self.colour]
        return {rival: race_steps(self.position, rival) for rival in rivals}

    def worth(self, prey: Token) -> float:
        """What sending a token back is worth. Among several rivals, the leader matters most."""
        shares = {rival: exp(steps / 45) for rival, steps in self.race.items()}
        return stake(prey[1]) * shares[prey[0]] / sum(shares.values())
