"""The checklists' lines, each opening with the coach's own words for its principle."""

from ludo_core.players.checklist import checklist_for
from ludo_core.wording.messages import say


def how_to_use() -> str:
    return say("checklist.how_to_use")


def checklist_lines(players: int) -> tuple[str, ...]:
    return tuple(say(f"checklist.line.{line}") for line in checklist_for(players))
