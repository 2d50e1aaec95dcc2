"""Facts about getting the most out of your throws."""

from ludo_core.coach.candidate import CandidateMove, Fact, Topic
from ludo_core.coach.themes import Theme
from ludo_core.game.board import HOME, LAST_LOOP_STEP, YARD, in_lane, on_loop
from ludo_core.game.text import counted
from ludo_core.wording.narration import release_numbers

_NUMBERS = ("none", "only one", "two", "three")
_WELL_AHEAD = 10  # steps
_FINISHING = Topic("finishing")


def _on_the_loop(candidate: CandidateMove) -> int:
    return sum(map(on_loop, candidate.position.steps(candidate.colour)))


def describe_coming_out(a: CandidateMove) -> str:
    out, waiting = _on_the_loop(a), a.position.steps(a.colour).count(YARD)
    need = f"you have {_NUMBERS[out]} on the loop"
    if out >= 2:
        need = f"you still have {counted(waiting, 'token')} in the yard"
    return f"Only {release_numbers(a.rules)} brings a token out, and {need}."


def come_out(a: CandidateMove, b: CandidateMove) -> Fact | None:
    if a.origin != YARD:
        return None
    out = _on_the_loop(a)
    size = (1.6, 1.2, 1.0, 0.9)[out]
    if a.rules.release == "one_or_six":
        size *= 0.4 if a.die == 6 else 0.8
    concession = "you could have brought a token out"
    if out >= 2:
        concession = f"Bringing a token out can wait: you have {_NUMBERS[out]} on the loop."
    return Fact(
        Theme.COME_OUT, size, Topic("coming out", a.number), describe_coming_out(a), concession
    )


def describe_home(a: CandidateMove) -> str:
    if a.colour not in a.after.playing:
        return "That brings your last token home."
    bonus = ", and getting home earns you another throw" if a.die != 6 else ""
    return f"The {a.die} is the exact number that token {a.number} needs{bonus}."


def home(a: CandidateMove, b: CandidateMove) -> Fact | None:
    if a.target != HOME:
        return None
    # While other tokens have far to go, there is time for this number to come again.
    travelling = sum(step <= LAST_LOOP_STEP for step in a.position.steps(a.colour))
    is_urgent = in_lane(b.origin) or a.after.steps(a.colour).count(HOME) == a.rules.tokens - 1
    size = 3 if is_urgent else 1 if travelling == 1 else 0.2
    concession = f"token {a.number} could have gone home"
    return Fact(Theme.FINISH, size, _FINISHING, describe_home(a), concession)


def wasted(a: CandidateMove, b: CandidateMove) -> Fact | None:
    """Steps inside the lane bring home no nearer: one exact number is needed from any of them."""
    token = b.number
    if not in_lane(b.origin) or b.target == HOME or in_lane(a.origin):
        return None
    return Fact(
        Theme.FINISH,
        b.die,
        _FINISHING,
        f"Token {token} is already safe in the lane and would still need an exact number to get "
        f"home, so the {b.die} does more for token {a.number}.",
    )


def straggler(a: CandidateMove, b: CandidateMove) -> Fact | None:
    own = a.position.steps(a.colour)
    if not on_loop(a.origin) or sum(step <= LAST_LOOP_STEP for step in own) > 1:
        return None
    text = (
        f"Token {a.number} is your last token on the loop and needs every step, while token "
        f"{b.number} is already safe in the lane."
    )
    return Fact(Theme.FINISH, a.die, _FINISHING, text)


def no_hurry(a: CandidateMove, b: CandidateMove) -> Fact | None:
    """The other move spends the throw on a token that is well ahead and can afford to wait."""
    token = b.number
    if not on_loop(a.origin) or not on_loop(b.origin) or b.origin - a.origin < _WELL_AHEAD:
        return None
    if a.risk(token) or a.after.must_lap(a.colour):
        return None
    text = (
        f"Token {token} is in no danger for now, and token {a.number} has further to go: "
        f"{HOME - a.origin} steps against {HOME - b.origin}."
    )
    return Fact(Theme.FINISH, b.die * (b.origin - a.origin), _FINISHING, text)


def usable_throws(a: CandidateMove, b: CandidateMove) -> Fact | None:
    if a.usable_faces <= b.usable_faces or b.colour not in b.after.playing:
        return None
    return Fact(
        Theme.FINISH,
        a.usable_faces - b.usable_faces,
        _FINISHING,
        f"Fewer throws go to waste: next time you can use {a.usable_faces} of the 6 numbers, "
        f"against {b.usable_faces} after moving token {b.number}.",
    )


def extra_lap(a: CandidateMove, b: CandidateMove) -> Fact | None:
    """While the lane is shut, a token that goes past it has the whole loop to walk again."""
    if not on_loop(b.origin) or not on_loop(b.target) or b.target > b.origin:
        return None
    return Fact(
        Theme.FINISH,
        1,
        Topic("lapping", b.number),
        f"Moving token {b.number} would take it past your lane, which is shut until you capture, "
        "and round the whole loop again.",
        f"token {b.number} goes past your lane and starts another lap",
    )
