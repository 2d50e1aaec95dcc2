"""Which rules, seats and boards the self-play games start from."""

from random import Random
from typing import Any

from ludo_core.engine.seating import Seating
from ludo_core.game.board import COLOURS, HOME, LAST_LOOP_STEP, YARD, Colour, usual_colours
from ludo_core.game.errors import ImpossiblePositionError
from ludo_core.game.position import Position
from ludo_core.game.rules import OPTIONS, PRESETS, Rules
from ludo_core.game.setup import Setup

# The share of games for classic, duel, quick and house rules. Quick games are a third as long.
_SHARES = {Seating.OPPOSITE: (0.27, 0.27, 0.24, 0.22), Seating.GENERAL: (0.55, 0.07, 0.10, 0.28)}
_SCATTERED_SHARE = 0.15


def opening(seating: Seating, random: Random) -> Position:
    (preset,) = random.choices(("classic", "duel", "quick", None), _SHARES[seating])
    rules = PRESETS[preset] if preset else _house_rules(random)
    colours = _colours(seating, random)
    if random.random() < _SCATTERED_SHARE:
        return scattered(rules, colours, random)
    return Position.start(rules, colours, random.choice(colours))


def _house_rules(random: Random) -> Rules:
    changes: dict[str, Any] = {
        option: random.choice(values[1:])
        for option, values in OPTIONS.items()
        if random.random() < 0.3
    }
    return Rules(**changes)


def _colours(seating: Seating, random: Random) -> tuple[Colour, ...]:
    if seating == Seating.OPPOSITE:
        return usual_colours(2)
    # Every other seating is one of these, turned round.
    return COLOURS[: random.choices((2, 3, 4), (0.12, 0.28, 0.6))[0]]


def scattered(rules: Rules, colours: tuple[Colour, ...], random: Random) -> Position:
    """Tokens strewn at random, as someone might set them up to analyse."""
    while True:
        captured = frozenset(c for c in colours if rules.capture_first and random.random() < 0.6)
        tokens = {}
        for colour in colours:
            lapping = rules.capture_first and colour not in captured
            steps: list[int] = []
            for _ in range(rules.tokens):
                anywhere = random.randint(0, LAST_LOOP_STEP if lapping else HOME)
                special = [YARD, YARD, *([] if lapping else [HOME]), *steps[-1:]]
                steps.append(anywhere if random.random() < 0.65 else random.choice(special))
            if rules.goal == "first_home":
                steps = [YARD if step == HOME else step for step in steps]
            tokens[colour] = tuple(steps)
        try:
            position = Position.from_setup(
                Setup(tokens, random.choice(colours), 0, captured), rules
            )
        except ImpossiblePositionError:
            continue
        if position.playing == position.colours:
            return position
