"""Saying what a repair of the database found, and what was lost."""

from collections import Counter
from typing import NamedTuple

from coach_app.model.damage import NEVER_RESTORED, Damage, DamagedRow, Fate
from coach_app.model.names import shown_name
from coach_app.store.database import Database
from ludo_core.words import (
    dated,
    joined,
    listed,
    say,
    say_count,
    say_term,
    template,
    template_count,
)

_MOST_NAMES = 5


class _Kind(NamedTuple):
    """What the rows of an SQL table are to a learner."""

    counted: tuple[str, str]
    uncounted: str


_REVIEWS = _Kind(
    template_count("{count:,} game's review", "{count:,} games' reviews"),
    say_term("what may be lost", "games' reviews"),
)
_OTHER = _Kind(
    template_count("{count:,} other item", "{count:,} other items"),
    say_term("what may be lost", "other items"),
)
_DRILLS = _Kind(
    template_count("{count:,} drill", "{count:,} drills"), say_term("what may be lost", "drills")
)
_KINDS = {
    "learners": _Kind(
        template_count(
            "{count:,} learner's name and settings", "{count:,} learners' names and settings"
        ),
        say_term("what may be lost", "learners' names and settings"),
    ),
    "games": _Kind(
        template_count("{count:,} game", "{count:,} games"), say_term("what may be lost", "games")
    ),
    "seats": _Kind(
        template_count("{count:,} seat in a game", "{count:,} seats in games"),
        say_term("what may be lost", "seats in games"),
    ),
    "learner_games": _REVIEWS,
    "reviews": _REVIEWS,
    "exercises": _Kind(
        template_count("{count:,} exercise's stars", "{count:,} exercises' stars"),
        say_term("what may be lost", "exercises' stars"),
    ),
    "exercise_attempts": _Kind(
        template_count("{count:,} answer in a lesson", "{count:,} answers in lessons"),
        say_term("what may be lost", "answers in lessons"),
    ),
    "attempts": _Kind(
        template_count("{count:,} try at a puzzle", "{count:,} tries at puzzles"),
        say_term("what may be lost", "tries at puzzles"),
    ),
    "mistakes": _Kind(
        template_count("{count:,} puzzle from a game", "{count:,} puzzles from games"),
        say_term("what may be lost", "puzzles from games"),
    ),
    "badges": _Kind(
        template_count("{count:,} badge", "{count:,} badges"),
        say_term("what may be lost", "badges"),
    ),
    "drills": _DRILLS,
    "group_drills": _DRILLS,
    "tables": _Kind(
        template_count("{count:,} table", "{count:,} tables"),
        say_term("what may be lost", "tables"),
    ),
    "codes": _Kind(
        template_count("{count:,} short code", "{count:,} short codes"),
        say_term("what may be lost", "short codes"),
    ),
    "learner_links": _Kind(
        template_count("{count:,} private link", "{count:,} private links"),
        say_term("what may be lost", "private links"),
    ),
    "recovery_codes": _Kind(
        template_count("{count:,} recovery code", "{count:,} recovery codes"),
        say_term("what may be lost", "recovery codes"),
    ),
    "host_browser": _Kind(
        template_count(
            "{count:,} link to the host's browser", "{count:,} links to the host's browser"
        ),
        say_term("what may be lost", "links to the host's browser"),
    ),
    "groups": _Kind(
        template_count("{count:,} group", "{count:,} groups"),
        say_term("what may be lost", "groups"),
    ),
    "members": _Kind(
        template_count("{count:,} place in a group", "{count:,} places in groups"),
        say_term("what may be lost", "places in groups"),
    ),
}
_FATES: dict[Fate, str] = {
    "lost": template("Lost: {things}."),
    "reset": template("Kept, except for a damaged part: {things}."),
    "restored": template("Brought back from the copy made on {date} at {time}: {things}."),
}


def damage_report(database: Database, *, shared: bool = False) -> str:
    """What became of a damaged file, if there was one. A shared server tells no name or folder."""
    damage = database.damage
    if damage is None:
        return ""
    said = [say("The saved games were damaged."), *_losses(damage)]
    if not shared and (names := _names(database, damage)):
        said.append(say("This affects {names}.", names=listed(names)))
    if (kept := damage.set_aside) and kept.exists():
        said.append(say("The old file is {file}.", file=kept.name if shared else kept))
    return joined(said)


def _losses(damage: Damage) -> list[str]:
    if damage.unread and not damage.learners:
        return [say("Nothing could be read, so you start afresh.")]
    if not (damage.rows or damage.unread):
        return [say("They have been repaired, and nothing was lost.")]
    copied = damage.copied_at or 0
    date, time = dated(copied), dated(copied, "Hm")  # English: a date's fields
    said: list[str] = [
        say(sentence, things=_things(rows), date=date, time=time)
        for fate, sentence in _FATES.items()
        if (rows := [row for row in damage.rows if row.fate == fate])
    ]
    if damage.unread and damage.copied_at is not None:
        said.append(say("What was saved after {date} at {time} may be lost.", date=date, time=time))
        if not set(NEVER_RESTORED).isdisjoint(damage.unread):
            said.append(say("Private links, short codes and new tables may have to be made again."))
    elif damage.unread:
        kinds = [_KINDS.get(sql_table, _OTHER).uncounted for sql_table in damage.unread]
        said.append(say("Some of these may be lost: {things}.", things=listed(kinds)))
    elif any(row.fate == "restored" for row in damage.rows):
        said.append(say("Any later change to those is lost. Everything else was kept."))
    else:
        said.append(say("Everything else was kept."))
    return said


def _things(rows: list[DamagedRow]) -> str:
    counts = Counter(_KINDS.get(row.sql_table, _OTHER).counted for row in rows)
    return listed([say_count(one, other, count) for (one, other), count in counts.items()])


def _names(database: Database, damage: Damage) -> list[str]:
    """Empty if there are too many to name, or not all are known."""
    learners = {row.learner for row in damage.rows}
    if damage.unread or len(learners) > _MOST_NAMES or None in learners:
        return []
    query = "SELECT name FROM learners WHERE id = ?"
    return sorted(
        shown_name(name) for learner in learners for (name,) in database.rows(query, learner)
    )
