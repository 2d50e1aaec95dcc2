"""A review's findings in plain words."""

import math
from collections import Counter

from ludo_core.coach.narration import percent, points, what_happened
from ludo_core.coach.review import PlayerReview, Review, ReviewedThrow
from ludo_core.coach.themes import Theme
from ludo_core.game.board import FACES, Colour
from ludo_core.game.text import counted

_FEWEST_THROWS = 30  # below five of each face, the chi-squared test is not to be trusted
_FEWEST_CHOICES = 5


def _whole_points(chance: float) -> str:
    return counted(round(abs(chance) * 100), "point")


def luck_and_skill(review: Review, colour: Colour) -> str:
    ledger = review.ledger(colour)
    dice = "gave" if ledger.dice >= 0 else "cost"
    rivals = "gave" if ledger.rivals_choices >= 0 else "cost"
    return (
        f"The dice {dice} you {_whole_points(ledger.dice)} of win chance. "
        f"Your choices cost you {round(-ledger.own_choices * 100)}, and the other side's "
        f"{rivals} you {round(abs(ledger.rivals_choices) * 100)}."
    )


def accuracy_words(player: PlayerReview) -> str:
    if player.accuracy is None or player.resembles is None:
        return "no real choices to judge"
    choices = counted(len(player.choices), "choice")
    said = f"{player.accuracy:.0%} accuracy over {choices}, like {player.resembles.capitalize()}"
    return said if len(player.choices) >= _FEWEST_CHOICES else f"{said} (too few to be sure)"


def dearest_habit(player: PlayerReview) -> tuple[Theme, str] | None:
    for theme, loss in player.loss_by_theme.items():
        return theme, f"What cost you most was {theme.habit}: {points(loss)}."
    return None


def moment(throw: ReviewedThrow, colour: Colour) -> str:
    """Why a key moment mattered to `colour`."""
    if throw.colour == colour and throw.is_slip:
        return f"Your {throw.throw.die}: {throw.grade}, costing {points(throw.loss)}"
    deed = what_happened(throw.position, throw.throw.die, throw.throw.move)
    who = "Your" if throw.colour == colour else f"{throw.colour.label}'s"
    swing = f"{percent(throw.before[colour])} to {percent(throw.played.chances[colour])}"
    return f"{who} {throw.throw.die}, {deed}: {swing}"


def usual_count(throws: int) -> tuple[int, int]:
    """The range that one face's count stays within at least 19 times in 20, with a fair die."""
    below, low = 0.0, None
    for count in range(throws + 1):
        ways = math.lgamma(throws + 1) - math.lgamma(count + 1) - math.lgamma(throws - count + 1)
        below += math.exp(ways + (throws - count) * math.log(5) - throws * math.log(6))
        if low is None and below > 0.025:
            low = count
        if low is not None and below >= 0.975:
            return low, count
    return 0, throws


def unevenness(faces: Counter[int]) -> float:
    """How often a fair die gives counts at least this uneven: chi-squared, 5 degrees of freedom."""
    even = faces.total() / 6
    x = sum((faces[face] - even) ** 2 for face in FACES) / even
    tail = math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)
    return min(math.erfc(math.sqrt(x / 2)) + tail, 1.0)


def dice_words(faces: Counter[int]) -> str:
    throws = faces.total()
    if not throws:
        return "No throws yet."
    low, high = usual_count(throws)
    sixes = f"{counted(faces[6], 'six', 'sixes')} in {counted(throws, 'throw')}"
    judged = "unusually few" if faces[6] < low else "unusually many"
    judged = "normal" if low <= faces[6] <= high else judged
    said = f"{sixes} is {judged}: a fair die usually gives {low} to {high}."
    if throws < _FEWEST_THROWS:
        return said
    chance = unevenness(faces)
    if chance >= 0.05:
        return f"{said} The spread of all six faces is normal too." if judged == "normal" else said
    return f"{said} A fair die is this uneven over all six faces {percent(chance)} of the time."
