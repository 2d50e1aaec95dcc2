"""The exact tables hold the true values, as the plain rules judge them."""

from random import Random

import pytest

from ludo_core import Colour, Position, Rules, win_chances
from ludo_core.engine import solver
from ludo_core.engine.evaluation import is_exact
from ludo_core.engine.jit import compiled_entry
from ludo_core.engine.packing import pack
from ludo_core.engine.solutions import Solution
from ludo_core.game.board import FACES
from ludo_core.tools.training.curriculum import scattered
from tests.support.games import at, played

QUICK = Rules.parse("quick")


@compiled_entry
def row_of(state):
    return solver.placement(state)


def stored(values, position, colour):
    if position.is_over:
        return float(colour not in position.playing)
    chance = float(values[row_of(pack(position)), position.sixes])
    return chance if colour == position.turn else 1 - chance


def bellman_error(values, position):
    """How far a stored value is from the mean, over the faces, of the best move's."""
    mover, total = position.mover, 0
    for die in FACES:
        moves = position.legal_moves(die) or [None]
        total += max(stored(values, position.play(die, move), mover) for move in moves)
    return abs(total / 6 - stored(values, position, mover))


def worst_error(values, rules, names):
    colours = tuple(map(Colour, names))
    positions = [
        position
        for seed in range(25)
        for position in played(scattered(rules, colours, Random(seed)), seed, throws=25).positions
        if not position.is_over
    ]
    assert {position.sixes for position in positions} == {0, 1, 2}
    return max(bellman_error(values, position) for position in positions)


@pytest.mark.parametrize(
    ("text", "opening"),
    [("quick", 0.51008), ("classic tokens=2", 0.51009)],
)
def test_a_table_has_its_known_opening_value_and_obeys_bellman(text, opening, solved_tables, home):
    home.mkdir()
    (home / solved_tables.name).symlink_to(solved_tables)
    assert_is_solved(Rules.parse(text), opening)


def assert_is_solved(rules, opening):
    """The app's test of solving in the background puts `duel` to this too."""
    values = Solution.for_rules(rules).load()
    start = Position.start(rules, ["red", "yellow"])
    assert is_exact(start)
    assert win_chances(start)["red"] == pytest.approx(opening, abs=1e-5)
    assert worst_error(values, rules, ("red", "yellow")) < 2e-6
    assert worst_error(values, rules, ("green", "blue")) < 2e-6


def test_the_bellman_check_notices_a_table_for_other_rules(quick_table):
    rules = QUICK.changed(safe_starts="none")
    assert worst_error(quick_table.load(), rules, ("red", "yellow")) > 0.01


def test_neighbours_under_house_rules_get_a_table_that_obeys_bellman(monkeypatch):
    monkeypatch.setattr(solver, "TOLERANCE", 1e-3)  # the last digits take most of the sweeps
    rules = QUICK.changed(pairs="wall", safe_starts="own", overshoot="bounce")
    values = Solution.for_rules(rules, opposite=False).build()
    assert worst_error(values, rules, ("red", "green")) < 1e-3
    assert worst_error(values, rules, ("red", "blue")) < 1e-3
    # The last player of each team plays that same game, and the finished partners share in it.
    red, blue = win_chances(at("red=Y,30 blue=1,9 turn=red", str(rules))).values()
    teams = at("red=Y,30 green=56,56 yellow=56,56 blue=1,9 turn=red", f"{rules} partners=true")
    assert is_exact(teams) and list(win_chances(teams).values()) == [red, blue, red, blue]


def test_the_british_rules_with_one_token_enough_get_a_table_that_obeys_bellman():
    rules, sweeps = Rules.parse("british tokens=2 goal=first_home start_out=1"), []
    values = Solution.for_rules(rules).build(sweeps.append)
    assert 5 < len(sweeps) < 15 and sweeps == sorted(sweeps) and 0.9 < sweeps[-1] < 1
    assert worst_error(values, rules, ("red", "yellow")) < 2e-6
    assert worst_error(values, rules.changed(tokens=1), ("red", "yellow")) < 2e-6


def test_a_race_that_needs_a_one_each_is_won_six_times_in_eleven(quick_table):
    chances = win_chances(at("red=55,56 yellow=55,56 turn=yellow", "quick"))
    assert chances == pytest.approx({"yellow": 6 / 11, "red": 5 / 11}, abs=1e-6)


@pytest.mark.parametrize(
    ("changes", "text", "same_as"),
    [
        ("tokens=4", "red=Y,30,56,56 yellow=1,9,56,56", "red=Y,30 yellow=1,9"),
        ("tokens=1", "red=30 yellow=1", "red=30,56 yellow=1,56"),
        ("", "red=Y,30 green=56,56 yellow=1,9", "red=Y,30 yellow=1,9"),
    ],
    ids=["four tokens", "one token", "a third player has finished"],
)
def test_an_ending_with_two_tokens_a_side_is_the_two_token_game(
    changes, text, same_as, quick_table
):
    ending = at(f"{text} turn=red", f"quick {changes}")
    assert is_exact(ending)
    assert win_chances(ending) == win_chances(at(f"{same_as} turn=red", "quick"))
