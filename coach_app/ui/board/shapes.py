"""Outlines as plotly paths. One shape that holds many draws far faster than many shapes."""

from collections.abc import Iterable, Sequence
from math import cos, hypot, pi, radians, sin
from typing import Any

from coach_app.ui.board.geometry import SIDE, Point

Json = dict[str, Any]
Label = tuple[Point, str, str, int]  # where, the text, its colour and its size

PIXELS = 40  # to a square. The browser scales the finished drawing to fit.
CLEAR = "rgba(0,0,0,0)"
# Streamlit's own, and then Devanagari's on Android and Linux, on Apple's systems and on Windows.
FONT = '"Source Sans", "Noto Sans Devanagari", "Kohinoor Devanagari", "Nirmala UI", sans-serif'
_CIRCLE_HANDLE = 0.5523  # the length of a Bézier handle that makes a quarter circle


def _xy(x: float, y: float) -> str:
    return f"{x:.2f},{y:.2f}"


def line(points: Iterable[Point]) -> str:
    return "M" + "L".join(_xy(*point) for point in points)


def polygon(points: Iterable[Point]) -> str:
    return line(points) + "Z"


def rounded(centre: Point, side: float, radius: float, wider: float = 0) -> str:
    """A square with round corners: a circle, when the radius is half the side."""
    (x, y), half = centre, side / 2
    near, handle = half - radius, half - radius * (1 - _CIRCLE_HANDLE)
    path = "M" + _xy(x - near, y - half)
    for c, s in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        corner = ((near, -half), (handle, -half), (half, -handle), (half, -near))
        at = x + (c + s) * wider / 2  # the first two corners are on the right
        start, *curve = (_xy(at + dx * c - dy * s, y + dx * s + dy * c) for dx, dy in corner)
        path += f"L{start}C{' '.join(curve)}"
    return path + "Z"


def circle(centre: Point, radius: float) -> str:
    return rounded(centre, 2 * radius, radius)


def arc(centre: Point, radius: float, first: int, last: int) -> str:
    """Clockwise between two angles, in degrees from the right."""
    angles = map(radians, range(first, last + 1, 10))
    return line((centre[0] + radius * cos(a), centre[1] + radius * sin(a)) for a in angles)


def star(centre: Point, radius: float, points: int = 5) -> str:
    reaches = ((radius * 0.45 if n % 2 else radius, n * pi / points) for n in range(2 * points))
    return polygon((centre[0] + r * sin(a), centre[1] + 0.03 - r * cos(a)) for r, a in reaches)


def arrowhead(tail: Point, tip: Point, size: float) -> tuple[str, Point]:
    """A head that ends at `tip`, and the middle of its base, where a shaft should stop."""
    length = hypot(tip[0] - tail[0], tip[1] - tail[1]) or 1
    dx, dy = (tip[0] - tail[0]) / length * size, (tip[1] - tail[1]) / length * size
    x, y = tip[0] - dx, tip[1] - dy
    return polygon([tip, (x - dy * 0.62, y + dx * 0.62), (x + dy * 0.62, y - dx * 0.62)]), (x, y)


def shape(
    paths: str | Iterable[str],
    fill: str = CLEAR,
    edge: str = CLEAR,
    width: float = 0,
    dash: str = "",
) -> Json:
    return {
        "type": "path",
        "path": paths if isinstance(paths, str) else "".join(paths),
        "fillcolor": fill,
        "fillrule": "nonzero",
        "line": {"color": edge, "width": width, "dash": dash or "solid"},
        "layer": "below",
    }


def labels(items: Sequence[Label]) -> Json:
    """A trace of labels. Their text may hold plotly's markup."""
    return {
        "type": "scatter",
        "mode": "text",
        "x": [point[0] for point, *_ in items],
        "y": [point[1] for point, *_ in items],
        "text": [text for _, text, _, _ in items],
        "textfont": {
            "color": [colour for _, _, colour, _ in items],
            "size": [size for *_, size in items],
            "weight": 700,
        },
    }


def layer(traces: list[Json], shapes: Iterable[Json] = ()) -> Json:
    """A figure that covers the board exactly, to be stacked with the others."""
    axis = {"visible": False, "fixedrange": True}
    layout = {
        "width": SIDE * PIXELS,
        "height": SIDE * PIXELS,
        "margin": {"l": 0, "r": 0, "t": 0, "b": 0},
        "xaxis": axis | {"range": [0, SIDE]},
        "yaxis": axis | {"range": [SIDE, 0]},
        "paper_bgcolor": CLEAR,
        "plot_bgcolor": CLEAR,
        "showlegend": False,
        "font": {"family": FONT},
        "shapes": [drawn for drawn in shapes if drawn["path"]],
    }
    return {"data": traces, "layout": layout}
