"""The badge for each line of the method: a medal with a scrap of the board on it."""

from functools import cache
from math import cos, sin, tau

from coach_app.ui.board.icons import PARTS, as_address, path, placed
from coach_app.ui.board.palette import BEST, DANGER, GROUND, INK, LINE, MUTED, PAINTS
from coach_app.ui.board.shapes import circle
from ludo_core.game.board import Colour
from ludo_core.method.lines import Line

_RIMS = {1: PAINTS[Colour.GREEN], 2: PAINTS[Colour.BLUE], 3: PAINTS[Colour.RED]}  # by stage
_RING = 0.88  # its radius
_FRILL = "".join(
    circle((0.87 * cos(n * tau / 16), 0.87 * sin(n * tau / 16)), 0.18) for n in range(16)
)
_PARTS = PARTS | {
    "h": path("M0-.52l.52.44h-.12v.52h-.8v-.52h-.12z", PAINTS[Colour.RED].pale, INK),
    "s": path("M0-.5l.42.14v.3q0 .38-.42.58q-.42-.2-.42-.58v-.3z", PAINTS[Colour.GREEN].main, BEST),
    "t": path(circle((0, 0), 0.52) + "M0-.68v.26M0 .68v-.26M-.68 0h.26M.68 0h-.26", edge=DANGER),
    "O": path("M.3-.52a.6.6 0 11-.6 0m-.2-.04l.2.04l-.05.2", edge=INK, width=0.08),
    "=": path("M-.3-.22h.5M-.45 0h.6M-.3.22h.5", edge=INK, width=0.08),
    ".": path("M-.3 0h.01M0 0h.01M.3 0h.01", edge=INK, width=0.16),
}
# The parts, one over another, then x, y and size, on a face of radius 0.75.
_FACES: dict[str, list[tuple[str, float, float, float]]] = {
    "race": [("W", 0, -0.16, 0.95), ("r", 0, 0.42, 0.5)],
    "capture": [("!", 0, 0, 1.4), ("y", 0.26, -0.24, 0.5), ("r", -0.08, 0.08, 0.75)],
    "come-out": [
        ("6", 0, -0.38, 0.55),
        ("p>", -0.28, 0.2, 0.58),
        ("L", 0.28, 0.2, 0.58),
        ("r", 0.28, 0.2, 0.58),
    ],
    "escape": [("y", -0.47, 0, 0.52), ("=", 0, 0, 0.55), ("r", 0.4, 0, 0.7)],
    "no-new-danger": [("r", 0, -0.4, 0.56), ("oy", -0.28, 0.2, 0.58), ("ox", 0.28, 0.2, 0.58)],
    "keep-six": [("O", 0, 0, 0.98), ("6", 0, 0.02, 0.78)],
    "go-home": [("h", 0, -0.02, 1.2), ("r", 0, 0.12, 0.62)],
    "hide": [("y", -0.44, -0.2, 0.48), ("*", 0.12, 0.08, 0.86), ("r", 0.36, 0.32, 0.5)],
    "no-overtaking": [("^x", 0, -0.34, 0.52), ("r", -0.42, 0.2, 0.52), ("y", 0.08, 0.24, 0.56)],
    "hunt": [("r", -0.46, 0.16, 0.54), ("yt", 0.22, -0.08, 0.7)],
    "stay-safe": [("s", 0, 0, 1.22), ("r", 0, -0.02, 0.62)],
    "safe-square": [("^", -0.1, -0.42, 0.42), ("r", -0.48, 0.04, 0.48), ("*", 0.18, 0.16, 0.76)],
    "stay-behind": [("r", -0.46, 0, 0.56), (".", 0, 0, 0.45), ("y", 0.46, 0, 0.56)],
}


@cache
def badge_picture(line: Line, share: float = 1) -> str:
    """One that is still to be earned is pale, and its rim is filled by the share that is done."""
    paint = _RIMS[line.stage]
    face = "".join(
        placed(x, y, "".join(_PARTS[part] for part in parts), size)
        for parts, x, y, size in _FACES[line.id]
    )
    if share == 1:
        rim = path(_FRILL, PAINTS[Colour.YELLOW].main, PAINTS[Colour.YELLOW].dark, 0.025)
        rim += path(circle((0, 0), _RING + 0.03), paint.main, paint.dark, 0.04)
        rim += path(circle((0, 0), 0.78), GROUND, "#fff", 0.04)
    else:
        face = f"<g opacity='.45'>{face}</g>"
        rim = path(circle((0, 0), _RING), LINE, MUTED, 0.03) + path(circle((0, 0), 0.78), GROUND)
        rim += (
            f"<circle r='{_RING - 0.05}' fill='none' stroke='{paint.main}' stroke-width='.14' "
            f"stroke-linecap='butt' stroke-dasharray='{share * tau * (_RING - 0.05):.2f} 9' "
            "transform='rotate(-90)'/>"
        )
    return as_address("-1.08 -1.08 2.16 2.16", rim + face)
