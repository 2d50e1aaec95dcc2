"""The proof that a table's dice were fixed before it began, from its record alone."""

from coach_app.model.table import DICE_HASH, DICE_SEED, dice_hash
from coach_app.ui.screens.blocks import Block, Note, Seal
from ludo_core.game.dice import Dice
from ludo_core.game.game import Game
from ludo_core.words import say, say_count

_LONGEST = 64


def promise(sealed: str) -> Seal:
    return Seal(
        say("Fair dice: every throw is fixed in advance, under this seal."), sealed[:_LONGEST]
    )


def blocks(game: Game) -> list[Block]:
    """Nothing for a game that was not played at a table."""
    sealed, written = game.headers.get(DICE_HASH), game.headers.get(DICE_SEED)
    if sealed is None:
        return []
    if written is None:
        later = say(
            "Every throw comes from one secret number. At the end it is shown, and checked."
        )
        return [Note(later), promise(sealed)]
    verdict = Note(say("These throws do not match the seal."), say("Not checked."), "bad")
    if _is_true(game, sealed, written):
        said = say_count(
            "The secret number fits the seal from the start, and gives the game's {count:,} throw.",
            "The secret number fits the seal from the start, and gives the game's "
            "{count:,} throws.",
            len(game.throws),
        )
        verdict = Note(said, say("Checked."), "good")
    return [
        verdict,
        Seal(say("The secret number:"), written[:_LONGEST]),
        Seal(say("The seal, which is its SHA-256 hash:"), sealed[:_LONGEST]),
    ]


def _is_true(game: Game, sealed: str, written: str) -> bool:
    if not (written.isascii() and written.isdigit() and len(written) <= _LONGEST):
        return False
    dice = Dice(int(written))
    return (
        dice_hash(dice.seed) == sealed
        and dice.starter(game.start.colours) == game.start.turn
        and all(throw.die == dice.throw(index) for index, throw in enumerate(game.throws))
    )
