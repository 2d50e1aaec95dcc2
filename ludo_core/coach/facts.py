"""What the coach can point to when it prefers one move to another. No fact holds a word.

`token` is one of the mover's tokens, named by its step before either move. A fact is about the
better move's token unless it says otherwise.
"""

from dataclasses import dataclass
from enum import Enum, auto

from ludo_core.game.board import LAST_LOOP_STEP, YARD, Colour
from ludo_core.game.moves import Token
from ludo_core.tactics.reach import ONE_THROW


@dataclass(frozen=True, slots=True)
class Gap:
    """Two tokens, and the squares from one to the other. The yard counts as its start."""

    rear: Token
    front: Token
    squares: int
    face: int | None = None  # the one throw with which `rear` captures `front`

    @property
    def is_countable(self) -> bool:
        """Near enough to be worth counting out: two throws, one of which may be to come out."""
        return self.squares <= (ONE_THROW if self.rear[1] == YARD else 2 * ONE_THROW)


class Refuge(Enum):
    """Where a chased token ends up."""

    OPEN_SQUARE = auto()
    SAFE_SQUARE = auto()
    PAIR = auto()
    PAST_TURNING = auto()  # its chaser turns into its own lane before that square
    LANE = auto()


@dataclass(frozen=True, slots=True)
class Fact:
    token: int


@dataclass(frozen=True, slots=True)
class GapFact(Fact):
    gap: Gap


@dataclass(frozen=True, slots=True)
class RivalFact(Fact):
    """It names a rival token, and no distance."""

    rival: Token


@dataclass(frozen=True, slots=True)
class RemoteChase(RivalFact):
    """The token captures the rival more often after the better move, from too far off to count."""


@dataclass(frozen=True, slots=True)
class SafetyFact(GapFact):
    """A rival is behind the token on the board that the worse move leaves."""


@dataclass(frozen=True, slots=True)
class AttackFact(GapFact):
    """A rival can be chased on the board that the better move leaves."""


@dataclass(frozen=True, slots=True)
class Chased(SafetyFact):
    refuge: Refuge


@dataclass(frozen=True, slots=True)
class LeftPastStart(SafetyFact):
    """It stands where a rival that has yet to come out can catch it."""


@dataclass(frozen=True, slots=True)
class SavesFurthest(SafetyFact):
    """Each move takes its token out of reach, or each reaches safety."""

    other: int
    both_in_reach: bool


@dataclass(frozen=True, slots=True)
class RisksFurthest(SafetyFact):
    """Each move ends within a rival's reach. The token is the worse move's."""

    other_gap: Gap  # behind the better move's landing square


@dataclass(frozen=True, slots=True)
class AddsTarget(SafetyFact):
    """The better move's token is within reach either way, and the worse move's would be too."""

    other_gap: Gap
    leaves_safety: bool


@dataclass(frozen=True, slots=True)
class FewerHits(SafetyFact):
    """It is within reach after either move, but of fewer faces after the better."""

    faces: int
    other_faces: int


@dataclass(frozen=True, slots=True)
class Overtakes(SafetyFact):
    """The worse move's token passes the rival."""


@dataclass(frozen=True, slots=True)
class LeavesSafety(SafetyFact):
    """The worse move's token leaves a safe square."""

    into_pair: bool


@dataclass(frozen=True, slots=True)
class LandsInFront(SafetyFact):
    """The worse move's token stops where the rival can catch it."""

    into_pair: bool


@dataclass(frozen=True, slots=True)
class LandsPastStart(SafetyFact):
    """The worse move's token stops where a rival that has yet to come out can catch it."""


@dataclass(frozen=True, slots=True)
class SplitsPair(SafetyFact):
    """The worse move's token leaves a pair that protected it."""


@dataclass(frozen=True, slots=True)
class ShieldsLoneToken(SafetyFact):
    """The better move makes a pair with this token."""


@dataclass(frozen=True, slots=True)
class Captures(Fact):
    victims: tuple[Token, ...]
    earns_throw: bool  # and the other move does not
    opens_lane: bool
    lane_token: int | None  # the other move's token, if that is in the lane


@dataclass(frozen=True, slots=True)
class CapturesMore(Fact):
    """Both moves capture, and this one wipes out more steps."""

    victims: tuple[Token, ...]
    other_victims: tuple[Token, ...]


@dataclass(frozen=True, slots=True)
class CapturesLeader(Fact):
    """Both moves capture, and this one's victim is further on in the race."""

    victims: tuple[Token, ...]
    other_colour: Colour
    steps_ahead: int


@dataclass(frozen=True, slots=True)
class ClosesIn(AttackFact):
    """It lands behind the rival."""


@dataclass(frozen=True, slots=True)
class KeepsChasing(AttackFact):
    """The worse move's token is behind the rival, and does better to wait."""

    would_pass: bool


@dataclass(frozen=True, slots=True)
class ExtraShot(AttackFact):
    """Only the better move goes home, and with the extra throw this token can capture."""


@dataclass(frozen=True, slots=True)
class WaitsForRival(GapFact):
    """The worse move's token is safe, and the rival must come past it. The rival is the rear."""

    other_leaves: bool  # the better move's token gives up a safe square of its own


@dataclass(frozen=True, slots=True)
class LastChaser(Fact):
    """The worse move's token is the rearmost, or would leave the loop."""

    leaves_loop: bool


@dataclass(frozen=True, slots=True)
class ComesOut(Fact):
    faces: tuple[int, ...]  # that would bring it out
    other: int
    other_can_still_run: bool  # it is within reach, and another throw follows


