"""How a learner likes to play."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, FailFast, Field, PlainSerializer

from lessons.fields import RuleSet
from ludo_core.coach.principles import Principle
from ludo_core.coach.rules_met import Rule

StoredRules = Annotated[RuleSet, PlainSerializer(lambda rules: rules.key)]
Face = Literal["smile", "cat", "dog", "rabbit", "panda", "frog", "tiger", "penguin"]

NO_FACE: Face = "smile"  # for a guest, and until one is picked
MOST_MARKS = 300  # which is twice what any guided game needs


class GuidedPlace(BaseModel):
    """How far a learner has come in the guided game: a mark for each action."""

    model_config = ConfigDict(frozen=True)

    preset: Annotated[str, Field(max_length=30)]
    marks: Annotated[str, Field(max_length=MOST_MARKS, pattern="^[n1-4]*$")]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True)

    language: Annotated[str, Field(max_length=20)] | None = None  # a catalogue's name, once chosen
    coach: Literal["off", "request", "watching", "practice"] = "watching"
    voice: Literal["plain", "detailed"] = "detailed"  # as it was for those who stored none
    danger: bool = True
    chances: bool = True
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    auto_move: bool = True
    auto_throw: bool = False
    choices_only: bool = False  # against the computer, play stops only where there is a choice
    face: Face = NO_FACE
    began_as: Literal["beginner", "player"] | None = None  # their answer on arriving
    knows_rules: bool = True  # so that games do not tell them; as for those who stored none
    rules: StoredRules | None = None  # their answer to "Which Ludo do you play?"
    first_game: GuidedPlace | None = None  # until it is won
    # What the coach has said its first-time line about.
    rules_met: Annotated[tuple[Rule, ...], Field(max_length=100), FailFast()] = ()
    principles_met: Annotated[tuple[Principle, ...], Field(max_length=100), FailFast()] = ()

    @property
    def is_watching(self) -> bool:
        """Whether the coach stops mistakes. In practice it does, but never shows the move."""
        return self.coach in ("watching", "practice")

    @property
    def pace(self) -> float:
        """How long animations and pauses take, against the normal speed."""
        return {"slow": 1.7, "normal": 1.0, "fast": 0.5, "instant": 0.0}[self.speed]


FOR_A_NEW_LEARNER = Settings(voice="plain", knows_rules=False)
