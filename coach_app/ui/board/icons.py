"""Small pictures of a token and of each house rule, as addresses that an image can be given."""

from functools import cache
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
from coach_app.ui.board.pieces import PIPS
from coach_app.ui.board.shapes import circle, polygon, rounded, star
from ludo_core.game.board import Colour
from ludo_core.game.rules import OptionValue

RED, YELLOW = Colour.RED, Colour.YELLOW

# Everything is drawn around the origin, to fit a square of side 1.
_OUTLINES = {
    "circle": circle((0, 0), 0.36),
    "square": rounded((0, 0), 0.64, 0.04),
    "diamond": polygon([(0, -0.42), (0.42, 0), (0, 0.42), (-0.42, 0)]),
    "pentagon": polygon([(0, -0.39), (0.39, -0.1), (0.24, 0.35), (-0.24, 0.35), (-0.39, -0.1)]),
}


def _path(outline: str, fill: str = "none", edge: str = "none", width: float = 0.06) -> str:
    return f"<path d='{outline}' fill='{fill}' stroke='{edge}' stroke-width='{width}'/>"


def _at(x: float, y: float, part: str, scale: float = 1) -> str:
    return f"<g transform='translate({x} {y}) scale({scale})'>{part}</g>"


def _address(box: str, drawing: str) -> str:
    svg = (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='{box}' "
        f"stroke-linecap='round' stroke-linejoin='round'>{drawing}</svg>"
    )
    return "data:image/svg+xml," + quote(svg, safe=" '=/:,()")


def _token(colour: Colour) -> str:
    paint = PAINTS[colour]
    outline = _OUTLINES[paint.symbol]
    return _path(outline, edge="#fff", width=0.16) + _path(outline, paint.main, paint.dark)


@cache
def token_picture(colour: Colour) -> str:
    return _address("-0.5 -0.5 1 1", _token(colour))


def _tile(fill: str = SQUARE) -> str:
    return _path(rounded((0, 0), 0.92, 0.12), fill, LINE, 0.04)


def _die(face: int) -> str:
    pips = PIPS[1 - face % 2 : face // 2 * 2 + 1]
    dots = "".join(circle((x * 0.21, y * 0.21), 0.075) for x, y in pips)
    return _path(rounded((0, 0), 0.8, 0.16), "#fff", INK) + _path(dots, INK)


def _pair(colour: Colour) -> str:
    return _at(-0.17, -0.15, _token(colour), 0.75) + _at(0.17, 0.15, _token(colour), 0.75)


_CROSS = "M-.25-.25l.5.5m0-.5l-.5.5"
_PARTS = {
    "-": "",
    "o": _tile(),
    "r": _token(RED),
    "y": _token(YELLOW),
    "R": _pair(RED),
    "Y": _pair(YELLOW),
    "L": _tile(PAINTS[RED].main),  # Red's lane or start
    "S": _tile(PAINTS[YELLOW].main),
    "H": _path(polygon([(-0.44, -0.46), (0.46, 0), (-0.44, 0.46)]), PAINTS[RED].main),
    "*": _tile(STAR_SQUARE) + _path(star((0, 0), 0.36), SQUARE, STAR, 0.05),
    "!": _path(star((0, 0), 0.5), "#ff9f1c", DANGER, 0.04),  # a capture
    "x": _path(_CROSS, edge="#fff", width=0.24) + _path(_CROSS, edge=DANGER, width=0.13),
    "v": _path("M-.28 0l.2.22l.38-.46", edge=BEST, width=0.13),
    ">": _path("M-.3 0h.6m-.22-.22l.22.22l-.22.22", edge=INK, width=0.1),
    "<": _path("M.3 0h-.6m.22-.22l-.22.22l.22.22", edge=INK, width=0.1),
    "U": _path("M-.3-.22h.35a.22.22 0 010 .44h-.35m.16-.16l-.16.16l.16.16", edge=INK, width=0.1),
    **{str(face): _die(face) for face in range(1, 7)},
}
# Two rows of three cells. A cell's parts are drawn one over another.
_RULE_PICTURES: dict[tuple[str, OptionValue], str] = {
    ("tokens", 3): "r r r  y y y",
    ("tokens", 2): "r r -  - y y",
    ("tokens", 1): "r - -  - - y",
    ("release", "one_or_six"): "1 6 v  r > L",
    ("release", "one_if_none_out"): "R R 1  - > L",
    ("pairs", "captured"): "- - !  or o> oY",
    ("pairs", "wall"): "> x -  or oY o",
    ("pairs", "pair_breaks"): "- - !  oR o> oY",
    ("safe_starts", "own"): "v - x  Lr o Sr",
    ("safe_starts", "none"): "v x x  * L S",
    ("overshoot", "bounce"): "4 > U  Lr L H",
    ("third_six", "undo_sixes"): "6 6 6  or o< o<",
    ("capture_first", True): "! - v  oy > L",
    ("bonus_resets_sixes", True): "6 6 !  6 6 v",
    ("unused_six_rethrows", True): "6 > 3  orx - v",
    ("pairs", "rival_wall"): "> x >  or oY oy",
    ("stars", "plain"): "- - -  o *x o",
    ("bonus_throws", "six_only"): "6 > v  ! > x",
    ("start_out", 1): "r - -  L o o",
    ("start_out", 2): "r r -  L o o",
    ("start_out", 3): "r r r  L o o",
    ("start_out", 4): "R R -  L o o",
    ("goal", "first_home"): "- - v  Lr L> H",
    ("partners", True): "r v y  o ory o",
}


@cache
def rule_picture(option: str, value: OptionValue) -> str:
    """Of an option's value that is not its default."""
    cells = [
        _at(index % 3, index // 3, "".join(_PARTS[part] for part in cell))
        for index, cell in enumerate(_RULE_PICTURES[option, value].split())
    ]
    return _address("-0.65 -0.65 3.3 2.3", _path("M-1-1h4v3h-4z", GROUND) + "".join(cells))
