"""The measured figures that the strategy lessons show. `ludo-coach evidence` writes them."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ludo_core.coach.tips import TIPS
from ludo_core.files import replacing
from ludo_core.game.notation import read_step, write_step
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.tools.tip_trials import DEFAULT_GAMES, Counterexample, Trial, measure_tips
from ludo_core.wording.narration import percent, points

EVIDENCE_FILE = Path(__file__).parent / "data" / "evidence.json"
CHECKLIST_GAMES = 200_000
FEWEST_CHOICES = 100  # a tip tried less often than this gets no verdict
SLIGHT = 0.0005  # a cost below this would be written as 0.0 points
_TIPS_SHARE = 0.95  # of the time that measuring takes


@dataclass(frozen=True)
class TipFigure:
    """How a tip fared. `mean_cost` is the best move that follows it less the best that does not."""

    id: str
    advice: str
    players: int
    choices: int
    best_share: float
    mean_cost: float
    exception: Counterexample | None

    @property
    def is_wrong(self) -> bool:
        """Whether the tip misses the best move more often than not, or does harm on average."""
        fails = self.best_share < 0.5 or self.mean_cost <= -SLIGHT
        return fails and self.choices >= FEWEST_CHOICES

    @property
    def finding(self) -> str:
        if not self.choices:
            return "This choice never came up in the computer's games."
        tried = f"{self.choices:,} choice{'s' * (self.choices != 1)}"
        games = "games" if self.players == 2 else f"{self.players}-player games"
        record = f"{percent(self.best_share)} of {tried} in the computer's {games}"
        if self.choices < FEWEST_CHOICES:
            return f"This fitted the best move in {record}, too few to judge it by. {self._cost}"
        if self.is_wrong:
            return f"As a rule this is wrong: it fitted the best move in {record}. {self._cost}"
        return f"This fitted the best move in {record}. {self._cost}"

    @property
    def _cost(self) -> str:
        if abs(self.mean_cost) < SLIGHT:
            return "On average, following it made almost no difference."
        habit = "ignoring" if self.mean_cost > 0 else "following"
        return f"On average, {habit} it cost {points(abs(self.mean_cost))} of win chance."


@dataclass(frozen=True)
class ChecklistRecord:
    """The checklist against Hard under Duel rules, with the 95% interval of its share."""

    games: int
    wins: int
    low: float
    high: float

    @property
    def finding(self) -> str:
        return (
            f"A player that follows only this checklist won {self.wins / self.games:.1%} of "
            f"{self.games:,} games against Hard, under Duel rules. Allowing for the luck of the "
            f"dice, its true share is very likely between {self.low:.1%} and {self.high:.1%}."
        )


def tip_figures(path: Path = EVIDENCE_FILE) -> dict[str, TipFigure]:
    """Each measured tip's figures, by its id."""
    measured = json.loads(path.read_bytes())["tips"]
    return {name: _read_tip(name, measured[name]) for name in TIPS if name in measured}


def checklist_record(path: Path = EVIDENCE_FILE) -> ChecklistRecord:
    return ChecklistRecord(**json.loads(path.read_bytes())["checklist"])


def write_evidence(
    path: Path = EVIDENCE_FILE,
    games: int = DEFAULT_GAMES,
    seed: int = 1,
    report: Callable[[float], None] = lambda share: None,
    checklist_games: int = CHECKLIST_GAMES,
) -> None:
    """Try every tip in `games` games, play the checklist's match, and write down the figures."""
    from ludo_core.players.match import play_match  # loads the compiler, which readers never need

    trials = measure_tips(games, seed, lambda done: report(_TIPS_SHARE * done / games))
    match = play_match(
        ("checklist", "hard"),
        checklist_games,
        Rules.parse("duel"),
        seed,
        lambda done: report(1 - (1 - _TIPS_SHARE) * (1 - done / checklist_games)),
    )
    low, high = (round(bound, 5) for bound in match.interval())
    evidence = {
        "games": games,
        "seed": seed,
        "checklist": {"games": match.games, "wins": match.wins[0], "low": low, "high": high},
        "tips": {name: _written_tip(trial) for name, trial in trials.items()},
    }
    with replacing(path) as file:
        file.write(f"{json.dumps(evidence, indent=2)}\n".encode())


def _written_tip(trial: Trial) -> dict[str, Any]:
    found = trial.exception
    exception = found and {
        "position": str(found.position),
        "die": found.die,
        "tip_origin": write_step(found.tip_origin),
        "best_origin": write_step(found.best_origin),
        "gap": round(found.gap, 5),
    }
    return {
        "choices": trial.choices,
        "best_share": round(trial.best_share, 5),
        "mean_cost": round(trial.mean_cost, 5),
        "exception": exception,
    }


def _read_tip(name: str, entry: dict[str, Any]) -> TipFigure:
    tip, found = TIPS[name], entry["exception"]
    exception = found and Counterexample(
        Position.parse(found["position"]),
        found["die"],
        read_step(found["tip_origin"].lower()),
        read_step(found["best_origin"].lower()),
        found["gap"],
    )
    figures = entry["choices"], entry["best_share"], entry["mean_cost"]
    return TipFigure(name, tip.advice, tip.players, *figures, exception)
