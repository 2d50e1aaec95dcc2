"""How much a lost share of win chance matters."""

from enum import StrEnum

# Fractions of one win. Ludo's choices are worth far less than those of chess.
TIE = 0.005  # closer than this, two moves are called equally good
INACCURACY = 0.01  # closer than this, a move is about as good, and is accepted as an answer
MISTAKE = 0.025
BLUNDER = 0.05


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


def grade(loss: float) -> Grade:
    limits = zip((TIE, INACCURACY, MISTAKE, BLUNDER), Grade, strict=False)
    return next((name for limit, name in limits if loss < limit), Grade.BLUNDER)


def is_about_as_good(loss: float) -> bool:
    return loss < INACCURACY
