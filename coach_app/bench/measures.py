"""Every measure, by the name that `ludo-coach bench --only` takes, in the order that they run."""

from coach_app.bench import (
    accuracy,
    fresh_start,
    hard_cases,
    ladder,
    reasons,
    rival,
    speed,
    storage,
    strength,
)
from coach_app.bench.app import feel, kills, load
from coach_app.bench.figure import Measure

MEASURES: dict[str, Measure] = {
    "duel": strength.duel,
    "classic": strength.classic,
    "four-players": strength.four_players,
    "three-players": strength.three_players,
    "house-rules": strength.house_rules,
    "ludo-king": rival.match,
    "levels": strength.levels,
    "checklist": strength.checklist,
    "ladder": ladder.good_choices,
    "table-loss": accuracy.table_loss,
    "chances": accuracy.shown_chances,
    "reasons": reasons.concrete_reasons,
    "crowded-risk": hard_cases.crowded_risk,
    "fates": reasons.fates,
    "preset-reasons": reasons.preset_reasons,
    "analyse": speed.analysis,
    "risk": speed.risk,
    "crowded": hard_cases.crowded,
    "many-tables": hard_cases.many_tables,
    "long-records": hard_cases.long_records,
    "review": speed.reviewing,
    "random-games": rival.random_games,
    "solve": fresh_start.solving,
    "first-launch": fresh_start.first_launch,
    "clicks": feel.clicks,
    "classroom": load.classroom,
    "memory": load.memory,
    "long-history": load.long_history,
    "uploads": storage.uploads,
    "saving": storage.saving,
    "kills": kills.kills,
}
