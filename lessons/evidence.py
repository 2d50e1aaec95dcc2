"""The measured figures that the strategy lessons show. `ludo-coach evidence` writes them."""

from dataclasses import asdict
from pathlib import Path

from lessons.fields import ClassicPosition, Model, Origin
from lessons.tips import TIPS
from ludo_core.wording.figures import percent, points

EVIDENCE_FILE = Path(__file__).parent / "data" / "evidence.json"
FEWEST_CHOICES = 100  # a tip tried less often than this gets no verdict
SLIGHT = 0.0005  # a cost below this would be written as 0.0 points


class Counterexample(Model):
    """A choice from the games, seen from Red's seat, in which a tip gives up `gap` of a win."""

    position: ClassicPosition
    die: int
    tip_origin: Origin
    best_origin: Origin
    gap: float


class TipRecord(Model):
    """How a tip fared. `mean_cost` is the best move that follows it less the best that does not."""

    choices: int
    best_share: float
    mean_cost: float
    exception: Counterexample | None


class TipFigure(TipRecord):
    """A tip with its record."""

    id: str
    advice: str
    players: int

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


class ChecklistRecord(Model):
    """A checklist's first places against Hard, with the 95% interval of its share."""

    games: int
    wins: int
    low: float
    high: float


class Evidence(Model):
    """The whole file."""

    games: int
    seed: int
    checklist: ChecklistRecord  # against one Hard, under Duel rules
    checklist_for_four: ChecklistRecord  # against three, under Classic rules
    tips: dict[str, TipRecord]


def read_evidence(path: Path = EVIDENCE_FILE) -> Evidence:
    return Evidence.model_validate_json(path.read_bytes())


def tip_figures(path: Path = EVIDENCE_FILE) -> dict[str, TipFigure]:
    """Each measured tip's figures, by its id."""
    measured = read_evidence(path).tips
    return {
        name: TipFigure(**asdict(tip), **dict(measured[name]))
        for name, tip in TIPS.items()
        if name in measured
    }


def checklist_finding(players: int, path: Path = EVIDENCE_FILE) -> str:
    evidence = read_evidence(path)
    if players == 2:
        record, against = evidence.checklist, "Hard, under Duel rules"
    else:
        record = evidence.checklist_for_four
        against = "three Hard players, under Classic rules, where a fair share is 25%"
    return (
        f"A player that follows only this checklist won {record.wins / record.games:.1%} of "
        f"{record.games:,} games against {against}. Allowing for the luck of the dice, its true "
        f"share is very likely between {record.low:.1%} and {record.high:.1%}."
    )
