"""How much an owner on a shared server has stored, and refusing more."""

from coach_app.model import limits
from coach_app.model.errors import StoreError
from coach_app.store.database import Database
from ludo_core.words import say

_GAME_BYTES = 1_000  # besides its text: other columns, a report, and indexes
_ROW_BYTES = {
    **dict.fromkeys(("exercises", "exercise_attempts", "attempts", "mistakes", "badges"), 100),
    "drills": 200,
}
_SERVER_BYTES = (
    "SELECT (page_count - freelist_count) * page_size "
    "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
)
_THEIRS = "learner IN (SELECT id FROM learners WHERE owner = ?1 OR id = ?2)"


class NoRoomError(StoreError):
    """A limit on storage has been reached. What is stored stays, and games under way go on."""


def check_storage(database: Database, owner: str, arriving: int | None = None) -> None:
    """`arriving` is a learner who is about to join the owner's. The host has no limit."""
    if not owner:
        return
    if database.value(_SERVER_BYTES) >= limits.SERVER_MEGABYTES * 1_000_000:
        raise NoRoomError(say("This server has no room for more. Tell the person who runs it."))
    if bytes_stored(database, owner, arriving) >= limits.OWNER_MEGABYTES * 1_000_000:
        raise NoRoomError(
            say(
                "There is room here for {megabytes} MB of games and progress in one browser. "
                "Delete some games, or a learner, first.",
                megabytes=limits.OWNER_MEGABYTES,
            )
        )


def bytes_stored(database: Database, owner: str, arriving: int | None = None) -> int:
    text = "length(CAST(record AS BLOB)) + length(numbers) + length(coaching)"
    parts = [
        f"SELECT total({text} + {_GAME_BYTES}) FROM games "
        f"WHERE id IN (SELECT game FROM learner_games WHERE {_THEIRS})",
        *(
            f"SELECT count(*) * {size} FROM {name} WHERE {_THEIRS}"
            for name, size in _ROW_BYTES.items()
        ),
    ]
    return int(sum(row[0] for row in database.rows(" UNION ALL ".join(parts), owner, arriving)))
