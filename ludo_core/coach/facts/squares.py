"""Facts about where a token is best kept over the turns to come."""

from ludo_core.coach.facts.phrases import behind, nearest
from ludo_core.coach.facts.safety import safety_of
from ludo_core.coach.narration import safe_square
from ludo_core.coach.prospect import Fact, Prospect
from ludo_core.coach.themes import Theme
from ludo_core.game.board import YARD


def shelter(a: Prospect, b: Prospect) -> Fact | None:
    token = a.number
    if not a.is_safe(a.target) or a.origin == YARD or a.is_safe(a.origin):
        return None
    if not a.followers(token) and not b.followers(token):
        return None
    square = safe_square(a.colour, a.target)
    return Fact(
        Theme.SHELTER,
        a.stake(a.target) * (b.pressure(token) + 0.3),
        f"On {square}, token {token} cannot be captured for as long as it waits there.",
        f"you pass up making token {token} safe on {square}",
        safety_of(token),
    )


def stay_safe(a: Prospect, b: Prospect) -> Fact | None:
    token = b.number
    if not b.is_safe(b.origin) or not b.is_exposed(token) or not b.followers(token):
        return None
    square, hunter = safe_square(b.colour, b.origin), nearest(b.followers(token))
    chased = f"with {behind(hunter)}" if hunter else "where rivals can chase it"
    return Fact(
        Theme.SHELTER,
        b.stake(b.target) * (b.pressure(token) + 2),
        f"Token {token} is safe on {square}, and moving would put it in the open {chased}.",
        f"token {token} leaves its safe square",
        safety_of(token),
    )
