"""Facts about capturing rivals, now or later."""

from math import exp

from ludo_core.coach.candidate import CandidateMove, Fact, Topic
from ludo_core.coach.facts.phrases import FEW_STEPS, NEAR
from ludo_core.coach.facts.safety import safety_of
from ludo_core.coach.themes import Theme
from ludo_core.game.board import LAST_LOOP_STEP, YARD, Colour, on_loop
from ludo_core.game.moves import Token
from ludo_core.game.text import counted
from ludo_core.tactics.danger import ZONE, Hunter
from ludo_core.wording.narration import captured_tokens, safe_square, steps_of, steps_wiped

# In steps, like the worth of the token captured.
_ANY_CAPTURE = 22
_BONUS_THROW = 14
_OPEN_LANE = 30
_CLEAR_LEADER = 15


def _hunting(number: int, size: float, support: str, concession: str = "", aside: str = "") -> Fact:
    return Fact(Theme.HUNT, size, Topic("hunting", number), support, concession, aside)


def _haul(candidate: CandidateMove) -> float:
    if not candidate.move.captures:
        return 0.0
    bonus = _BONUS_THROW * (candidate.die != 6)
    opens = _OPEN_LANE * candidate.position.must_lap(candidate.colour)
    return sum(map(candidate.worth, candidate.move.captures)) + _ANY_CAPTURE + bonus + opens


def _leader_words(candidate: CandidateMove, rival: Colour) -> str:
    others = [steps for colour, steps in candidate.race.items() if colour != rival]
    margin = candidate.race[rival] - max(others) if others else 0
    if margin < _CLEAR_LEADER or not candidate.is_plain_race:
        return ""
    return f"{rival.label} is the rival to stop: it is {steps_of(margin)} ahead of your next rival."


def _prey_words(prey: Token) -> str:
    worth = f" that has {steps_of(prey[1])} to lose" if prey[1] >= FEW_STEPS else ""
    return f"a {prey[0].label} token{worth}"


def describe_capture(a: CandidateMove) -> str:
    gains = f"Token {a.number} sends {captured_tokens(a.move)} back to the yard"
    if wiped := steps_wiped(a.move):
        gains += f", wiping out {steps_of(wiped)}"
    if a.position.must_lap(a.colour):
        return f"{gains}, and this first capture opens your lane."
    return f"{gains}, and earns you another throw." if a.die != 6 else f"{gains}."


def capture(a: CandidateMove, b: CandidateMove) -> Fact | None:
    size = _haul(a) - _haul(b)
    if size <= 0:
        return None
    text, prey = describe_capture(a), max(a.move.captures, key=a.worth)[0]
    aside = _leader_words(a, prey)
    if b.move.captures:
        other = b.move.captures[0][0]
        if steps_wiped(a.move) > steps_wiped(b.move):
            text = (
                f"Both moves capture, but token {a.number} wipes out "
                f"{steps_of(steps_wiped(a.move))} and token {b.number} only {steps_wiped(b.move)}."
            )
        elif a.race[prey] > a.race[other]:
            aside = ""
            text = (
                f"Both moves capture, but token {a.number} hits {prey.label}, who is "
                f"{steps_of(a.race[prey] - a.race[other])} ahead of {other.label} in the race."
            )
    concession = f"token {a.number} could have captured {captured_tokens(a.move)}"
    return Fact(Theme.CAPTURE, size, Topic("capturing", a.number), text, concession, aside)


def threat(a: CandidateMove, b: CandidateMove) -> Fact | None:
    """More numbers would capture a rival token on the next throw."""
    gains = {
        prey: a.worth(prey) * (len(shots) - len(b.threats.get(prey, ())))
        for prey, shots in a.threats.items()
        if len(shots) > len(b.threats.get(prey, ())) and prey not in b.move.captures
    }
    for prey in sorted(gains, key=lambda prey: -gains[prey]):
        anyway = [b.steps[number] for number in b.threats.get(prey, {}).values()]
        for die, number in a.threats[prey].items():
            if number not in (a.number, b.number) or b.steps[number] in anyway:
                continue
            spot = f"{counted(die, 'square')} behind {_prey_words(prey)}"
            if number == a.number:
                text = f"Token {number} lands {spot}, and threatens to capture it with a {die}."
                concession = f"token {number} could have threatened {_prey_words(prey)}"
            else:
                text = f"If token {number} waits, it is {spot}, and a {die} would capture it."
                concession = f"token {number} gives up its threat to {_prey_words(prey)}"
            size = sum(gains.values()) * (1.5 if a.throws_again else 1)
            return _hunting(number, size, text, concession, _leader_words(a, prey[0]))
    return None


