"""The method does what its lines say, and says what it counted."""

import subprocess
import sys

import pytest

from ludo_core import YARD, LudoError, Rules, make_bot
from ludo_core.coach.principles import Principle
from ludo_core.game.board import FACES
from ludo_core.game.rules import PRESETS
from ludo_core.method.lines import LINES, METHOD, STAGES, TIE_BREAK, lines_for
from ludo_core.method.signs import Sign, signs_of
from ludo_core.method.terms import chasers, threats
from ludo_core.method.walk import walk
from ludo_core.tactics.reach import Neighbour
from ludo_core.wording.checklist import whole_line
from tests.support.games import at, under_mixed_rules

# A line, then a board and a die on which it decides, and the token that it moves.
DECIDED = [
    ("race", "red=Y,Y,7,53 yellow=Y,Y,Y,36", 3, 53),
    ("capture", "red=Y,Y,Y,10 yellow=Y,Y,Y,42", 6, 10),
    ("come-out", "red=Y,Y,Y,30 yellow=Y,Y,Y,1", 6, YARD),
    ("escape", "red=Y,Y,30,40 yellow=Y,Y,Y,1", 5, 30),
    ("no-new-danger", "red=Y,Y,10,25 yellow=Y,Y,Y,1", 3, 10),
    ("keep-six", "red=10,48,56,56 yellow=Y,Y,Y,Y", 6, 10),
    ("go-home", "red=Y,Y,10,53 yellow=Y,Y,56,56", 3, 53),
    ("hide", "red=Y,Y,10,36 yellow=Y,Y,Y,28", 3, 10),
    ("no-overtaking", "red=Y,Y,10,30 yellow=Y,Y,Y,6", 4, 10),
    ("hunt", "red=Y,Y,10,30 yellow=Y,Y,Y,44", 2, 10),
    ("stay-safe", "red=Y,10,21,52 yellow=Y,Y,Y,Y", 2, 10),
    ("safe-square", "red=Y,Y,5,40 yellow=Y,Y,Y,Y", 3, 5),
    ("stay-behind", "red=Y,Y,2,40 yellow=Y,Y,Y,0", 2, 2),
    ("front-token", "red=Y,Y,2,40 yellow=Y,Y,Y,Y", 2, 40),
]


@pytest.mark.parametrize(("line", "board", "die", "origin"), DECIDED)
def test_each_line_decides_where_the_lines_above_it_do_not(line, board, die, origin):
    position = at(f"{board} turn=red", "goal=first_home" if line == "race" else "classic")
    found = walk(position, die)
    assert (found.decider.line.id, found.move.origin) == (line, origin)
    assert make_bot("checklist").choose(position, die) == found.move


def test_every_line_has_a_case_a_principle_and_a_short_sentence():
    assert [case[0] for case in DECIDED] == list(LINES)
    for line in LINES.values():
        assert line.principle in list(Principle)
        assert len(whole_line(line).split()) <= 25 and "unless" not in whole_line(line)


def test_each_stage_holds_the_last_in_the_same_order():
    stages = [lines_for(Rules(), stage) for stage in STAGES]
    assert [len(lines) for lines in stages] == [4, 8, 12]
    for stage, lines in zip(STAGES, stages, strict=True):
        assert lines == tuple(line for line in METHOD if line.stage <= stage)
    with pytest.raises(LudoError, match="stages 1 to 3, not 4"):
        lines_for(Rules(), 4)


def test_a_preset_adds_or_drops_at_most_one_line():
    changed = {name: set(lines_for(rules)) ^ set(METHOD) for name, rules in PRESETS.items()}
    assert {name: [line.id for line in lines] for name, lines in changed.items() if lines} == {
        "sprint": ["race"],
        "british": ["safe-square"],
    }


def test_a_line_that_is_not_yet_known_is_not_asked():
    position = at("red=Y,Y,5,40 yellow=Y,Y,Y,Y turn=red")
    assert [walk(position, 3, stage).move.origin for stage in STAGES] == [40, 40, 5]


