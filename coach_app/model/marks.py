"""The part of a game's report that a group's figures need. It is far quicker to read."""

from dataclasses import dataclass, field

from coach_app.model.study import Accuracy, Score


@dataclass(frozen=True, slots=True)
class Marks:
    """`Report` tells what each field holds."""

    accuracy: Accuracy | None
    helped: bool | None = None
    principles: dict[str, Score] = field(default_factory=dict)
    is_partial: bool = False
    lines: dict[str, Score] | None = None


UNREVIEWED = Marks(None, is_partial=True)
