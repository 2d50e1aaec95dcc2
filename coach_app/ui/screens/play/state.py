"""A saved game, and what is open beside it."""

from dataclasses import dataclass
from functools import cached_property

from coach_app.services.context import UserContext
from coach_app.store.saved_game import SavedGame
from coach_app.store.settings import Settings
from ludo_core.coach.analysis import MoveAnalysis, analyse
from ludo_core.coach.move_risk import MoveRisk, move_risks
from ludo_core.game.board import Colour

NUDGE, ARROW, RANKING = 1, 2, 3  # the steps of a hint


@dataclass
class Advice:
    """What the coach has said about the throw at hand. It is forgotten when the game moves on."""

    hint: int = 0
    doubted: int | None = None  # the number of the token whose move the coach stopped
    is_stopped: bool = False  # the warning is waiting for an answer
    refusal: str = ""  # why the token that was tapped cannot move


@dataclass
class PlayState:
    """All that one screen of a game is made from."""

    user: UserContext
    saved: SavedGame
    advice: Advice

    @property
    def settings(self) -> Settings:
        return self.user.learner.settings

    @property
    def is_coached(self) -> bool:
        return self.settings.coach != "off"

    @property
    def is_computers_turn(self) -> bool:
        turn = self.saved.game.position.turn
        return turn is not None and turn not in self.saved.people

    @property
    def waits_for_engine(self) -> bool:
        turn = self.saved.game.position.turn
        is_master = turn is not None and self.saved.seats[turn].level == "master"
        return is_master and not self.user.coach_is_ready

    @property
    def people_playing(self) -> list[Colour]:
        return [c for c in self.saved.game.position.playing if c in self.saved.people]

    @property
    def coached_colour(self) -> Colour | None:
        """The person whose turn it is, or whose turn comes next."""
        turn = self.saved.game.position.turn
        if turn is None:
            return None
        return min(self.people_playing, key=lambda c: (c.seat - turn.seat) % 4, default=None)

    @cached_property
    def ranked(self) -> list[MoveAnalysis]:
        """The moves for the waiting die. Empty while the coach warms up."""
        game, die = self.saved.game, self.saved.die
        if not die or not self.user.coach_is_ready:
            return []
        return analyse(game.position, die, game.lineups[-1])

    @cached_property
    def move_risks(self) -> list[MoveRisk]:
        """The risk after each move for the waiting die."""
        game, die = self.saved.game, self.saved.die
        return move_risks(game.position, die, game.lineups[-1]) if die else []

    def analysis_of(self, number: int) -> MoveAnalysis | None:
        game = self.saved.game
        origin = game.lineups[-1][game.position.mover][number - 1]
        return next((found for found in self.ranked if found.move.origin == origin), None)

    def name(self, colour: Colour) -> str:
        """A lone person is "You". The computer goes by its colour, as in the coach's reasons."""
        people = self.saved.people
        if colour not in people:
            return colour.label
        return "You" if len(people) == 1 else self.saved.seats[colour].name
