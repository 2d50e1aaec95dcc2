"""Each tip endorses the moves that its words describe, and trials count them fairly."""

from random import Random

import pytest

from lessons.tips import TIPS
from ludo_core import YARD, Rules
from ludo_core.coach.choice import Choice
from ludo_core.game.errors import LudoError
from ludo_core.tools.tip_rules import RULES
from ludo_core.tools.tip_trials import Trial, as_red, choices_in_a_game, measure_tips
from tests.support.games import at

Y = YARD
FOUR = "red=9,37,56,56 green=Y,Y,Y,9 yellow={},56,56,56 blue=Y,Y,Y,{}"
TEAMS = "red=9,37,56,56 green=27,56,56,56 yellow=Y,15,56,56 blue=Y,25,56,56"

# A tip, a board and a die, then the steps of the tokens that it would move.
ENDORSED = [
    ("second-token", "red=Y,Y,Y,14 yellow=Y,Y,Y,8", 6, [Y]),
    ("second-token", "red=Y,Y,3,14 yellow=Y,Y,Y,8", 6, []),
    ("always-come-out", "red=Y,Y,3,14 yellow=Y,Y,Y,8", 6, [Y]),
    ("run-from-danger", "red=Y,Y,10,30 yellow=Y,Y,Y,1", 5, [30]),
    ("run-from-danger", "red=Y,Y,10,30 yellow=Y,Y,Y,1", 3, []),
    ("run-from-danger", "red=Y,10,30,30 yellow=Y,Y,Y,1", 5, []),
    ("least-at-risk", "red=Y,Y,18,39 yellow=Y,Y,8,37", 3, [18]),
    ("least-at-risk", "red=Y,Y,18,39 yellow=Y,Y,8,37", 6, []),
    ("escape-with-a-six", "red=Y,Y,10,30 yellow=Y,Y,Y,1", 6, [30]),
    ("escape-with-a-six", "red=Y,Y,10,30 yellow=Y,Y,Y,1", 5, []),
    ("escape-once-all-are-out", "red=10,30,56,56 yellow=Y,Y,Y,1", 6, [30]),
    ("escape-once-all-are-out", "red=Y,10,30,56 yellow=Y,Y,Y,1", 6, []),
    ("always-capture", "red=Y,Y,14,32 yellow=11,45,56,56", 5, [14, 32]),
    ("always-capture", "red=Y,Y,14,31 yellow=11,45,56,56", 5, [14]),
    ("biggest-capture", "red=Y,Y,14,32 yellow=11,45,56,56", 5, [14]),
    ("biggest-capture", "red=Y,Y,14,31 yellow=11,45,56,56", 5, []),
    ("wait-in-safety", "red=Y,Y,10,34 yellow=Y,Y,Y,7", 4, [10]),
    ("wait-in-safety", "red=Y,Y,10,34 yellow=Y,Y,Y,20", 4, [10, 34]),
    ("land-on-safety", "red=Y,Y,10,28 yellow=Y,Y,Y,20", 6, [28]),
    ("not-just-in-front", "red=Y,Y,17,36 yellow=Y,Y,12,45", 4, [17]),
    ("not-just-in-front", "red=21,39,56,56 yellow=13,47,56,56", 4, [21]),
    ("clear-of-a-start", "red=26,35,56,56 yellow=Y,56,56,56", 5, [35]),
    ("clear-of-a-start", "red=26,35,56,56 yellow=20,56,56,56", 5, [26, 35]),
    ("pair-near-a-start", "red=28,30,56,56 yellow=0,56,56,56", 2, [28]),
    ("pair-near-a-start", "red=35,37,56,56 yellow=0,56,56,56", 2, []),
    ("lane-when-chased", "red=Y,47,49,52 yellow=Y,Y,19,29", 4, [49]),
    ("into-the-lane", "red=Y,47,49,52 yellow=Y,Y,19,29", 4, [47, 49]),
    ("always-front-token", "red=Y,10,30,55 yellow=Y,Y,Y,Y", 2, [30]),
    ("loop-tokens-first", "red=Y,30,51,54 yellow=Y,Y,Y,Y", 2, [30, 54]),
    ("always-go-home", "red=Y,30,51,54 yellow=Y,Y,Y,Y", 2, [54]),
    ("keep-a-hunter", "red=Y,Y,10,33 yellow=Y,Y,Y,9", 3, [10]),
    ("keep-a-hunter", "red=Y,Y,10,33 yellow=Y,Y,Y,9", 2, [10, 33]),
    ("capture-before-coming-out", "red=Y,14,22,56 yellow=46,51,56,56", 6, [14]),
    ("coming-out-can-wait", "red=Y,14,22,56 yellow=46,51,56,56", 6, [14, 22]),
    ("coming-out-can-wait", "red=Y,Y,14,56 yellow=46,51,56,56", 6, []),
    ("safe-when-ahead", "red=7,19,56,56 yellow=Y,Y,40,42", 5, [19]),
    ("safe-when-ahead", "red=Y,Y,7,19 yellow=40,42,56,56", 5, []),
    ("hunt-when-behind", "red=Y,Y,7,19 yellow=40,42,56,56", 5, [7]),
    ("hunt-when-behind", "red=7,19,56,56 yellow=Y,Y,40,42", 5, []),
    ("always-chase-the-leader", FOUR.format(16, 27), 3, [37]),
    ("capture-the-leader", FOUR.format(14, 25), 3, [37]),
    ("capture-the-leader", FOUR.format(14, 27), 3, []),
    ("sprint-open-the-lane", "red=Y,0,0,31 yellow=Y,Y,6,11", 6, [31]),
    ("sprint-open-the-lane", "red=Y,0,0,31 yellow=Y,Y,6,11 captured=red", 6, []),
    ("sprint-into-the-lane", "red=Y,Y,8,46 yellow=Y,Y,Y,37 captured=red", 6, [46]),
    ("sprint-into-the-lane", "red=Y,Y,8,46 yellow=Y,Y,Y,37", 6, []),
    ("sprint-always-come-out", "red=Y,Y,8,46 yellow=Y,Y,Y,37", 6, [Y]),
    ("british-keep-a-block", "red=21,47,47,56 yellow=18,56,56,56", 4, [21]),
    ("british-keep-a-block", "red=21,47,47,56 yellow=8,56,56,56", 4, [21, 47]),
    ("british-keep-a-block", "red=21,47,47,47 yellow=18,56,56,56", 4, [21, 47]),
    ("british-always-capture", "red=Y,Y,4,20 yellow=Y,Y,Y,34", 4, [4]),
    ("teams-capture-the-slower", TEAMS, 3, [9]),
    ("teams-capture-the-leader", TEAMS, 3, [37]),
]


