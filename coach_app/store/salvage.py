"""Making a sound database from what is left of a damaged one, and from its newest sound copy."""

import sqlite3
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from coach_app.model.damage import Damage, DamagedRow
from coach_app.model.names import RECOVERED
from coach_app.model.settings import Settings
from coach_app.model.table import DICE_SEED, Table
from coach_app.store import migrations
from coach_app.store.copies import Copy
from coach_app.store.layouts import Layout, layout, nearest_layout
from coach_app.store.looking import is_damage, looking_at
from coach_app.store.remains import Reading, Remains, opened_remains
from coach_app.store.salvaged_rows import NO_OWNER, RowSalvage
from coach_app.store.values import read_table

_IDS_UNSEEN = 100_000  # learners who may have come since the copy, if no count can be read


def salvage(damaged: Path, copy: Copy | None, fresh: Path) -> Damage:
    """`fresh` is made in a folder of its own, at the version that the damaged file had."""
    damage = Damage()
    with ExitStack() as stack:
        old = stack.enter_context(opened_remains(damaged, fresh.with_suffix(".old")))
        new = stack.enter_context(closing(sqlite3.connect(fresh, isolation_level=None)))
        spare = stack.enter_context(looking_at(copy.path)) if copy else None
        spare_layout = nearest_layout(spare) if spare else None
        version = _layout_of(old) or spare_layout or layout(migrations.VERSION)
        if copy and spare_layout == version:
            damage.copied_at = copy.made
        else:
            spare = None
        new.execute("PRAGMA secure_delete=ON")
        migrations.migrate(new, version.version)
        with new:
            new.execute("BEGIN")
            for sql_table in version.sql_tables:
                RowSalvage(sql_table, new, spare, damage).run(Remains(old, sql_table))
            _mend_references(new, version.version, damage)
            if version.version > 1:
                _rebuild_tables(new, damage)
            _retire_ids(old, spare, new)
        query = "SELECT count(*), coalesce(max(id), 0) FROM learners"
        damage.learners, damage.highest_learner = new.execute(query).fetchone()
    return damage


def _layout_of(old: sqlite3.Connection) -> Layout | None:
    try:
        return nearest_layout(old)
    except Exception as error:
        if not is_damage(error):
            raise
        return None


def _mend_references(new: sqlite3.Connection, version: int, damage: Damage) -> None:
    """Give a learner back to rows that have lost theirs, and drop what has lost its game."""
    if version > 1 and "learner_games" in damage.unread:
        new.execute(
            "INSERT OR IGNORE INTO learner_games (learner, game, sequence) "
            "SELECT learner, game, 0 FROM seats WHERE learner IS NOT NULL"
        )
    for sql_table, rowid, parent, _ in new.execute("PRAGMA foreign_key_check").fetchall():
        if parent != "learners" or "learners" not in damage.unread:
            new.execute(f"DELETE FROM {sql_table} WHERE rowid = ?", (rowid,))
            continue
        owner = "(SELECT owner FROM seats WHERE learner = lost.learner)" if version > 1 else "NULL"
        added = new.execute(
            f"INSERT OR IGNORE INTO learners SELECT learner, coalesce({owner}, ?), "
            f"? || learner, ?, 0 FROM {sql_table} AS lost WHERE rowid = ?",
            (NO_OWNER, f"{RECOVERED} ", Settings().model_dump_json(), rowid),
        )
        if added.rowcount:
            damage.rows.append(DamagedRow("learners", "reset", added.lastrowid))


def _rebuild_tables(new: sqlite3.Connection, damage: Damage) -> None:
    """Without its table a shared game would show its seed. Nobody is helped at the new one."""
    games = new.execute(
        "SELECT id, rules, seed, instr(record, ?), min(owner) FROM games JOIN seats ON game = id "
        "WHERE length(id) = 32 AND seed NOT NULL AND id NOT IN (SELECT id FROM tables) GROUP BY id",
        (f"\n{DICE_SEED}:",),
    )
    for game, rules, seed, is_over, host in games.fetchall():
        table = Table(id=game, host=host, rules=rules, seed=seed, coach="nobody")
        table.stage = "over" if is_over else "playing"
        with suppress(ValueError):
            read_table(game, table.stage, state := table.model_dump_json())
            new.execute(
                "INSERT INTO tables (id, stage, host, updated, state) VALUES (?, ?, ?, ?, ?)",
                (game, table.stage, host, time.time(), state),
            )
            if (lost := DamagedRow("tables", "lost", None)) in damage.rows:
                damage.rows.remove(lost)
            damage.rows.append(DamagedRow("tables", "reset", None))


def _retire_ids(
    old: sqlite3.Connection, spare: sqlite3.Connection | None, new: sqlite3.Connection
) -> None:
    """An open tab may still hold the id of a deleted learner, which must not become another's."""
    query = "SELECT seq FROM sqlite_sequence WHERE seq BETWEEN 0 AND 1e12"
    counts = Reading(old).all(query)
    if not counts and spare:
        counts = [(seq + _IDS_UNSEEN,) for (seq,) in spare.execute(query)]
    new.executemany("UPDATE sqlite_sequence SET seq = max(seq, ?)", counts)
