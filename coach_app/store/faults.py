"""The failures of the database, as a learner is told of them."""

import errno
import sqlite3
from pathlib import Path

from filelock import Timeout

from coach_app.model.errors import StoreError
from coach_app.store.looking import error_code
from coach_app.store.system_faults import system_fault
from ludo_core.words import say

DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_UNWRITABLE = (errno.EACCES, errno.EROFS)

_FULL = say("Saved games are out of reach: the disk is full. Free some space and try again.")
_READ_ONLY = say(
    "Saved games are out of reach: the file or its folder is read-only. "
    "Allow writing to it and try again."
)
_LOCKED = say(
    "Saved games are out of reach: another program has locked the file. Close it and try again."
)
_DAMAGED = say("Saved games are out of reach: the file is damaged. Reload the page to repair it.")
_BY_CODE = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: say(
        "Saved games are out of reach: the disk reported a fault, or is full. "
        "Check it and try again."
    ),
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: say(
        "Saved games are out of reach: the file cannot be opened. "
        "Check that its folder allows writing."
    ),
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    **dict.fromkeys(DAMAGED, _DAMAGED),
}


def out_of_reach(error: sqlite3.DatabaseError | OSError, folder: Path) -> StoreError:
    if isinstance(error, OSError):
        return StoreError(_from_the_system(error, folder))
    return StoreError(_from_sqlite(error))


def not_erased(error: OSError, folder: Path) -> StoreError:
    if error.errno == errno.ENOSPC:
        said = say(
            "That is deleted, but a spare copy still holds it: the disk is full. "
            "Free some space and try again."
        )
    elif error.errno in _UNWRITABLE:
        said = say(
            "That is deleted, but a spare copy still holds it: the file or its folder is "
            "read-only. Allow writing to it and try again."
        )
    else:
        # Translators: the fault is a note such as "Input/output error".
        said = say(
            "That is deleted, but a spare copy still holds it: {fault} ({folder}).",
            fault=system_fault(error),
            folder=folder,
        )
    return StoreError(said)


def _from_the_system(error: OSError, folder: Path) -> str:
    if isinstance(error, Timeout):  # a server holds the folder, so a command cannot repair it
        return say(
            "Saved games are out of reach: the file is damaged. "
            "Stop Ludo Coach and start it again to repair it."
        )
    if error.errno == errno.ENOSPC:
        return _FULL
    if error.errno in _UNWRITABLE:
        return _READ_ONLY
    # Translators: the fault is a note such as "Input/output error".
    return say(
        "Saved games are out of reach: {fault} ({folder}).",
        fault=system_fault(error),
        folder=folder,
    )


def _from_sqlite(error: sqlite3.DatabaseError) -> str:
    """Never SQLite's own words, which may quote a row."""
    if isinstance(error, sqlite3.IntegrityError):
        return say("Saved games are out of reach: this learner has been deleted. Reload the page.")
    if known := _BY_CODE.get(error_code(error)):
        return known
    if code := getattr(error, "sqlite_errorname", None):
        return say(
            "Saved games are out of reach: the database reported {code}. Reload the page.",
            code=code,
        )
    return say("Saved games are out of reach: the database reported a fault. Reload the page.")
