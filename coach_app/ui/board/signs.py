"""What the rules add to the printed board: who is whose partner, and which lanes are shut."""

from coach_app.ui.board.geometry import CENTRE, centre_of, turned
from coach_app.ui.board.palette import INK, PAINTS
from coach_app.ui.board.scene import Scene
from coach_app.ui.board.shapes import Json, Label, circle, line, rounded, shape
from ludo_core.game.board import LAST_LOOP_STEP, YARD, Colour

_WHITE = "#ffffff"


def sign_shapes(scene: Scene, texts: list[Label]) -> list[Json]:
    shapes = [part for colour in scene.shut_lanes for part in _padlock(colour)]
    for colour, partner in scene.partners.items():
        shapes += _partner_ribbon(colour, partner, texts)
    return shapes


def _partner_ribbon(colour: Colour, partner: Colour, texts: list[Label]) -> list[Json]:
    """In the partner's colour, along the edge of the yard that its name leaves free."""
    (x, y), paint = centre_of(colour, YARD), PAINTS[partner]
    y += 2.5 if y < CENTRE else -2.5
    texts.append(((x, y), f"Partner: {partner.label}", paint.ink, 20))
    return [shape(rounded((x, y), 0.72, 0.36, wider=3.6), paint.main, _WHITE, 2)]


def _padlock(colour: Colour) -> list[Json]:
    x, y = centre_of(colour, LAST_LOOP_STEP + 1)
    gate = [turned((CENTRE + across, 14), colour.seat) for across in (-0.48, 0.48)]
    return [
        shape(line(gate), edge=INK, width=5),
        shape(circle((x, y), 0.42), _WHITE),
        shape(circle((x, y - 0.1), 0.15), edge=INK, width=3),
        shape(rounded((x, y + 0.08), 0.42, 0.07), INK),
        shape(circle((x, y + 0.07), 0.055), _WHITE),
    ]
