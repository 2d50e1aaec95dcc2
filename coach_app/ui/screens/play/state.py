"""A saved game, and what is open beside it."""

from dataclasses import dataclass
from functools import cached_property

from coach_app.model.help import Advice
from coach_app.model.saved_game import SavedGame
from coach_app.model.settings import Settings
from coach_app.services.context import UserContext
from coach_app.services.play import playing
from coach_app.services.play.policies import policy_for
from coach_app.services.play.policy import Policy
from coach_app.ui.screens import faces
from coach_app.ui.screens.screen import CoachLine
from ludo_core.coach.analysis import RankedMove
from ludo_core.coach.move_risk import MoveRisk, move_risks
from ludo_core.game.board import Colour


@dataclass
class PlayState:
    """All that one screen of a game is made from."""

    user: UserContext
    saved: SavedGame
    refusal: str = ""  # why the token that was tapped cannot move
    inspected: int | None = None  # the number of a token that was asked about
    remark: CoachLine | None = None  # on their last move
    wants_details: bool = False
    held: int | None = None  # the number of a token whose move waits for the coach
    fault: str = ""  # why the game cannot go on just now

    @cached_property
    def policy(self) -> Policy:
        return policy_for(self.user, self.saved)

    @cached_property
    def advice(self) -> Advice:
        return self.policy.advice

    @property
    def settings(self) -> Settings:
        return self.policy.settings

    @property
    def is_coached(self) -> bool:
        return self.settings.coach != "off"

    @property
    def is_detailed(self) -> bool:
        return self.settings.voice == "detailed"

    @cached_property
    def is_computers_turn(self) -> bool:
        return self.policy.is_computers_turn

    @property
    def is_opponents_turn(self) -> bool:
        return playing.is_opponents_turn(self.saved)

    @property
    def waits_for_engine(self) -> bool:
        return playing.waits_for_engine(self.user, self.saved)

    @cached_property
    def is_running_by(self) -> bool:
        """Under Choices only, whether there is nothing to decide just now."""
        saved = self.saved
        if not playing.is_choices_only(self.user, saved) or self.waits_for_engine:
            return False
        is_ours = self.is_computers_turn or saved.game.position.turn in self.policy.held
        is_choice = saved.die and not playing.forced_token(saved)
        return bool(playing.people_playing(saved)) and is_ours and not is_choice

    @cached_property
    def faces(self) -> dict[Colour, str]:
        return {c: faces.of_seat(self.user, seat) for c, seat in self.saved.seats.items()}

    @cached_property
    def can_take_back(self) -> bool:
        return bool(self.advice.doubted) or self.policy.can_take_back()

    @property
    def coached_colour(self) -> Colour | None:
        """The coached person whose turn it is, or whose turn comes next."""
        return playing.next_of(self.saved, self.saved.coached)

    @cached_property
    def ranked(self) -> list[RankedMove]:
        """The moves for the waiting die. Empty while the coach warms up, and for an opponent."""
        game, die = self.saved.game, self.saved.die
        if not die or not self.user.coach_is_ready or self.is_opponents_turn:
            return []
        return RankedMove.rank(game.position, die, game.lineups[-1])

    @cached_property
    def move_risks(self) -> list[MoveRisk]:
        """The risk after each move for the waiting die."""
        game, die = self.saved.game, self.saved.die
        if not die or self.is_opponents_turn:
            return []
        return move_risks(game.position, die, game.lineups[-1], compiled=self.user.coach_is_ready)

    @cached_property
    def doubted(self) -> RankedMove | None:
        """The move that the coach stopped."""
        game, number = self.saved.game, self.advice.doubted
        origin = game.lineups[-1][game.position.mover][number - 1] if number else None
        return next((f.made_with(number) for f in self.ranked if f.move.origin == origin), None)

    def is_you(self, colour: Colour) -> bool:
        """Whether this is the only coached person at this screen."""
        return self.saved.coached == [colour]
