"""Questions about a game in play that have one answer wherever it is played."""

from collections.abc import Collection, Mapping

from coach_app.model.saved_game import SavedGame
from coach_app.services.context import UserContext
from ludo_core.game.board import Colour
from ludo_core.game.dice import Dice
from ludo_core.game.lineup import number_on


def opening_throws(saved: SavedGame) -> list[Mapping[Colour, int]]:
    """The rounds that decided who starts, if the app threw them."""
    if saved.seed is None or not saved.is_from_the_start:
        return []
    dice, start = Dice(saved.seed), saved.game.start
    return [*dice.opening(start.colours)] if dice.starter(start.colours) == start.turn else []


def next_face(saved: SavedGame) -> int | None:
    """What the next throw will show. None with real dice."""
    return None if saved.seed is None else Dice(saved.seed).throw(len(saved.game.throws))


def held_by(user: UserContext, saved: SavedGame) -> list[Colour]:
    """The people's seats that are played from this user's browser."""
    return [colour for colour in saved.people if saved.seats[colour].owner == user.learner.owner]


def next_of(saved: SavedGame, colours: Collection[Colour]) -> Colour | None:
    """The one of these whose turn it is, or whose turn comes next."""
    position = saved.game.position
    if (turn := position.turn) is None:
        return None
    playing = (colour for colour in position.playing if colour in colours)
    return min(playing, key=lambda colour: (colour.seat - turn.seat) % 4, default=None)


def has_had_screen_since(saved: SavedGame, index: int) -> bool:
    """Whether nobody else at this screen has had a turn since the throw at this index."""
    game = saved.game
    if not 0 <= index < len(game.throws):
        return False
    turns = {position.turn for position in game.positions[index:]}
    return turns.intersection(saved.coached) == {game.throws[index].colour}


def is_opponents_turn(saved: SavedGame) -> bool:
    """Whether a person is to play who is an opponent at a real board, or in another browser."""
    turn = saved.game.position.turn
    return turn in saved.people and turn not in saved.coached


def people_playing(saved: SavedGame) -> list[Colour]:
    return [colour for colour in saved.game.position.playing if colour in saved.people]


def can_run_by(saved: SavedGame) -> bool:
    """Whether Choices only can be had: on one screen, with the app's dice and the computer."""
    return not saved.table and saved.seed is not None and 0 < len(saved.people) < len(saved.seats)


def is_choices_only(user: UserContext, saved: SavedGame) -> bool:
    return user.learner.settings.choices_only and can_run_by(saved)


def forced_token(saved: SavedGame) -> int | None:
    """The number of the token that must move, if the waiting die has just one move."""
    game = saved.game
    moves = game.position.legal_moves(saved.die) if saved.die else ()
    if len(moves) != 1:
        return None
    return number_on(game.lineups[-1], game.position.mover, moves[0].origin)


def waits_for_engine(user: UserContext, saved: SavedGame) -> bool:
    turn = saved.game.position.turn
    return turn is not None and saved.seats[turn].level == "master" and not user.coach_is_ready


def last_choice(saved: SavedGame, *, by_person: bool) -> int | None:
    """The index of the latest throw that left a person, or the computer, more than one move."""
    return last_choice_of(saved, [c for c in saved.seats if (c in saved.people) == by_person])


def last_choice_of(saved: SavedGame, colours: Collection[Colour]) -> int | None:
    if not colours:
        return None
    latest_first = reversed(range(saved.copied_throws, len(saved.game.throws)))
    return next((index for index in latest_first if was_choice_of(saved, index, colours)), None)


def was_choice_of(saved: SavedGame, index: int, colours: Collection[Colour]) -> bool:
    made = saved.game.throws[index]
    is_theirs = made.move and made.colour in colours and index not in saved.coaching.stood_in
    return bool(is_theirs) and len(saved.game.positions[index].legal_moves(made.die)) > 1
