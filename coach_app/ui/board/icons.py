"""Small pictures of a token and of each house rule, as addresses that an image can be given."""

from functools import cache
from itertools import product
from urllib.parse import quote

from coach_app.ui.board.palette import (
    BEST,
    DANGER,
    GROUND,
    INK,
    LINE,
    PAINTS,
    SQUARE,
    STAR,
    STAR_SQUARE,
)
from coach_app.ui.board.pieces import pips
from coach_app.ui.board.shapes import circle, polygon, rounded, star
from ludo_core.game.board import Colour

RED, YELLOW = Colour.RED, Colour.YELLOW

# Everything is drawn around the origin, to fit a square of side 1.
_OUTLINES = {
    "circle": circle((0, 0), 0.36),
    "square": rounded((0, 0), 0.64, 0.04),
    "diamond": polygon([(0, -0.42), (0.42, 0), (0, 0.42), (-0.42, 0)]),
    "pentagon": polygon([(0, -0.39), (0.39, -0.1), (0.24, 0.35), (-0.24, 0.35), (-0.39, -0.1)]),
}


def path(outline: str, fill: str = "none", edge: str = "none", width: float = 0.06) -> str:
    return f"<path d='{outline}' fill='{fill}' stroke='{edge}' stroke-width='{width}'/>"


def placed(x: float, y: float, part: str, scale: float = 1) -> str:
    return f"<g transform='translate({x} {y}) scale({scale})'>{part}</g>"


def as_address(box: str, drawing: str) -> str:
    svg = (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='{box}' "
        f"stroke-linecap='round' stroke-linejoin='round'>{drawing}</svg>"
    )
    return "data:image/svg+xml," + quote(svg, safe=" '=/:,()")


def _token(colour: Colour) -> str:
    paint = PAINTS[colour]
    outline = _OUTLINES[paint.symbol]
    return path(outline, edge="#fff", width=0.16) + path(outline, paint.main, paint.dark)


@cache
def token_picture(colour: Colour) -> str:
    return as_address("-0.5 -0.5 1 1", _token(colour))


def _tile(fill: str = SQUARE) -> str:
    return path(rounded((0, 0), 0.92, 0.12), fill, LINE, 0.04)


def _die(face: int) -> str:
    dots = pips(face, (0, 0), 0.21, 0.075)
    return path(rounded((0, 0), 0.8, 0.16), "#fff", INK) + path(dots, INK)


def _pair(colour: Colour) -> str:
    return placed(-0.17, -0.15, _token(colour), 0.75) + placed(0.17, 0.15, _token(colour), 0.75)


def _heap(*spots: tuple[float, ...]) -> str:
    return "".join(placed(x, y, _token(RED), 0.58) for x, y in spots)


