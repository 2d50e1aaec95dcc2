"""One move and the board that it leaves, with the things that a coach counts on that board."""

from dataclasses import dataclass
from functools import cached_property
from math import exp
from typing import NamedTuple

from ludo_core.coach.themes import Theme
from ludo_core.engine.evaluation import outcomes
from ludo_core.game.board import (
    FACES,
    LAST_LOOP_STEP,
    YARD,
    Colour,
    loop_square,
    on_loop,
    progress,
    step_on,
)
from ludo_core.game.lineup import Lineup, after_move, number_on
from ludo_core.game.moves import Move, Token
from ludo_core.game.position import Position
from ludo_core.game.text import listed
from ludo_core.tactics.danger import ZONE, Hunter, followers, is_exposed
from ludo_core.tactics.reach import squares_to
from ludo_core.tactics.risk import combined, risk_by_rival

RESTART = 20  # waiting for a 6 and coming out again costs about as much as this many steps
QUICK_RESTART = 10  # when a 1 brings a token out too
FADE = 12  # a token this many squares further off matters about a third as much


class Topic(NamedTuple):
    """Facts on one topic add up, and only the weightiest of them is said."""

    idea: str
    token: int = 0  # its number, where the topic is one token


@dataclass(frozen=True)
class Fact:
    """Something true that favours one move over another."""

    theme: Theme
    size: float  # on a scale of its own for each kind of fact
    topic: Topic
    support: str  # a sentence, said when the favoured move is the better one
    concession: str = ""  # said when it is the worse one: a clause, or a whole sentence
    aside: str = ""  # a sentence that may follow `support`


def stake(step: int, restart: int = RESTART) -> int:
    return progress(step) + restart


def race_steps(position: Position, colour: Colour) -> int:
    return sum(map(progress, position.steps(colour)))


class CandidateMove:
    """A legal move as its maker sees it. Tokens go by their numbers in `lineup`."""

    def __init__(self, position: Position, die: int, move: Move, lineup: Lineup) -> None:
        self.position, self.die, self.move = position, die, move
        self.colour, self.rules = position.mover, position.rules
        self.origin, self.target = move.origin, move.target
        self.number = number_on(lineup, self.colour, move.origin)
        self.after = position.play(die, move)
        self.steps = dict(enumerate(after_move(lineup, self.colour, move)[self.colour], start=1))
        self.throws_again = self.after.turn == self.colour
        self._risks: dict[int, dict[Colour, float]] = {}
        self._followers: dict[int, list[Hunter]] = {}

    def risks(self, number: int) -> dict[Colour, float]:
        if number not in self._risks:
            self._risks[number] = risk_by_rival(self.after, self.colour, self.steps[number])
        return self._risks[number]

    def risk(self, number: int) -> float:
        return combined(self.risks(number))

    def catchers(self, number: int) -> str:
        rivals = self.risks(number)
        return listed([rival.label for rival in rivals], "or") if len(rivals) < 3 else "a rival"

    def stake(self, step: int) -> int:
        """What a token on this step stands to lose, in steps."""
        return stake(step, QUICK_RESTART if self.rules.release == "one_or_six" else RESTART)

    def expected_loss(self, number: int) -> float:
        """The steps that a token can expect to lose, halved if another throw may yet move it."""
        caution = 1 + max(self.lead, 0) / 300  # a leader has more to fear from an upset
        return (
            caution * self.risk(number) * self.stake(self.steps[number]) / (1 + self.throws_again)
        )

    def is_safe(self, step: int) -> bool:
        return step in self.rules.safe_steps

    def is_exposed(self, number: int) -> bool:
        return is_exposed(self.after, self.colour, self.steps[number])

    def followers(self, number: int) -> list[Hunter]:
        if number not in self._followers:
            step = self.steps[number]
            found = followers(self.after, self.colour, step) if on_loop(step) else []
            self._followers[number] = found
        return self._followers[number]

    def pressure(self, number: int) -> float:
        """How hard a token is being followed, counting near rivals most."""
        hunters = self.followers(number)
        return sum(exp(-(h.squares + 2 * ZONE * (h.step == YARD)) / FADE) for h in hunters)

    def partners(self, number: int) -> list[int]:
        step = self.steps[number]
        return [n for n, other in self.steps.items() if other == step and n != number]

    def ahead(self, step: int) -> dict[Token, int]:
        """The rival tokens on or beyond a loop step of the mover's, and how far off each is."""
        found = {}
        for rival in self.race if on_loop(step) else ():
            for theirs in filter(on_loop, self.after.steps(rival)):
                goal = step_on(self.colour.seat, loop_square(rival.seat, theirs))
                squares = squares_to(step, goal, self.after.must_lap(self.colour))
                if goal == step or squares:
                    found[rival, theirs] = 0 if goal == step else squares or 0
        return found

    @cached_property
    def next_moves(self) -> list[tuple[int, int, Move]]:
        """(number, die, move) for each move that the mover's next throw allows on this board."""
        own, terrain = self.after.steps(self.colour), self.after.terrain(self.colour)
        faces = [d for d in FACES if not (self.throws_again and self.after.is_third_six(d))]
        tried = ((n, d, terrain.attempt(own, s, d)) for n, s in self.steps.items() for d in faces)
        return [(number, die, move) for number, die, move in tried if isinstance(move, Move)]

    @cached_property
    def threats(self) -> dict[Token, dict[int, int]]:
        """Each rival token that one throw would capture from the loop: {die: hunter's number}."""
        found: dict[Token, dict[int, int]] = {}
        for number, die, move in self.next_moves:
            for prey in move.captures if move.origin != YARD else ():
                found.setdefault(prey, {}).setdefault(die, number)
        return found

    @cached_property
    def usable_faces(self) -> int:
        return len({die for _, die, _ in self.next_moves})

    @cached_property
    def next_throws(self) -> list[float]:
        """The mover's win chance after each next face, whoever throws it."""
        if self.colour not in self.after.playing:
            return [1.0] * len(FACES)
        return [outcomes(self.after, die)[0].chances[self.colour] for die in FACES]

    @cached_property
    def race(self) -> dict[Colour, int]:
        """Each rival's steps before the move."""
        rivals = [colour for colour in self.position.playing if colour != self.colour]
        return {rival: race_steps(self.position, rival) for rival in rivals}

    @cached_property
    def lead(self) -> int:
        """The mover's steps less the leading rival's, before the move."""
        return race_steps(self.position, self.colour) - max(self.race.values())

    @property
    def is_plain_race(self) -> bool:
        """Steps say little about who leads while somebody's lane is still shut."""
        return not any(map(self.position.must_lap, self.position.playing))

    @cached_property
    def _shares(self) -> dict[Colour, float]:
        strengths = {rival: exp(steps / 45) for rival, steps in self.race.items()}
        return {rival: own / sum(strengths.values()) for rival, own in strengths.items()}

    def worth(self, prey: Token) -> float:
        """What sending a token back is worth. Among several rivals, the leader matters most."""
        return self.stake(prey[1]) * self._shares[prey[0]]

    def chase_value(self, prey: Token) -> float:
        """What a chase is worth: most when its owner has few other tokens left to catch."""
        left = sum(step <= LAST_LOOP_STEP for step in self.position.steps(prey[0]))
        return self.worth(prey) / left
