from itertools import islice
from statistics import fmean

import numpy as np
import pytest

from ludo_core import YARD, Colour, Rules, analyse, make_bot
from ludo_core.coach.analysis import TIE_NUDGE, explained
from ludo_core.coach.candidate import CandidateMove
from ludo_core.coach.facts.weighing import FINDERS, WEIGHTS
from ludo_core.coach.grades import MISTAKE
from ludo_core.coach.reasons import compare
from ludo_core.coach.themes import Theme
from ludo_core.game.lineup import lineup_of
from ludo_core.tools import fitting
from tests.support.games import at

CHASED = "red=Y,Y,8,30 yellow=Y,Y,Y,1 turn=red"


def explanation(text, die, better, worse, gap=0.03, rules="classic"):
    """What is said for one move against another, whatever the engine thinks of them."""
    position = at(f"{text} turn=red", rules)
    a, b = (
        CandidateMove(position, die, position.move_from(origin, die), lineup_of(position))
        for origin in (better, worse)
    )
    return compare(a, b, gap, for_worse=False)


def test_moves_come_best_first_and_master_plays_the_first():
    position = at(CHASED)
    best, worse = analyse(position, 4)
    assert best.move == make_bot("master").choose(position, 4) == position.move_from(30, 4)
    assert (best.loss, best.grade, best.exact) == (0, "best", False)
    assert worse.loss == best.win_chance - worse.win_chance > 0.01


def test_the_best_move_and_its_rival_are_given_the_same_reason():
    best, worse = analyse(at(CHASED), 4)
    reason = "If token 4 stays, Yellow can catch it 23% of the time, and you lose 30 steps."
    assert best.reasons[:2] == ["Move token 4 to the star.", reason]
    assert worse.reasons[0].startswith("It is better to move token 4 to the star, by ")
    assert worse.reasons[1:] == best.reasons[1:]
    assert best.theme is worse.theme is Theme.ESCAPE and best.nudge == Theme.ESCAPE.nudge


def test_tokens_keep_the_numbers_that_they_have_on_screen():
    lineup = {Colour.RED: (30, YARD, 8, YARD), Colour.YELLOW: (YARD, YARD, YARD, 1)}
    best, worse = analyse(at(CHASED), 4, lineup)
    assert (best.number, worse.number, best.reasons[0]) == (1, 3, "Move token 1 to the star.")


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("red=Y,Y yellow=Y,Y turn=red", 3),
        ("red=Y,12 yellow=Y,Y turn=red sixes=2", 6),
        ("red=56,56 yellow=Y,Y turn=none", 6),
    ],
)
def test_there_is_no_analysis_without_a_move(text, die):
    assert analyse(at(text, "quick"), die) == []


@pytest.mark.parametrize("die", [0, 7, "3", None])
def test_a_throw_that_no_die_gives_is_refused(die):
    with pytest.raises(ValueError, match="A die shows 1 to 6"):
        analyse(at(CHASED), die)


def test_a_winning_move_is_certain():
    (only,) = analyse(at("red=55,56 yellow=Y,3 turn=red", "quick"), 1)
    assert only.win_chance == 1 and only.next_throws == [1] * 6 and not only.is_long_term


def test_near_ties_are_called_equally_good():
    for found in analyse(at("red=Y,Y,0,3 yellow=Y,Y,Y,Y turn=red"), 1):
        assert found.reasons[0].endswith("they are equally good.")
        assert (found.grade, found.nudge, found.is_long_term) == ("best", TIE_NUDGE, False)


def test_exact_next_throws_average_to_the_win_chance(quick_table):
    for found in analyse(at("red=8,30 yellow=Y,1 turn=red", "quick"), 4):
        assert found.exact and fmean(found.next_throws) == pytest.approx(found.win_chance, abs=1e-5)


