"""What is taught about one move, at one stage of the method.

    ranked = RankedMove.rank(position, die, lineup)       # best first
    taught = recommended(ranked).teaching(stage)          # a hint; any other move's is a warning

`taught.move` is the recommended move, the same at every stage, and `taught.other` the one that it
is set against: the move asked about, or for a hint the one that came nearest to being chosen.

    words     ludo_core.wording.advice.told(taught)       heading, sentence, order and note
    picture   ludo_core.coach.picture.picture_of(taught)  one Picture, or None
    card      taught.card                                 each line, with its mark

Only `reason` can take play-outs, and only where `comparison` is not None.
"""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cached_property

from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.choice import Choice
from ludo_core.coach.grades import is_about_as_good
from ludo_core.coach.line_reasons import is_pointless, line_reason
from ludo_core.coach.principles import Principle
from ludo_core.coach.reason import Reason, Sight
from ludo_core.coach.weighing import Comparison, explain, is_known
from ludo_core.game.lineup import Lineup, number_on
from ludo_core.game.moves import Move
from ludo_core.method.lines import TIE_BREAK, Line, lines_for
from ludo_core.method.signs import Sign

_NAMING_THE_RISK = Sight.OTHER_STEPS_IN_TOO, Sight.FEWER_THREATS, Sight.BOTH_LAND_IN_DANGER


class Kind(Enum):
    """For the last two there may be nothing true to say, and then `reason` is None."""

    ONLY_MOVE = auto()
    LINE = auto()  # `line` decides
    EITHER = auto()  # the other move is about as good, and no line has anything to show
    FACT = auto()  # no line decides, and the other move is a slip
    EXCEPTION = auto()  # `line` would pick the other move, which is a slip


class Fault(StrEnum):
    """What kind of slip a move was. These ids never change."""

    BROKE_LINE = "broke-line"  # one that the learner knows
    LATER_LINE = "later-line"  # one that is still to be learnt would have helped
    MISSED_EXCEPTION = "missed-exception"
    NO_LINE = "no-line"


class Aside(Enum):
    """What catches the eye besides the reason: two captures, or a landing in danger."""

    CAPTURES_TOO = auto()  # as the other move does
    ANYWAY = auto()  # it is in danger where it stands, too
    THROWS_AGAIN = auto()  # which is why the line about danger spares a 6
    BOTH = auto()  # so would the other move
    WORTH_IT = auto()


class Mark(Enum):
    """How a line stands on the card."""

    DID_NOT_APPLY = auto()  # it ruled no move out
    NARROWED = auto()  # it ruled some other move out, and not these two
    DECIDES = auto()
    EXCEPTION = auto()  # it would pick the other move
    NOT_REACHED = auto()


