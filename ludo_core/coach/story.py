"""A reviewed game as a story: how it went, what decided it, and the moments that mattered.

docs/coach.md defines each claim, and tests/support/story_checks.py checks it.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from ludo_core.coach import scoring
from ludo_core.coach.grades import INACCURACY, is_about_as_good
from ludo_core.coach.review import PlayerReview, Review, ReviewedThrow, place_at_stake
from ludo_core.coach.teaching import Fault, Teaching
from ludo_core.game.board import Colour
from ludo_core.game.lineup import number_on
from ludo_core.game.moves import Token
from ludo_core.method.lines import LAST_STAGE, Line

MOMENTS = 3
GREAT_LUCK = 0.03  # what a die must do to a chance, to be called lucky or unlucky
_LITTLE, _MOSTLY = 0.3, 0.7  # of the way from the opening chance to the result
_FAR_BEHIND, _WELL_AHEAD = 0.4, 0.7  # of a fair share, and of a win
_GOOD_MOVES_TRIED = 3


class Course(Enum):
    WON = auto()
    CAME_BACK = auto()  # and won
    LOST = auto()
    LET_SLIP = auto()  # lost from well ahead
    UNFINISHED = auto()


class Decider(StrEnum):
    DICE = auto()
    CHOICES = auto()
    BOTH = auto()


class DicePart(Enum):
    """How much of the result the dice themselves account for."""

    LARGE = auto()
    SMALL = auto()
    NONE_LEFT = auto()  # the result was all but certain before the first throw


class Assistance(Enum):
    NONE = auto()
    COACH = auto()
    STAND_IN = auto()


class MomentKind(StrEnum):
    SLIP = "slip"
    GOOD_MOVE = "good-move"
    RIVALS_SLIP = "rivals-slip"
    GOOD_LUCK = "good-luck"
    BAD_LUCK = "bad-luck"


@dataclass(frozen=True)
class Punishment:
    """The capture of the token that a slip put at stake, before its owner's next throw."""

    rival: Colour
    token: int


@dataclass(frozen=True)
class Moment:
    kind: MomentKind
    throw: ReviewedThrow
    punishment: Punishment | None = None


@dataclass(frozen=True)
class Story:
    """A game from one colour's side."""

    course: Course
    place: int  # that the course and the decider are about: 1, unless the record starts later
    winners: tuple[Colour, ...]  # one, a team, or none as yet
    captures: int
    losses: int  # of its own tokens
    decider: Decider | None  # None until somebody has won
    dice_part: DicePart | None
    assistance: Assistance  # that its side had, until somebody won
    good_move: ReviewedThrow | None
    stage: int  # of the method, that the player has reached
    habit: Line | None  # a line that was broken, or else a later one that would have helped
    habit_slips: int
    faults: Mapping[Fault, int]  # the unhinted slips of each kind
    moments: tuple[Moment, ...]


def story_of(review: Review, colour: Colour, stage: int = LAST_STAGE) -> Story | None:
    """None if the colour never threw."""
    player = review.players[colour]
    if not player.throws:
        return None
    last = review.first_race[-1]
    after = last.position.play(last.throw.die, last.throw.move)
    winners = after.rules.team(last.colour) if after.has_won(last.colour) else ()
    taken = [(t.colour, victim) for t in review.throws for victim, _ in _captures(review, t)]
    slips, good_move = scoring.own_slips(player.throws, stage), best_move(player)
    habit = _habit(slips, Fault.BROKE_LINE) or _habit(slips, Fault.LATER_LINE)
    decider, dice_part = _decider(review, colour, winners) if winners else (None, None)
    return Story(
        course=_course(review, colour, winners),
        place=place_at_stake(review.start),
        winners=winners,
        captures=sum(capturer == colour for capturer, _ in taken),
        losses=sum(victim == colour for _, victim in taken),
        decider=decider,
        dice_part=dice_part,
        assistance=_assistance(review, colour),
        good_move=good_move,
        stage=stage,
        habit=habit[0].line if habit else None,
        habit_slips=len(habit),
        faults=Counter(slip.fault for slip in slips if slip.fault),
        moments=_moments(review, colour, good_move),
    )


def best_move(player: PlayerReview) -> ReviewedThrow | None:
    """The unaided best move that mattered most, of those with a reason to name."""
    found = [
        (gap * (1 + throw.needed_thought), throw.index, throw)
        for throw in player.choices
        if throw.chosen is throw.played is throw.ranked[0]
        if not is_about_as_good(gap := throw.played.win_chance - throw.ranked[1].win_chance)
    ]
    likeliest = [throw for *_, throw in sorted(found, reverse=True)[:_GOOD_MOVES_TRIED]]
    return next((throw for throw in likeliest if throw.analysis and throw.analysis.principle), None)


