"""Links to the analysis board."""

from coach_app.model.numbering import write_numbering
from coach_app.ui.screens.screen import link
from ludo_core.game.lineup import Lineup
from ludo_core.game.position import Position


def analysis_link(position: Position, die: int, lineup: Lineup) -> str:
    """The action that opens this throw there, with every token keeping its number."""
    numbers = write_numbering(lineup) or None
    return link("analyse", position=position, rules=position.rules, die=die, numbers=numbers)
