"""Every token and die, drawn once in the middle of the board. The browser moves them about."""

from coach_app.ui.board.geometry import CENTRE, Point
from coach_app.ui.board.palette import INK, PAINTS, faded
from coach_app.ui.board.shapes import CLEAR, PIXELS, Json, circle, layer
from ludo_core.game.board import COLOURS, Colour

# A part is one marker: (pixels right, pixels down, symbol, size, fill, edge, edge width).
Part = tuple[float, float, str, float, str, str, float]

_SHADOW = "rgba(40,25,0,0.22)"
# The style sheet shows each face's pips by their order here.
PIPS = ((0, 0), (-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0))


def pips(face: int, centre: Point, gap: float, radius: float) -> str:
    """The outline of a face's pips, for a die that is only a picture."""
    spots = PIPS[1 - face % 2 : face + 1 - face % 2]
    return "".join(circle((centre[0] + x * gap, centre[1] + y * gap), radius) for x, y in spots)


def token_id(colour: Colour, number: int) -> str:
    return f"{colour}-{number}"


def die_id(colour: Colour) -> str:
    return f"{colour}-die"


def pieces_figure() -> Json:
    tokens = [_token(colour, number) for colour in COLOURS for number in range(1, 5)]
    return layer([*map(_die, COLOURS), *tokens])


def _token(colour: Colour, number: int) -> Json:
    paint = PAINTS[colour]
    symbol, size = paint.symbol, paint.size
    parts: list[Part] = [
        (1, 3.5, symbol, size, _SHADOW, _SHADOW, 9),
        # A white rim parts a token from a square of its own colour, and from the next in a stack.
        (0, 1.5, symbol, size, "#ffffff", "#ffffff", 9),
        (0, -1.5, symbol, size, "#ffffff", "#ffffff", 9),
        (0, 1.5, symbol, size, paint.dark, paint.dark, 4),
        (0, -1.5, symbol, size, paint.dark, paint.dark, 4),
        (0, -1.5, symbol, size - 1, paint.main, faded("#ffffff", 0.45), 1.5),
        (0, -1.5, symbol, size * 0.62, faded("#ffffff", 0.1), CLEAR, 0),
    ]
    return _piece(token_id(colour, number), parts, str(number), paint.ink, 19)


def _die(colour: Colour) -> Json:
    dark = PAINTS[colour].dark
    parts: list[Part] = [
        (1, 4, "square", 36, _SHADOW, _SHADOW, 15),
        (0, 0, "square", 36, dark, dark, 15),
        (0, 0, "square", 36, "#ffffff", "#ffffff", 11),
        *((12.5 * x, 12.5 * y, "circle", 9.5, INK, CLEAR, 0) for x, y in PIPS),
        (0, 0, "circle", 1, CLEAR, CLEAR, 0),
    ]
    return _piece(die_id(colour), parts, "?", dark, 32)


def _piece(name: str, parts: list[Part], text: str, ink: str, text_size: int) -> Json:
    """A trace of markers, with the text on the last of them."""
    right, down, symbols, sizes, fills, edges, widths = map(list, zip(*parts, strict=True))
    return {
        "type": "scatter",
        "uid": name,
        "mode": "markers+text",
        "x": [CENTRE + pixels / PIXELS for pixels in right],
        "y": [CENTRE + pixels / PIXELS for pixels in down],
        "marker": {
            "symbol": symbols,
            "size": sizes,
            "color": fills,
            "opacity": 1,
            "line": {"color": edges, "width": widths},
        },
        "text": [""] * (len(parts) - 1) + [text],
        "textfont": {"color": ink, "size": text_size, "weight": 700},
    }
