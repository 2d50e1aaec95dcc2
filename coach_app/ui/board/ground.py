"""The printed board: the layer that is drawn once."""

from functools import cache

from coach_app.ui.board.geometry import CENTRE, SIDE, centre_of, turned, well
from coach_app.ui.board.palette import GROUND, LINE, PAINTS, SQUARE, STAR, STAR_SQUARE, faded
from coach_app.ui.board.shapes import (
    Json,
    arrowhead,
    circle,
    layer,
    line,
    polygon,
    rounded,
    shape,
    star,
)
from ludo_core.game.board import (
    BEHIND_START,
    COLOURS,
    HOME,
    LAST_LOOP_STEP,
    STARS,
    START,
    YARD,
    Colour,
)

TILE, TILE_RADIUS = 0.94, 0.13
YARD_SIDE, YARD_RADIUS = 5.84, 0.42
_OF_STARS = {"name": "stars"}  # by which they are left out, under rules that have none


@cache
def tile(colour: Colour, step: int) -> str:
    """The outline of a square, a yard or a home triangle."""
    if step == YARD:
        return rounded(centre_of(colour, step), YARD_SIDE, YARD_RADIUS)
    if step == HOME:
        return polygon(
            turned(p, colour.seat) for p in ((6.05, 8.95), (8.95, 8.95), (CENTRE, CENTRE))
        )
    return rounded(centre_of(colour, step), TILE, TILE_RADIUS)


def ground_figure() -> Json:
    loop = range(BEHIND_START, LAST_LOOP_STEP + 1)
    stars = [star(centre_of(Colour.RED, step), 0.38) for step in STARS]
    shapes = [
        shape(rounded((CENTRE, CENTRE), SIDE, 0), GROUND),
        shape((tile(Colour.RED, step) for step in loop), SQUARE, LINE, 1),
        shape((tile(Colour.RED, step) for step in STARS), STAR_SQUARE, STAR, 1.5) | _OF_STARS,
        shape(stars, SQUARE, STAR, 1.8) | _OF_STARS,
    ]
    for colour in COLOURS:
        shapes += _quarter(colour)
    emblems = {
        "type": "scatter",
        "mode": "markers",
        "x": [well(colour, number)[0] for colour in COLOURS for number in range(1, 5)],
        "y": [well(colour, number)[1] for colour in COLOURS for number in range(1, 5)],
        "marker": {
            "symbol": [PAINTS[colour].symbol for colour in COLOURS for _ in range(4)],
            "size": [PAINTS[colour].size * 0.55 for colour in COLOURS for _ in range(4)],
            "color": [faded(PAINTS[colour].main, 0.4) for colour in COLOURS for _ in range(4)],
            "line": {"width": 0},
        },
    }
    return layer([emblems], shapes)


def _quarter(colour: Colour) -> list[Json]:
    paint, yard = PAINTS[colour], centre_of(colour, YARD)
    lane = range(LAST_LOOP_STEP + 1, HOME)
    wells = [circle(well(colour, number), 0.7) for number in range(1, 5)]
    chevrons = [
        line(turned((CENTRE + dx, row + dy), colour.seat) for dx, dy in _CHEVRON)
        for row in (13.5, 12.5, 11.5, 10.5, 9.5)
    ]
    return [
        shape(
            (tile(colour, s) for s in (YARD, START, *lane)), paint.main, faded(paint.dark, 0.5), 1
        ),
        shape(tile(colour, HOME), paint.main, SQUARE, 2),
        shape(rounded((yard[0], yard[1] + 0.07), 4.3, 0.55), faded(paint.dark, 0.35)),
        shape(rounded(yard, 4.3, 0.55), SQUARE),
        shape(wells, paint.pale, faded(paint.main, 0.55), 1.5),
        shape(chevrons, edge=faded(paint.ink, 0.3), width=2.5),
        *_arrow(colour, START, paint.ink),
        *_arrow(colour, LAST_LOOP_STEP, paint.main),
    ]


_CHEVRON = ((-0.17, 0.09), (0, -0.09), (0.17, 0.09))


def _arrow(colour: Colour, step: int, ink: str) -> list[Json]:
    """An arrow on a step's square, pointing at the next step."""
    (x, y), (next_x, next_y) = centre_of(colour, step), centre_of(colour, step + 1)
    dx, dy = (next_x - x) * 0.3, (next_y - y) * 0.3
    head, base = arrowhead((x, y), (x + dx, y + dy), 0.32)
    return [
        shape(line([(x - dx * 0.85, y - dy * 0.85), base]), edge=ink, width=5),
        shape(head, ink),
    ]
