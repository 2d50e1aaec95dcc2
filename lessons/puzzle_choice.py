"""Which puzzle to ask next. Learners and puzzles have Elo ratings, worked out and never stored."""

from collections.abc import Sequence
from functools import cache
from math import log10
from zlib import crc32

from lessons.puzzles import Puzzle, shipped_puzzles
from ludo_core.method.lines import LINES

Attempts = Sequence[tuple[str, bool]]  # ids, the oldest first, and whether each was solved at once

SET_SIZE = 3
SOLVED_SHARE = 0.75
_EVEN, _SCALE = 1500, 400  # the rating of a puzzle that half the panel solve, and Elo's scale
_GUESSING = 0.3  # how often a player of the panel picks any token
_FIRST_K, _K, _SETTLING = 480, 48, 5  # K falls from the one to the other, halfway in so many tries
_NEAR = 0.05  # a chance this close to the wanted one is as good as any
_RESTED = 60  # tries before a puzzle may come again


def is_obvious(puzzle: Puzzle) -> bool:
    """Whether both Hard's short list and the method's first stage find the answer."""
    return not puzzle.fools_hard and puzzle.difficulty <= 3


def topic_of(puzzle: Puzzle) -> str:
    return puzzle.line or puzzle.exception_to or puzzle.principle


def _by_guessing(puzzle: Puzzle) -> float:
    """The share of the tokens that can move which give the answer."""
    position = puzzle.position
    origins = {move.origin for move in position.legal_moves(puzzle.die)}
    movable = [step for step in position.steps(position.mover) if step in origins]
    return movable.count(puzzle.best) / len(movable)


@cache
def puzzle_ratings() -> dict[str, float]:
    """From the share of a panel who solve each: Hard and the method's stages, at times guessing."""
    ratings = {}
    for name, puzzle in shipped_puzzles().items():
        first = puzzle.difficulty <= 3
        second = first or (puzzle.line is not None and LINES[puzzle.line].stage <= 2)
        panel = not puzzle.fools_hard, first, second, puzzle.exception_to is None
        share = (1 - _GUESSING) * sum(panel) / len(panel) + _GUESSING * _by_guessing(puzzle)
        ratings[name] = _EVEN + _SCALE * log10((1 - share) / share)
    return ratings


def chance(learner: float, puzzle: float) -> float:
    return float(1 / (1 + 10 ** ((puzzle - learner) / _SCALE)))


def rating_of(attempts: Attempts) -> float:
    """Tries at a puzzle that is not shipped count for nothing."""
    ratings, rating = puzzle_ratings(), float(_EVEN)
    rated = ((ratings[name], solved) for name, solved in attempts if name in ratings)
    for count, (puzzle, solved) in enumerate(rated):
        k = _K + (_FIRST_K - _K) * _SETTLING / (_SETTLING + count)
        rating += k * (solved - chance(rating, puzzle))
    return rating


def next_puzzle(
    attempts: Attempts, among: Sequence[Puzzle], in_set: int | None = None, line: str | None = None
) -> Puzzle:
    """The next of a set that is on different lines, has an obvious answer somewhere in it, and
    is expected to be solved three times in four.

    The last `in_set` attempts are the set so far; without it, every three tries make one.
    A puzzle on `line` is preferred, if it is about as hard as is wanted.
    """
    shipped, ratings, rating = shipped_puzzles(), puzzle_ratings(), rating_of(attempts)
    begun = len(attempts) - (len(attempts) % SET_SIZE if in_set is None else in_set)
    so_far = {name: shipped[name] for name, _ in attempts[begun:] if name in shipped}
    topics = {topic_of(puzzle) for puzzle in so_far.values()}
    # The obvious one has no fixed place, which would give its answer away.
    seed = crc32(repr((begun, attempts[max(begun - SET_SIZE, 0) : begun])).encode())
    needs_obvious = len(so_far) >= seed % SET_SIZE and not any(map(is_obvious, so_far.values()))
    # What the last two were too easy or too hard by, this one makes up for.
    last = [ratings[name] for name, _ in attempts[1 - SET_SIZE :] if name in ratings]
    wanted = SOLVED_SHARE - sum(chance(rating, one) - SOLVED_SHARE for one in last) / 2
    age = {name: len(attempts) - index for index, (name, _) in enumerate(attempts)}
    rested = min(_RESTED, len(among) // 3)

    def order(puzzle: Puzzle) -> tuple[float, ...]:
        name = puzzle.id
        return (
            age.get(name, rested + 1) <= rested or name in so_far,
            topic_of(puzzle) in topics,
            needs_obvious and not is_obvious(puzzle),
            max(abs(chance(rating, ratings[name]) - wanted), _NEAR),
            -age.get(name, len(attempts) + 1),
            line is not None and puzzle.line != line,
            crc32(name.encode(), seed),
        )

    return min(among, key=order)