def chase(a: CandidateMove, b: CandidateMove) -> Fact | None:
    """The token closes in on a rival that it cannot yet capture with one throw."""
    ahead = a.ahead(a.target) if a.origin != YARD else {}
    near = {prey: squares for prey, squares in ahead.items() if 0 < squares < NEAR}
    close = [prey for prey in near if ZONE < near[prey] <= 2 * ZONE]
    prey = max(close, key=a.chase_value, default=None)
    if prey is None:
        return None
    text = f"Token {a.number} closes to {near[prey]} squares behind {_prey_words(prey)}."
    size = sum(map(a.chase_value, near)) * a.die
    return _hunting(a.number, size, text, aside=_leader_words(a, prey[0]))


def stay_behind(a: CandidateMove, b: CandidateMove) -> Fact | None:
    """The other move would pass a rival and leave no token on the loop to chase it."""
    token = b.number
    still = {prey for step in b.steps.values() for prey in b.ahead(step)} | {*b.move.captures}
    passed = {p: d for p, d in a.ahead(b.origin).items() if d < b.die and p not in still}
    prey = max(passed, key=a.worth, default=None)
    if prey is None:
        return None
    spot = f"{counted(passed[prey], 'square')} ahead of it" if passed[prey] else "on its square"
    text = (
        f"Token {token} is your only token on the loop that can chase the {prey[0].label} token "
        f"{spot}, and moving would end the chase."
    )
    concession = f"token {token} gives up chasing a {prey[0].label} token"
    return _hunting(token, sum(map(a.worth, passed)), text, concession)


def spare(a: CandidateMove, b: CandidateMove) -> Fact | None:
    """Of several tokens on one safe square, one can leave and the square is still held."""
    staying = [n for n, step in a.steps.items() if step == a.origin and n != a.number]
    if not staying or not a.is_safe(a.origin) or not a.followers(staying[0]):
        return None
    text = (
        f"You can spare token {a.number}, because token {staying[0]} stays on "
        f"{safe_square(a.colour, a.origin)}, ready to chase any rival that goes past."
    )
    return _hunting(b.number, 1, text)


def _coming_past(move: CandidateMove, number: int) -> list[Hunter]:
    """The rivals on the loop that must pass a token which waits on a safe square."""
    hunters = move.followers(number) if move.is_safe(move.steps[number]) else []
    return [h for h in hunters if h.step != YARD and h.step + h.squares < LAST_LOOP_STEP]


def _shots(move: CandidateMove, number: int) -> float:
    coming = _coming_past(move, number)
    return sum(
        move.chase_value((h.colour, h.step + h.squares)) * exp(-h.squares / 20) for h in coming
    )


def hunter(a: CandidateMove, b: CandidateMove) -> Fact | None:
    """A token that waits in safety gets a shot at each rival that comes past it."""
    token = b.number
    if (size := _shots(a, token) - _shots(b, token)) <= 0:
        return None
    near = _coming_past(a, token)[0]
    text = (
        f"Token {token} can wait safely on {safe_square(a.colour, b.origin)} until the "
        f"{near.colour.label} token {counted(near.squares, 'square')} behind it goes past, and "
        "then chase it."
    )
    # The sentence also says that the token is safe, so it shares that topic.
    return Fact(Theme.HUNT, size, safety_of(token), text)


def _can_meet(move: CandidateMove, number: int) -> int:
    """The rival tokens on the loop that are ahead of a token, level with it or on their way."""
    behind = ((hunter.colour, hunter.step) for hunter in move.followers(number))
    tokens = {*move.ahead(move.steps[number]), *behind}
    return sum(move.after.steps(colour).count(step) for colour, step in tokens if step != YARD)


def rear_guard(a: CandidateMove, b: CandidateMove) -> Fact | None:
    """Only a token that is behind a rival can capture it, so the last one back is precious."""
    token, own = b.number, a.position.steps(a.colour)
    out = [step for step in own if step != YARD]
    if not on_loop(b.origin) or b.origin != out[0] or own.count(b.origin) > 1:
        return None
    if a.origin == YARD or not (rivals := _can_meet(a, token)):
        return None
    # A token in the yard will do the same job later.
    size = 0.3 * b.die if YARD in own else 0.5 * b.die + 5 + 2 * b.is_safe(b.origin)
    text = (
        f"Keep token {token} back as a hunter: it is your rearmost token on the loop, with "
        f"{counted(rivals, 'rival token')} still to aim for."
    )
    return _hunting(token, size, text)


def stay_on_loop(a: CandidateMove, b: CandidateMove) -> Fact | None:
    token = b.number
    if not b.is_safe(b.origin) or on_loop(b.target) or not _can_meet(a, token):
        return None
    text = (
        f"Token {token} is already safe on {safe_square(a.colour, b.origin)}, and once it leaves "
        "the loop it can never capture again."
    )
    return _hunting(token, 1, text)
