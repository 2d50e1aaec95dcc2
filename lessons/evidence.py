"""The measured figures that the strategy lessons show. `ludo-coach evidence` writes them."""

from dataclasses import asdict
from functools import cache
from pathlib import Path

from pydantic import SkipValidation

from lessons.fields import Model, Origin, RuledPosition, RuleSet
from lessons.tips import TIPS
from ludo_core.game.rules import DEFAULT_PRESET, Rules
from ludo_core.method.lines import LINES
from ludo_core.wording.checklist import line_name
from ludo_core.wording.figures import percent, points
from ludo_core.wording.names import preset_name
from ludo_core.words import joined, say, say_count, template, template_count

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
    advice: SkipValidation[str]  # validation would make a message plain English
    players: int
    preset: str = DEFAULT_PRESET
    in_classic: str | None = None
    line: str | None = None

    @property
    def beside_the_list(self) -> str:
        if self.line:
            return say("On your list: “{line}”.", line=line_name(LINES[self.line]))
        return say("Keep this tip for exceptions to your list.")

    @property
    def is_wrong(self) -> bool:
        """Whether the tip misses the best move more often than not, or does harm on average."""
        fails = self.best_share < 0.5 or self.mean_cost <= -SLIGHT
        return fails and self.choices >= FEWEST_CHOICES

    @property
    def finding(self) -> str:
        if not self.choices:
            return say("This choice never came up in the computer's games.")
        if self.choices < FEWEST_CHOICES:
            record = template_count(
                "This fitted the best move in {share} of {count:,} choice in {games}, too few to "
                "judge it by.",
                "This fitted the best move in {share} of {count:,} choices in {games}, too few to "
                "judge it by.",
            )
        elif self.is_wrong:
            record = template_count(
                "As a rule this is wrong: it fitted the best move in {share} of {count:,} choice "
                "in {games}.",
                "As a rule this is wrong: it fitted the best move in {share} of {count:,} choices "
                "in {games}.",
            )
        else:
            record = template_count(
                "This fitted the best move in {share} of {count:,} choice in {games}.",
                "This fitted the best move in {share} of {count:,} choices in {games}.",
            )
        said = say_count(*record, self.choices, share=percent(self.best_share), games=self._games)
        return joined([said, self._cost])

    @property
    def plain_finding(self) -> str:
        """The same, in things that can be counted."""
        if self.choices < FEWEST_CHOICES:
            return say("This came up too seldom in the computer's games to judge it.")
        said = say_count(
            "In {games}, it picked the best move {count} time in 100.",
            "In {games}, it picked the best move {count} times in 100.",
            self.times_best,
            games=self._games,
        )
        return joined(
            [say("As a rule this is wrong.") if self.is_wrong else "", said, self._plain_cost]
        )

    @property
    def times_best(self) -> int:
        """Out of 100. Never all of them, unless it always was."""
        return min(round(self.best_share * 100), 99 + (self.best_share == 1))

    @property
    def _games(self) -> str:
        if self.preset != DEFAULT_PRESET:
            return say("the computer's {preset} games", preset=preset_name(self.preset))
        if self.players == 2:
            # Translators: this and its two variants are the {games} in which a tip was tried.
            return say("the computer's games")
        return say("the computer's {players}-player games", players=self.players)

    @property
    def _cost(self) -> str:
        if abs(self.mean_cost) < SLIGHT:
            return say("On average, following it made almost no difference.")
        cost = points(abs(self.mean_cost))
        if self.mean_cost > 0:
            return say("On average, ignoring it cost {points} of win chance.", points=cost)
        return say("On average, following it cost {points} of win chance.", points=cost)

    @property
    def _plain_cost(self) -> str:
        if abs(self.mean_cost) < SLIGHT:
            return say("Following it or not made almost no difference.")
        cost = _games_in_many(abs(self.mean_cost))
        if self.mean_cost > 0:
            return say("On average, ignoring it gives away about {games}.", games=cost)
        return say("On average, following it gives away about {games}.", games=cost)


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
    # By stage.
    checklist: dict[int, ChecklistRecord]  # against one Hard, under Duel rules
    checklist_for_four: dict[int, ChecklistRecord]  # against three, under Classic rules
    tips: dict[str, TipRecord]


def in_many(chance: float) -> tuple[int, int]:
    """A chance of winning, as games to count: so many, in so many.

    >>> in_many(0.035), in_many(0.004)
    ((4, 100), (4, 1000))
    """
    many = 100 if chance >= 0.01 else 1_000
    return round(chance * many), many


def _games_in_many(chance: float) -> str:
    games, many = in_many(chance)
    return say_count("{count} game in {many:,}", "{count} games in {many:,}", games, many=many)


@cache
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


def checklist_finding(players: int, stage: int, *, is_plain: bool = False) -> str:
    evidence = read_evidence()
    record = (evidence.checklist if players == 2 else evidence.checklist_for_four)[stage]
    share = record.wins / record.games
    if is_plain:
        won = template("With only these lines, the computer won about {games} against Hard.")
        if players != 2:
            won = template(
                "With only these lines, the computer won about {games} against three Hard "
                "players, where 25 is a fair share."
            )
        return say(won, games=_games_in_many(share))
    won = template(
        "A player that follows only these lines won {share:.1%} of {games:,} games against "
        "Hard, under Duel rules."
    )
    if players != 2:
        won = template(
            "A player that follows only these lines won {share:.1%} of {games:,} games against "
            "three Hard players, under Classic rules, where a fair share is 25%."
        )
    margin = say(
        "Allowing for the luck of the dice, its true share is very likely between {low:.1%} and "
        "{high:.1%}.",
        low=record.low,
        high=record.high,
    )
    return joined([say(won, share=share, games=record.games), margin])
