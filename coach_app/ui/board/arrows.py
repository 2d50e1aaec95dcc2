"""A move as an arrow. Its shaft runs under the tokens, and its head is never hidden by one."""

from math import dist

from coach_app.ui.board.geometry import Point, centre_of, token_spots
from coach_app.ui.board.ground import tile
from coach_app.ui.board.palette import LOOKS
from coach_app.ui.board.scene import ArrowLook, Journey, Scene
from coach_app.ui.board.shapes import Json, arrowhead, circle, line, shape
from ludo_core.game.board import HOME, place

_WHITE = "#ffffff"
_DASHED = ("played", "fine")


def arrow_points(scene: Scene, journey: Journey) -> list[Point]:
    x, y, _ = token_spots(scene.lineup)[journey.colour, journey.number]
    return [(x, y), *(centre_of(journey.colour, step) for step in journey.steps)]


def arrows_under_tokens(scene: Scene) -> list[Json]:
    shapes = []
    for journey, look in _solid_last(scene):
        points, ink, is_dashed = arrow_points(scene, journey), LOOKS[look], look in _DASHED
        head, base = _head(scene, journey)
        shaft = line([*points[:-1], base])
        # A solid arrow is the thinner, so that a dashed one on the same squares shows beside it.
        width = 13 if is_dashed and _shares_squares(scene) else 7
        shapes += [
            shape(tile(journey.colour, journey.steps[-1]), "rgba(255,255,255,0.3)", ink, 4),
            shape(shaft, edge=_WHITE, width=max(width + 2, 11)),
            shape(shaft, edge=ink, width=width, dash="11px,6px" * is_dashed),
            shape(head, ink, _WHITE, 1.5),
        ]
    return shapes


def arrows_over_tokens(scene: Scene) -> list[Json]:
    """A ring on the token that should move, and each head that ends on a token."""
    shapes, spots = [], token_spots(scene.lineup)
    for journey, look in _solid_last(scene):
        if look not in _DASHED:
            x, y, scale = spots[journey.colour, journey.number]
            ring = circle((x, y), 0.52 * scale)
            shapes += [shape(ring, edge=_WHITE, width=6), shape(ring, edge=LOOKS[look], width=4)]
        if _ends_on_a_token(scene, journey):
            shapes.append(shape(_head(scene, journey)[0], LOOKS[look], _WHITE, 1.5))
    return shapes


def _solid_last(scene: Scene) -> list[tuple[Journey, ArrowLook]]:
    return sorted(scene.arrows, key=lambda arrow: arrow[1] not in _DASHED)


def _shares_squares(scene: Scene) -> bool:
    squares = [(journey.colour, step) for journey, _ in scene.arrows for step in journey.steps]
    return len(set(squares)) < len(squares)


def _ends_on_a_token(scene: Scene, journey: Journey) -> bool:
    taken = {place(colour, step) for colour, steps in scene.lineup.items() for step in steps}
    return place(journey.colour, journey.steps[-1]) in taken


def _head(scene: Scene, journey: Journey) -> tuple[str, Point]:
    """It stops short of a token's number."""
    *_, tail, tip = arrow_points(scene, journey)
    if not _ends_on_a_token(scene, journey):
        return arrowhead(tail, tip, 0.55)
    short = (0.4 if journey.steps[-1] == HOME else 0.24) / (dist(tail, tip) or 1)
    x, y = (end + (start - end) * short for start, end in zip(tail, tip, strict=True))
    return arrowhead(tail, (x, y), 0.46)
