"""Links to the analysis board."""

from urllib.parse import parse_qsl

from coach_app.model.numbering import write_numbering
from coach_app.ui.screens.addresses import Query, link
from ludo_core.game.errors import LudoError
from ludo_core.game.lineup import Lineup
from ludo_core.game.position import Position
from ludo_core.words import say

LONGEST_LINK = 4_000


def analysis_link(position: Position, die: int, lineup: Lineup) -> str:
    """The action that opens this throw there, with every token keeping its number."""
    numbers = write_numbering(lineup) or None
    return link("analyse", position=position, rules=position.rules, die=die, numbers=numbers)


def query_of_link(text: str) -> Query | None:
    """What a pasted link asks for, on whichever host. None if the text is no link."""
    if "://" not in text and "analyse?" not in text:
        return None
    if len(text) > LONGEST_LINK:
        raise LudoError(say("That link is too long to be one of Analyse's."))
    query = dict(parse_qsl(text.strip().partition("analyse?")[2].partition("#")[0]))
    if "position" not in query:
        raise LudoError(say("That link holds no position. Copy one with Analyse's Copy link."))
    return query
