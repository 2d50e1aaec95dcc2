"""Which moves each tip endorses. Everything is judged for the mover, before the move."""

from collections.abc import Callable

from ludo_core.game.board import HOME, START, YARD, Colour, in_lane, on_loop, progress
from ludo_core.game.moves import Move
from ludo_core.game.position import Position
from ludo_core.players.priority import in_reach
from ludo_core.tactics.race import CLEAR_LEAD, lead, leading_rival, steps_travelled
from ludo_core.tactics.reach import (
    ONE_THROW,
    as_step_of,
    is_exposed,
    is_unsafe,
    rivals_ahead,
    rivals_behind,
)
from ludo_core.tactics.risk import capture_risk

Rule = Callable[[Position, int], list[Move]]
Question = Callable[[Position, Move], bool]


def _tokens_out(position: Position) -> int:
    return sum(step not in (YARD, HOME) for step in position.steps(position.mover))


def _threatened(position: Position, move: Move) -> bool:
    return is_exposed(position, position.mover, move.origin) and in_reach(position, move.origin)


def lands_in_reach(position: Position, move: Move) -> bool:
    makes_block = position.rules.pairs_are_immune and move.target in position.steps(position.mover)
    return not makes_block and in_reach(position, move.target)


def escapes(position: Position, move: Move) -> bool:
    return _threatened(position, move) and not lands_in_reach(position, move)


def _stalks(position: Position, step: int, rival: Colour) -> bool:
    """Whether a rival token that is on no safe square is one throw ahead of this step."""
    ahead = rivals_ahead(position, position.mover, step)
    return any(found.colour == rival and is_unsafe(position, found.step) for found in ahead)


def every(question: Question) -> Rule:
    """The rule that endorses each move for which the answer is yes."""
    return lambda position, die: [m for m in position.legal_moves(die) if question(position, m)]


def _highest(moves: list[Move], score: Callable[[Move], float]) -> list[Move]:
    scores = [score(move) for move in moves]
    return [move for move, value in zip(moves, scores, strict=True) if value == max(scores)]


def second_token(position: Position, move: Move) -> bool:
    return move.origin == YARD and _tokens_out(position) == 1


def least_at_risk(position: Position, die: int) -> list[Move]:
    def steps_kept(move: Move) -> float:
        after, mover = position.play(die, move), position.mover
        out = (step for step in after.steps(mover) if step > START)
        return -sum(step * capture_risk(after, mover, step, compiled=True) for step in out)

    # Only a move that ends the turn leaves the board as the rival will find it.
    moves = position.legal_moves(die)
    if die == 6 or any(move.earns_bonus for move in moves):
        return []
    return _highest(moves, steps_kept)


def escape_with_a_six(position: Position, die: int) -> list[Move]:
    return every(escapes)(position, die) if die == 6 else []


def escape_once_all_are_out(position: Position, die: int) -> list[Move]:
    return [] if YARD in position.steps(position.mover) else escape_with_a_six(position, die)


def biggest_capture(position: Position, die: int) -> list[Move]:
    captures = [move for move in position.legal_moves(die) if move.captures]
    if len(captures) < 2:
        return []
    return _highest(captures, lambda move: sum(progress(step) for _, step in move.captures))


def waits_in_safety(position: Position, move: Move) -> bool:
    return not (move.origin in position.rules.safe_steps and lands_in_reach(position, move))


def _past_a_busy_start(position: Position, step: int) -> bool:
    """Whether a step is up to six past a start that has its own token on it or still to come."""
    return on_loop(step) and any(
        {YARD, START} & set(position.steps(rival))
        and START < as_step_of(rival, position.mover, step) <= ONE_THROW
        for rival in position.rivals(position.mover)
    )


def pairs_near_a_start(position: Position, move: Move) -> bool:
    paired = move.target in position.steps(position.mover)
    return paired and _past_a_busy_start(position, move.target)


def clear_of_a_start(position: Position, move: Move) -> bool:
    return not _past_a_busy_start(position, move.target)


def enters_the_lane(_: Position, move: Move) -> bool:
    return on_loop(move.origin) and not on_loop(move.target)


def flees_into_the_lane(position: Position, move: Move) -> bool:
    return enters_the_lane(position, move) and _threatened(position, move)


