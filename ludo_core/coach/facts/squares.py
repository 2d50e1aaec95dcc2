"""Facts about where a token is best kept over the turns to come."""

from ludo_core.coach.danger import ZONE, Hunter
from ludo_core.coach.facts.phrases import FEW_STEPS, behind, nearest
from ludo_core.coach.facts.safety import safety_of
from ludo_core.coach.narration import safe_square, steps_of
from ludo_core.coach.prospect import Fact, Prospect
from ludo_core.coach.themes import Theme
from ludo_core.game.board import LAST_LOOP_STEP, YARD, on_loop
from ludo_core.game.text import counted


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


def _yard_behind(prospect: Prospect, number: int) -> list[Hunter]:
    hunters = prospect.followers(number) if prospect.is_exposed(number) else []
    return [h for h in hunters if h.step == YARD and 1 <= h.squares <= ZONE]


def rival_start(a: Prospect, b: Prospect) -> Fact | None:
    for number in (b.number, a.number):
        waiting = _yard_behind(b, number)
        if not waiting or _yard_behind(a, number):
            continue
        rival, tokens = waiting[0].colour.label, counted(len(waiting), "token")
        spot = f"{counted(waiting[0].squares, 'square')} past {rival}'s start"
        if number == b.number:
            text, verb = f"Moving token {number} would put it {spot}", "lands"
        else:
            text, verb = f"If token {number} stays, it is only {spot}", "stays"
        return Fact(
            Theme.RIVAL_START,
            b.stake(b.steps[number]) * len(waiting) ** 0.5,
            f"{text}, and {rival} has {tokens} waiting to come out.",
            f"token {number} {verb} {spot}",
            safety_of(number),
        )
    return None


def runner(a: Prospect, b: Prospect) -> Fact | None:
    """A token in the open gains on the rivals that follow it."""
    token = a.number
    if not on_loop(a.target) or not b.is_exposed(token) or not b.followers(token):
        return None
    size = a.stake(a.origin) * (b.pressure(token) + 0.3) * a.die
    if hunter := nearest(b.followers(token)):
        worth = f" and {steps_of(a.origin)} to lose" if a.origin >= FEW_STEPS else ""
        text = f"Token {token} is in the open with {behind(hunter)}{worth}, so keep it running."
        concession = f"token {token} stays in the open with {behind(hunter)}"
    elif a.origin > max(b.origin, FEW_STEPS) and not a.after.must_lap(a.colour):
        text = (
            f"Token {token} is in the open with {steps_of(a.origin)} to lose, so hurry it on: "
            f"that leaves it {counted(LAST_LOOP_STEP + 1 - a.target, 'square')} from the lane."
        )
        concession = ""
    else:
        return None
    return Fact(Theme.RUN_FOR_LANE, size, text, concession, safety_of(token))