_BURST = path(star((0, 0), 0.5, points=9), "#ff9f1c", DANGER, 0.04)  # a capture
_CUP = "M-.24-.36h.48v.2a.24.26 0 01-.19.26v.16h.16v.12h-.42v-.12h.16v-.16a.24.26 0 01-.19-.26z"
_HANDLES = "M-.24-.28h-.16q0 .26.2.28M.24-.28h.16q0 .26-.2.28"
_CROSS = "M-.25-.25l.5.5m0-.5l-.5.5"
PARTS = {
    "-": "",
    "o": _tile(),
    "r": _token(RED),
    "y": _token(YELLOW),
    "g": _token(Colour.GREEN),
    "b": _token(Colour.BLUE),
    "T": _heap((0, -0.22), (-0.24, 0.2), (0.24, 0.2)),
    "F": _heap(*product((-0.23, 0.23), repeat=2)),
    "p": _tile(PAINTS[RED].pale),  # Red's yard
    "R": _pair(RED),
    "Y": _pair(YELLOW),
    "L": _tile(PAINTS[RED].main),  # Red's lane or start
    "S": _tile(PAINTS[YELLOW].main),
    "H": path(polygon([(-0.44, -0.46), (0.46, 0), (-0.44, 0.46)]), PAINTS[RED].main),
    "*": _tile(STAR_SQUARE) + path(star((0, 0), 0.36), SQUARE, STAR, 0.05),
    "!": _BURST,
    "c": placed(0.24, -0.24, _BURST, 0.7),
    "W": path(_HANDLES, edge=STAR) + path(_CUP, PAINTS[YELLOW].main, STAR, 0.05),
    "+": path("M-.22 0h.44M0-.22v.44", edge=INK, width=0.1),
    "^": path("M-1 .4Q0-.7 1 .4m-.3-.04l.3.04l-.01-.3", edge=INK, width=0.1),  # a jump
    "d": path(rounded((0, 0), 0.8, 0.16), "#fff", INK)  # a die that is still to be thrown
    + path("M-.13-.12a.13.13 0 11.2.11q-.07.05-.07.11m0 .15v.01", edge=INK, width=0.08),
    "x": path(_CROSS, edge="#fff", width=0.24) + path(_CROSS, edge=DANGER, width=0.13),
    "v": path("M-.28 0l.2.22l.38-.46", edge=BEST, width=0.13),
    ">": path("M-.3 0h.6m-.22-.22l.22.22l-.22.22", edge=INK, width=0.1),
    "<": path("M.3 0h-.6m.22-.22l-.22.22l.22.22", edge=INK, width=0.1),
    "U": path("M-.3-.22h.35a.22.22 0 010 .44h-.35m.16-.16l-.16.16l.16.16", edge=INK, width=0.1),
    **{str(face): _die(face) for face in range(1, 7)},
}
# Two rows of three cells. A cell's parts are drawn one over another.
_RULE_PICTURES = {
    "partners=true": "r + y  g + b",
    "goal=all_home": "F > H  - W -",
    "goal=first_home": "r > H  - W -",
    "capture, one home": "or o> oyc  r H W",  # English: an id
    "capture, all home": "or o> oyc  F H W",  # English: an id
    "tokens=3": "r r r  y y y",
    "tokens=2": "r r -  - y y",
    "tokens=1": "r - -  - - y",
    "start_out=0": "pR pR -  L o> o",
    "start_out=1": "pR pr -  Lr o> o",
    "start_out=2": "pr pr -  LR o> o",
    "start_out=3": "pr p -  LT o> o",
    "start_out=4": "p p -  LF o> o",
    "release=one_or_six": "1 6 v  r > L",
    "release=one_if_none_out": "R R 1  - > L",
    "stars=safe": "- v -  o * o",
    "stars=plain": "- * x  o o o",
    "safe_starts=all": "v - v  L o S",
    "safe_starts=own": "v - x  Lr o Sr",
    "safe_starts=none": "x - x  L o S",
    "pairs=block": "- ^ -  or oY ov",
    "pairs=captured": "- - !  or o> oY",
    "pairs=wall": "or oY ox  or oR ox",
    "pairs=pair_breaks": "- - !  oR o> oY",
    "pairs=rival_wall": "- ^x -  or oY o",
    "bonus_throws=all": "or o> oyc  + d v",
    "bonus_throws=six_only": "or o> oyc  + d x",
    "third_six=undo_sixes": "6 6 6  or o< o<",
    "bonus_resets_sixes=true": "6 6 !  6 6 v",
    "unused_six_rethrows=true": "6 > 3  orx - v",
    "capture_first=true": "or o> oyc  v > L",
    "overshoot=bounce": "4 > U  Lr L H",
}


@cache
def rule_picture(name: str) -> str:
    """A rule is named as in a set of rules, such as `pairs=wall`."""
    cells = [
        placed(index % 3, index // 3, "".join(PARTS[part] for part in cell))
        for index, cell in enumerate(_RULE_PICTURES[name].split())
    ]
    return as_address("-0.65 -0.65 3.3 2.3", path("M-1-1h4v3h-4z", GROUND) + "".join(cells))
