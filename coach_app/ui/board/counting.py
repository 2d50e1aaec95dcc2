"""The layer over the tokens: the squares of a fact counted out, and the face that would hit."""

from coach_app.ui.board.geometry import SIDE, Point, centre_of, place_at
from coach_app.ui.board.palette import BEST, DANGER, INK, POINTER
from coach_app.ui.board.pieces import PIPS
from coach_app.ui.board.scene import Scene
from coach_app.ui.board.shapes import Json, Label, circle, labels, layer, line, rounded, shape
from ludo_core.coach.picture import Picture
from ludo_core.game.board import YARD, in_lane, place

_WHITE = "#ffffff"
_SIDEWAYS = ((-1, 0), (1, 0), (0, -1), (0, 1))
_PIPS_OF = {1: (0,), 2: (1, 2), 3: (0, 1, 2), 4: (1, 2, 3, 4), 5: range(5), 6: range(1, 7)}


def ink_for(picture: Picture) -> str:
    return DANGER if picture.is_threat else BEST


def counting_figure(scene: Scene) -> Json | None:
    """None when there is nothing to draw, which saves the browser a redraw."""
    shapes: list[Json] = []
    texts: list[Label] = []
    taken = {place(colour, step) for colour, steps in scene.lineup.items() for step in steps}
    taken |= {place(journey.colour, journey.steps[-1]) for journey, _ in scene.arrows}
    # Two counts over the same squares could not be read, so only the first has numbers.
    for picture in scene.pictures[:1]:
        plates = []  # square, so that a count is not taken for a round token's number
        for count, square in enumerate(picture.counted, start=1):
            x, y = centre_of(*square)
            is_last = count == len(picture.counted)
            if square in taken and is_last and picture.face:
                continue  # the die beside it says the same
            spot = _beside((x, y), 0.56) if square in taken else (x, y)
            plates.append(rounded(spot, 0.56 if square in taken else 0.66, 0.08))
            texts.append((spot, str(count), ink_for(picture), 20 if count < 10 else 18))
        shapes.append(shape(plates, _WHITE))
        if picture.face and picture.counted:
            shapes += _die(_beside(centre_of(*picture.counted[-1]), 1.02), picture)
        if picture.waiting:
            shapes += _pause_sign(_beside(centre_of(*picture.waiting), 0.72))
    drawn = layer([labels(texts)], shapes)
    return drawn if drawn["layout"]["shapes"] else None


def _beside(centre: Point, distance: float) -> Point:
    """A point off the track: towards a yard if one is next door, or else towards a lane."""
    x, y = centre

    def room(way: tuple[int, int]) -> int:
        across, down = x + way[0], y + way[1]
        if not (0 < across < SIDE and 0 < down < SIDE):
            return -1
        step = place_at(across, down)[1]
        return 2 if step == YARD else int(in_lane(step))

    dx, dy = max(_SIDEWAYS, key=room)
    return x + dx * distance, y + dy * distance


def _die(centre: Point, picture: Picture) -> list[Json]:
    x, y = centre
    spots = (PIPS[index] for index in _PIPS_OF[picture.face or 1])
    return [
        shape(rounded(centre, 1.02, 0.26), _WHITE),
        shape(rounded(centre, 0.88, 0.2), _WHITE, ink_for(picture), 3),
        shape((circle((x + 0.22 * dx, y + 0.22 * dy), 0.085) for dx, dy in spots), INK),
    ]


def _pause_sign(centre: Point) -> list[Json]:
    x, y = centre
    bars = [line([(x + dx, y - 0.15), (x + dx, y + 0.15)]) for dx in (-0.1, 0.1)]
    return [shape(circle(centre, 0.33), POINTER, _WHITE, 2), shape(bars, edge=_WHITE, width=4.5)]
