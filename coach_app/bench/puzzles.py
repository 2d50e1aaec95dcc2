"""Whether puzzles are chosen so that about three in four are solved."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random

from coach_app.bench.figure import Figure
from lessons.path import puzzles_for
from lessons.puzzle_choice import next_puzzle
from lessons.puzzles import Puzzle
from ludo_core.game.rules import Rules
from ludo_core.method.lines import STAGES
from ludo_core.method.walk import walk
from ludo_core.players.levels import make_bot

Solver = Callable[[Puzzle, Random], bool]

_TRIES = 90
_LOWEST, _HIGHEST = 70, 80


def level(name: str) -> Solver:
    def solves(puzzle: Puzzle, random: Random) -> bool:
        move = make_bot(name, random.getrandbits(32)).choose(puzzle.position, puzzle.die)
        return move is not None and move.origin == puzzle.best

    return solves


def stage(number: int) -> Solver:
    @cache
    def solves(puzzle: Puzzle) -> bool:
        move = walk(puzzle.position, puzzle.die, number).move
        return move is not None and move.origin == puzzle.best

    return lambda puzzle, _: solves(puzzle)


def guessing(share: float, solver: Solver) -> Solver:
    guess = level("random")
    return lambda puzzle, random: (guess if random.random() < share else solver)(puzzle, random)


def share_solved(solver: Solver, tries: int, seed: int) -> float:
    among, random = puzzles_for(Rules()), Random(seed)
    attempts: list[tuple[str, bool]] = []
    for _ in range(tries):
        puzzle = next_puzzle(attempts, among)
        attempts.append((puzzle.id, solver(puzzle, random)))
    return sum(solved for _, solved in attempts) / tries


def solved(quick: bool) -> Iterator[Figure]:
    """New simulated learners each try 90 `classic` puzzles, a month of daily sets. Every try
    counts, from the first. Beside each figure is the share that they solve of all the puzzles.
    """
    solvers = {name: level(name) for name in ("easy", "medium", "hard")}
    for number in STAGES:
        solvers[f"stage {number}, guessing one time in ten"] = guessing(0.1, stage(number))
    solvers["stage 2, guessing one time in three"] = guessing(1 / 3, stage(2))
    solvers["the right answer, guessing half the time"] = guessing(0.5, lambda *_: True)
    learners, every = 5 if quick else 40, puzzles_for(Rules())
    for name, solver in solvers.items():
        share = 100 * sum(share_solved(solver, _TRIES, seed) for seed in range(learners)) / learners
        random = Random(name)
        unchosen = sum(solver(puzzle, random) for puzzle in every) / len(every)
        target, met = f"{_LOWEST} to {_HIGHEST}%", _LOWEST <= share <= _HIGHEST
        note = f"{learners} learners; {unchosen:.0%} of all the puzzles"
        yield Figure(f"puzzles solved by {name}", share, "%", target, met, note)
