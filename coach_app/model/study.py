"""What is filed about a learner's play: a report on each game, and mistakes to try again."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, NamedTuple, Self

from fsrs import Card, State
from pydantic import AwareDatetime, BaseModel, BeforeValidator, Field, StringConstraints

from ludo_core.coach.strength import Sort
from ludo_core.game.lineup import Lineup
from ludo_core.game.position import Position
from ludo_core.method.lines import LINES

OWN_PUZZLE = "own-"  # begins the id of a puzzle that was made from a learner's own game
FEWEST_CHOICES = 10  # in a game, for its share of good ones to mean anything
USES_FOR_A_BADGE = {1: 1, 2: 5, 3: 5}  # by the line's stage
_MOST_PRINCIPLES = 100
_LONGEST_WAIT = timedelta(days=36_500)

Id = Annotated[str, StringConstraints(pattern=r"^[\w.-]{1,100}$")]
Accuracy = Annotated[float, Field(ge=-0.001, le=1.001)]
_Count = Annotated[int, Field(ge=0, le=1_000_000)]
_Sum = Annotated[float, Field(ge=0, le=1e6)]
_Sums = tuple[_Sum, _Sum, _Sum, _Sum]


def _few(principles: Any) -> Any:
    # Checked first, because pydantic would make an error for every faulty entry.
    if isinstance(principles, dict) and len(principles) > _MOST_PRINCIPLES:
        raise ValueError(f"there can be at most {_MOST_PRINCIPLES} principles")
    return principles


@dataclass(frozen=True, slots=True)
class Score:
    """How many of some choices were got right first time."""

    right: Annotated[int, Field(ge=0)]
    of: Annotated[int, Field(ge=0, le=1_000_000)]

    @classmethod
    def of_marks(cls, marks: list[bool]) -> Self:
        return cls(right=sum(marks), of=len(marks))

    def __post_init__(self) -> None:
        if self.right > self.of:
            raise ValueError("more choices are right than were made")

    @property
    def share(self) -> float:
        return self.right / max(self.of, 1)

    @property
    def tenths(self) -> int | None:
        """The share, rounded down. None if there were too few choices."""
        return 10 * self.right // self.of if self.of >= FEWEST_CHOICES else None


class GameResult(NamedTuple):
    """How a whole game against a level went."""

    opponent: str
    won: bool
    helped: bool | None  # None if that was not recorded
    good_tenths: int | None  # `Score.tenths` of its choices, once it has been reviewed


class GameEvidence(BaseModel):
    """What one game tells of a learner's strength. `ludo_core.coach.strength` explains the sums."""

    sums: Annotated[list[_Sums], Field(min_length=len(Sort), max_length=len(Sort))]
    hints: _Count | None  # None if the game's help was not recorded


class Report(BaseModel):
    """How well a learner played one game."""

    accuracy: Accuracy | None
    loss_by_theme: Annotated[dict[Id, Annotated[float, Field(ge=0, le=1e6)]], BeforeValidator(_few)]
    helped: bool | None = None  # None if the game's help was not recorded
    # These two are empty unless it was. A hinted choice is not right, and has no principle.
    choices: Score | None = None  # all in which some move would have been a slip
    principles: Annotated[dict[Id, Score], BeforeValidator(_few)] = Field(default_factory=dict)
    is_partial: bool = False  # the principles are still to be counted
    # The choices that each line of the method decided. Earlier releases filed only principles.
    lines: Annotated[dict[Id, Score], BeforeValidator(_few)] | None = None
    # The slips of each kind, by the lines that the learner knew.
    faults: Annotated[dict[Id, _Count], BeforeValidator(_few)] = Field(default_factory=dict)
    # These two are empty for a game from a set-up position. How often each line was used unaided:
    uses: Annotated[dict[Id, _Count], BeforeValidator(_few)] = Field(default_factory=dict)
    evidence: GameEvidence | None = None


def badge_shares(reports: Iterable[Report]) -> dict[str, float]:
    """For each line that these games used, how much of its badge they come to."""
    uses = Counter[str]()
    for report in reports:
        uses.update(report.uses)
    return {
        name: min(uses[name] / USES_FOR_A_BADGE[line.stage], 1)
        for name, line in LINES.items()
        if uses[name]
    }


class Schedule(BaseModel):
    """A spaced-repetition card as it is stored."""

    state: State
    step: Annotated[int, Field(ge=0, le=100)] | None
    stability: Annotated[float, Field(gt=0, le=1e6)] | None
    difficulty: Annotated[float, Field(ge=1, le=10)] | None
    due: AwareDatetime
    last_review: AwareDatetime | None

    @classmethod
    def of(cls, card: Card) -> Self:
        return cls.model_validate(card, from_attributes=True)

    def card(self, now: datetime) -> Card:
        """A card that the scheduler can use, even if fields disagree or a clock was wrong."""
        earliest = datetime.fromtimestamp(0, UTC)
        if self.stability is None or self.difficulty is None or self.last_review is None:
            return Card(card_id=0, due=max(min(self.due, now), earliest).astimezone(UTC))
        last_review = max(min(self.last_review, now), earliest).astimezone(UTC)
        wait = max(min(self.due - self.last_review, _LONGEST_WAIT), timedelta())
        step = None if self.state is State.Review else self.step or 0
        due = last_review + wait
        return Card(0, self.state, step, self.stability, self.difficulty, due, last_review)


@dataclass(frozen=True)
class Mistake:
    position: Position
    die: int
    lineup: Lineup  # the token numbers that the game had
    card: Card

    @property
    def id(self) -> str:
        return mistake_id(self.position.rules.key, str(self.position), self.die)


def mistake_id(rules: str, position: str, die: int) -> str:
    return OWN_PUZZLE + hashlib.sha256(f"{rules} | {position} | {die}".encode()).hexdigest()[:16]