@dataclass(frozen=True)
class Teaching:
    kind: Kind
    choice: Choice
    asked: Move  # the move that this is about
    other: CandidateMove | None  # None for an only move
    line: Line | None  # lit on the card
    stage: int
    lineup: Lineup
    number: int  # of the token that makes `asked`, which may be any of a stack

    @property
    def move(self) -> CandidateMove:
        """The recommended move."""
        return self.choice.candidates[self.choice.recommended]

    @property
    def is_recommended(self) -> bool:
        return self.asked == self.choice.recommended

    @property
    def gap(self) -> float:
        """The recommended move's win chance less the other's. It can be a little under nothing."""
        chances = self.choice.chances
        return chances[self.move.move] - chances[self.other.move] if self.other else 0.0

    @property
    def is_close(self) -> bool:
        """Whether the other move is about as good as the best, and so no slip."""
        return self.other is None or is_about_as_good(self.choice.loss(self.other.move))

    @property
    def is_later_line(self) -> bool:
        """Whether `line` is still to be learnt, and is offered as the next thing."""
        return self.line is not None and self.line.stage > self.stage

    @property
    def followed_method(self) -> bool:
        """Whether `asked` is the card's move at this stage. Where that would not have led to the
        recommended move, it is enough to have broken no line.
        """
        own, last = self.choice.method_move(self.stage), self.choice.walk(self.stage).asked[-1]
        return self.asked == own or (self.asked in last.running and own != self.move.move)

    @property
    def fault(self) -> Fault | None:
        """None unless `asked` is a slip."""
        if self.is_recommended or self.is_close:
            return None
        if self.kind is Kind.LINE:
            return Fault.LATER_LINE if self.is_later_line else Fault.BROKE_LINE
        return Fault.MISSED_EXCEPTION if self.kind is Kind.EXCEPTION else Fault.NO_LINE

    @property
    def comparison(self) -> Comparison | None:
        """What must be played on to find the reason. A line needs nothing."""
        if self.other is None or self.kind not in (Kind.FACT, Kind.EXCEPTION):
            return None
        midway = self.choice.chances[self.move.move] - self.gap / 2
        return Comparison(self.move, self.other, self.gap, round(midway, 6))

    @property
    def is_explained(self) -> bool:
        """Whether `reason` will answer at once."""
        return "reason" in vars(self) or self.comparison is None or is_known(self.comparison)

    @cached_property
    def reason(self) -> Reason | None:
        if self.kind is Kind.LINE and self.line and self.other:
            return line_reason(self.line, self.move, self.other)
        return explain(self.comparison) if self.comparison else None

    @property
    def aside(self) -> Aside | None:
        """None where the reason has said it, or there is nothing to add."""
        move, reason = self.move, self.reason
        sight = reason.sight if reason else None
        if self.other is None or sight is Sight.CAPTURES_FURTHER:
            return None
        if move.move.captures and self.other.move.captures:
            return Aside.CAPTURES_TOO
        if sight in _NAMING_THE_RISK or not move.has(Sign.LANDS_IN_DANGER):
            return None
        if move.has(Sign.IN_DANGER):
            return Aside.ANYWAY
        if move.throws_again:
            return Aside.THROWS_AGAIN
        return Aside.BOTH if self.other.has(Sign.LANDS_IN_DANGER) else Aside.WORTH_IT

    @property
    def principle(self) -> Principle | None:
        return self.reason.principle if self.reason else None

    @property
    def card(self) -> list[tuple[Line, Mark]]:
        """The learner's lines in order, with a later one in its place if that is lit.

        The tie-break is last. Where no line is lit, every one was asked.
        """
        whole = self.choice.walk().asked
        asked = {one.line: one for one in (*whole, *self.choice.walk(self.stage).asked)}
        card, is_past = [], False
        for line in (one.line for one in whole):
            if line is self.line:
                mark = Mark.EXCEPTION if self.kind is Kind.EXCEPTION else Mark.DECIDES
                card.append((line, mark))
                is_past = True
            elif line.stage <= self.stage:
                mark = Mark.NARROWED if asked[line].applied else Mark.DID_NOT_APPLY
                card.append((line, Mark.NOT_REACHED if is_past or line is TIE_BREAK else mark))
        return card

    def number_of(self, step: int) -> int:
        """What to call the mover's token on this step."""
        if step == self.asked.origin:
            return self.number
        return number_on(self.lineup, self.move.colour, step)


def teach(choice: Choice, asked: Move, stage: int, lineup: Lineup, number: int) -> Teaching:
    against = asked if asked != choice.recommended else _runner_up(choice, stage)
    if against is None:
        return Teaching(Kind.ONLY_MOVE, choice, asked, None, None, stage, lineup, number)
    other = choice.candidates[against]
    kind, line = _kind(choice, other, stage)
    return Teaching(kind, choice, asked, other, line, stage, lineup, number)


def _runner_up(choice: Choice, stage: int) -> Move | None:
    """What a hint is set against: the method's move, or the best of the last to be ruled out."""
    own, decider = choice.method_move(stage), choice.walk(stage).decider
    if decider is None:
        return None
    if choice.exception_to and (own != choice.recommended or decider.line is TIE_BREAK):
        return choice.method_move()
    if own != choice.recommended:
        return own
    return next(move for move in choice.chances if move in decider.running and move != own)


def _kind(choice: Choice, other: CandidateMove, stage: int) -> tuple[Kind, Line | None]:
    move = choice.candidates[choice.recommended]
    apart = [
        line for line in lines_for(choice.position.rules) if move.fits(line) != other.fits(line)
    ]
    known = next((line for line in apart if line.stage <= stage), None)
    is_close = is_about_as_good(choice.loss(other.move))
    if known and move.fits(known):
        if is_close and is_pointless(line_reason(known, move, other), move, other):
            return Kind.EITHER, None
        return Kind.LINE, known
    # A later line is offered only where it helps, or where it overrules one that is known.
    if apart and move.fits(apart[0]) and (known or not is_close):
        return Kind.LINE, apart[0]
    if is_close:
        return Kind.EITHER, None
    if known:
        return Kind.EXCEPTION, known
    is_in_the_running = other.move in choice.walk(stage).asked[-1].running
    is_cards_move = is_in_the_running and other.origin > move.origin
    return (Kind.EXCEPTION, TIE_BREAK) if is_cards_move else (Kind.FACT, None)
