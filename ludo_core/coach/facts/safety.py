"""Facts about the risk that your own tokens run on the next turn, and where it comes from."""

from ludo_core.coach.candidate import CandidateMove, Fact, Topic
from ludo_core.coach.facts.phrases import FEW_STEPS, caught, moving, to_lose, unless_moved
from ludo_core.coach.themes import Theme
from ludo_core.game.board import YARD, on_loop
from ludo_core.game.text import counted
from ludo_core.tactics.danger import ZONE
from ludo_core.wording.narration import percent, steps_of

NOTICEABLE = 0.02  # a smaller change in risk is not worth a sentence


def safety_of(number: int) -> Topic:
    return Topic("safety", number)


def _relief(a: CandidateMove, b: CandidateMove, number: int) -> float:
    if b.risk(number) - a.risk(number) < NOTICEABLE:
        return 0.0
    return max(b.expected_loss(number) - a.expected_loss(number), 0.0)


def _at_risk(move: CandidateMove, number: int) -> str:
    step, verb = move.steps[number], "lands" if number == move.number else "stays"
    few = "only " if step < FEW_STEPS else ""
    loss = f"{few}{steps_of(step)}" if step > 0 else "no steps"
    return f"token {number} {verb} where {caught(move, number)}, with {loss} to lose"


def _against(risk: float, if_so: str) -> str:
    return f" ({percent(risk)} if it {if_so})" if risk else ""


def _past_a_start(move: CandidateMove, number: int) -> str:
    """Where a token stands, if its nearest threat is one that has yet to come out."""
    first = move.followers(number)[0]
    if first.step != YARD or not 1 <= first.squares <= ZONE:
        return ""
    if first.colour not in move.risks(number):
        return ""
    return f"{counted(first.squares, 'square')} past {first.colour.label}'s start"


def _in_block(move: CandidateMove, number: int) -> bool:
    step = move.steps[number]
    can_block = move.rules.pairs != "captured" and on_loop(step) and not move.is_safe(step)
    return can_block and bool(move.partners(number))


def _passed(a: CandidateMove, b: CandidateMove) -> str:
    """The rival that `b` overtakes, and that can then catch it."""
    chasers = {(hunter.colour, hunter.step) for hunter in b.followers(b.number)}
    for prey, squares in a.ahead(b.origin).items():
        if 0 < squares < b.die and prey in chasers and prey[0] in b.risks(b.number):
            return prey[0].label
    return ""


def escape(a: CandidateMove, b: CandidateMove) -> Fact | None:
    """The token that `a` moves is in more danger where it stands."""
    token = a.number
    if not (size := _relief(a, b, token)):
        return None
    risk = f"{caught(b, token)}{_against(a.risk(token), 'moves')}"
    loss = f", and you lose {steps_of(a.origin)}" if a.origin >= FEW_STEPS else to_lose(a.origin)
    theme = Theme.ESCAPE if on_loop(a.target) else Theme.RUN_FOR_LANE
    text = f"If token {token} stays, {risk}{loss}."
    if _in_block(a, token) and not _in_block(b, token):
        theme, partner = Theme.BLOCK, a.partners(token)[0]
        text = f"Token {token} joins token {partner} in a block; if it stays, {risk}."
    elif spot := _past_a_start(b, token):
        theme, text = Theme.RIVAL_START, f"If token {token} stays {spot}, {risk}{loss}."
    return Fact(theme, size, safety_of(token), text, _at_risk(b, token))


def exposure(a: CandidateMove, b: CandidateMove) -> Fact | None:
    """The token that `b` moves is in more danger where it lands."""
    token = b.number
    if not (size := _relief(a, b, token)):
        return None
    theme, deed = Theme.EXPOSURE, "put it"
    if _in_block(a, token) and a.number not in a.partners(token) and not _in_block(b, token):
        theme, deed = Theme.BLOCK, "take it out of your block, to"
    elif rival := _passed(a, b):
        deed = f"take it past a {rival} token, to"
    elif spot := _past_a_start(b, token):
        theme, deed = Theme.RIVAL_START, f"put it {spot},"
    elif b.is_safe(b.origin):
        theme = Theme.SHELTER
    risk = f"{caught(b, token)}{_against(a.risk(token), 'stays')}"
    text = f"{moving(b)} would {deed} where {risk}{unless_moved(b) or to_lose(b.target)}."
    return Fact(theme, size, safety_of(token), text, _at_risk(b, token))


def cover(a: CandidateMove, b: CandidateMove) -> Fact | None:
    """A token that neither move touches is safer after one of them."""
    others = [number for number in a.steps if number not in (a.number, b.number)]
    token = max(others, key=lambda number: _relief(a, b, number), default=None)
    if token is None or not (size := _relief(a, b, token)):
        return None
    theme, topic, cause = Theme.ESCAPE, safety_of(token), f"After token {a.number}'s move"
    if _in_block(a, token) and not _in_block(b, token):
        theme = Theme.BLOCK
        if a.number in a.partners(token):
            topic, cause = safety_of(a.number), f"With token {a.number} joining it in a block"
        else:
            topic, cause = safety_of(b.number), f"With token {b.number} staying in the block"
    text = (
        f"{cause}, token {token}'s risk of capture is {percent(a.risk(token))} "
        f"instead of {percent(b.risk(token))}."
    )
    return Fact(theme, size, topic, text, _at_risk(b, token))
