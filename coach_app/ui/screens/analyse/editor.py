"""A board that is being set up. It may be impossible, and it keeps whatever was entered."""

from collections.abc import Sequence
from dataclasses import replace
from math import hypot
from typing import Any

from coach_app.model.numbering import numbered
from coach_app.ui.board.geometry import Point, TokenName, place_at, token_spots
from coach_app.ui.board.scene import Scene
from ludo_core.game.board import (
    COLOURS,
    HOME,
    LAST_LOOP_STEP,
    YARD,
    Colour,
    Steps,
    loop_square,
    on_loop,
    step_on,
)
from ludo_core.game.errors import LudoError
from ludo_core.game.notation import read_setup, write_setup
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules

EXAMPLE = "red=Y,Y,12,30 yellow=Y,Y,1,20 turn=red"
_REACH = 0.8  # squares from a token within which a tap picks it up


class Editor:
    def __init__(self) -> None:
        self.rules, self.setup = Rules(), read_setup(EXAMPLE)
        self.held: TokenName | None = None
        self._unread: str | None = None  # typed, and not fit even to be drawn

    @property
    def text(self) -> str:
        return write_setup(self.setup) if self._unread is None else self._unread

    @property
    def held_name(self) -> str | None:
        """As `hold` takes it."""
        return f"{self.held[0]}{self.held[1]}" if self.held else None

    def position(self) -> Position:
        """Raises `LudoError`, naming what is wrong."""
        return Position.parse(self.text, self.rules)

    def scene(self) -> Scene:
        setup = self.setup
        return Scene(
            setup.tokens, self.rules, setup.turn, setup.captured, held=self.held, picks_squares=True
        )

    def read(self, text: str, numbering: str = "") -> None:
        self.held, self._unread = None, text
        try:
            setup = read_setup(text)
        except LudoError:
            return
        if all(0 < len(steps) <= 4 and max(steps) <= HOME for steps in setup.tokens.values()):
            self.setup = replace(setup, tokens=numbered(setup.tokens, numbering))
            self._unread = None

    def set_rules(self, rules: Rules) -> None:
        """The board is made to suit them: its number of tokens, its seats, and who has captured."""
        before, self.rules, self.held = self.rules, rules, None
        if self._unread is not None or rules == before:
            return
        tokens = self.setup.tokens
        if all(tuple(sorted(steps)) == before.opening_steps for steps in tokens.values()):
            self._change(tokens=dict.fromkeys(tokens, rules.opening_steps))
        elif not self._fits():
            self._change(tokens={c: _resized(steps, rules.tokens) for c, steps in tokens.items()})
        if rules.partners and len(tokens) < len(COLOURS):
            self.set_colours(COLOURS)
        past_the_lock = {c for c, steps in self.setup.tokens.items() if max(steps) > LAST_LOOP_STEP}
        captured = self.setup.captured | past_the_lock if rules.capture_first else frozenset()
        self._change(captured=captured)

    def tap(self, point: Point) -> None:
        """Pick a token up, or put the one in hand down."""
        if self.held:
            return self._put(self.held, point)
        spots = token_spots(self.setup.tokens)
        gaps = {name: hypot(x - point[0], y - point[1]) for name, (x, y, _) in spots.items()}
        self.held = min(
            (name for name in gaps if gaps[name] <= _REACH), key=gaps.__getitem__, default=None
        )
        colour, step = place_at(*point)
        if not self.held and step == YARD and YARD in self.setup.tokens.get(colour, ()):
            self.held = colour, self.setup.tokens[colour].index(YARD) + 1
        return None

    def hold(self, name: str) -> None:
        """Pick up the token that a name such as "red2" gives, if it is on the board."""
        tokens = token_spots(self.setup.tokens)
        self.held = next((token for token in tokens if f"{token[0]}{token[1]}" == name), None)

    def toggle_seat(self, colour: Colour) -> None:
        colours = [c for c in COLOURS if (c in self.setup.tokens) != (c == colour)]
        if len(colours) < 2 and colour not in colours:
            raise LudoError("A game needs at least two colours.")
        if self.rules.partners and colour not in colours:
            raise LudoError("Partners need all four colours. Choose other rules first.")
        self.set_colours(colours)

    def set_colours(self, colours: Sequence[Colour]) -> None:
        """A colour that joins has its tokens where a game begins."""
        tokens = {c: self.setup.tokens.get(c, self.rules.opening_steps) for c in colours}
        turn = self.setup.turn if self.setup.turn in tokens else next(iter(tokens))
        self._change(tokens=tokens, turn=turn, captured=self.setup.captured & tokens.keys())

    def toggle_captured(self, colour: Colour) -> None:
        self._change(captured=self.setup.captured ^ {colour})

    def set_turn(self, colour: Colour) -> None:
        self._change(turn=colour)

    def set_sixes(self, sixes: int) -> None:
        self._change(sixes=sixes)

    def clear(self) -> None:
        tokens = dict.fromkeys(self.setup.tokens or (Colour.RED,), self.rules.opening_steps)
        self._change(tokens=tokens, turn=next(iter(tokens)), sixes=0, captured=frozenset())

    def _put(self, name: TokenName, point: Point) -> None:
        (colour, number), (owner, step) = name, place_at(*point)
        if on_loop(step):
            step = step_on(colour.seat, loop_square(owner.seat, step))
        elif owner != colour and step not in (YARD, HOME):
            raise LudoError(f"That is {owner.label}'s lane, which {colour.label} cannot enter.")
        steps = list(self.setup.tokens[colour])
        steps[number - 1] = step
        self._change(tokens={**self.setup.tokens, colour: tuple(steps)})

    def _fits(self) -> bool:
        return all(len(steps) == self.rules.tokens for steps in self.setup.tokens.values())

    def _change(self, **changes: Any) -> None:
        self.setup = replace(self.setup, **changes)
        self.held = self._unread = None


def _resized(steps: Steps, count: int) -> Steps:
    return ((YARD,) * count + tuple(sorted(steps)))[-count:]
