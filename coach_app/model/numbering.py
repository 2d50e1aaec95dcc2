"""Token numbers as text, so that a token keeps its number in a puzzle, a link or a new game."""

from collections.abc import Iterator, Mapping

from ludo_core.game.board import COLOURS, Colour, Steps
from ludo_core.game.game import Game
from ludo_core.game.lineup import Lineup


def write_numbering(lineup: Lineup) -> str:
    """Each colour's numbers, in the order of the notation. Empty if they simply count up.

    >>> write_numbering({Colour.RED: (30, -1, 12), Colour.BLUE: (1, 2, 3)})
    '231.123'
    """
    orders = [
        sorted(range(1, len(steps) + 1), key=lambda number: steps[number - 1])
        for colour in COLOURS
        if (steps := lineup.get(colour))
    ]
    if all(order == sorted(order) for order in orders):
        return ""
    return ".".join("".join(map(str, order)) for order in orders)


def numbered(tokens: Mapping[Colour, Steps], numbering: str) -> dict[Colour, Steps]:
    """The lineup that `write_numbering` describes. Numbers that do not fit simply count up.

    >>> numbered({Colour.RED: (-1, 12, 30)}, "231")[Colour.RED]
    (30, -1, 12)
    """
    lineup = {colour: tuple(sorted(tokens[colour])) for colour in COLOURS if colour in tokens}
    for colour, order in zip(lineup, numbering.split(".", len(COLOURS)), strict=False):
        steps = lineup[colour]
        if len(order) == len(steps) and set(order) == set("1234"[: len(steps)]):
            lineup[colour] = tuple(step for _, step in sorted(zip(order, steps, strict=True)))
    return lineup


def renumbering(game: Game, numbering: str, numbers: Mapping[int, int]) -> Iterator[float]:
    """Play a game over with these numbers: at its start, and of the token that each throw moves.

    Throws count from 1. If a number does not fit, the game is left just before that throw.
    """
    if not (numbering or numbers):
        return
    throws = game.throws[:]
    game.take_back(len(throws))
    game.lineups[0] = numbered(game.lineups[0], numbering)
    for count, throw in enumerate(throws, start=1):
        game.play(throw.die, throw.move, numbers.get(count))
        yield count / len(throws)
