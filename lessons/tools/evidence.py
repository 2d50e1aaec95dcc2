"""Measuring the tips and the method's stages, for `ludo-coach evidence`."""

from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path

from lessons.evidence import ChecklistRecord, Counterexample, Evidence, TipRecord, read_evidence
from lessons.tips import TIPS
from ludo_core.files import replacing
from ludo_core.game.errors import LudoError
from ludo_core.game.rules import PRESETS, Rules
from ludo_core.game.text import quoted
from ludo_core.method.lines import STAGES
from ludo_core.players.match import play_match
from ludo_core.tools.tip_trials import DEFAULT_GAMES, Trial, measure_tips

CHECKLIST_GAMES = 100_000
_TIPS_SHARE = 0.95  # of the time that measuring takes
_DIGITS = 5


def write_evidence(
    path: Path,
    games: int = DEFAULT_GAMES,
    seed: int = 1,
    report: Callable[[float], None] = lambda share: None,
    checklist_games: int = CHECKLIST_GAMES,
) -> None:
    """Try every tip in `games` games, play each stage's matches, and write down the figures."""
    evidence = Evidence(
        games=games,
        seed=seed,
        tips=_measured(PRESETS, games, seed, lambda share: report(_TIPS_SHARE * share)),
        checklist={n: measure_checklist("duel", 2, n, checklist_games, seed) for n in STAGES},
        checklist_for_four={
            n: measure_checklist("classic", 4, n, checklist_games, seed) for n in STAGES
        },
    )
    _write(path, evidence)
    report(1)


def renew_evidence(path: Path, preset: str, report: Callable[[float], None]) -> Evidence:
    """The shipped figures, with one preset's tips tried afresh in as many games."""
    if all(tip.preset != preset for tip in TIPS.values()):
        raise LudoError(f"No tip is tried under {quoted(preset)}.")
    shipped = read_evidence()
    tips = shipped.tips | _measured([preset], shipped.games, shipped.seed, report)
    renewed = shipped.model_copy(
        update={"tips": {name: tips[name] for name in TIPS if name in tips}}
    )
    _write(path, renewed)
    return renewed


def _measured(
    presets: Iterable[str], games: int, seed: int, report: Callable[[float], None]
) -> dict[str, TipRecord]:
    groups = {
        preset: players
        for preset in presets
        if (players := {name: tip.players for name, tip in TIPS.items() if tip.preset == preset})
    }
    played = count(1)
    trials: dict[str, Trial] = {}
    for preset, players in groups.items():
        trials |= measure_tips(
            players,
            games,
            seed,
            lambda _: report(next(played) / games / len(groups)),
            PRESETS[preset],
        )
    return {name: _record_of(trial) for name, trial in trials.items()}


def _write(path: Path, evidence: Evidence) -> None:
    with replacing(path) as file:
        file.write(f"{evidence.model_dump_json(indent=2)}\n".encode())


def measure_checklist(
    rules: str, players: int, stage: int, games: int, seed: int
) -> ChecklistRecord:
    match = play_match(
        ("checklist", *["hard"] * (players - 1)), games, Rules.parse(rules), seed, stage=stage
    )
    low, high = (round(bound, _DIGITS) for bound in match.interval())
    return ChecklistRecord(games=match.games, wins=match.wins[0], low=low, high=high)


def _record_of(trial: Trial) -> TipRecord:
    exception = None
    if found := trial.exception:
        exception = Counterexample(
            rules=found.position.rules,
            position=found.position,
            die=found.die,
            tip_origin=found.tip_origin,
            best_origin=found.best_origin,
            gap=round(found.gap, _DIGITS),
        )
    return TipRecord(
        choices=trial.choices,
        best_share=round(trial.best_share, _DIGITS),
        mean_cost=round(trial.mean_cost, _DIGITS),
        exception=exception,
    )
