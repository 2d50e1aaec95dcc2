"""What the server does at a table by itself: the computer's throws, and every time limit."""

import time
from contextlib import suppress

from coach_app.jobs.engine_service import EngineService
from coach_app.jobs.live import Live
from coach_app.model.errors import StaleGameError, UnreadableGameError
from coach_app.model.saved_game import SavedGame
from coach_app.model.table import Table
from coach_app.services import agreements, commands, playing, presence
from coach_app.store.database import Database
from coach_app.store.tables import Tables

ANSWER_SECONDS = 20.0  # for a take-back, after which silence is a no
OPEN_SECONDS = 24 * 3600  # for which a table waits for its players
ABANDONED_SECONDS = 7 * 24 * 3600  # without a throw, after which a game is closed
_LOOK_AGAIN = 1.0  # seconds between looks at who is there
# Seconds that a browser takes to show a throw and pause, each hop, and a capture.
_THROW, _HOP, _CAPTURE = 0.9, 0.115, 0.45
_LEAST = 0.1  # between throws, as once only computers are left


def tend(database: Database, engine: EngineService, live: Live, table_id: str) -> float | None:
    """Do whatever is due. Gives the seconds until the next look, or None to wait for a visitor."""
    try:
        saved = Tables(database).game(table_id)
        if saved is None or saved.table is None or saved.is_over:
            return None
        if time.time() - saved.updated > ABANDONED_SECONDS:
            commands.abandon(database, live, saved)
            return None
        seconds = _act(engine, live, saved, saved.table)
        if seconds == 0:
            commands.keep_at_table(database, live, saved)
        return seconds
    except StaleGameError:
        return 0  # a player got there first
    except UnreadableGameError:
        return None


def _act(engine: EngineService, live: Live, saved: SavedGame, table: Table) -> float | None:
    """0 if the game was changed."""
    here, waited = presence.players_here(live, saved), presence.waited(live, saved)
    watching = len(presence.watchers(live, saved.id, saved.seats))
    live.note_company(saved.id, (tuple(presence.absences(live, saved).items()), watching))
    if back := [colour for colour in here if table.stand_ins.get(colour) == "until seen"]:
        table.stand_ins = {c: until for c, until in table.stand_ins.items() if c not in back}
        return 0
    limit = _time_allowed(engine, live, saved, table, has_company=bool(here))
    if limit is None:
        return _LOOK_AGAIN if live.present(saved.id) else None
    if waited < limit:
        return min(limit - waited, _LOOK_AGAIN)
    if table.take_back:
        agreements.drop_take_back(saved, table)
    else:
        commands.play_for_table(saved)
    return 0


def _time_allowed(
    engine: EngineService, live: Live, saved: SavedGame, table: Table, *, has_company: bool
) -> float | None:
    """With no player there, nothing is played for a person: their Wi-Fi may be down."""
    mover = saved.game.position.mover
    if table.take_back:
        return ANSWER_SECONDS
    if saved.seats[mover].level == "master" and not engine.ready.is_set():
        return None
    if set(playing.people_playing(saved)) <= set(saved.resigned):
        return _LEAST
    if mover in table.stand_ins and not has_company:
        return None
    if playing.is_computers_turn(saved):
        pace = max(live.pace(saved.id, saved.seats[c].owner or "") for c in saved.people)
        return max(_time_to_show_last_throw(saved) * pace, _LEAST)
    return table.clock if table.clock and has_company else None


def _time_to_show_last_throw(saved: SavedGame) -> float:
    for throw in saved.game.throws[-1:]:
        if throw.move:
            return _THROW + _HOP * max(throw.die, 2) + _CAPTURE * bool(throw.move.captures)
    return _THROW


def tidy(database: Database, live: Live) -> None:
    """Clear away the tables that never began, and close the games that nobody came back to."""
    tables, now = Tables(database), time.time()
    for table_id in tables.untouched_since("open", now - OPEN_SECONDS):
        tables.delete(table_id)
    for table_id in tables.untouched_since("playing", now - ABANDONED_SECONDS):
        with suppress(StaleGameError, UnreadableGameError):
            if saved := tables.game(table_id):
                commands.abandon(database, live, saved)