def test_a_gap_that_the_facts_point_against_is_a_long_term_edge():
    said = explanation("red=Y,Y,8,30 yellow=Y,Y,Y,1", 4, better=8, worse=30)
    assert said.theme is Theme.LONG_TERM and "long-term edge" in said.sentences[1]
    assert said.sentences[2].startswith("Play it, and Yellow's next throw leaves your win chance")


def test_a_small_fact_is_not_offered_as_the_cause_of_a_large_gap():
    arguments = ("red=Y,Y,5,51 yellow=Y,Y,Y,Y", 2, 5, 51)
    assert explanation(*arguments, gap=0.01).theme is Theme.FINISH
    assert explanation(*arguments, gap=0.2).theme is Theme.LONG_TERM


def test_the_fact_that_explains_most_leads():
    """Token 4 can reach the star, while token 3 would step in front of a rival."""
    far_to_lose = explanation("red=Y,Y,0,45 yellow=Y,Y,16,26", 2, better=45, worse=0)
    assert far_to_lose.sentences[1].startswith("If token 4 stays")
    unthreatened = explanation("red=Y,Y,0,45 yellow=56,24,25,26", 2, better=45, worse=0)
    assert unthreatened.sentences[1].startswith("Moving token 3 off your start")


@pytest.mark.parametrize(
    ("text", "die", "better", "worse", "theme", "words"),
    [
        ("red=Y,Y,5,9 yellow=Y,Y,Y,29", 4, 5, 9, "block", "joins token 4 in a block"),
        ("red=Y,20,35,35 yellow=Y,Y,Y,7", 2, 20, 35, "block", "out of your block"),
        ("red=Y,Y,2,34 yellow=Y,Y,Y,6", 2, 2, 34, "shelter", "off the star"),
        ("red=Y,Y,2,25 yellow=Y,Y,Y,Y", 3, 2, 25, "rival-start", "Yellow's start"),
        ("red=Y,Y,2,49 yellow=Y,Y,Y,20", 3, 49, 2, "run-for-lane", "into the lane"),
        ("red=Y,Y,2,12 yellow=Y,Y,Y,45", 3, 12, 2, "hunt", "threatens to capture it with a 4"),
        ("red=Y,Y,2,33 yellow=56,56,56,9", 4, 2, 33, "exposure", "past a Yellow token"),
        ("red=Y,Y,Y,9 yellow=Y,Y,Y,Y", 6, YARD, 9, "come-out", "you have only one on the loop"),
        ("red=Y,Y,2,17 yellow=Y,Y,Y,49", 6, 17, YARD, "capture", "out can wait: you have two"),
        ("red=5,45,56,56 yellow=Y,Y,Y,16", 2, 45, 5, "escape", "You lead the race by 146 steps"),
    ],
)
def test_each_idea_is_put_into_words(text, die, better, worse, theme, words):
    said = explanation(text, die, better, worse, gap=0.01)
    assert said.theme == theme and words in " ".join(said.sentences)


@pytest.mark.parametrize("players", [2, 4])
def test_the_weights_fit_other_games_and_most_mistakes_get_a_concrete_reason(players):
    choices = list(islice(fitting.choices(Rules(), players, seed=99), 300))
    assert fitting.explained_share(*fitting.observations(choices), [*WEIGHTS.values()]) > 0.65
    mistakes = [m for choice in choices for m in explained(*choice) if m.loss >= MISTAKE]
    # Too few for the benchmark's 90% to be told from chance, but enough to show a broken fact.
    assert len(mistakes) > 80 and fmean(not m.is_long_term for m in mistakes) > 0.85


def test_every_fact_has_a_weight():
    assert all(WEIGHTS[finder] > 0 for finder in FINDERS)


def test_fitting_finds_known_weights_and_never_goes_below_zero():
    sizes = np.random.default_rng(1).normal(size=(2_000, 3))
    assert fitting.fit(sizes, sizes @ [2, 0.5, -1]) == pytest.approx([2, 0.5, 0], abs=0.06)
