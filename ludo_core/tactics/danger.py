"""The danger that each token is in: its zone, its hunters, and its risk in words."""

from dataclasses import dataclass

from ludo_core.game.board import (
    LOOP_LENGTH,
    START,
    YARD,
    Colour,
    Place,
    loop_square,
    on_loop,
    place,
    step_on,
)
from ludo_core.game.position import Position
from ludo_core.game.text import counted, listed
from ludo_core.tactics.reach import squares_to
from ludo_core.tactics.risk import can_capture_alone, capture_risk, risk_by_rival
from ludo_core.wording.narration import percent

ZONE = 6


@dataclass(frozen=True)
class Hunter:
    """A rival token that could reach a square. From the yard, squares count from its start."""

    squares: int
    colour: Colour
    step: int


@dataclass(frozen=True)
class Danger:
    """One occupied square on which tokens can be captured."""

    colour: Colour
    step: int
    risk: float
    hunters: tuple[Hunter, ...]  # the most pressing first

    @property
    def zone(self) -> list[Place]:
        behind = ((self.step - back + 1) % LOOP_LENGTH - 1 for back in range(1, ZONE + 1))
        return [place(self.colour, step) for step in behind]

    def describe(self, numbers: list[int]) -> str:
        """The risk in words, for the tokens with these numbers."""
        names = listed([str(number) for number in numbers])
        subject = f"Token {names} is" if len(numbers) == 1 else f"Tokens {names} are"
        if not self.hunters:
            return f"{subject} out of every rival's reach for now."
        first = self.hunters[0]
        squares, rival = counted(first.squares, "square"), first.colour.label
        if first.step == YARD:
            spot = f"{squares} past" if first.squares else "on"
            threat = f"{spot} {rival}'s start, where a token can come out"
        elif first.squares > ZONE:
            threat = f"{squares} ahead of {rival}, who needs more than one throw"
        else:
            threat = f"{squares} ahead of {rival}"
        if len(self.hunters) > 1:
            threat += f", with {counted(len(self.hunters) - 1, 'more threat')} besides"
        return f"{subject} {threat}: the risk of capture is {percent(self.risk)}."


def is_exposed(position: Position, colour: Colour, step: int) -> bool:
    """Whether these rules let a rival capture on this square at all."""
    blocked = position.rules.pairs in ("block", "wall") and position.steps(colour).count(step) > 1
    return on_loop(step) and step not in position.rules.safe_steps and not blocked


def followers(position: Position, colour: Colour, step: int) -> list[Hunter]:
    """Every rival token whose way leads over a loop step, the nearest in throws first."""
    found = []
    for rival in position.playing:
        goal = step_on(rival.seat, loop_square(colour.seat, step))
        for theirs in position.steps(rival) if rival != colour else ():
            if theirs == YARD and goal == START:
                found.append(Hunter(0, rival, YARD))
            elif squares := squares_to(
                START if theirs == YARD else theirs, goal, position.must_lap(rival)
            ):
                found.append(Hunter(squares, rival, theirs))
    return sorted(found, key=lambda hunter: hunter.squares + ZONE * (hunter.step == YARD))


def danger_at(position: Position, colour: Colour, step: int) -> Danger:
    rivals = risk_by_rival(position, colour, step)
    behind = [h for h in dict.fromkeys(followers(position, colour, step)) if h.colour in rivals]
    hunters = [h for h in behind if can_capture_alone(position, (h.colour, h.step), (colour, step))]
    for rival in rivals.keys() - {hunter.colour for hunter in hunters}:
        # This rival needs two tokens to work together, and the nearest stands for both.
        hunters += [hunter for hunter in behind if hunter.colour == rival][:1]
    ordered = tuple(hunter for hunter in behind if hunter in hunters)
    return Danger(colour, step, capture_risk(position, colour, step), ordered)


def dangers(position: Position, colour: Colour) -> list[Danger]:
    """Each exposed square of a colour, the riskiest first."""
    steps = [s for s in dict.fromkeys(position.steps(colour)) if is_exposed(position, colour, s)]
    found = [danger_at(position, colour, step) for step in steps]
    return sorted(found, key=lambda danger: -danger.risk)
