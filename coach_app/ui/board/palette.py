"""The board's colours. The four differ in lightness and in shape, as well as in hue."""

from dataclasses import dataclass

from ludo_core.game.board import Colour


@dataclass(frozen=True)
class Paint:
    main: str
    dark: str
    pale: str
    ink: str  # for text on `main`
    symbol: str  # the shape of the colour's tokens, by plotly's name
    size: int  # at which that shape looks as big as the others


PAINTS = {
    Colour.RED: Paint("#d93a2b", "#8c1d13", "#f7d2c9", "#ffffff", "circle", 30),
    Colour.GREEN: Paint("#2fb68c", "#0f664d", "#c9ebdb", "#06291e", "square", 26),
    Colour.YELLOW: Paint("#ffcf33", "#946c00", "#fdeeb8", "#33260a", "diamond", 26),
    Colour.BLUE: Paint("#2048ab", "#132b69", "#cbd8f3", "#ffffff", "pentagon", 31),
}

WHITE = "#ffffff"
GROUND = "#f1e6cc"
SQUARE = "#fffaf0"
LINE = "#cdbd98"
INK = "#2d2a24"
STAR = "#85703d"
STAR_SQUARE = "#d5c49a"
DANGER = "#c2255c"
BEST = "#0b6e4f"
PLAYED = "#d9690a"
POINTER = "#7048e8"
MUTED = "#8a8578"  # for graphs, where it must show on both a light and a dark page
LOOKS = {
    "best": BEST,
    "right": BEST,
    "played": PLAYED,
    "fine": MUTED,
    "wrong": DANGER,
    "pointed": POINTER,
}


def faded(colour: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},{opacity})"