def _habit(slips: list[Teaching], fault: Fault) -> list[Teaching]:
    """The slips of this kind against the line that cost most."""
    by_line: dict[Line | None, list[Teaching]] = {}
    for slip in slips:
        if slip.fault is fault:
            by_line.setdefault(slip.line, []).append(slip)
    return max(
        by_line.values(),
        key=lambda group: sum(slip.choice.loss(slip.asked) for slip in group),
        default=[],
    )


def _captures(review: Review, throw: ReviewedThrow) -> tuple[Token, ...]:
    """Those that stood: a third six can undo the two throws before it."""
    is_undone = any(
        later.position.before_sixes and later.position.is_third_six(later.throw.die)
        for later in review.throws[throw.index + 1 : throw.index + 3]
    )
    return throw.throw.move.captures if throw.throw.move and not is_undone else ()


def _course(review: Review, colour: Colour, winners: tuple[Colour, ...]) -> Course:
    chances = [throw.before[colour] for throw in review.first_race]
    if not winners:
        return Course.UNFINISHED
    if colour in winners:
        was_far_behind = min(chances) < _FAR_BEHIND * len(winners) / len(review.start.contenders)
        return Course.CAME_BACK if was_far_behind else Course.WON
    return Course.LET_SLIP if max(chances) > _WELL_AHEAD else Course.LOST


def _assistance(review: Review, colour: Colour) -> Assistance:
    side = review.start.rules.team(colour)
    choices = [t for t in review.first_race if t.colour in side and not t.forced]
    if any(throw.by_stand_in for throw in choices):
        return Assistance.STAND_IN
    is_alone = all(throw.is_own_choice and throw.chosen is throw.played for throw in choices)
    return Assistance.NONE if is_alone else Assistance.COACH


def _decider(
    review: Review, colour: Colour, winners: tuple[Colour, ...]
) -> tuple[Decider, DicePart]:
    change = (colour in winners) - review.opening[colour]
    if abs(change) < INACCURACY:
        return Decider.DICE, DicePart.NONE_LEFT
    by_dice = sum(throw.luck_for(colour) for throw in review.first_race) / change
    by_choices = _edge(review, colour, winners) / abs(change)
    part = DicePart.LARGE if by_dice > _LITTLE else DicePart.SMALL
    if by_choices <= _LITTLE or by_dice >= max(_MOSTLY, by_choices):
        return Decider.DICE, part
    return Decider.BOTH if part is DicePart.LARGE else Decider.CHOICES, part


def _edge(review: Review, colour: Colour, winners: tuple[Colour, ...]) -> float:
    """How much less the winners lost by their moves than this side did, or than an average rival
    side did if this side won.
    """
    race, team = review.first_race, review.start.rules.team
    rivals = [c for c in review.start.contenders if c not in winners]
    losers = rivals if colour in winners else team(colour)
    sides = len(losers) / len(winners)
    lost = sum(throw.cost for throw in race if throw.colour in losers)
    return lost / sides - sum(throw.cost for throw in race if throw.colour in winners)


def _moments(review: Review, colour: Colour, good: ReviewedThrow | None) -> tuple[Moment, ...]:
    """A good move and the costliest slips, filled up with the throws that swung the game most."""
    moments = [Moment(MomentKind.GOOD_MOVE, good)] if good else []
    for slip in sorted(review.players[colour].slips, key=lambda throw: -throw.loss)[:MOMENTS]:
        moments.append(Moment(MomentKind.SLIP, slip, _punishment(review, slip)))
    told = {moment.throw.index for moment in moments}
    swings = sorted(_swings(review, colour), key=lambda swing: -swing[0])
    moments += [moment for _, moment in swings if moment.throw.index not in told]
    return tuple(sorted(moments[:MOMENTS], key=lambda moment: moment.throw.index))


def _swings(review: Review, colour: Colour) -> Iterator[tuple[float, Moment]]:
    """Each rival's slip that helped, and each die that mattered and was used as it should be."""
    for throw in review.first_race:
        luck, gift = throw.luck_for(colour), throw.gift_to(colour)
        if not is_about_as_good(throw.cost):
            if review.start.rules.are_rivals(colour, throw.colour) and gift >= INACCURACY:
                yield gift + max(luck, 0), Moment(MomentKind.RIVALS_SLIP, throw)
        elif abs(luck) >= GREAT_LUCK and abs(gift) < INACCURACY:
            kind = MomentKind.GOOD_LUCK if luck > 0 else MomentKind.BAD_LUCK
            yield abs(luck), Moment(kind, throw)


def _punishment(review: Review, slip: ReviewedThrow) -> Punishment | None:
    reason = slip.analysis.teaching().reason if slip.analysis else None
    if not reason or not reason.gap or slip.chosen is not slip.played:
        return None
    prey = reason.gap.front
    if prey[0] != slip.colour:
        return None
    for throw in review.throws[slip.index + 1 :]:
        if throw.colour == slip.colour:
            break
        if prey in _captures(review, throw):
            return Punishment(throw.colour, number_on(throw.lineup, *prey))
    return None
