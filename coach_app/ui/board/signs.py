"""Who plays each colour and with which partner, and which lanes are shut."""

from coach_app.ui.board.geometry import CENTRE, SIDE, centre_of, turned
from coach_app.ui.board.lettering import cut_to, shrunk_to
from coach_app.ui.board.palette import INK, PAINTS, WHITE
from coach_app.ui.board.scene import Scene
from coach_app.ui.board.shapes import Json, Label, circle, line, rounded, shape
from ludo_core.game.board import LAST_LOOP_STEP, YARD, Colour
from ludo_core.words import say

_LONGEST_NAME, _LONGEST_BESIDE_A_PARTNER = 16, 10
_RIBBON_LETTERS = 11


def sign_shapes(scene: Scene, texts: list[Label]) -> list[Json]:
    """Their words are added to `texts`."""
    shapes = [part for colour in scene.shut_lanes for part in _padlock(colour)]
    for colour in scene.lineup:
        x, y = centre_of(colour, YARD)
        y, longest = 0.46 if y < CENTRE else SIDE - 0.47, _LONGEST_NAME
        if partner := scene.partners.get(colour):
            paint, ribbon = PAINTS[partner], (x + 1.32, y + (0.04 if y < CENTRE else 0))
            shapes.append(shape(rounded(ribbon, 0.66, 0.33, wider=2.1), paint.main, WHITE, 2))
            words = say("with {partner}", partner=partner.label)
            texts.append((ribbon, shrunk_to(words, _RIBBON_LETTERS), paint.ink, 18))
            x, longest = x - 1.45, _LONGEST_BESIDE_A_PARTNER
        name = cut_to(scene.names.get(colour, colour.label), longest)
        texts.append(((x, y), name, PAINTS[colour].ink, 20))
    return shapes


def _padlock(colour: Colour) -> list[Json]:
    x, y = centre_of(colour, LAST_LOOP_STEP + 1)
    gate = [turned((CENTRE + across, 14), colour.seat) for across in (-0.48, 0.48)]
    return [
        shape(line(gate), edge=INK, width=5),
        shape(circle((x, y), 0.42), WHITE),
        shape(circle((x, y - 0.1), 0.15), edge=INK, width=3),
        shape(rounded((x, y + 0.08), 0.42, 0.07), INK),
        shape(circle((x, y + 0.07), 0.055), WHITE),
    ]
