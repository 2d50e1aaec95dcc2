"""A move as the commands print it."""

from ludo_core.coach.analysis import RankedMove
from ludo_core.game.board import HOME, YARD
from ludo_core.game.moves import Move


def move_words(found: RankedMove) -> str:
    """Such as "token 2, 12 to 16"."""
    names = {YARD: "yard", HOME: "home"}
    origin, target = (names.get(step, step) for step in (found.move.origin, found.move.target))
    return f"token {found.number}, {origin} to {target}"


def move_fields(move: Move) -> dict[str, int | str]:
    return {"origin": "Y" if move.origin == YARD else move.origin, "target": move.target}
