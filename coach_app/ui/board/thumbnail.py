"""A scene as a small SVG picture. A page can hold dozens, where live boards would be slow."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import cos, pi, sin

from coach_app.ui.board.arrows import arrows
from coach_app.ui.board.geometry import SIDE, Point, centre_of, token_spots
from coach_app.ui.board.ground import ground_figure
from coach_app.ui.board.marks import marks_figure
from coach_app.ui.board.palette import INK, PAINTS
from coach_app.ui.board.pieces import pips
from coach_app.ui.board.scene import Scene
from coach_app.ui.board.shapes import PIXELS, Json, circle, polygon, rounded, shape, star
from ludo_core.game.board import YARD, Colour

_SMALLEST_VIEW = 6  # squares
_MARGIN = 0.9
_DIE_SHARE = 0.24  # of the picture's side
_CORNERS = {"square": (4, pi / 4, 0.5), "diamond": (4, 0, 0.52), "pentagon": (5, 0, 0.46)}


def thumbnail(scene: Scene, faces: Sequence[int] = ()) -> str:
    """The part of the board that holds the scene's marks, or all of it, with dice in a corner."""
    focus = _focus(scene)
    left, top, side = _view(focus)
    shapes = [*marks_figure(scene)["layout"]["shapes"]]
    for (colour, number), (x, y, scale) in token_spots(scene.lineup).items():
        shapes += _token(colour, (x, y), scale)
        if scene.lineup[colour][number - 1] in scene.rules.star_steps:  # which the token would hide
            shapes.append(shape(star((x, y), 0.3 * scale), "#ffffff"))
    shapes += arrows(scene)
    for colour, face in scene.dice.items():
        shapes += _die(centre_of(colour, YARD), 3, face)
    shapes += _dice_in_a_corner(faces, (left, top), side, focus)
    ground = _ground(has_stars=bool(scene.rules.star_steps))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left:.2f} {top:.2f} {side:.2f} '
        f'{side:.2f}" stroke-linejoin="round">{ground}{_paths(shapes)}</svg>'
    )


@cache
def _ground(*, has_stars: bool) -> str:
    shapes = ground_figure()["layout"]["shapes"]
    return _paths(drawn for drawn in shapes if has_stars or drawn.get("name") != "stars")


def _paths(shapes: Iterable[Json]) -> str:
    return "".join(
        f'<path d="{drawn["path"]}" fill="{drawn["fillcolor"]}" stroke="{drawn["line"]["color"]}" '
        f'stroke-width="{drawn["line"]["width"] / PIXELS:.3f}"{_dashes(drawn["line"]["dash"])}/>'
        for drawn in shapes
    )


def _dashes(dash: str) -> str:
    if dash == "solid":
        return ""
    lengths = (f"{float(part.removesuffix('px')) / PIXELS:.3f}" for part in dash.split(","))
    return f' stroke-dasharray="{" ".join(lengths)}"'


def _focus(scene: Scene) -> list[Point]:
    spots = token_spots(scene.lineup)
    points = [centre_of(*square) for square in scene.squares]
    for journey, _ in scene.arrows:
        points.append(spots[journey.colour, journey.number][:2])
        points += [centre_of(journey.colour, step) for step in journey.steps]
    for danger in scene.dangers:
        points += [centre_of(*square) for square in [(danger.colour, danger.step), *danger.zone]]
    return points


def _view(focus: Sequence[Point]) -> tuple[float, float, float]:
    """The left, top and side of a square that holds these points and stays on the board."""
    if not focus:
        return 0, 0, SIDE
    xs, ys = zip(*focus, strict=True)
    span = max(max(xs) - min(xs), max(ys) - min(ys)) + 2 * _MARGIN
    side = min(max(span, _SMALLEST_VIEW), SIDE)
    left, top = (min(max((min(v) + max(v) - side) / 2, 0), SIDE - side) for v in (xs, ys))
    return left, top, side


def _token(colour: Colour, centre: Point, scale: float) -> list[Json]:
    paint, (x, y) = PAINTS[colour], centre
    outline = circle(centre, 0.41 * scale)
    if paint.symbol in _CORNERS:
        count, turn, radius = _CORNERS[paint.symbol]
        angles = (turn + 2 * pi * corner / count for corner in range(count))
        reach = radius * scale
        outline = polygon((x + reach * sin(angle), y - reach * cos(angle)) for angle in angles)
    return [shape(outline, edge=INK, width=8), shape(outline, paint.main, "#ffffff", 3.5)]


def _dice_in_a_corner(
    faces: Sequence[int], corner: Point, side: float, focus: Sequence[Point]
) -> list[Json]:
    """In a row, in whichever corner is furthest from what the picture is about."""
    size = side * _DIE_SHARE
    pitch, inset = size * 1.12, size * 0.72
    rows = [
        [(corner[0] + first + pitch * n, corner[1] + down) for n in range(len(faces))]
        for first in (inset, side - inset - pitch * (len(faces) - 1))
        for down in (inset, side - inset)
    ]

    def clearance(row: list[Point]) -> float:
        return min((max(abs(x - a), abs(y - b)) for x, y in row for a, b in focus), default=0)

    row = max(rows, key=clearance)
    return [part for at, face in zip(row, faces, strict=True) for part in _die(at, size, face)]


def _die(centre: Point, size: float, face: int) -> list[Json]:
    dots = pips(face, centre, size * 0.26, size * 0.095)
    return [shape(rounded(centre, size, size * 0.2), "#ffffff", INK, size * 2), shape(dots, INK)]
