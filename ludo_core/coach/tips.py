"""Advice that players pass on, each piece stated as a rule so that it can be put to the test."""

from collections.abc import Callable
from dataclasses import dataclass

from ludo_core.coach.risk import capture_risk
from ludo_core.game.board import (
    HOME,
    START,
    YARD,
    Colour,
    in_lane,
    loop_square,
    on_loop,
    progress,
    step_on,
)
from ludo_core.game.moves import Move
from ludo_core.game.position import Position
from ludo_core.players.priority import in_reach

Rule = Callable[[Position, int], list[Move]]
Question = Callable[[Position, Move], bool]

CLEAR_LEAD = 25  # steps, about six throws


@dataclass(frozen=True, slots=True)
class Tip:
    """One piece of advice, and the size of game in which it is tried."""

    id: str
    advice: str
    endorsed: Rule
    players: int = 2

    def applies(self, position: Position, die: int) -> bool:
        """Whether the tip picks some of the legal moves, but not all."""
        return 0 < len(self.endorsed(position, die)) < len(position.legal_moves(die))


def travelled(position: Position, colour: Colour) -> int:
    """A colour's place in the race: the steps of all its tokens together."""
    return sum(map(progress, position.steps(colour)))


def _rivals(position: Position) -> list[Colour]:
    return [colour for colour in position.playing if colour != position.mover]


def _lead(position: Position) -> int:
    return travelled(position, position.mover) - max(
        travelled(position, rival) for rival in _rivals(position)
    )


def _tokens_out(position: Position) -> int:
    return sum(step not in (YARD, HOME) for step in position.steps(position.mover))


def _sheltered(position: Position, step: int, company: int) -> bool:
    """Whether nothing can capture on this step, which takes `company` tokens to be a block."""
    rules = position.rules
    blocks = rules.pairs in ("block", "wall")
    paired = position.steps(position.mover).count(step) >= company
    return not on_loop(step) or step in rules.safe_steps or (blocks and paired)


def _threatened(position: Position, move: Move) -> bool:
    return not _sheltered(position, move.origin, 2) and in_reach(position, move.origin)


def _lands_in_reach(position: Position, move: Move) -> bool:
    return not _sheltered(position, move.target, 1) and in_reach(position, move.target)


def _escapes(position: Position, move: Move) -> bool:
    return _threatened(position, move) and not _lands_in_reach(position, move)


def _stalks(position: Position, step: int, rival: Colour) -> bool:
    """Whether a rival token that is on no safe square is one throw ahead of this step."""
    return on_loop(step) and any(
        on_loop(theirs)
        and theirs not in position.rules.safe_steps
        and 1 <= step_on(position.mover.seat, loop_square(rival.seat, theirs)) - step <= 6
        for theirs in position.steps(rival)
    )


def _every(question: Question) -> Rule:
    """The rule that endorses each move for which the answer is yes."""
    return lambda position, die: [m for m in position.legal_moves(die) if question(position, m)]


def _highest(moves: list[Move], score: Callable[[Move], float]) -> list[Move]:
    scores = [score(move) for move in moves]
    return [move for move, value in zip(moves, scores, strict=True) if value == max(scores)]


def _second_token(position: Position, move: Move) -> bool:
    return move.origin == YARD and _tokens_out(position) == 1


def _least_at_risk(position: Position, die: int) -> list[Move]:
    def steps_kept(move: Move) -> float:
        after, mover = position.play(die, move), position.mover
        return -sum(s * capture_risk(after, mover, s) for s in after.steps(mover) if s > START)

    # Only a move that ends the turn leaves the board as the rival will find it.
    moves = position.legal_moves(die)
    if die == 6 or any(move.earns_bonus for move in moves):
        return []
    return _highest(moves, steps_kept)


def _escape_with_a_six(position: Position, die: int) -> list[Move]:
    return _every(_escapes)(position, die) if die == 6 else []


def _biggest_capture(position: Position, die: int) -> list[Move]:
    captures = [move for move in position.legal_moves(die) if move.captures]
    if len(captures) < 2:
        return []
    return _highest(captures, lambda move: sum(progress(step) for _, step in move.captures))


def _waits_in_safety(position: Position, move: Move) -> bool:
    return not (move.origin in position.rules.safe_steps and _lands_in_reach(position, move))


def _pairs_near_a_start(position: Position, move: Move) -> bool:
    mover, target = position.mover, move.target
    if _sheltered(position, target, 2) or target not in position.steps(mover):
        return False
    return any(
        {YARD, START} & set(position.steps(rival))
        and 1 <= step_on(rival.seat, loop_square(mover.seat, target)) <= 6
        for rival in _rivals(position)
    )


