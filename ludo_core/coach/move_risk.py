"""The risk to a player's tokens in words: now, and after each move that is open to them."""

from dataclasses import dataclass

from ludo_core.game.board import HOME, Colour, in_lane
from ludo_core.game.lineup import Lineup, after_move, number_on
from ludo_core.game.moves import Move
from ludo_core.game.position import Position
from ludo_core.game.text import listed
from ludo_core.tactics.danger import Danger, dangers
from ludo_core.tactics.risk import capture_risk
from ludo_core.wording.narration import percent, safe_square

SLIGHT = 0.005  # a smaller risk is "under 1%", and where it comes from is not worth the words


@dataclass(frozen=True)
class MoveRisk:
    """What one move does to the risk."""

    move: Move
    number: int
    risk: float  # to the moved token, where it lands
    words: str


def numbers_on(lineup: Lineup, colour: Colour, step: int) -> list[int]:
    return [number for number, own in enumerate(lineup[colour], start=1) if own == step]


def describe_dangers(found: list[Danger], lineup: Lineup) -> list[str]:
    """A sentence for each square that a rival can reach."""
    return [_described(danger, lineup) for danger in found if danger.risk]


def _described(danger: Danger, lineup: Lineup) -> str:
    numbers = numbers_on(lineup, danger.colour, danger.step)
    if not 0 < danger.risk < SLIGHT:
        return danger.describe(numbers)
    names = listed([str(number) for number in numbers])
    return f"The risk to token{'s' * (len(numbers) > 1)} {names} is under 1%."


def move_risks(position: Position, die: int, lineup: Lineup) -> list[MoveRisk]:
    """One for each legal move, in the order of the tokens' numbers."""
    found = (_move_risk(position, die, move, lineup) for move in position.legal_moves(die))
    return sorted(found, key=lambda move_risk: move_risk.number)


def _move_risk(position: Position, die: int, move: Move, lineup: Lineup) -> MoveRisk:
    colour, after = position.mover, position.play(die, move)
    number, moved = number_on(lineup, colour, move.origin), after_move(lineup, colour, move)
    exposed = {danger.step: danger for danger in dangers(after, colour)}
    landing = exposed.pop(move.target, None)
    if landing:
        words = [_described(landing, moved)]
    else:
        words = [f"Token {number} is {_shelter(after, colour, move.target)}."]
    for step, danger in exposed.items():
        # Such as the token that is left behind when a block splits up.
        if step == move.origin and danger.risk - capture_risk(position, colour, step) > SLIGHT:
            left = numbers_on(moved, colour, step)
            words.append(f"That leaves token {left[0]} with a risk of {percent(danger.risk)}.")
    return MoveRisk(move, number, landing.risk if landing else 0.0, " ".join(words))


def _shelter(position: Position, colour: Colour, step: int) -> str:
    if step == HOME:
        return "home"
    if in_lane(step):
        return "safe in the lane"
    if step in position.rules.safe_steps:
        return f"safe on {safe_square(colour, step)}"
    return "safe in a block"
