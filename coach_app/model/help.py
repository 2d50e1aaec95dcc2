"""The help that each choice in a game was made with, so that unaided play can be told apart."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, FailFast, Field

from ludo_core.coach.principles import Principle
from ludo_core.coach.rules_met import Rule
from ludo_core.game.board import HOME, YARD
from ludo_core.game.text import MAX_NOTATION

NUDGE, ARROW = 1, 2  # the steps of a hint

_HintStep = Annotated[int, Field(ge=0, le=ARROW)]


class Help(BaseModel):
    """The help given with one choice. The position and die say which, since take-backs branch."""

    model_config = ConfigDict(frozen=True)

    index: Annotated[int, Field(ge=0)]  # of the throw
    position: Annotated[str, Field(max_length=MAX_NOTATION)]
    die: Annotated[int, Field(ge=1, le=6)]
    hint: _HintStep = 0  # the furthest step seen, at any time
    hinted_first: bool = False  # a hint was seen before any move had been chosen
    # The step of the token that was chosen first, if a move was stopped or taken back.
    first_choice: Annotated[int, Field(ge=YARD, le=HOME)] | None = None
    stopped: bool = False
    taken_back: bool = False

    def after_hint(self, step: int) -> "Help":
        is_first = self.hinted_first or self.first_choice is None
        return self.model_copy(update={"hint": max(self.hint, step), "hinted_first": is_first})

    def after_stop(self, origin: int) -> "Help":
        return self._chosen(origin, stopped=True)

    def after_take_back(self, origin: int) -> "Help":
        return self._chosen(origin, taken_back=True)

    def _chosen(self, origin: int, **flags: bool) -> "Help":
        first = origin if self.first_choice is None else self.first_choice
        return self.model_copy(update={"first_choice": first, **flags})


class Advice(BaseModel):
    """What the coach has on show for the waiting die."""

    hint: _HintStep = 0
    doubted: Annotated[int, Field(ge=1, le=4)] | None = None  # the token whose move was stopped
    is_stopped: bool = False  # the warning is waiting for an answer


class FirstTime(BaseModel):
    """The line on show about a rule, or a principle, that has been met for the first time."""

    rule: Rule | None = None
    principle: Principle | None = None
    line_id: Annotated[str, Field(max_length=100)] = ""  # the method's, that showed the principle
    is_praised: bool = False  # the learner followed the principle without being told
    throws: Annotated[int, Field(ge=0)]  # how many there had been when it was put up
    at: Annotated[float, Field(ge=0, le=2**35)]


class Coaching(BaseModel):
    """All that the coach has done in one game."""

    given: Annotated[list[Help], FailFast()] = Field(default_factory=list)
    is_complete: bool = True  # False if some of the game was played where help was not recorded
    # The throws that the computer played for a person at a table, who is not judged on them.
    stood_in: Annotated[list[Annotated[int, Field(ge=0)]], FailFast()] = Field(default_factory=list)
    advice: Advice = Field(default_factory=Advice)
    first_time: FirstTime | None = None
    rules_waiting: Annotated[list[Rule], Field(max_length=100), FailFast()] = Field(
        default_factory=list
    )
