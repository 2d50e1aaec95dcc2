"""Facts about capturing rivals, now or later."""

from ludo_core.coach.danger import ZONE, is_exposed
from ludo_core.coach.narration import captured_tokens, steps_of, steps_wiped
from ludo_core.coach.prospect import Fact, Prospect, stake
from ludo_core.coach.risk import squares_to
from ludo_core.coach.themes import Theme
from ludo_core.game.board import START, YARD, loop_square, on_loop, step_on
from ludo_core.game.moves import Token
from ludo_core.game.text import counted

_BONUS_THROW = 5
_OPEN_LANE = 60


def _haul(prospect: Prospect) -> float:
    if not prospect.move.captures:
        return 0.0
    bonus = _BONUS_THROW * (prospect.die != 6)
    opens = _OPEN_LANE * prospect.position.must_lap(prospect.colour)
    return sum(map(prospect.worth, prospect.move.captures)) + bonus + opens


def describe_capture(a: Prospect) -> str:
    gains = f"Token {a.number} captures {captured_tokens(a.move)}"
    if wiped := steps_wiped(a.move):
        gains += f", wiping out {steps_of(wiped)}"
    if a.position.must_lap(a.colour):
        return f"{gains}, and this first capture opens your lane."
    return f"{gains}, and earns another throw." if a.die != 6 else f"{gains}."


def capture(a: Prospect, b: Prospect) -> Fact | None:
    size = _haul(a) - _haul(b)
    if size <= 0:
        return None
    text = describe_capture(a)
    if b.move.captures:
        mine, other = a.move.captures[0][0], b.move.captures[0][0]
        if steps_wiped(a.move) > steps_wiped(b.move):
            text = (
                f"Both moves capture, but token {a.number} wipes out "
                f"{steps_of(steps_wiped(a.move))} and token {b.number} only {steps_wiped(b.move)}."
            )
        elif a.race[mine] > a.race[other]:
            text = (
                f"Both moves capture, but {mine.label} is the bigger threat: it is "
                f"{steps_of(a.race[mine] - a.race[other])} ahead of {other.label} in the race."
            )
    concession = f"Token {a.number} could capture {captured_tokens(a.move)}"
    return Fact(Theme.CAPTURE, size, text, concession)


def _prey_words(prospect: Prospect, prey: Token) -> str:
    race = prospect.race
    leads = len(race) > 1 and all(race[prey[0]] > s for c, s in race.items() if c != prey[0])
    whose = f", and {prey[0].label} is your leading rival" if leads else ""
    return f"a {prey[0].label} token that has {steps_of(prey[1])} to lose{whose}"


def threat(a: Prospect, b: Prospect) -> Fact | None:
    extra = [prey for prey in a.threats if prey not in b.threats and prey not in b.move.captures]
    prey = max(extra, key=a.worth, default=None)
    if prey is None or a.threats[prey][0] not in (a.number, b.number):
        return None
    number, die = a.threats[prey]
    size = sum(map(a.worth, extra)) * (1 if a.throws_again else 0.6)
    spot = f"{counted(die, 'square')} behind {_prey_words(a, prey)}"
    if number == a.number:
        text = f"Token {number} lands {spot}."
        return Fact(Theme.HUNT, size, text, f"Token {number} could threaten {prey[0].label}")
    text = f"Keep token {number} where it is, {spot}."
    return Fact(Theme.HUNT, size, text, f"Token {number} gives up its threat to {prey[0].label}")


def _ahead(prospect: Prospect, step: int) -> dict[Token, int]:
    """The rival tokens that a token on `step` can still reach, and how far off each is."""
    after, colour = prospect.after, prospect.colour
    found = {}
    for rival in prospect.race if on_loop(step) else ():
        for theirs in filter(on_loop, after.steps(rival)):
            goal = step_on(colour.seat, loop_square(rival.seat, theirs))
            if squares := squares_to(step, goal, after.must_lap(colour)):
                found[rival, theirs] = squares
    return found


def chase(a: Prospect, b: Prospect) -> Fact | None:
    near = {
        prey: squares
        for prey, squares in _ahead(a, a.target).items()
        if ZONE < squares <= 2 * ZONE and prey[1] > 0 and is_exposed(a.after, *prey)
    }
    prey = max(near, key=a.worth, default=None)
    if prey is None:
        return None
    text = f"Token {a.number} gets to {near[prey]} squares behind {_prey_words(a, prey)}."
    return Fact(Theme.HUNT, a.worth(prey), text)


def stay_behind(a: Prospect, b: Prospect) -> Fact | None:
    chasers = {(hunter.colour, hunter.step) for hunter in b.followers(b.number)}
    passed = [p for p, squares in _ahead(a, b.origin).items() if squares < b.die and p in chasers]
    if not passed:
        return None
    rival = max(passed, key=b.worth)[0].label
    own = stake(b.target) * (1 if b.is_exposed(b.number) else 0.2)
    return Fact(
        Theme.HUNT,
        own + sum(map(b.worth, passed)),
        f"Moving token {b.number} would pass a {rival} token; stay behind it, and you are the "
        "one who chases.",
        f"Token {b.number} passes a {rival} token",
    )


def hunter(a: Prospect, b: Prospect) -> Fact | None:
    """A token kept back, with little to lose, gets a shot at each rival that comes past it."""
    token = b.number
    if not on_loop(b.origin) or b.origin >= a.origin:
        return None
    coming = [h for h in a.followers(token) if h.step != YARD]
    if not coming:
        return None
    return Fact(
        Theme.HUNT,
        sum(a.worth((h.colour, h.step + h.squares)) for h in coming)
        * (0.4 if a.is_exposed(token) else 1),
        f"Keep token {token} back as a hunter: it has {counted(len(coming), 'rival token')} "
        "still to come past it.",
    )


def ambush(a: Prospect, b: Prospect) -> Fact | None:
    """Waiting in safety on or just behind a start from which rivals have yet to come out."""
    if not b.is_safe(b.origin):
        return None
    for rival in a.race:
        start = step_on(a.colour.seat, loop_square(rival.seat, START))
        waiting = a.after.steps(rival).count(YARD)
        if waiting and 0 <= start - b.origin <= ZONE and b.target > start:
            return Fact(
                Theme.RIVAL_START,
                waiting,
                f"Token {b.number} can wait safely by {rival.label}'s start, ready to chase "
                f"the {counted(waiting, 'token')} still to come out.",
            )
    return None
