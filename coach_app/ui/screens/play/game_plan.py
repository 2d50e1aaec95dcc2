"""What has been chosen for a new game. All of it fits in an address, so a reload loses nothing."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from coach_app.model.letters import cut_short
from coach_app.model.seats import MAX_NAME, Seat, computer_named
from coach_app.services.context import UserContext
from coach_app.services.play.new_games import GameSetup
from coach_app.ui.screens.addresses import Query
from ludo_core.game.board import COLOURS, Colour
from ludo_core.game.errors import LudoError
from ludo_core.game.rules import Rules
from ludo_core.words import say, say_term

Way = Literal["computer", "people", "board"]

GUEST, NOBODY = "guest", "nobody"
_LEVELS = ("random", "easy", "medium", "hard", "master")


def seat_choices(user: UserContext, *, real_dice: bool) -> dict[str, str]:
    """Everyone who can take a seat, in words: by a learner's id, GUEST, a level or NOBODY."""
    learners = sorted(user.learners.all(), key=lambda learner: learner.id)
    return {
        **{str(learner.id): learner.name for learner in learners},
        GUEST: say("An opponent") if real_dice else say("A guest"),
        **{level: computer_named(level) for level in _LEVELS},
        NOBODY: say_term("in a seat", "Nobody"),
    }


@dataclass
class GamePlan:
    rules: Rules
    real_dice: bool
    chosen: dict[Colour, str]  # for each of the four seats, one of `seat_choices`
    names: dict[Colour, str]  # of guests

    @classmethod
    def like(cls, user: UserContext, setup: GameSetup) -> "GamePlan":
        plan = cls(setup.rules, bool(setup.real_starter), dict.fromkeys(COLOURS, NOBODY), {})
        for colour, seat in setup.seats.items():
            plan.chosen[colour] = "hard" if seat.level else GUEST
            plan.seat(user, colour, seat.level or str(seat.learner))
            if plan.chosen[colour] == GUEST and seat.name:
                plan.names[colour] = seat.name
        return plan

    def read(self, user: UserContext, query: Query) -> None:
        """Take over whatever an address gives that makes sense."""
        with suppress(LudoError):
            self.rules = Rules.parse(query.get("rules", str(self.rules)))
        if "dice" in query:
            self.real_dice = query["dice"] == "real"
        if "seats" in query:
            self.names = {c: cut_short(query[c], MAX_NAME) for c in COLOURS if c in query}
            for colour, choice in zip(COLOURS, query["seats"].split(","), strict=False):
                self.seat(user, colour, choice)

    @property
    def query(self) -> dict[str, str]:
        return {
            "dice": "real" if self.real_dice else "app",
            "seats": ",".join(self.chosen.values()),
            "rules": str(self.rules),
            **{str(colour): name for colour, name in self.names.items()},
        }

    @property
    def way(self) -> Way:
        if self.real_dice:
            return "board"
        return "computer" if set(self.chosen.values()) & set(_LEVELS) else "people"

    def seat(self, user: UserContext, colour: Colour, choice: str) -> None:
        if choice in seat_choices(user, real_dice=self.real_dice):
            self.chosen[colour] = choice

    def play(self, user: UserContext, way: str) -> None:
        """Change the rivals to suit another way of playing. The learner keeps their colour."""
        if way == self.way:
            return
        self.real_dice, own = way == "board", str(user.learner.id)
        if own not in self.chosen.values():
            self.chosen[next(iter(self.colours), Colour.RED)] = own
        taken = [colour for colour, choice in self.chosen.items() if choice != NOBODY]
        if len(taken) == 1:
            self.chosen[COLOURS[(taken[0].seat + 2) % 4]] = GUEST
        for colour, choice in self.chosen.items():
            if way == "computer" and choice not in (own, NOBODY, *_LEVELS):
                self.chosen[colour] = "easy"
            elif way != "computer" and choice in _LEVELS:
                self.chosen[colour] = GUEST

    @property
    def seated(self) -> dict[Colour, str]:
        """As chosen, but partners fill the empty seats, for as long as that rule is on."""
        levels = (choice for choice in self.chosen.values() if choice in _LEVELS)
        spare = next(levels, GUEST) if self.rules.partners else NOBODY
        return {c: spare if choice == NOBODY else choice for c, choice in self.chosen.items()}

    @property
    def colours(self) -> list[Colour]:
        return [colour for colour, choice in self.seated.items() if choice != NOBODY]

    @property
    def setup(self) -> GameSetup:
        return GameSetup(self.rules, {colour: self._seat(colour) for colour in self.colours})

    def _seat(self, colour: Colour) -> Seat:
        choice = self.seated[colour]
        if choice == GUEST:
            return Seat(self.names.get(colour, ""))
        return Seat(level=choice) if choice in _LEVELS else Seat(learner=int(choice))