def _keeps_the_hunter(position: Position, move: Move) -> bool:
    return bool(move.captures) or not any(
        _stalks(position, move.origin, rival) and not _stalks(position, move.target, rival)
        for rival in _rivals(position)
    )


def _coming_out_can_wait(position: Position, die: int) -> list[Move]:
    moves = position.legal_moves(die)
    if _tokens_out(position) < 2 or all(move.origin != YARD for move in moves):
        return []
    return [move for move in moves if move.captures or _escapes(position, move)]


def _safe_when_ahead(position: Position, die: int) -> list[Move]:
    return _least_at_risk(position, die) if _lead(position) >= CLEAR_LEAD else []


def _hunts_when_behind(position: Position, move: Move) -> bool:
    return _lead(position) <= -CLEAR_LEAD and any(
        _chases(position, move, rival) for rival in _rivals(position)
    )


def _chases(position: Position, move: Move, rival: Colour) -> bool:
    captures = any(colour == rival for colour, _ in move.captures)
    return captures or _stalks(position, move.target, rival)


def _chases_the_leader(position: Position, move: Move) -> bool:
    return _chases(position, move, max(_rivals(position), key=lambda c: travelled(position, c)))


def _capture_the_leader(position: Position, die: int) -> list[Move]:
    captures = [move for move in position.legal_moves(die) if move.captures]
    if len({colour for move in captures for colour, _ in move.captures}) < 2:
        return []
    return _highest(captures, lambda move: max(travelled(position, c) for c, _ in move.captures))


TIPS = {
    tip.id: tip
    for tip in (
        Tip(
            "second-token",
            "With only one token out, use a 6 to bring out a second.",
            _every(_second_token),
        ),
        Tip(
            "always-come-out",
            "Always bring a token out on a 6.",
            _every(lambda _, move: move.origin == YARD),
        ),
        Tip(
            "run-from-danger",
            "When a rival is up to six squares behind a token, move that token out of reach.",
            _every(_escapes),
        ),
        Tip(
            "least-at-risk",
            "End your turn with the fewest steps at risk, counting the rival's extra throws.",
            _least_at_risk,
        ),
        Tip(
            "escape-with-a-six",
            "Use a 6 to take a token out of a rival's reach.",
            _escape_with_a_six,
        ),
        Tip(
            "always-capture",
            "Capture whenever you can.",
            _every(lambda _, move: bool(move.captures)),
        ),
        Tip(
            "biggest-capture",
            "Given two captures, take the token that has come further.",
            _biggest_capture,
        ),
        Tip(
            "wait-in-safety",
            "Don't step off a star or a start into a rival's reach.",
            _every(_waits_in_safety),
        ),
        Tip(
            "land-on-safety",
            "Move to a star or a start whenever you can.",
            _every(lambda p, move: move.origin != YARD and move.target in p.rules.safe_steps),
        ),
        Tip(
            "not-just-in-front",
            "Don't stop where a rival can capture you with one throw.",
            _every(lambda position, move: not _lands_in_reach(position, move)),
        ),
        Tip(
            "pair-near-a-start",
            "Just past a start that a rival is still using, make a pair if you can.",
            _every(_pairs_near_a_start),
        ),
        Tip(
            "into-the-lane",
            "Take a token off the loop and into your lane whenever you can.",
            _every(lambda _, move: on_loop(move.origin) and not on_loop(move.target)),
        ),
        Tip(
            "always-front-token",
            "Always move your front token.",
            lambda position, die: position.legal_moves(die)[-1:],
        ),
        Tip(
            "loop-tokens-first",
            "Don't move a token along your lane unless it reaches home.",
            _every(lambda _, move: not in_lane(move.origin) or move.target == HOME),
        ),
        Tip(
            "always-go-home",
            "Take a token home whenever you can.",
            _every(lambda _, move: move.target == HOME),
        ),
        Tip(
            "keep-a-hunter",
            "When a token is up to six squares behind a rival it could capture, don't run past.",
            _every(_keeps_the_hunter),
        ),
        Tip(
            "coming-out-can-wait",
            "With two or more tokens out, use a 6 to capture or escape before bringing out more.",
            _coming_out_can_wait,
        ),
        Tip(
            "safe-when-ahead",
            "When you are well ahead, leave as few steps at risk as you can.",
            _safe_when_ahead,
        ),
        Tip(
            "hunt-when-behind",
            "When you are well behind, capture a rival or stop close behind one.",
            _every(_hunts_when_behind),
        ),
        Tip(
            "always-chase-the-leader",
            "Always chase the leading rival: capture its token or stop close behind one.",
            _every(_chases_the_leader),
            players=4,
        ),
        Tip(
            "capture-the-leader",
            "When you can capture either of two colours, pick the one that is further ahead.",
            _capture_the_leader,
            players=4,
        ),
    )
}
