"""A learner's list of games: finding, importing, exporting and deleting them."""

from contextlib import suppress

from coach_app.model import records
from coach_app.model.errors import NotAllowedError, UnreadableGameError
from coach_app.model.saved_game import Listing, SavedGame
from coach_app.model.seats import clean_name, learners_colour, seats_of
from coach_app.services.context import UserContext
from coach_app.store.tables import Tables
from ludo_core.game.board import Colour
from ludo_core.words import say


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
    learner = user.learner
    saved = learner.database.in_turn(learner.owner, len(record), lambda: records.importing(record))
    learner.games.add(saved)
    return saved


def record_of(user: UserContext, saved: SavedGame) -> str:
    """The game's record, saying which colour this learner played."""
    if saved.is_live:
        raise NotAllowedError(say("A game at a table can be exported when it is over."))
    return records.record_of(saved, saved.colour_of(user.learner.id))


def rename(user: UserContext, game_id: str, colour: Colour, name: str) -> None:
    """Correct a name in an imported game."""
    saved = find(user, game_id)
    if saved is None or not saved.imported or colour not in saved.seats:
        raise NotAllowedError(say("Only a name in one of your imported games can be changed."))
    headers = saved.game.headers
    if "learner" in headers and (own := learners_colour(saved.game)):
        headers["learner"] = str(own)  # it may have been given by the old name
    headers[f"{colour}-name"] = clean_name(name)
    saved.seats = seats_of(saved.game)
    user.learner.games.save(saved)


def delete(user: UserContext, game_id: str) -> None:
    user.learner.games.delete(game_id)