def board_for(tip, board):
    return at(f"{board} turn=red", TIPS[tip].preset)


@pytest.mark.parametrize(("tip", "board", "die", "origins"), ENDORSED)
def test_a_tip_endorses_what_it_says(tip, board, die, origins):
    assert [m.origin for m in RULES[tip](board_for(tip, board), die)] == origins


def test_every_tip_has_a_case_in_which_it_chooses():
    cases = [(tip, board_for(tip, board), die) for tip, board, die, _ in ENDORSED]
    choosing = {
        tip
        for tip, position, die in cases
        if 0 < len(RULES[tip](position, die)) < len(position.legal_moves(die))
    }
    assert choosing == set(RULES)


def choice(board, die, chances):
    position = at(board)
    return Choice(position, die, dict(zip(position.legal_moves(die), chances, strict=True)))


def test_a_trial_compares_the_best_move_that_follows_a_tip_with_the_best_that_does_not():
    trial = Trial(RULES["always-come-out"])
    board = "red=Y,Y,3,14 yellow=Y,Y,Y,8 turn=red"
    trial.add(choice(board, 6, [0.60, 0.50, 0.54]))
    trial.add(choice(board, 6, [0.50, 0.52, 0.40]))
    trial.add(choice(board, 5, [0.90, 0.10]))  # the tip has nothing to say here
    assert (trial.choices, trial.best_share) == (2, 0.5)
    assert trial.mean_cost == pytest.approx((0.06 - 0.02) / 2)
    assert (trial.exception.tip_origin, trial.exception.best_origin) == (YARD, 3)


def test_a_near_tie_is_no_exception():
    trial = Trial(RULES["always-come-out"])
    trial.add(choice("red=Y,Y,Y,14 yellow=Y,Y,Y,8 turn=red", 6, [0.500, 0.505]))
    assert (trial.best_share, trial.exception) == (0, None)


def test_the_exception_kept_is_a_clear_one_with_few_tokens():
    trial = Trial(RULES["always-come-out"])
    for yellow, best in (("Y,Y,Y,Y", 0.52), ("Y,Y,Y,8", 0.55), ("Y,3,5,8", 0.70)):
        trial.add(choice(f"red=Y,Y,Y,14 yellow={yellow} turn=red", 6, [0.50, best]))
    assert trial.exception.gap == pytest.approx(0.05)


def test_an_exception_is_turned_round_to_be_reds_move():
    position = at("red=Y,Y,Y,1 green=Y,Y,Y,2 yellow=Y,Y,Y,3 turn=green")
    assert str(as_red(position)) == "red=Y,Y,Y,2 green=Y,Y,Y,3 blue=Y,Y,Y,1 turn=red"


def test_self_play_offers_every_legal_move_of_each_real_choice():
    choices = list(choices_in_a_game(2, Random(1), Rules()))
    assert len(choices) > 30
    for found in choices:
        assert len(found.chances) > 1
        assert set(found.chances) == set(found.position.legal_moves(found.die))


def test_the_seed_decides_the_figures():
    first, again, other = (measure_tips({"always-come-out": 2}, 2, s) for s in (1, 1, 2))
    assert first == again != other


def test_tips_cannot_be_tried_in_no_games():
    with pytest.raises(LudoError, match="at least 1 game"):
        measure_tips({}, 0)
