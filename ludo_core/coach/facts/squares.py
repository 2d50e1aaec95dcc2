"""Facts about where a token is best kept over the turns to come."""

from ludo_core.coach.candidate import CandidateMove, Fact
from ludo_core.coach.facts.phrases import NEAR
from ludo_core.coach.facts.safety import safety_of
from ludo_core.coach.themes import Theme
from ludo_core.game.board import START, YARD, loop_square, on_loop, step_on
from ludo_core.game.text import counted
from ludo_core.wording.narration import safe_square


def shelter(a: CandidateMove, b: CandidateMove) -> Fact | None:
    token = a.number
    if not a.is_safe(a.target) or a.origin == YARD or a.is_safe(a.origin):
        return None
    if not a.followers(token) and not b.followers(token):
        return None
    square = safe_square(a.colour, a.target)
    return Fact(
        Theme.SHELTER,
        a.stake(a.target) * (b.pressure(token) + 0.3),
        safety_of(token),
        f"On {square}, token {token} cannot be captured for as long as it waits there.",
        f"token {token} could have reached safety on {square}",
    )


def stay_safe(a: CandidateMove, b: CandidateMove) -> Fact | None:
    token = b.number
    if not b.is_safe(b.origin) or not b.is_exposed(token) or not b.followers(token):
        return None
    near = [h for h in b.followers(token) if h.step != YARD and h.squares <= NEAR]
    chased = "where it can be chased"
    if near:
        chased = f"with {near[0].colour.label} {counted(near[0].squares, 'square')} behind"
    return Fact(
        Theme.SHELTER,
        b.stake(b.target) * (b.pressure(token) + 2),
        safety_of(token),
        f"Token {token} is safe on {safe_square(b.colour, b.origin)}, and moving would put it in "
        f"the open, {chased}.",
        f"token {token} leaves its safe square",
    )


def ambush(a: CandidateMove, b: CandidateMove) -> Fact | None:
    """Waiting on or just short of a start from which rivals have yet to come out."""
    token = b.number
    for rival in a.race if on_loop(b.origin) and b.is_exposed(token) else ():
        start = step_on(a.colour.seat, loop_square(rival.seat, START))
        waiting = a.position.steps(rival).count(YARD)
        if not waiting or not b.origin <= start < b.target:
            continue
        if b.origin == start and not b.is_safe(start):
            continue
        spot = "on" if b.origin == start else "short of"
        return Fact(
            Theme.RIVAL_START,
            waiting**0.5 * (a.worth((rival, START)) + b.stake(b.target) / 2),
            safety_of(token),
            f"Token {token} does better to wait {spot} {rival.label}'s start: {rival.label} has "
            f"{counted(waiting, 'token')} still to come out there and give chase.",
            f"token {token} goes past {rival.label}'s start, where a token can come out behind it",
        )
    return None
