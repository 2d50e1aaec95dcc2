"""A game's review: every throw's luck, and every choice's loss."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from ludo_core.coach.analysis import RankedMove
from ludo_core.coach.choice import Choice
from ludo_core.coach.grades import TIE, Grade, grade, is_about_as_good
from ludo_core.coach.principles import UNEXPLAINED
from ludo_core.coach.strength import Evidence, Judged, estimate, evidence_of
from ludo_core.coach.strength_costs import costs_at
from ludo_core.engine.evaluation import Outcome, mean_chances, outcomes, win_chances
from ludo_core.game.board import FACES, YARD, Colour
from ludo_core.game.game import Game, Throw
from ludo_core.game.lineup import Lineup
from ludo_core.game.moves import Move
from ludo_core.game.position import Position
from ludo_core.players.priority import by_priority


@dataclass(frozen=True)
class Aid:
    """The help that one choice was made with."""

    first_choice: Move | None = None  # before any warning or take-back
    hinted: bool = False  # before any move was picked
    by_stand_in: bool = False  # the computer chose, for a player who was not there


@dataclass(frozen=True)
class ReviewedThrow:
    """One throw. Chances, luck and loss are fractions of one win."""

    index: int
    position: Position  # before the throw
    lineup: Lineup
    throw: Throw
    before: Mapping[Colour, float]
    ranked: list[Outcome]  # for the face that was thrown, best first
    aid: Aid | None = None

    @property
    def colour(self) -> Colour:
        return self.throw.colour

    @property
    def forced(self) -> bool:
        return len(self.ranked) == 1

    @property
    def played(self) -> Outcome:
        return next(outcome for outcome in self.ranked if outcome.move == self.throw.move)

    @property
    def chosen(self) -> Outcome:
        """The player's first choice, which is what they are judged on."""
        first = self.aid and self.aid.first_choice
        return next((outcome for outcome in self.ranked if outcome.move == first), self.played)

    @property
    def is_own_choice(self) -> bool:
        return not (self.forced or self.by_stand_in or (self.aid and self.aid.hinted))

    @property
    def by_stand_in(self) -> bool:
        return bool(self.aid and self.aid.by_stand_in)

    @property
    def luck(self) -> float:
        return self.ranked[0].win_chance - self.before[self.colour]

    @property
    def loss(self) -> float:
        """Of the first choice. A stand-in's is not held against the player."""
        return 0.0 if self.by_stand_in else self.ranked[0].win_chance - self.chosen.win_chance

    @property
    def at_stake(self) -> float:
        """What the worst move would have lost."""
        return self.ranked[0].win_chance - self.ranked[-1].win_chance

    @property
    def grade(self) -> Grade | None:
        return None if self.forced else grade(self.loss)

    @property
    def is_slip(self) -> bool:
        """Whether the move was an inaccuracy or worse."""
        return not is_about_as_good(self.loss)

    @cached_property
    def analyses(self) -> list[RankedMove]:
        return RankedMove.rank(self.position, self.throw.die, self.lineup, self.ranked)

    @cached_property
    def analysis(self) -> RankedMove | None:
        """Of the first choice."""
        number = self.throw.number if self.chosen is self.played else None
        return next(
            (a.made_with(number) for a in self.analyses if a.move == self.chosen.move), None
        )

    @property
    def place(self) -> int:
        """The place that was being played for: 1 until somebody has won."""
        return place_at_stake(self.position)

    @property
    def cost(self) -> float:
        """What the move that was played lost, whoever chose it and with whatever help."""
        return self.ranked[0].win_chance - self.played.win_chance

    def luck_for(self, colour: Colour) -> float:
        """What the die alone did to any colour's chance, given the thrower's best move."""
        return self.ranked[0].chances[colour] - self.before[colour]

    def gift_to(self, colour: Colour) -> float:
        """What the move that was played, in place of the best, did to any colour's chance."""
        return self.played.chances[colour] - self.ranked[0].chances[colour]

    @property
    def needed_thought(self) -> bool:
        """Whether `hard`'s short list would have missed the best move."""
        return by_priority(self.position, self.throw.die) != self.ranked[0].move

    @cached_property
    def judged(self) -> Judged:
        """Not for a forced move."""
        die, chances = self.throw.die, {o.move: o.win_chance for o in self.ranked if o.move}
        choice = Choice(self.position, die, chances)  # `analyses` would keep much more
        return Judged(
            self.loss,
            self.at_stake,
            fronts_loss=choice.loss(max(chances, key=lambda move: move.origin)),
            hards_loss=choice.loss(by_priority(self.position, die) or choice.best),
            first_stages_loss=choice.loss(choice.method_move(stage=1)),
            methods_loss=choice.loss(choice.method_move()),
            can_come_out=any(move.origin == YARD for move in chances),
            costs=costs_at(self.position),
        )


