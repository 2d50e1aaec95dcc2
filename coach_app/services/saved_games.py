"""A learner's list of games: finding, importing, exporting and deleting them."""

from contextlib import suppress
from copy import copy

from coach_app.model.errors import NotAllowedError, UnreadableGameError
from coach_app.model.saved_game import Listing, SavedGame
from coach_app.model.seats import seats_of
from coach_app.services.context import UserContext
from coach_app.store.tables import Tables
from ludo_core.game.game import Game


def find(user: UserContext, game_id: str) -> SavedGame | None:
    """None unless it is in the learner's list. Raises `UnreadableGameError` if it is faulty."""
    return user.learner.games.load(game_id)


def playable(user: UserContext, game_id: str) -> SavedGame | None:
    """One of the learner's that was not imported, or the game of any table whose id is known."""
    learner = user.learner
    saved = learner.games.load(game_id) or Tables(learner.database).game(game_id, learner.owner)
    return None if saved is None or saved.imported else saved


def last_played(user: UserContext, preferred: str = "") -> SavedGame | None:
    """The game with the preferred id if that can be played, or else the latest."""
    with suppress(UnreadableGameError):
        if preferred and (saved := find(user, preferred)) and not saved.imported:
            return saved
    return user.learner.games.latest()


def listings(user: UserContext, skip: int, count: int) -> list[Listing]:
    return user.learner.games.listings(skip, count)


def import_record(user: UserContext, record: bytes | str) -> SavedGame:
    game = Game.from_record(record)
    saved = SavedGame(game, seats_of(game), imported=True)
    user.learner.games.add(saved)
    return saved


def record_of(user: UserContext, saved: SavedGame) -> str:
    """The game's record, saying which colour this learner played."""
    if saved.is_live:
        raise NotAllowedError("A game at a table can be exported when it is over.")
    game = copy(saved.game)
    if colour := saved.colour_of(user.learner.id):
        game.headers = game.headers | {"learner": colour}
    return game.to_record()


def delete(user: UserContext, game_id: str) -> None:
    user.learner.games.delete(game_id)
