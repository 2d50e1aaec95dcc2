"""A board that is being set up. It may be impossible, and it keeps whatever was entered."""

from collections.abc import Sequence
from dataclasses import replace
from math import hypot
from typing import Any, NamedTuple

from coach_app.model.numbering import numbered
from coach_app.ui.board.geometry import Point, TokenName, place_at, token_spots
from coach_app.ui.board.scene import Scene
from coach_app.ui.screens.analyse.flaws import flaw_told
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
from ludo_core.game.errors import ImpossiblePositionError, LudoError
from ludo_core.game.notation import read_setup, write_setup
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.game.setup import Setup
from ludo_core.words import say, template

EXAMPLE = "red=Y,Y,12,30 yellow=Y,Y,1,20 turn=red"
_REACH = 0.8  # squares from a token within which a tap picks it up


class Board(NamedTuple):
    rules: Rules
    setup: Setup


class Editor:
    def __init__(self) -> None:
        self.rules, self.setup = Rules(), read_setup(EXAMPLE)
        self.held: TokenName | None = None
        self._unread: str | None = None  # typed, and not fit even to be drawn
        self.kept: Board | None = None  # as it was before a change that took something off it
        self._is_example = True  # which is nobody's work

    @property
    def text(self) -> str:
        return write_setup(self.setup) if self._unread is None else self._unread

    @property
    def is_unread(self) -> bool:
        return self._unread is not None

    @property
    def held_name(self) -> str | None:
        """As `hold` takes it."""
        return f"{self.held[0]}{self.held[1]}" if self.held else None

    def position(self) -> Position:
        """Raises `LudoError`, naming what is wrong."""
        try:
            return Position.parse(self.text, self.rules)
        except ImpossiblePositionError as error:
            raise LudoError(flaw_told(error, read_setup(self.text), self.rules)) from None

    def scene(self) -> Scene:
        setup = self.setup
        return Scene(
            setup.tokens, self.rules, setup.turn, setup.captured, held=self.held, picks_squares=True
        )

    def read(self, text: str, numbering: str = "") -> None:
        setup = drawable(text, numbering)
        self.held, self._unread, self._is_example = None, None if setup else text, False
        self.setup = setup or self.setup

    def set_rules(self, rules: Rules) -> None:
        """The board is made to suit them. Until it is changed, the old rules bring it all back."""
        source, self.rules, self.held = Board(self.rules, self.setup), rules, None
        if self._unread is not None or rules == source.rules:
            return
        if self.kept and _suited(self.kept, source.rules) == source.setup:
            source, self.kept = self.kept, None
        self.setup = _suited(source, rules)
        if _suited(Board(rules, self.setup), source.rules) != source.setup:
            self._keep(source)

    def bring_back(self) -> None:
        if self.kept:
            (self.rules, self.setup), self.kept = self.kept, None
            self.held = self._unread = None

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
            raise LudoError(say("A game needs at least two colours."))
        if self.rules.partners and colour not in colours:
            raise LudoError(say("Partners need all four colours. Choose other rules first."))
        if self.setup.tokens.get(colour, self.rules.opening_steps) != self.rules.opening_steps:
            self._keep(Board(self.rules, self.setup))
        self.set_colours(colours)

    def set_colours(self, colours: Sequence[Colour]) -> None:
        """A colour that joins has its tokens where a game begins."""
        tokens = {c: self.setup.tokens.get(c, self.rules.opening_steps) for c in colours}
        turn = self.setup.turn if self.setup.turn in tokens else next(iter(tokens))
        self._change(tokens=tokens, turn=turn)

    def toggle_captured(self, colour: Colour) -> None:
        self._change(captured=self.setup.captured ^ {colour})

    def set_turn(self, colour: Colour) -> None:
        self._change(turn=colour)

    def set_sixes(self, sixes: int) -> None:
        self._change(sixes=sixes)

    def clear(self) -> None:
        tokens = dict.fromkeys(self.setup.tokens or (Colour.RED,), self.rules.opening_steps)
        if tokens != self.setup.tokens:
            self._keep(Board(self.rules, self.setup))
        self._change(tokens=tokens, turn=next(iter(tokens)), sixes=0, captured=frozenset())

    def _put(self, name: TokenName, point: Point) -> None:
        (colour, number), (whose, step) = name, place_at(*point)
        if on_loop(step):
            step = step_on(colour.seat, loop_square(whose.seat, step))
        elif whose != colour and step not in (YARD, HOME):
            lane = template("That is {other}'s lane, which {colour} cannot enter.")
            raise LudoError(say(lane, other=whose.label, colour=colour.label))
        steps = list(self.setup.tokens[colour])
        steps[number - 1] = step
        captured = self.setup.captured | ({colour} if step > LAST_LOOP_STEP else set())
        self._change(tokens={**self.setup.tokens, colour: tuple(steps)}, captured=captured)

    def _keep(self, board: Board) -> None:
        self.kept = self.kept if self._is_example else board

    def _change(self, **changes: Any) -> None:
        setup = replace(self.setup, **changes)
        captors = setup.tokens.keys() if self.rules.capture_first else ()
        self.setup = replace(setup, captured=setup.captured.intersection(captors))
        self.held, self._unread, self._is_example = None, None, False


def drawable(text: str, numbering: str) -> Setup | None:
    """The board that a text describes, if it can at least be drawn."""
    try:
        setup = read_setup(text)
    except LudoError:
        return None
    if all(0 < len(steps) <= 4 and max(steps) <= HOME for steps in setup.tokens.values()):
        return replace(setup, tokens=numbered(setup.tokens, numbering))
    return None


def _suited(board: Board, rules: Rules) -> Setup:
    """With the number of tokens, the seats and the captures that other rules need."""
    if rules == board.rules:
        return board.setup
    tokens = dict(board.setup.tokens)
    if all(tuple(sorted(steps)) == board.rules.opening_steps for steps in tokens.values()):
        tokens = dict.fromkeys(tokens, rules.opening_steps)
    tokens = {colour: _resized(steps, rules.tokens) for colour, steps in tokens.items()}
    if rules.partners:
        tokens = {colour: tokens.get(colour, rules.opening_steps) for colour in COLOURS}
    past_the_lock = {colour for colour, steps in tokens.items() if max(steps) > LAST_LOOP_STEP}
    captured = board.setup.captured | past_the_lock if rules.capture_first else frozenset()
    return replace(board.setup, tokens=tokens, captured=captured)


def _resized(steps: Steps, count: int) -> Steps:
    return steps if len(steps) == count else ((YARD,) * count + tuple(sorted(steps)))[-count:]
