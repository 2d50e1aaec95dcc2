"""Going down the list for one throw, and noting which moves each line keeps."""

from dataclasses import dataclass

from ludo_core.game.moves import Move
from ludo_core.game.position import Position
from ludo_core.method.lines import LAST_STAGE, TIE_BREAK, Line, lines_for
from ludo_core.method.signs import signs_of


@dataclass(frozen=True, slots=True)
class Asked:
    """One line, put to the moves that the lines above it had kept."""

    line: Line
    running: tuple[Move, ...]
    kept: tuple[Move, ...]

    @property
    def applied(self) -> bool:
        """Whether it ruled a move out. It does not if all that were running fit it, or none."""
        return self.kept != self.running


@dataclass(frozen=True, slots=True)
class Walk:
    """Every line in order, the tie-break last."""

    asked: tuple[Asked, ...]

    @property
    def move(self) -> Move | None:
        """The method's move, or None when there is no legal one."""
        return next(iter(self.asked[-1].kept), None)

    @property
    def decider(self) -> Asked | None:
        """The line that left one move, or None when there was no choice."""
        return next((asked for asked in reversed(self.asked) if asked.applied), None)

    def ruled_out_by(self, move: Move) -> Asked | None:
        """The line that the method's move fits and this one does not. None for the method's own."""
        return next((a for a in self.asked if move in a.running and move not in a.kept), None)


def walk(position: Position, die: int, stage: int = LAST_STAGE) -> Walk:
    """Each line keeps the moves that fit it, if any do.

    >>> found = walk(Position.parse("red=Y,Y,30,40 yellow=Y,Y,Y,1 turn=red"), 5)
    >>> found.move.origin, found.decider.line.id
    (30, 'escape')
    """
    running = tuple(position.legal_moves(die))
    signs = {move: signs_of(position, die, move) for move in running}
    asked = []
    for line in lines_for(position.rules, stage):
        kept = tuple(move for move in running if line.allows(signs[move])) or running
        asked.append(Asked(line, running, kept))
        running = kept
    front = running[-1:]  # legal moves come in the order of their origins
    return Walk((*asked, Asked(TIE_BREAK, running, front)))