@pytest.mark.parametrize(("green", "line"), [(55, "stay-behind"), (56, "hunt")])
def test_hunting_begins_when_two_players_are_left(green, line):
    position = at(f"red=Y,Y,10,30 green=56,56,56,{green} yellow=Y,Y,Y,44 turn=red")
    assert walk(position, 2).decider.line.id == line


@pytest.mark.parametrize(
    ("board", "rules", "in_danger", "is_chased"),
    [
        ("red=Y,Y,Y,33 yellow=Y,Y,Y,1", "classic", True, True),
        ("red=Y,Y,Y,33 yellow=Y,Y,Y,0", "classic", False, True),
        ("red=Y,Y,Y,40 yellow=Y,Y,Y,1", "classic", False, False),
        ("red=Y,Y,Y,34 yellow=Y,Y,Y,5", "classic", False, False),
        ("red=Y,Y,30,30 yellow=Y,Y,Y,1", "classic", False, False),
        ("red=Y,Y,30,30 yellow=Y,Y,Y,1", "duel", True, True),
        ("red=Y,Y,Y,27 yellow=Y,Y,Y,49", "classic", False, False),
        ("red=Y,Y,Y,27 yellow=Y,Y,Y,49", "capture_first=true", True, True),
        ("red=Y,Y,Y,28 yellow=Y,Y,Y,Y", "classic", False, False),
        ("red=Y,Y,Y,26 yellow=Y,Y,Y,Y", "british", True, False),
        ("red=Y,28,28,30 yellow=Y,Y,Y,1", "british", False, True),
        ("red=Y,Y,Y,30 green=Y,Y,Y,Y yellow=Y,Y,Y,1 blue=Y,Y,Y,Y", "teams", False, False),
    ],
)
def test_in_danger_and_chased(board, rules, in_danger, is_chased):
    position = at(f"{board} turn=red", rules)
    token = position, position.mover, position.steps(position.mover)[-1]
    assert (bool(threats(*token)), bool(chasers(*token))) == (in_danger, is_chased)


def test_a_landing_is_judged_on_the_board_after_the_move():
    position = at("red=Y,Y,27,30 yellow=Y,Y,Y,2 turn=red")
    makes_a_block = signs_of(position, 3, position.move_from(27, 3))
    assert Sign.LANDS_SAFE in makes_a_block and Sign.LANDS_IN_DANGER not in makes_a_block


def test_the_line_that_rules_a_move_out_names_the_rival_and_the_squares():
    position = at("red=Y,Y,10,25 yellow=Y,Y,Y,1 turn=red")
    other = position.move_from(25, 3)
    counted = walk(position, 3).ruled_out_by(other).line.has[0]
    assert counted is Sign.LANDS_IN_DANGER
    assert signs_of(position, 3, other)[counted] == Neighbour(1, "yellow", 1)


def test_every_other_move_is_ruled_out_by_a_count_that_is_not_so_of_the_methods_move():
    seen = set()
    for position in under_mixed_rules(seed=3, count=200):
        for die in FACES:
            found = walk(position, die)
            for move in position.legal_moves(die):
                asked = found.ruled_out_by(move)
                assert (asked is None) == (move == found.move)
                if asked and (line := asked.line) != TIE_BREAK:
                    seen.add(line.id)
                    ours, theirs = (signs_of(position, die, one) for one in (found.move, move))
                    assert line.allows(ours) and not line.allows(theirs)
                    assert line.has[0] in (theirs if line.forbids else ours)
                    assert (ours.keys() ^ theirs.keys()) & {*line.has, *line.lacks}
    assert len(seen) >= len(METHOD)


def test_a_winning_move_is_taken_even_where_another_token_would_bounce():
    position = at("red=Y,7,51,55 yellow=Y,Y,Y,38 turn=red", "goal=first_home overshoot=bounce")
    assert walk(position, 5, 1).move.origin == 51


@pytest.mark.parametrize(("die", "origin"), [(3, None), (6, YARD)])
def test_without_a_choice_no_line_decides(die, origin):
    found = walk(at("red=Y,Y,Y,Y yellow=Y,Y,Y,Y turn=red"), die)
    assert (found.move and found.move.origin, found.decider) == (origin, None)


def test_the_walk_does_not_load_the_compiler():
    code = "import sys, ludo_core.method.walk; sys.exit('numba' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
