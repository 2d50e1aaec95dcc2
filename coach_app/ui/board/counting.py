"""The layer over the tokens: arrows, counted squares, and the face that would hit."""

from itertools import islice, pairwise
from math import dist

from coach_app.ui.board.arrows import arrow_points, arrows
from coach_app.ui.board.geometry import SIDE, Point, centre_of, place_at, stacks, token_spots
from coach_app.ui.board.palette import BEST, DANGER, INK, POINTER, STAR, WHITE
from coach_app.ui.board.pieces import pips
from coach_app.ui.board.scene import Scene
from coach_app.ui.board.shapes import (
    Json,
    Label,
    circle,
    labels,
    layer,
    line,
    polygon,
    rounded,
    shape,
)
from ludo_core.coach.picture import Picture
from ludo_core.game.board import YARD, Place, in_lane, on_loop, place

_MOST_DICE = 2  # any more could not be told apart
_WAYS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def ink_for(picture: Picture) -> str:
    return DANGER if picture.is_threat else BEST


def counting_figure(scene: Scene) -> Json | None:
    """None when there is nothing to draw, which saves the browser a redraw."""
    if not scene.pictures:
        return layer([labels([])], arrows(scene)) if scene.arrows else None
    picture, room, shapes = scene.pictures[0], _Room(scene), arrows(scene)
    taken = scene.occupied | {place(j.colour, j.steps[-1]) for j, _ in scene.arrows}
    # Two counts are easily read as one, so only the first has numbers.
    spots = {n: centre_of(*s) for n, s in enumerate(picture.counted, start=1) if s not in taken}
    ends: dict[Place, Picture] = {}
    for one in (one for one in scene.pictures if one.counted):
        ends.setdefault(one.counted[-1], one)
    for last, one in islice(ends.items(), _MOST_DICE):
        if one.face:
            shapes += _die(room.beside(centre_of(*last), 1.02), one)
        elif one is picture and last in taken and on_loop(last[1]):
            spots[len(one.counted)] = room.beside(centre_of(*last), 0.85)
    if picture.waiting:
        shapes += _pause_sign(room.beside(centre_of(*picture.waiting), 0.62))
    for square in picture.safe_squares:
        x, y = centre_of(*square)
        is_stack = len(stacks(scene.lineup).get((x, y), ())) > 1  # which leaves no corner free
        shapes += _shield(room.beside((x, y), 0.8) if is_stack else (x - 0.4, y - 0.4))
    # On squares, so that a count is not taken for a round token's number.
    shapes.append(shape((rounded(spot, 0.66, 0.08) for spot in spots.values()), WHITE))
    ink = DANGER if picture.is_threat else INK  # green digits would look like Green's tokens
    texts: list[Label] = [(spot, str(n), ink, 20 if n < 10 else 18) for n, spot in spots.items()]
    return layer([labels(texts)], shapes)


class _Room:
    """Finds places for signs that cover no token, arrow, count or other sign."""

    def __init__(self, scene: Scene) -> None:
        self._used = [(x, y) for x, y, _ in token_spots(scene.lineup).values()]
        self._used += [centre_of(*square) for one in scene.pictures for square in one.counted]
        for journey, look in scene.arrows:
            for (x, y), (to_x, to_y) in pairwise(arrow_points(scene, journey, look)):
                self._used += [(x + (to_x - x) * n / 6, y + (to_y - y) * n / 6) for n in range(7)]

    def beside(self, centre: Point, distance: float) -> Point:
        """The clearest spot next to a square: off the loop and square on, if there is a choice."""

        def merit(way: Point) -> float:
            spot = centre[0] + way[0] * distance, centre[1] + way[1] * distance
            if not all(0.4 < along < SIDE - 0.4 for along in spot):
                return -1
            clear = min(min(dist(spot, used) for used in self._used), 0.8)
            step = place_at(centre[0] + way[0], centre[1] + way[1])[1]
            return clear + 0.1 * (step == YARD) + 0.05 * in_lane(step) + 0.12 * (0 in way)

        dx, dy = max(_WAYS, key=merit)
        self._used.append(spot := (centre[0] + dx * distance, centre[1] + dy * distance))
        return spot


def _die(centre: Point, picture: Picture) -> list[Json]:
    return [
        shape(rounded(centre, 1.02, 0.26), WHITE),
        shape(rounded(centre, 0.88, 0.2), WHITE, ink_for(picture), 3),
        shape(pips(picture.face or 1, centre, 0.22, 0.085), INK),
    ]


def _pause_sign(centre: Point) -> list[Json]:
    x, y = centre
    bars = [line([(x + dx, y - 0.15), (x + dx, y + 0.15)]) for dx in (-0.1, 0.1)]
    return [shape(circle(centre, 0.33), POINTER, WHITE, 2), shape(bars, edge=WHITE, width=4.5)]


def _shield(centre: Point) -> list[Json]:
    def drawn(*points: Point) -> list[Point]:
        return [(centre[0] + 0.7 * dx, centre[1] + 0.7 * dy) for dx, dy in points]

    right = (0, -0.38), (0.31, -0.27), (0.31, 0.06), (0.19, 0.27)
    outline = drawn(*right, (0, 0.4), *((-dx, dy) for dx, dy in reversed(right)))
    tick = line(drawn((-0.15, 0), (-0.03, 0.13), (0.17, -0.14)))
    return [shape(polygon(outline), STAR, WHITE, 1.5), shape(tick, edge=WHITE, width=2.5)]
