"""The plain loop in which the computer plays itself. `match` is the compiled one."""

from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import NamedTuple

from ludo_core.game.board import Colour
from ludo_core.game.moves import Move
from ludo_core.game.position import Position

Chooser = Callable[[Position, int], Move | None]


class Played(NamedTuple):
    """A throw, the position in which it was thrown, and the move made with it."""

    position: Position
    die: int
    move: Move | None


def self_play(
    start: Position, players: Chooser | Mapping[Colour, Chooser], dice: Random
) -> Iterator[Played]:
    """Each throw until a player or a team has won. One chooser may play every seat.

    A chooser is asked at every throw, even a forced one, and just before that throw is yielded.
    """
    position = start
    while not position.is_over and position.contenders == start.contenders:
        die = dice.randint(1, 6)
        choose = players[position.mover] if isinstance(players, Mapping) else players
        move = choose(position, die)
        yield Played(position, die, move)
        position = position.play(die, move)
