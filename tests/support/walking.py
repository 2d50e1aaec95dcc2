"""Distances worked out by walking tokens over the board, sharing no code with the product."""

from ludo_core import YARD

STARS = (8, 21, 34, 47)


def square(colour, step):
    return (step + 13 * colour.seat) % 52 if -1 <= step <= 50 else None


def walk(position, colour, step):
    """The loop squares that a token would go over, from the next one on."""
    laps = position.rules.capture_first and colour not in position.captured
    steps = range(step + 1, step + 53 if laps else 51) if -1 <= step <= 50 else ()
    return [(ahead + 13 * colour.seat) % 52 for ahead in steps]


def distance(position, rear, front):
    """From one token to another's square. A token in the yard counts from its start."""
    (colour, step), goal = rear, square(*front)
    step = 0 if step == YARD else step
    way = [square(colour, step), *walk(position, colour, step)]
    return way.index(goal) if goal in way else None


def is_safe(position, step):
    starts = {"all": (0, 13, 26, 39), "own": (0,), "none": ()}[position.rules.safe_starts]
    return step in starts or (step in STARS and position.rules.stars == "safe")
