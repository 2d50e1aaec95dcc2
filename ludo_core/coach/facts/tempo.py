"""Facts about getting the most out of your throws."""

from ludo_core.coach.narration import release_numbers
from ludo_core.coach.prospect import Fact, Prospect
from ludo_core.coach.themes import Theme
from ludo_core.game.board import HOME, YARD, in_lane, on_loop

_NUMBERS = ("none", "only one", "two", "three")


def _on_the_loop(prospect: Prospect) -> int:
    return sum(map(on_loop, prospect.position.steps(prospect.colour)))


def describe_coming_out(a: Prospect) -> str:
    return (
        f"Only {release_numbers(a.rules)} brings a token out, and you have "
        f"{_NUMBERS[_on_the_loop(a)]} on the loop."
    )


def come_out(a: Prospect, b: Prospect) -> Fact | None:
    if a.origin != YARD:
        return None
    out = _on_the_loop(a)
    size = (1.6, 1.0, 0.7, 0.5)[out] * (1 if a.rules.release == "six" else 0.6)
    concession = "You could bring a token out"
    if out >= 2:
        concession = f"Bringing a token out can wait: you have {_NUMBERS[out]} on the loop."
    return Fact(Theme.COME_OUT, size, describe_coming_out(a), concession)


def describe_home(a: Prospect) -> str:
    if a.colour not in a.after.playing:
        return "That brings your last token home."
    bonus = " and earns another throw" if a.die != 6 else ""
    return f"Token {a.number} gets home with the exact number{bonus}."


def home(a: Prospect, b: Prospect) -> Fact | None:
    if a.target != HOME:
        return None
    return Fact(Theme.FINISH, 1, describe_home(a), f"Token {a.number} could go home")


def no_hurry(a: Prospect, b: Prospect) -> Fact | None:
    token = b.number
    if in_lane(b.origin) and not in_lane(a.origin):
        why = f"Token {token} is already safe in the lane"
    elif on_loop(b.origin) and a.origin < b.origin and not a.followers(token):
        why = f"No rival is behind token {token}"
    else:
        return None
    size = b.die * (0.3 if b.target == HOME else 1)
    return Fact(Theme.FINISH, size, f"{why}, so token {a.number} needs this throw more.")


def usable_throws(a: Prospect, b: Prospect) -> Fact | None:
    if a.usable_faces <= b.usable_faces:
        return None
    return Fact(
        Theme.FINISH,
        a.usable_faces - b.usable_faces,
        f"Fewer throws go to waste: you can then use {a.usable_faces} of the 6 numbers, "
        f"against {b.usable_faces} after moving token {b.number}.",
    )
