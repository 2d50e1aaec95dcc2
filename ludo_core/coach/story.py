"""A reviewed game as a story: how it went, what decided it, and the moments that mattered."""

from dataclasses import dataclass
from enum import Enum, auto

from ludo_core.coach import facts
from ludo_core.coach.grades import is_about_as_good
from ludo_core.coach.principles import UNEXPLAINED, Principle
from ludo_core.coach.review import PlayerReview, Review, ReviewedThrow
from ludo_core.game.board import Colour

MOMENTS = 3
_MOSTLY = 0.7  # of the way from the opening chance to the result
_FAR_BEHIND, _WELL_AHEAD = 0.4, 0.7  # of a fair share, and of a win
_GOOD_MOVES_TRIED = 3


class Course(Enum):
    WON = auto()
    CAME_BACK = auto()  # and won
    LOST = auto()
    LET_SLIP = auto()  # lost from well ahead
    UNFINISHED = auto()


class Decider(Enum):
    DICE = auto()
    CHOICES = auto()
    BOTH = auto()


class MomentKind(Enum):
    SLIP = auto()
    GOOD_MOVE = auto()
    GOOD_LUCK = auto()
    BAD_LUCK = auto()


@dataclass(frozen=True)
class Moment:
    kind: MomentKind
    throw: ReviewedThrow
    punished_by: Colour | None = None  # who captured the token at stake before the next turn


@dataclass(frozen=True)
class Story:
    """The race for first place, from one colour's side."""

    course: Course
    winners: tuple[Colour, ...]  # one, a team, or none as yet
    captures: int
    losses: int  # of its own tokens
    decider: Decider | None  # None until somebody has won
    good_move: ReviewedThrow | None
    habit: Principle | None
    habit_slips: int
    moments: tuple[Moment, ...]


def story_of(review: Review, colour: Colour) -> Story | None:
    """None if the colour never threw in the race for first place."""
    race, player = review.first_race, review.players[colour]
    if not any(throw.colour == colour for throw in race):
        return None
    last = race[-1]
    after = last.position.play(last.throw.die, last.throw.move)
    winners = after.rules.team(last.colour) if after.has_won(last.colour) else ()
    taken = [(t.colour, c) for t in race if t.throw.move for c, _ in t.throw.move.captures]
    habit = next((Principle(p) for p in player.loss_by_principle if p != UNEXPLAINED), None)
    good_move = best_move(player)
    return Story(
        _course(review, colour, winners),
        winners,
        sum(capturer == colour for capturer, _ in taken),
        sum(victim == colour for _, victim in taken),
        _decider(review, colour) if winners else None,
        good_move,
        habit,
        sum(bool(slip.analysis and slip.analysis.principle is habit) for slip in player.slips),
        _moments(review, colour, good_move),
    )


def best_move(player: PlayerReview) -> ReviewedThrow | None:
    """The unaided best move that mattered most, of those with a cause to name."""
    found = [
        (analysis.gap * (1 + throw.needed_thought), throw.index, throw)
        for throw in player.choices
        if (analysis := throw.analysis) and analysis.is_best and throw.chosen is throw.played
        if not is_about_as_good(analysis.gap)
    ]
    likeliest = [throw for *_, throw in sorted(found, reverse=True)[:_GOOD_MOVES_TRIED]]
    return next((throw for throw in likeliest if throw.analysis and throw.analysis.cause), None)


def _course(review: Review, colour: Colour, winners: tuple[Colour, ...]) -> Course:
    chances = [throw.before[colour] for throw in review.first_race]
    if not winners:
        return Course.UNFINISHED
    if colour in winners:
        was_far_behind = min(chances) < _FAR_BEHIND * len(winners) / len(review.start.contenders)
        return Course.CAME_BACK if was_far_behind else Course.WON
    return Course.LET_SLIP if max(chances) > _WELL_AHEAD else Course.LOST


def _decider(review: Review, colour: Colour) -> Decider:
    ledger = review.ledger(colour)
    change = ledger.dice + ledger.own_choices + ledger.rivals_choices
    by_dice = ledger.dice / change if change else 1.0
    if by_dice >= _MOSTLY:
        return Decider.DICE
    return Decider.CHOICES if by_dice <= 1 - _MOSTLY else Decider.BOTH


def _moments(review: Review, colour: Colour, good: ReviewedThrow | None) -> tuple[Moment, ...]:
    """A good move and the costliest slips, filled up with the throws that swung the game most."""
    moments = [Moment(MomentKind.GOOD_MOVE, good)] if good else []
    for slip in sorted(review.players[colour].slips, key=lambda throw: -throw.loss)[:MOMENTS]:
        moments.append(Moment(MomentKind.SLIP, slip, _punisher(review, slip)))
    told = {moment.throw.index for moment in moments}

    def luck(throw: ReviewedThrow) -> float:
        return throw.played.chances[colour] - throw.before[colour]

    others = [throw for throw in review.first_race if throw.index not in told]
    for throw in sorted(others, key=lambda throw: -abs(luck(throw)))[:MOMENTS]:
        moments.append(
            Moment(MomentKind.GOOD_LUCK if luck(throw) > 0 else MomentKind.BAD_LUCK, throw)
        )
    return tuple(sorted(moments[:MOMENTS], key=lambda moment: moment.throw.index))


def _punisher(review: Review, slip: ReviewedThrow) -> Colour | None:
    cause = slip.analysis and slip.analysis.cause
    if not cause or not isinstance(cause.fact, facts.SafetyFact) or slip.chosen is not slip.played:
        return None
    for throw in review.throws[slip.index + 1 :]:
        if throw.colour == slip.colour:
            break
        if throw.throw.move and cause.fact.gap.front in throw.throw.move.captures:
            return throw.colour
    return None
