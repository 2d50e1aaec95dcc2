"""A move as an arrow. It goes round whatever stands in its way, so that all of it can be seen."""

from math import dist, hypot

from coach_app.ui.board.geometry import SIDE, Point, centre_of, stacks, token_spots
from coach_app.ui.board.ground import tile
from coach_app.ui.board.palette import LOOKS, WHITE
from coach_app.ui.board.scene import ArrowLook, Journey, Scene
from coach_app.ui.board.shapes import Json, arc, arrowhead, circle, line, shape
from ludo_core.game.board import HOME, YARD, Place, place

_DASHED = ("played", "fine")
_ASIDE, _EDGE = 0.56, 0.08  # squares: from the middle of the track, and from the board's edge
_ROUND_A_MARK = 180, 450  # degrees: a token's danger mark is at its lower left


def landing_frames(scene: Scene) -> list[Json]:
    """What lies under the tokens."""
    return [
        shape(tile(journey.colour, journey.steps[-1]), "rgba(255,255,255,0.3)", LOOKS[look], 4)
        for journey, look in _solid_last(scene)
    ]


def arrows(scene: Scene) -> list[Json]:
    """What lies over them: each arrow, from a ring round the token that moves."""
    shapes, spots = [], token_spots(scene.lineup)
    for journey, look in _solid_last(scene):
        points, ink, is_dashed = arrow_points(scene, journey, look), LOOKS[look], look in _DASHED
        radius = 0.5 * spots[journey.colour, journey.number][2]
        head, base = _head(scene, journey, points[-2], points[-1])
        shaft = line([_towards(points[0], points[1], radius), *points[1:-1], base])
        is_marked = (journey.colour, journey.number) in scene.safety
        ring = arc(points[0], radius, *_ROUND_A_MARK) if is_marked else circle(points[0], radius)
        shapes += [
            shape([shaft, ring], edge=WHITE, width=7.5),
            shape(shaft, edge=ink, width=5.5, dash="9px,4px" * is_dashed),
            shape(ring, edge=ink, width=4),
            shape(head, ink, WHITE, 1.5),
        ]
    return shapes


def _head(scene: Scene, journey: Journey, tail: Point, tip: Point) -> tuple[str, Point]:
    """It stops short of the numbers of any tokens that it meets."""
    if place(journey.colour, journey.steps[-1]) not in scene.occupied:
        return arrowhead(tail, tip, 0.46)
    is_crowded = journey.steps[-1] == HOME or len(stacks(scene.lineup).get(tip, ())) > 1
    return arrowhead(tail, _towards(tip, tail, 0.42 if is_crowded else 0.26), 0.36)


def arrow_points(scene: Scene, journey: Journey, look: ArrowLook) -> list[Point]:
    x, y, _ = token_spots(scene.lineup)[journey.colour, journey.number]
    points = [(x, y), *(centre_of(journey.colour, step) for step in journey.steps)]
    if scene.lineup[journey.colour][journey.number - 1] == YARD:
        return _round_the_die(points[0], points[-1], centre_of(journey.colour, YARD))
    if not {place(journey.colour, step) for step in journey.steps[:-1]} & _busy(scene, journey):
        return points
    # Solid and dashed arrows take opposite sides, so that two on one stretch stay apart.
    side = _ASIDE * (1 if look in _DASHED else -1)
    triples = zip(points, points[1:], points[2:], strict=False)
    return [points[0], *(_beside(*triple, side) for triple in triples), points[-1]]


def _round_the_die(well: Point, start: Point, die: Point) -> list[Point]:
    if dist(well, start) < dist(die, start) + 1:
        return [well, start]
    halfway = _towards(well, start, dist(well, die))
    turns = (_beside(well, halfway, start, side) for side in (0.62, -0.62))
    return [well, max(turns, key=lambda turn: dist(turn, die)), start]


def _beside(before: Point, point: Point, after: Point, side: float) -> Point:
    dx, dy = after[0] - before[0], after[1] - before[1]
    scale = side / (hypot(dx, dy) or 1)
    x, y = point[0] - dy * scale, point[1] + dx * scale
    return min(max(x, _EDGE), SIDE - _EDGE), min(max(y, _EDGE), SIDE - _EDGE)


def _towards(start: Point, goal: Point, distance: float) -> Point:
    share = distance / (dist(start, goal) or 1)
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share


def _solid_last(scene: Scene) -> list[tuple[Journey, ArrowLook]]:
    return sorted(scene.arrows, key=lambda arrow: arrow[1] not in _DASHED)


def _busy(scene: Scene, journey: Journey) -> set[Place]:
    """The squares with a token, a number or another arrow on them."""
    others = (other for other, _ in scene.arrows if other is not journey)
    crossed = {place(other.colour, step) for other in others for step in other.steps}
    return scene.occupied | crossed | {*(scene.pictures[0].counted if scene.pictures else ())}