@dataclass(frozen=True, slots=True)
class GoesHome(Fact):
    earns_throw: bool  # and the other move does not


@dataclass(frozen=True, slots=True)
class LaneCanWait(Fact):
    """The worse move's token is in the lane, and the better move's is on the loop."""

    other: int


@dataclass(frozen=True, slots=True)
class UsesMoreFaces(Fact):
    faces: int
    other_faces: int


@dataclass(frozen=True, slots=True)
class FurtherToGo(Fact):
    """The other move's token is so near home that it would soon have throws it cannot use."""

    other: int


@dataclass(frozen=True, slots=True)
class ExtraLap(Fact):
    """The worse move's token passes its lane, which is still shut."""


@dataclass(frozen=True, slots=True)
class ReachesSafety(Fact):
    """It reaches a safe square or the lane, and the other move's token does not."""

    refuge: Refuge


@dataclass(frozen=True, slots=True)
class InTheOpen(RivalFact):
    """It stands on an unsafe square, well ahead of the other move's token. The rival follows."""

    other: int


@dataclass(frozen=True, slots=True)
class KeepsSafety(Fact):
    """The worse move's token would step off a safe square, and the other was in the open anyway."""

    other: int


@dataclass(frozen=True, slots=True)
class HasSpare(Fact):
    """It is one of several on a safe square, while the other move gives its safe square up."""

    other: int


@dataclass(frozen=True, slots=True)
class RisksLess(Fact):
    """Each move takes a token off a safe square, and this one has less to lose."""

    other: int


@dataclass(frozen=True, slots=True)
class CanWait(Fact):
    """The worse move's token is safe or has no rival near, and the other has much further to go."""

    other: int
    is_safe: bool  # it is on a safe square


@dataclass(frozen=True, slots=True)
class GoesWhileClear(Fact):
    """It leaves a safe square while no rival is near where it lands."""


@dataclass(frozen=True, slots=True)
class MakesPair(Fact):
    """It joins another token on a square where that protects both."""


@dataclass(frozen=True, slots=True)
class KeepsPair(Fact):
    """The worse move's token would leave a pair that protects it."""


@dataclass(frozen=True, slots=True)
class HopsToSafety(Fact):
    """It goes from one safe square to another, and the other move's token would end in the open."""

    other: int


@dataclass(frozen=True, slots=True)
class TimeToRun(Fact):
    """The leading token leaves its safe square now, for a square that no rival reaches at once."""


@dataclass(frozen=True, slots=True)
class BreaksAway(RivalFact):
    """A big throw takes it as far past the rival as it can hope to get."""


@dataclass(frozen=True, slots=True)
class Followed(RivalFact):
    """It is in the open, and the rival is the nearest of those that are still to come past."""


@dataclass(frozen=True, slots=True)
class GoesAfter(RemoteChase):
    """The rival is somewhere ahead of it."""


@dataclass(frozen=True, slots=True)
class StaysToChase(RemoteChase):
    """The worse move's token captures the rival more often if it waits."""


@dataclass(frozen=True, slots=True)
class CaughtLess(RivalFact):
    """Any token that is captured less often after the better move, and mostly by this rival."""

    by_waiting: bool  # it is the worse move's
    leaves_safety: bool  # it is the better move's, and steps off a safe square


@dataclass(frozen=True, slots=True)
class CatchesMore(RemoteChase):
    """Any token that captures this rival more often after the better move."""


@dataclass(frozen=True, slots=True)
class WastesLess(Fact):
    """Fewer pips go unused after the better move."""


@dataclass(frozen=True, slots=True)
class Finishes(Fact):
    """It goes home, and under these rules one token is enough."""

    wins: bool  # or else it takes a later place, or leaves a partner to finish


@dataclass(frozen=True, slots=True)
class FrontToken(Fact):
    """One token home is enough, the lane is open, and this is the nearest."""


@dataclass(frozen=True, slots=True)
class MoreWaysHome(Fact):
    """One token home is enough, and after this move more faces would get one there."""

    faces: tuple[int, ...]
    other_faces: int


@dataclass(frozen=True, slots=True)
class HoldsUp(GapFact):
    """The better move makes a pair, or keeps the worse move's, that the rival cannot pass."""


@dataclass(frozen=True, slots=True)
class CanMakeWall(GapFact):
    """It could soon pair up in the rival's way: it lands near another, or stays on the loop."""


@dataclass(frozen=True, slots=True)
class WallsLater(RivalFact):
    """The rival's colour meets a wall more often. The token may be either move's."""


@dataclass(frozen=True, slots=True)
class RescuesPartner(GapFact):
    """It captures the one rival that could hit a token of the partner's."""


@dataclass(frozen=True, slots=True)
class SlowsTheirTeam(RivalFact):
    """Both moves capture, and this one's victim is the slower of the two rival partners."""


@dataclass(frozen=True, slots=True)
class SparesFaster(RivalFact):
    """Only the worse move's token captures, and its victim is the faster of the rival partners."""

    slower: Colour


@dataclass(frozen=True, slots=True)
class HuntsSlower(RemoteChase):
    """Any token that captures this rival, the slower partner, more often after the better move."""


@dataclass(frozen=True, slots=True)
class OnlyPartnerBehind(GapFact):
    """The worse move's token has the partner close behind it, and no rival."""


def is_near_lane(step: int) -> bool:
    """Whether two throws could take a token from this loop step into its lane."""
    return step + 2 * ONE_THROW > LAST_LOOP_STEP
