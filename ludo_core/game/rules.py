"""The options that tables differ on, and the named presets."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ludo_core.game.board import HOME, STARS, START, STARTS, Colour, Steps
from ludo_core.game.errors import NotationError
from ludo_core.game.text import listed, quoted, settings

OptionValue = int | str | bool

DEFAULT_PRESET = "classic"  # every option at its default

# The first value of each option is its default. Stored keys rely on a default never changing.
OPTIONS: dict[str, tuple[OptionValue, ...]] = {
    "tokens": (4, 3, 2, 1),
    "release": ("six", "one_or_six", "one_if_none_out"),
    "pairs": ("block", "captured", "wall", "pair_breaks"),
    "safe_starts": ("all", "own", "none"),
    "overshoot": ("wasted", "bounce"),
    "third_six": ("lose_turn", "undo_sixes"),
    "capture_first": (False, True),
    "bonus_resets_sixes": (False, True),
    "unused_six_rethrows": (False, True),
}


def _spelled(value: object) -> str:
    return str(value).lower()


@dataclass(frozen=True)
class Rules:
    """One choice for every option.

    >>> str(Rules(pairs="wall"))
    'classic pairs=wall'
    >>> Rules.parse("quick").tokens
    2
    """

    tokens: int = 4
    release: str = "six"
    pairs: str = "block"
    safe_starts: str = "all"
    overshoot: str = "wasted"
    third_six: str = "lose_turn"
    capture_first: bool = False
    bonus_resets_sixes: bool = False
    unused_six_rethrows: bool = False

    def __post_init__(self) -> None:
        for option, values in OPTIONS.items():
            by_spelling = {_spelled(value): value for value in values}
            given = _spelled(getattr(self, option))
            if given not in by_spelling:
                choices = listed(list(by_spelling), "or")
                raise NotationError(f"{option} cannot be {quoted(given)}: use {choices}.")
            object.__setattr__(self, option, by_spelling[given])

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read a preset followed by any changes, such as `classic pairs=wall`."""
        preset, changes = settings(text, "Rules")
        if preset not in PRESETS and (preset or not changes):
            choices = listed(list(PRESETS), "or")
            raise NotationError(f"{quoted(preset)} is not a preset: use {choices}.")
        return PRESETS[preset or DEFAULT_PRESET].changed(**changes)

    def changed(self, /, **changes: Any) -> "Rules":
        for option in changes.keys() - OPTIONS.keys():
            choices = listed(list(OPTIONS), "or")
            raise NotationError(f"{quoted(option)} is not an option: use {choices}.")
        return replace(self, **changes)

    def differences(self, other: "Rules") -> dict[str, OptionValue]:
        """This set's value for each option on which the other differs."""
        return {o: getattr(self, o) for o in OPTIONS if getattr(self, o) != getattr(other, o)}

    @cached_property
    def preset(self) -> str:
        """The name of the nearest preset."""
        return min(PRESETS, key=lambda name: len(self.differences(PRESETS[name])))

    @cached_property
    def key(self) -> str:
        """The text to store these rules under, which `parse` reads back.

        `str` names the nearest preset, so a new preset can change it. This names only the options
        that are not at their defaults, in alphabetical order, so nothing added later can.

        >>> Rules.parse("quick").key
        'classic release=one_or_six tokens=2'
        """
        changes = sorted(self.differences(Rules()).items())
        return " ".join([DEFAULT_PRESET, *(f"{o}={_spelled(value)}" for o, value in changes)])

    @cached_property
    def safe_steps(self) -> frozenset[int]:
        """The loop steps on which a token cannot be captured, counted from its own start."""
        starts = {"all": STARTS, "own": (START,), "none": ()}[self.safe_starts]
        return frozenset(STARS + starts)

    @property
    def pairs_are_immune(self) -> bool:
        """Whether two tokens of one colour on a square can never be captured."""
        return self.pairs in ("block", "wall")

    def are_rivals(self, one: Colour, other: Colour) -> bool:
        """Whether tokens of these colours capture and block one another."""
        return one != other

    def has_finished(self, steps: Steps) -> bool:
        """Whether a colour whose tokens stand on these steps throws no more."""
        return steps.count(HOME) == len(steps)

    def __str__(self) -> str:
        changes = self.differences(PRESETS[self.preset]).items()
        return " ".join([self.preset, *(f"{o}={_spelled(value)}" for o, value in changes)])


PRESETS = {
    DEFAULT_PRESET: Rules(),
    "quick": Rules(tokens=2, release="one_or_six"),
    "duel": Rules(pairs="captured", bonus_resets_sixes=True, unused_six_rethrows=True),
}
