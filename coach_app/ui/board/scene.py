"""What a board should show, in the game's own terms."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from coach_app.ui.board.geometry import TokenName
from ludo_core.coach.picture import Picture
from ludo_core.coach.standing import Standing
from ludo_core.game.board import HOME, Colour, Place, place
from ludo_core.game.game import Game, Throw
from ludo_core.game.lineup import Lineup, lineup_of, number_on
from ludo_core.game.moves import Move, route
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.tactics.danger import Danger

UNTHROWN = 0  # in place of a face: the die is waiting to be thrown

SquareLook = Literal["pointed", "right", "wrong"]
ArrowLook = Literal["best", "played", "fine", "pointed"]


@dataclass(frozen=True)
class Journey:
    """One token's way, step by step."""

    colour: Colour
    number: int
    steps: Sequence[int]
    feat: Literal["", "capture", "home"] = ""

    @classmethod
    def of(
        cls, position: Position, lineup: Lineup, die: int, move: Move, number: int | None = None
    ) -> "Journey":
        colour = position.mover
        steps = route(move.origin, die, position.must_lap(colour))
        number = number or number_on(lineup, colour, move.origin)
        if move.captures:
            return cls(colour, number, steps, "capture")
        return cls(colour, number, steps, "home" if move.target == HOME else "")


@dataclass(frozen=True)
class Event:
    """Something to animate: a die that tumbles, a token that hops, or one after the other."""

    colour: Colour
    die: int
    tumbles: bool
    journey: Journey | None = None

    @classmethod
    def of_throw(cls, game: Game, index: int, *, tumbles: bool) -> "Event":
        throw, position, lineup = game.throws[index], game.positions[index], game.lineups[index]
        if throw.move is None:
            return cls(throw.colour, throw.die, tumbles)
        journey = Journey.of(position, lineup, throw.die, throw.move, throw.number)
        return cls(throw.colour, throw.die, tumbles, journey)


@dataclass
class Scene:
    lineup: Lineup
    rules: Rules
    turn: Colour | None = None
    captured: Collection[Colour] = ()  # as in a position
    names: Mapping[Colour, str] = field(default_factory=dict)
    faces: Mapping[Colour, str] = field(default_factory=dict)  # images' addresses
    dice: dict[Colour, int] = field(default_factory=dict)
    offered: list[Journey] = field(default_factory=list)  # a tap on one sends "move:NUMBER"
    shows_landings: bool = True
    held: TokenName | None = None
    dangers: Sequence[Danger] = ()  # whose zones are shaded
    safety: Mapping[TokenName, Standing] = field(default_factory=dict)  # a tap is "inspect:NUMBER"
    pictures: list[Picture] = field(default_factory=list)
    arrows: list[tuple[Journey, ArrowLook]] = field(default_factory=list)
    squares: dict[Place, SquareLook] = field(default_factory=dict)
    numbered: Sequence[int] = ()  # red's steps
    tap: str = ""  # the action for a tap anywhere
    picks_squares: bool = False  # a tap sends "square:X:Y"
    events: Sequence[Event] = ()  # what led here from the last scene
    haste: float = 1  # how many times as fast as usual they are shown
    cheered: Collection[Colour] = (Colour.RED,)  # whose captures and homecomings get stars
    first_home: Mapping[Colour, int] = field(default_factory=dict)  # where one token home is enough

    @classmethod
    def of(
        cls,
        position: Position,
        lineup: Lineup | None = None,
        names: Mapping[Colour, str] | None = None,
    ) -> "Scene":
        lineup = lineup or lineup_of(position)
        return cls(lineup, position.rules, position.turn, position.captured, names or {})

    @classmethod
    def after(cls, game: Game, throws: int, names: Mapping[Colour, str] | None = None) -> "Scene":
        """A game's board after so many throws."""
        scene = cls.of(game.positions[throws], game.lineups[throws], names)
        if game.rules.goal == "first_home":
            scene.first_home = {
                throw.colour: throw.number or number_on(lineup, throw.colour, throw.move.origin)
                for throw, lineup in zip(game.throws[:throws], game.lineups, strict=False)
                if throw.move and throw.move.target == HOME
            }
        return scene

    @property
    def departed(self) -> set[TokenName]:
        """Where one token home is enough, the rest leave the board, though written as home."""
        if self.rules.goal != "first_home":
            return set()
        journeys = (event.journey for event in self.events)
        home = {one.colour: one.number for one in journeys if one and one.feat == "home"}
        home |= self.first_home
        return {
            (colour, number)
            for colour, steps in self.lineup.items()
            for number in range(1, len(steps) + 1)
            if set(steps) == {HOME} and number != home.get(colour, 1)
        }

    @property
    def partners(self) -> dict[Colour, Colour]:
        return {c: partner for c in self.lineup if (partner := self.rules.partner(c))}

    @property
    def shut_lanes(self) -> list[Colour]:
        return [c for c in self.lineup if self.rules.capture_first and c not in self.captured]

    @property
    def occupied(self) -> set[Place]:
        return {place(colour, step) for colour, steps in self.lineup.items() for step in steps}

    def show_last_die(self, throws: Sequence[Throw]) -> None:
        if throws:
            self.dice[throws[-1].colour] = throws[-1].die

    def offer(self, position: Position, die: int) -> None:
        """Show the die, and let every token that can use it be tapped."""
        moves = {move.origin: move for move in position.legal_moves(die)}
        self.dice[position.mover] = die
        self.offered = [
            Journey.of(position, self.lineup, die, moves[step], number)
            for number, step in enumerate(self.lineup[position.mover], start=1)
            if step in moves
        ]

    def point_out(
        self, position: Position, die: int, move: Move, look: ArrowLook, number: int | None = None
    ) -> None:
        self.arrows.append((Journey.of(position, self.lineup, die, move, number), look))
