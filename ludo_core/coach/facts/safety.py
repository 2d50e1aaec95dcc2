"""Facts about keeping your own tokens from capture."""

from ludo_core.coach.danger import ZONE, Hunter
from ludo_core.coach.narration import percent, safe_square, steps_of
from ludo_core.coach.prospect import Fact, Prospect, stake
from ludo_core.coach.themes import Theme
from ludo_core.game.board import HOME, LAST_LOOP_STEP, YARD, on_loop
from ludo_core.game.text import counted

_NOTICEABLE = 0.02  # a smaller change in risk is not worth a sentence


def _relief(a: Prospect, b: Prospect, number: int) -> float:
    if b.risk(number) - a.risk(number) < _NOTICEABLE:
        return 0.0
    return max(b.peril(number) - a.peril(number), 0.0)


def escape(a: Prospect, b: Prospect) -> Fact | None:
    token = a.number
    if not (size := _relief(a, b, token)):
        return None
    staying, moving = percent(b.risk(token)), percent(a.risk(token))
    rest = f" (moving cuts that to {moving})" if a.risk(token) else ""
    return Fact(
        Theme.ESCAPE,
        size,
        f"If token {token} stays, {b.catchers(token)} can catch it {staying} of the time{rest} "
        f"and you lose {steps_of(a.origin)}.",
        f"Token {token} is left with a risk of {staying}",
    )


def exposure(a: Prospect, b: Prospect) -> Fact | None:
    token = b.number
    if not (size := _relief(a, b, token)):
        return None
    moving = percent(b.risk(token))
    rest = f" (against {percent(a.risk(token))} if it stays)" if a.risk(token) else ""
    return Fact(
        Theme.EXPOSURE,
        size,
        f"Token {token} would land where {b.catchers(token)} can catch it {moving} of the "
        f"time{rest}, with {steps_of(b.target)} to lose.",
        f"Token {token} lands where its risk is {moving}",
    )


def cover(a: Prospect, b: Prospect) -> Fact | None:
    """A token that neither move touches is safer after one of them."""
    others = [number for number in a.steps if number not in (a.number, b.number)]
    token = max(others, key=lambda number: _relief(a, b, number), default=None)
    if token is None or not (size := _relief(a, b, token)):
        return None
    high, low = percent(b.risk(token)), percent(a.risk(token))
    concession = f"Token {token} is left with a risk of {high}"
    if a.rules.pairs != "captured" and a.partners(token) and not b.partners(token):
        if a.number in a.partners(token):
            text = f"Token {a.number} joins token {token} in a block, which cuts token {token}'s"
            return Fact(Theme.BLOCK, size, f"{text} risk from {high} to {low}.", concession)
        text = f"Moving token {b.number} would break up your block and leave token {token}"
        return Fact(Theme.BLOCK, size, f"{text} with a risk of {high}.", concession)
    text = f"Token {token} is safer that way: its risk is {low} instead of {high}."
    return Fact(Theme.ESCAPE, size, text, concession)


def block(a: Prospect, b: Prospect) -> Fact | None:
    if a.rules.pairs == "captured":
        return None
    for number in (a.number, b.number):
        step, partners = a.steps[number], a.partners(number)
        if len(partners) != 1 or b.partners(number) or not on_loop(step) or a.is_safe(step):
            continue
        size = stake(step) * (a.pressure(number) + 0.1)
        if number == a.number:
            made = f"joins token {partners[0]} in a block, which no lone rival can capture"
            return Fact(
                Theme.BLOCK, size, f"Token {number} {made}.", f"Token {number} could make a block"
            )
        kept = f"Moving token {number} would break up your block, which no lone rival can capture."
        return Fact(Theme.BLOCK, size, kept, f"Moving token {number} breaks up your block")
    return None


def shelter(a: Prospect, b: Prospect) -> Fact | None:
    if not a.is_safe(a.target) or a.origin == YARD or a.is_safe(a.origin):
        return None
    square = safe_square(a.colour, a.target)
    return Fact(
        Theme.SHELTER,
        stake(a.target) * (b.pressure(a.number) + 0.2),
        f"On {square}, token {a.number} and its {steps_of(a.target)} are safe for as long as "
        "it waits there.",
        f"Token {a.number} could reach {square}",
    )


def stay_safe(a: Prospect, b: Prospect) -> Fact | None:
    token = b.number
    if not b.is_safe(b.origin) or not b.is_exposed(token) or not b.followers(token):
        return None
    square = safe_square(b.colour, b.origin)
    return Fact(
        Theme.SHELTER,
        stake(b.target) * (b.pressure(token) + 0.2),
        f"Token {token} is safe on {square}, so let it wait there rather than step into the open.",
        f"Token {token} gives up its safe square",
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
        verb = "would stop" if number == b.number else "would be left"
        return Fact(
            Theme.RIVAL_START,
            stake(b.steps[number]),
            f"Token {number} {verb} {spot}, and {rival} has {tokens} waiting to come out.",
            f"Token {number} ends up {spot}",
        )
    return None


def lane(a: Prospect, b: Prospect) -> Fact | None:
    if not on_loop(a.origin) or on_loop(a.target) or not b.followers(a.number):
        return None
    there = "At home" if a.target == HOME else "In the lane"
    return Fact(
        Theme.RUN_FOR_LANE,
        stake(a.origin) * (b.pressure(a.number) + 0.3) * (1 if b.is_exposed(a.number) else 0.3),
        f"{there}, no rival can reach token {a.number} and its {steps_of(a.target)}.",
        f"Token {a.number} could get off the loop",
    )


def runner(a: Prospect, b: Prospect) -> Fact | None:
    token = a.number
    if a.origin <= b.origin or not on_loop(a.target) or a.after.must_lap(a.colour):
        return None
    if not b.is_exposed(token) or not b.followers(token):
        return None
    size = (a.origin - max(b.origin, 0)) * (b.pressure(token) + 0.3) * a.die
    chaser = b.followers(token)[0]
    if chaser.step != YARD and chaser.squares <= 3 * ZONE:
        text = (
            f"Token {token} has {steps_of(a.origin)} to lose and {chaser.colour.label} is "
            f"{counted(chaser.squares, 'square')} behind it, so keep it running."
        )
    else:
        text = (
            f"Token {token} has more to lose than token {b.number}, so hurry it on: that leaves "
            f"it {counted(LAST_LOOP_STEP + 1 - a.target, 'square')} from the lane."
        )
    return Fact(Theme.RUN_FOR_LANE, size, text)
