"""A drill: one situation, played out against Master for a few turns."""

from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field

from coach_app.model.numbering import numbered, write_numbering
from coach_app.model.study import Id
from ludo_core.game.board import Colour
from ludo_core.game.dice import Dice
from ludo_core.game.errors import LudoError
from ludo_core.game.game import Game
from ludo_core.game.lineup import Lineup
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.words import say

# The topics, besides the id of each line of the method. They are stored, and never change.
EXCEPTIONS, ENDINGS, FOR_A_GROUP = "exceptions", "endings", "group"
# A choice was right first time, was not, or had no wrong answer.
RIGHT, MISSED, FREE = "y", "n", "-"
MOST_THROWS = 200


class Drill(BaseModel):
    """Master's moves are stored too, since they can change once an exact table is solved."""

    model_config = ConfigDict(frozen=True)

    id: Id  # a group's drill has the same one for every member
    topic: Id = FOR_A_GROUP
    rules: str  # Rules.key
    position: str
    die: Annotated[int, Field(ge=1, le=6)]
    numbering: Annotated[str, Field(pattern=r"^[1-4.]{0,19}$")] = ""
    seed: Annotated[int, Field(ge=0, lt=2**63)]  # of the later throws
    # For each throw, the number of the token that moved, or 0.
    moves: Annotated[str, Field(pattern="^[0-4]*$", max_length=MOST_THROWS)] = ""
    marks: Annotated[str, Field(pattern="^[yn-]*$", max_length=MOST_THROWS)] = ""
    # The tries at the choice that is being asked. None between choices.
    tried: Annotated[str, Field(pattern="^[hs1-4]{0,12}$")] | None = ""
    is_done: bool = False

    @classmethod
    def new(cls, position: Position, die: int, lineup: Lineup, topic: str = FOR_A_GROUP) -> Self:
        seed = Dice().seed
        return cls(
            id=f"{Dice().seed:x}",
            topic=topic,
            rules=position.rules.key,
            position=str(position),
            die=die,
            numbering=write_numbering(lineup),
            seed=seed,
        )

    def changed(self, **changes: Any) -> Self:
        return self.model_validate(self.model_dump() | changes)

    @cached_property
    def game(self) -> Game:
        """Raises `LudoError` if the fields do not make a drill that can be played."""
        game = Game(Position.parse(self.position, Rules.parse(self.rules)))
        game.lineups[0] = numbered(game.lineups[0], self.numbering)
        for index, digit in enumerate(self.moves):
            steps = dict(enumerate(game.lineups[-1][game.position.mover], start=1))
            game.play_from(self._die(index), steps.get(int(digit)), int(digit) or None)
        is_stuck = game.is_over or len(self.moves) == MOST_THROWS
        is_stuck = is_stuck or (self.tried is not None and not self._is_choice(game))
        is_sound = len(game.start.legal_moves(self.die)) > 1 and len(self.marks) <= len(self.moves)
        if not is_sound or (is_stuck and not self.is_done):
            raise LudoError(say("A drill needs a throw with more than one move to choose from."))
        return game

    @property
    def colour(self) -> Colour:
        """The learner's. Master plays the rest."""
        return self.game.start.mover

    @property
    def next_die(self) -> int:
        return self._die(len(self.moves))

    @property
    def is_at_a_choice(self) -> bool:
        return self._is_choice(self.game)

    @property
    def stars(self) -> int:
        """Three for no miss, and two for at least as many right as missed."""
        right, missed = self.marks.count(RIGHT), self.marks.count(MISSED)
        return 3 if not missed else 2 if right >= missed else 1

    def _die(self, index: int) -> int:
        return Dice(self.seed).throw(index) if index else self.die

    def _is_choice(self, game: Game) -> bool:
        position = game.position
        return position.turn == game.start.turn and len(position.legal_moves(self.next_die)) > 1


def read_drill(fields: Any) -> Drill:
    """From a row. Raises ValueError unless it can be played."""
    drill = Drill.model_validate(dict(fields))
    _ = drill.game
    return drill