@dataclass(frozen=True)
class PlayerReview:
    """One colour's throws, added up."""

    colour: Colour
    throws: list[ReviewedThrow]

    @property
    def choices(self) -> list[ReviewedThrow]:
        """Those that were made without a hint."""
        return [throw for throw in self.throws if throw.is_own_choice]

    @property
    def hints(self) -> int:
        return sum(not (t.forced or t.is_own_choice or t.by_stand_in) for t in self.throws)

    @property
    def corrections(self) -> int:
        """The first choices that were changed, after a warning or by taking back."""
        return sum(throw.chosen is not throw.played for throw in self.throws)

    @property
    def slips(self) -> list[ReviewedThrow]:
        return [throw for throw in self.throws if throw.is_slip]

    @property
    def loss(self) -> float:
        return sum(throw.loss for throw in self.throws)

    @property
    def luck(self) -> float:
        return sum(throw.luck for throw in self.throws)

    @property
    def mean_loss(self) -> float:
        return sum(throw.loss for throw in self.choices) / max(len(self.choices), 1)

    @property
    def accuracy(self) -> float | None:
        """The share kept of all that lay between each choice's best move and its worst."""
        at_stake = sum(throw.at_stake for throw in self.choices)
        lost = sum(throw.loss for throw in self.choices)
        return 1 - lost / at_stake if at_stake >= TIE else None

    @cached_property
    def evidence(self) -> Evidence:
        """Of strength."""
        return evidence_of(throw.judged for throw in self.choices)

    @property
    def resembles(self) -> str | None:
        """The level nearest to the strength that this one game shows."""
        return None if self.accuracy is None else estimate(self.evidence).level

    @cached_property
    def loss_by_principle(self) -> dict[str, float]:
        """What the slips against each principle cost, the costliest first."""
        losses: dict[str, float] = {}
        for slip in self.slips:
            principle = (slip.analysis and slip.analysis.principle) or UNEXPLAINED
            losses[principle] = losses.get(principle, 0.0) + slip.loss
        return dict(sorted(losses.items(), key=lambda item: -item[1]))

    @property
    def faces(self) -> Counter[int]:
        return Counter(throw.throw.die for throw in self.throws)


class Review:
    """The throws of a game, reviewed."""

    def __init__(self, start: Position, throws: list[ReviewedThrow]) -> None:
        self.start, self.throws = start, throws
        self.opening = throws[0].before if throws else win_chances(start)
        self.players = {
            colour: PlayerReview(colour, [t for t in throws if t.colour == colour])
            for colour in start.colours
        }

    @property
    def exact(self) -> bool:
        return all(throw.played.exact for throw in self.throws)

    @property
    def first_race(self) -> list[ReviewedThrow]:
        """The throws until somebody has won. Later chances are for the places that are left."""
        return [t for t in self.throws if t.position.contenders == self.start.contenders]


def place_at_stake(position: Position) -> int:
    return 1 + len(position.colours) - len(position.contenders)


def review_throws(game: Game, aids: Mapping[int, Aid] | None = None) -> Iterator[ReviewedThrow]:
    """Review one throw at a time, so that the caller can show progress or take turns."""
    for index, throw in enumerate(game.throws):
        position, aid = game.positions[index], (aids or {}).get(index)
        by_face = {die: outcomes(position, die) for die in FACES}
        before = mean_chances([ranked[0] for ranked in by_face.values()])
        lineup = game.lineups[index]
        yield ReviewedThrow(index, position, lineup, throw, before, by_face[throw.die], aid)


def review(game: Game, aids: Mapping[int, Aid] | None = None) -> Review:
    """Review a game, finished or not. `aids` goes by the index of the throw."""
    return Review(game.start, list(review_throws(game, aids)))
