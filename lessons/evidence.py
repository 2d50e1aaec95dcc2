"""The measured figures that the strategy lessons show. `ludo-coach evidence` writes them."""

from dataclasses import asdict
from pathlib import Path

from lessons.fields import Model, Origin, RuledPosition, RuleSet
from lessons.tips import TIPS
from ludo_core.game.rules import DEFAULT_PRESET, Rules
from ludo_core.game.text import counted
from ludo_core.wording.figures import percent, points

EVIDENCE_FILE = Path(__file__).parent / "data" / "evidence.json"
FEWEST_CHOICES = 100  # a tip tried less often than this gets no verdict
SLIGHT = 0.0005  # a cost below this would be written as 0.0 points


class Counterexample(Model):
    """A choice from the games, seen from Red's seat, in which a tip gives up `gap` of a win."""

    rules: RuleSet = Rules()
    position: RuledPosition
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
    preset: str = DEFAULT_PRESET
    in_classic: str | None = None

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
        record = f"{percent(self.best_share)} of {tried} in the computer's {self._games}"
        if self.choices < FEWEST_CHOICES:
            return f"This fitted the best move in {record}, too few to judge it by. {self._cost}"
        if self.is_wrong:
            return f"As a rule this is wrong: it fitted the best move in {record}. {self._cost}"
        return f"This fitted the best move in {record}. {self._cost}"

    @property
    def plain_finding(self) -> str:
        """The same, in things that can be counted."""
        if self.choices < FEWEST_CHOICES:
            return "This came up too seldom in the computer's games to judge it."
        said = f"In the computer's {self._games}, it picked the best move {self.times_best}."
        if abs(self.mean_cost) < SLIGHT:
            cost = "Following it or not made almost no difference."
        else:
            habit = "ignoring" if self.mean_cost > 0 else "following"
            cost = f"On average, {habit} it gives away about {games_in_many(abs(self.mean_cost))}."
        return f"{'As a rule this is wrong. ' * self.is_wrong}{said} {cost}"

    @property
    def times_best(self) -> str:
        """Never all 100, unless it always was."""
        times = min(round(self.best_share * 100), 99 + (self.best_share == 1))
        return f"{counted(times, 'time')} in 100"

    @property
    def _games(self) -> str:
        if self.preset != DEFAULT_PRESET:
            return f"{self.preset.capitalize()} games"
        return "games" if self.players == 2 else f"{self.players}-player games"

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


def games_in_many(chance: float, more: str = "") -> str:
    """A chance of winning, as games to count.

    >>> games_in_many(0.035), games_in_many(0.004), games_in_many(0.012, "more")
    ('4 games in 100', '4 games in 1,000', '1 more game in 100')
    """
    many = 100 if chance >= 0.01 else 1_000
    return f"{counted(round(chance * many), f'{more} game'.strip())} in {many:,}"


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


def checklist_finding(players: int, path: Path = EVIDENCE_FILE, *, is_plain: bool = False) -> str:
    evidence = read_evidence(path)
    if players == 2:
        record, against = evidence.checklist, "Hard, under Duel rules"
    else:
        record = evidence.checklist_for_four
        against = "three Hard players, under Classic rules, where a fair share is 25%"
    if is_plain:
        rivals = "Hard" if players == 2 else "three Hard players, where 25 is a fair share"
        won = games_in_many(record.wins / record.games)
        return f"With only this checklist, the computer won about {won} against {rivals}."
    return (
        f"A player that follows only this checklist won {record.wins / record.games:.1%} of "
        f"{record.games:,} games against {against}. Allowing for the luck of the dice, its true "
        f"share is very likely between {record.low:.1%} and {record.high:.1%}."
    )
