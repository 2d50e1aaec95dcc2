"""How a learner likes to play."""

from typing import Literal

from pydantic import BaseModel, ConfigDict


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True)

    coach: Literal["off", "request", "watching"] = "watching"
    voice: Literal["plain", "detailed"] = "detailed"  # as it was for those who stored none
    danger: bool = True
    chances: bool = True
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    auto_move: bool = True
    auto_throw: bool = False

    @property
    def pace(self) -> float:
        """How long animations and pauses take, against the normal speed."""
        return {"slow": 1.7, "normal": 1.0, "fast": 0.5, "instant": 0.0}[self.speed]


FOR_A_NEW_LEARNER = Settings(voice="plain")