def keeps_the_hunter(position: Position, move: Move) -> bool:
    return bool(move.captures) or not any(
        _stalks(position, move.origin, rival) and not _stalks(position, move.target, rival)
        for rival in position.rivals(position.mover)
    )


def coming_out_can_wait(position: Position, die: int) -> list[Move]:
    moves = position.legal_moves(die)
    if _tokens_out(position) < 2 or all(move.origin != YARD for move in moves):
        return []
    return [move for move in moves if move.captures or escapes(position, move)]


def capture_before_coming_out(position: Position, die: int) -> list[Move]:
    return [move for move in coming_out_can_wait(position, die) if move.captures]


def safe_when_ahead(position: Position, die: int) -> list[Move]:
    return least_at_risk(position, die) if lead(position, position.mover) >= CLEAR_LEAD else []


def hunts_when_behind(position: Position, move: Move) -> bool:
    return lead(position, position.mover) <= -CLEAR_LEAD and any(
        _chases(position, move, rival) for rival in position.rivals(position.mover)
    )


def _chases(position: Position, move: Move, rival: Colour) -> bool:
    captures = any(colour == rival for colour, _ in move.captures)
    return captures or _stalks(position, move.target, rival)


def chases_the_leader(position: Position, move: Move) -> bool:
    return _chases(position, move, leading_rival(position, position.mover))


def capture_the_leader(position: Position, die: int) -> list[Move]:
    captures = [move for move in position.legal_moves(die) if move.captures]
    if len({colour for move in captures for colour, _ in move.captures}) < 2:
        return []
    return _highest(
        captures, lambda move: max(steps_travelled(position, c) for c, _ in move.captures)
    )


def opens_the_lane(position: Position, move: Move) -> bool:
    return position.must_lap(position.mover) and bool(move.captures)


def keeps_a_block(position: Position, move: Move) -> bool:
    is_pair = position.steps(position.mover).count(move.origin) == 2
    return not (is_pair and rivals_behind(position, position.mover, move.origin))


def captures_the_slower(position: Position, move: Move) -> bool:
    return bool(move.captures) and min(
        position.rivals(position.mover), key=lambda rival: steps_travelled(position, rival)
    ) in dict(move.captures)


# By the ids in `lessons.tips`, which has their words.
RULES: dict[str, Rule] = {
    "second-token": every(second_token),
    "always-come-out": every(lambda _, move: move.origin == YARD),
    "run-from-danger": every(escapes),
    "least-at-risk": least_at_risk,
    "escape-with-a-six": escape_with_a_six,
    "escape-once-all-are-out": escape_once_all_are_out,
    "always-capture": every(lambda _, move: bool(move.captures)),
    "biggest-capture": biggest_capture,
    "wait-in-safety": every(waits_in_safety),
    "land-on-safety": every(
        lambda p, move: move.origin != YARD and move.target in p.rules.safe_steps
    ),
    "not-just-in-front": every(lambda position, move: not lands_in_reach(position, move)),
    "clear-of-a-start": every(clear_of_a_start),
    "pair-near-a-start": every(pairs_near_a_start),
    "lane-when-chased": every(flees_into_the_lane),
    "into-the-lane": every(enters_the_lane),
    "always-front-token": lambda position, die: position.legal_moves(die)[-1:],
    "loop-tokens-first": every(lambda _, move: not in_lane(move.origin) or move.target == HOME),
    "always-go-home": every(lambda _, move: move.target == HOME),
    "keep-a-hunter": every(keeps_the_hunter),
    "capture-before-coming-out": capture_before_coming_out,
    "coming-out-can-wait": coming_out_can_wait,
    "safe-when-ahead": safe_when_ahead,
    "hunt-when-behind": every(hunts_when_behind),
    "always-chase-the-leader": every(chases_the_leader),
    "capture-the-leader": capture_the_leader,
    "sprint-open-the-lane": every(opens_the_lane),
    "british-keep-a-block": every(keeps_a_block),
    "teams-capture-the-slower": every(captures_the_slower),
}
RULES |= {
    f"{preset}-{tip}": RULES[tip]
    for preset, tip in (
        ("sprint", "into-the-lane"),
        ("sprint", "always-come-out"),
        ("british", "always-capture"),
        ("teams", "capture-the-leader"),
    )
}
