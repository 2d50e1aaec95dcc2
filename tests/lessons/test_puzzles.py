"""The shipped puzzles. When the engine or the coach changes, run `ludo-coach puzzles --retag`."""

import json
from collections import Counter
from dataclasses import replace
from hashlib import sha256
from unittest.mock import patch

import pytest

from coach_app.cli.puzzles import SHIPPED_COUNT
from lessons.path import puzzles_for
from lessons.puzzles import PUZZLES_FILE, Puzzle, read_puzzles, shipped_puzzles
from ludo_core import analyse, make_bot
from ludo_core.coach.grades import INACCURACY
from ludo_core.coach.principles import Principle
from ludo_core.coach.reason import NAMED_EXCEPTIONS
from ludo_core.engine.rollout import roll_out
from ludo_core.game.rules import PRESETS
from ludo_core.method.lines import METHOD
from ludo_core.method.walk import walk
from ludo_core.tools.puzzle_finder import CLEAR_MARGIN
from tests.support.games import at

PUZZLES = read_puzzles(PUZZLES_FILE)
USUAL = puzzles_for(None)


def test_the_file_has_at_least_the_commands_default_size_and_no_repeats():
    assert json.loads(PUZZLES_FILE.read_bytes())["seed"] == 1
    assert len(shipped_puzzles()) == len(PUZZLES)
    assert len(USUAL) >= SHIPPED_COUNT >= 320


def test_puzzles_are_spread_over_players_difficulties_and_principles():
    players = Counter(len(puzzle.position.playing) for puzzle in USUAL)
    assert players.keys() == {2, 4}
    assert min(players.values()) >= 80
    difficulties = Counter(puzzle.difficulty for puzzle in USUAL)
    assert min(difficulties[level] for level in range(1, 6)) >= 40
    principles = Counter(puzzle.principle for puzzle in USUAL)
    assert principles.keys() == set(Principle) - {Principle.ONE_TOKEN, Principle.PARTNER}
    assert max(principles.values()) <= len(USUAL) / 4


@pytest.mark.parametrize(
    ("preset", "idea"),
    [("sprint", Principle.ONE_TOKEN), ("british", Principle.BLOCK), ("teams", Principle.PARTNER)],
)
def test_each_newer_preset_has_thirty_of_its_own_with_the_idea_that_it_teaches(preset, idea):
    own = puzzles_for(PRESETS[preset].changed(overshoot="bounce"))
    assert len(own) >= 30 and {puzzle.position.rules for puzzle in own} == {PRESETS[preset]}
    principles = {puzzle.principle for puzzle in own}
    assert idea in principles and len(principles) >= 6
    assert len({puzzle.difficulty for puzzle in own}) >= 4


def test_every_line_and_every_named_exception_has_puzzles():
    topics = Counter(puzzle.line or puzzle.idea for puzzle in USUAL)
    assert min(topics[line.id] for line in METHOD) >= 8
    assert min(topics[kind] for kind in NAMED_EXCEPTIONS) >= 4


def test_no_released_puzzle_has_lost_its_id():
    ids = " ".join(puzzle.id for puzzle in PUZZLES[:419])
    assert sha256(ids.encode()).hexdigest()[:12] == "96e027bce61c"


def test_hard_gets_at_least_two_in_five_wrong():
    hard = make_bot("hard")
    wrong = [hard.choose(p.position, p.die).origin != p.best for p in PUZZLES]
    assert wrong == [puzzle.fools_hard for puzzle in PUZZLES]
    assert sum(wrong) >= 0.4 * len(PUZZLES)


def test_the_coach_finds_each_answer_clearly_best_for_the_reason_it_is_tagged_with(quick_table):
    for puzzle in PUZZLES:
        best, second, *_ = analyse(puzzle.position, puzzle.die)
        assert best.recommended, puzzle
        assert (best.line, best.exception_to) == (puzzle.line, puzzle.exception_to), puzzle
        assert puzzle.idea in (None, best.teaching().reason.topic), puzzle
        assert (best.move.origin, best.principle) == (puzzle.best, puzzle.principle), puzzle
        assert second.loss >= CLEAR_MARGIN - 1e-4, puzzle  # processors round differently
        assert best.exact == (puzzle.confirmed_by == "table"), puzzle


def test_an_answer_is_the_methods_move_unless_it_is_tagged_as_an_exception():
    for puzzle in PUZZLES:
        is_the_methods = walk(puzzle.position, puzzle.die).move.origin == puzzle.best
        assert is_the_methods == (puzzle.exception_to is None), puzzle


def test_no_answer_changes_while_the_table_is_still_unsolved():
    from_tables = [puzzle for puzzle in PUZZLES if puzzle.confirmed_by == "table"]
    assert from_tables
    for puzzle in from_tables:
        best = analyse(puzzle.position, puzzle.die)[0]
        assert (best.move.origin, best.exact) == (puzzle.best, False), puzzle


@pytest.mark.parametrize("players", [2, 4])
def test_fresh_rollouts_bear_out_an_answer_against_the_move_of_hard(players):
    puzzle = next(
        p
        for p in PUZZLES
        if p.fools_hard and p.confirmed_by == "rollouts" and len(p.position.playing) == players
    )
    position, die = puzzle.position, puzzle.die
    best, rival = (
        roll_out(position.play(die, move), position.mover, 100, seed=2)
        for move in (position.move_from(puzzle.best, die), make_bot("hard").choose(position, die))
    )
    assert (best - rival).chance > INACCURACY


def test_an_id_depends_on_the_question_alone_and_never_changes():
    position = at("red=Y,Y,12,50 yellow=Y,3,3,56 turn=red")
    puzzle = Puzzle(position.rules, position, 6, 12, Principle.CHASE, 1, False, "rollouts")
    assert puzzle.id == replace(puzzle, difficulty=5).id == "6b1e2cbc7bfa"
    assert puzzle.id != replace(puzzle, die=5).id


@patch.dict(PRESETS)  # unlike monkeypatch, this puts them back in their order
def test_an_id_does_not_depend_on_the_presets():
    first = next(puzzle for puzzle in PUZZLES if puzzle.position.rules.tokens == 2)
    question = f"quick | {first.position} | {first.die}"  # as version 1.0 spelled it
    PRESETS["renamed"] = PRESETS.pop("quick")
    renamed = replace(first, position=at(str(first.position), "renamed tokens=2"))
    assert str(renamed.position.rules) == "renamed"
    assert renamed.id == sha256(question.encode()).hexdigest()[:12]
