"""What a player did well in a finished game, whoever won it."""

from enum import Enum, auto

from coach_app.model.saved_game import SavedGame
from coach_app.services.play import playing
from ludo_core.game.board import HOME, YARD, Colour


class Feat(Enum):
    SECOND = auto()  # of three or four
    ALL_BUT_ONE = auto()
    HOME = auto()
    CAPTURE = auto()
    TO_THE_END = auto()
    CAME_OUT = auto()


def feats(saved: SavedGame, colour: Colour) -> list[Feat]:
    """The best first. What the computer played for them is not theirs."""
    game, stood_in = saved.game, set(saved.coaching.stood_in)
    throws = {index: throw for index, throw in enumerate(game.throws) if throw.colour == colour}
    moves = [throw.move for index, throw in throws.items() if throw.move and index not in stood_in]
    steps = game.position.steps(colour)
    got_home = HOME in steps and any(move.target == HOME for move in moves)
    stayed = game.is_over and colour not in saved.resigned and stood_in.isdisjoint(throws)
    is_all_but_one = got_home and steps.count(HOME) == len(steps) - 1
    found = {
        Feat.SECOND: stayed and len(saved.sides) > 2 and saved.places[1] == colour,
        Feat.ALL_BUT_ONE: is_all_but_one,
        Feat.HOME: got_home and not is_all_but_one,
        Feat.CAPTURE: any(move.captures for move in moves),
        Feat.TO_THE_END: stayed,
        Feat.CAME_OUT: any(move.origin == YARD for move in moves),
    }
    return [feat for feat, is_true in found.items() if is_true]


def choices_alone(saved: SavedGame, colour: Colour) -> list[bool]:
    """For each of their choices, whether it was made with no help."""
    helped, throws = saved.help, range(saved.copied_throws, len(saved.game.throws))
    return [n not in helped for n in throws if playing.was_choice_of(saved, n, [colour])]
