"""A review's findings in plain words."""

import math
from collections import Counter

from ludo_core.coach.grades import Grade
from ludo_core.coach.review import PlayerReview, Review, ReviewedThrow
from ludo_core.coach.themes import Theme
from ludo_core.game.board import FACES, Colour
from ludo_core.game.text import counted
from ludo_core.wording.narration import percent, points, what_happened

_FEWEST_THROWS = 30  # below five of each face, the chi-squared test is not to be trusted
_FEWEST_CHOICES = 20


def _effect(change: float, unit: str = "") -> str:
    whole = round(abs(change) * 100)
    if not whole:
        return "made next to no difference"
    return f"{'gave' if change > 0 else 'cost'} you {counted(whole, 'point')}{unit}"


def luck_and_skill(review: Review, colour: Colour) -> str:
    """The race for first place, split between the dice and each side's choices."""
    if not review.throws:
        return "No throws yet, so the dice and your choices have changed nothing."
    if colour not in review.start.playing:
        return "You had already finished when this game began."
    ledger = review.ledger(colour)
    rivals = [rival for rival in review.start.playing if rival != colour]
    theirs = f"{rivals[0].label}'s" if len(rivals) == 1 else "your rivals'"
    return (
        f"The dice {_effect(ledger.dice, ' of win chance')}. "
        f"Your choices {_effect(ledger.own_choices)}, "
        f"and {theirs} choices {_effect(ledger.rivals_choices)}."
    )


def accuracy_words(player: PlayerReview) -> str:
    if player.accuracy is None or player.resembles is None:
        return "no real choices to judge"
    choices = counted(len(player.choices), "choice")
    said = f"{percent(player.accuracy)} accuracy over {choices}, "
    said += f"most like the {player.resembles.capitalize()} level"
    return said if len(player.choices) >= _FEWEST_CHOICES else f"{said} (too few to be sure)"


def costliest_habit(player: PlayerReview) -> tuple[Theme, str] | None:
    """Slips that no simple fact explains are no habit, so they are named only if they are all."""
    losses = player.loss_by_theme
    if not losses:
        return None
    theme = next((theme for theme in losses if theme is not Theme.LONG_TERM), None)
    if theme is None:
        cost = points(losses[Theme.LONG_TERM])
        return Theme.LONG_TERM, f"Your only slips were in long-term play, and cost you {cost}."
    return theme, f"The habit that cost you most was {theme.habit}: {points(losses[theme])}."


def moment(throw: ReviewedThrow, colour: Colour) -> str:
    """Why a key moment mattered to `colour`."""
    die, move = throw.throw.die, throw.throw.move
    if throw.colour == colour and throw.is_slip:
        article = "an" if throw.grade is Grade.INACCURACY else "a"
        return f"Your move with a {die} was {article} {throw.grade} and cost {points(throw.loss)}"
    who = "You" if throw.colour == colour else throw.colour.label
    deed = what_happened(throw.position, die, move) if move else "could not move"
    if throw.position.is_third_six(die):
        deed = "lost the turn for a third 6"
    swing = f"{percent(throw.before[colour])} to {percent(throw.played.chances[colour])}"
    return f"{who} threw a {die} and {deed}: your chance went from {swing}"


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
    rarity = f"a fair die does that {percent(chance)} of the time"
    return f"{said} Taken together, the six faces are unusually uneven: {rarity}."
