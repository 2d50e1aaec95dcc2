import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache
from queue import SimpleQueue
from random import Random

import pytest
from hypothesis import given, settings

from ludo_core import YARD, Colour, Position, capture_risk
from ludo_core.game.board import FACES, on_loop
from ludo_core.game.errors import ImpossiblePositionError
from ludo_core.game.setup import Setup
from ludo_core.tactics import capture_search, fast_capture_search
from ludo_core.tactics.capture_search import MOST_NODES, UNLIMITED
from ludo_core.tactics.chase import chase_of
from ludo_core.tactics.danger import danger_at
from ludo_core.tactics.reach import is_exposed
from ludo_core.tactics.risk import risk_by_rival
from ludo_core.wording.danger import inspection
from tests.support.games import ROOT, any_position, any_seating, at, mixed_rules, seeds

CROWDED = "red=21,32,40,48 green=1,17,38,39 yellow=10,20,24,44 blue=3,5,14,46 turn=green"
CROWDED_RULES = "classic pairs=wall safe_starts=own overshoot=bounce bonus_resets_sixes=true"


@pytest.mark.parametrize(
    ("step", "risk"),
    [(30, "25/108"), (32, "2/9"), (33, "1/6"), (34, "0"), (35, "7/216"), (40, "1/216"), (45, "0")],
)
def test_known_risks(step, risk):
    position = at(f"red=Y,Y,Y,{step} yellow=Y,Y,Y,1 turn=yellow")
    assert capture_risk(position, "red", step) == pytest.approx(float(Fraction(risk)), abs=1e-12)


@pytest.mark.parametrize("step", [YARD, 53, 56])
def test_yard_lane_and_home_have_no_risk(step):
    assert capture_risk(at("red=Y,30,53,56 yellow=Y,Y,Y,1 turn=yellow"), "red", step) == 0


def test_a_rival_that_turns_into_its_lane_is_no_threat():
    assert capture_risk(at("red=Y,27 yellow=56,49 turn=yellow", "quick"), "red", 27) == 0


def test_a_token_that_is_not_there_is_refused():
    with pytest.raises(ValueError, match="no token on 31"):
        capture_risk(at("red=Y,Y,Y,30 yellow=Y,Y,Y,1 turn=yellow"), "red", 31)


@pytest.mark.parametrize("compiled", [False, True])
@pytest.mark.parametrize(
    ("rules", "board", "risk"),
    [
        ("", "red=7 green=43 yellow=31 blue=19 turn=green", "91/216"),
        ("", "red=7 green=43 yellow=31 turn=green", "11/36"),
        ("", "red=7 green=43 yellow=31 turn=red", "11/36"),
        ("", "red=7 green=43 yellow=31 turn=yellow", "71/216"),  # Yellow has had its try by then
        ("bonus_throws=six_only", "red=7 green=43 yellow=31 turn=green", "5/18"),
    ],
)
def test_a_chaser_that_an_earlier_rival_has_captured_is_not_counted(rules, board, risk, compiled):
    found = capture_risk(at(board, f"tokens=1 {rules}"), "red", 7, compiled=compiled)
    assert found == pytest.approx(float(Fraction(risk)), abs=1e-12)


def test_a_captured_rival_can_come_out_again_and_the_words_say_so():
    position = at("red=28 green=25 yellow=14 turn=green", "tokens=1")
    danger = danger_at(position, Colour.RED, 28)
    assert danger.risk == pytest.approx(unpruned_risk(position, Colour.RED, 28)) and danger.risk
    assert not danger.threats
    assert "only if one rival captures another" in inspection(position, 28, 1, danger)


@lru_cache(20_000)
def ways_on(position, die):
    """Each move's number of captures and what it leads to, the rear token's first."""
    moves = sorted(position.legal_moves(die), key=lambda move: move.origin) or [None]
    return [(len(set(move.captures)) if move else 0, position.play(die, move)) for move in moves]


def unpruned_risk(position, colour, step):
    """Every way that each rival's turn can go on the plain rules, one rival after another."""

    @cache
    def chance(now, rival):
        if now.turn != rival:
            return float(step not in now.steps(colour))
        return sum(chance(best(now, rival, die), rival) for die in FACES) / 6

    @cache
    def best(now, rival, die):
        def merit(way):
            captures, after = way
            return round(chance(after, rival), 13), -captures

        return max(ways_on(now, die), key=merit)[1]

    @cache
    def risk(board, rivals):
        if not rivals:
            return 0.0
        rival, rules = rivals[0], position.rules
        sixes = position.sixes if rival == position.turn else 0
        before = (board, position.captured) if sixes and rules.third_six == "undo_sixes" else None

        @cache
        def onward(now):
            if now.turn == rival:
                return sum(onward(best(now, rival, die)) for die in FACES) / 6
            if step not in now.steps(colour):
                return 1.0
            left = [board[seat] if seat == rival.seat else now.board[seat] for seat in range(4)]
            return risk(tuple(left), rivals[1:])

        return onward(Position(rules, board, rival, sixes, position.captured, before))

    order = sorted(position.rivals(colour), key=lambda c: (c.seat - position.turn.seat) % 4)
    return risk(position.board, tuple(order))


def check_against_unpruned_search(position):
    colour = position.playing[position.playing[0] == position.turn]
    for step in sorted(set(filter(on_loop, position.tokens[colour]))):
        risk = unpruned_risk(position, colour, step)
        plain = capture_risk(position, colour, step)
        assert plain == pytest.approx(risk, abs=1e-12 if len(position.playing) == 2 else 1e-5)
        assert capture_risk(position, colour, step, compiled=True) == plain


@pytest.mark.parametrize(
    ("rules", "board", "risk"),
    [
        ("tokens=2", "red=29,33 yellow=1,56", "7/36"),
        ("tokens=2 bonus_throws=six_only", "red=29,33 yellow=1,56", "1/6"),
        ("tokens=2 stars=plain", "red=Y,34 yellow=7,56", "1/6"),
        ("tokens=2", "red=Y,30 yellow=2,55", "7/36"),
        ("tokens=2 goal=first_home", "red=Y,30 yellow=2,55", "1/6"),
        ("tokens=3", "red=29,29,32 yellow=1,56,56", "1/6"),
        ("tokens=3 pairs=rival_wall", "red=29,29,32 yellow=1,56,56", "0"),
        ("tokens=2 partners=true", "red=Y,30 green=56,56 yellow=1,2 blue=55,56", "0"),
    ],
)
def test_risk_follows_the_rules_on_bonuses_stars_walls_and_partners(rules, board, risk):
    position = at(f"{board} turn=red", rules)
    found = capture_risk(position, "red", position.tokens["red"][-1])
    assert found == pytest.approx(float(Fraction(risk)))
    check_against_unpruned_search(replace(position, turn=position.playing[1]))


@settings(max_examples=20)
@given(any_position().filter(lambda p: len(p.colours) * p.rules.tokens <= 9))
def test_pruning_changes_nothing(position):
    check_against_unpruned_search(position)


@settings(max_examples=80)
@given(any_seating, seeds)
def test_pruning_changes_nothing_around_the_yard(seating, seed):
    """Small numbers of tokens crowded in front of a start, where coming out matters."""
    random, rules = Random(seed), seating[0].changed(tokens=2)
    colours = seating[1][: 3 + rules.partners]
    hunter = colours[0]
    tokens = {hunter: (YARD, random.choice([YARD, 3, 44, 50]))}
    for colour in colours[1:]:
        ahead = [random.choice([0, 1, 2, *range(45)]) for _ in range(2)]
        tokens[colour] = tuple(min((a + 13 * (hunter.seat - colour.seat)) % 52, 50) for a in ahead)
    try:
        position = Position.from_setup(Setup(tokens, hunter, random.randrange(3)), rules)
    except ImpossiblePositionError:
        return
    check_against_unpruned_search(position)


def test_chasers_of_several_colours_close_behind_one_token_under_any_rules():
    random, checked = Random(4), 0
    while checked < 30:
        rules, prey = (
            mixed_rules(random).changed(tokens=1 + (checked % 10 == 0)),
            random.randrange(51),
        )
        tokens = {
            colour: [
                min((prey - random.randint(1, 9) - 13 * colour.seat) % 52, 50)
                for _ in range(rules.tokens)
            ]
            for colour in Colour
        }
        tokens[Colour.RED][0] = prey
        turn = random.choice(list(Colour)[1:])
        with suppress(ImpossiblePositionError):
            setup = Setup({c: tuple(s) for c, s in tokens.items()}, turn, random.randrange(3))
            check_against_unpruned_search(Position.from_setup(setup, rules))
            checked += 1


@settings(max_examples=40)
@given(any_position())
def test_the_plain_and_the_compiled_search_give_the_very_same_figure(position):
    colour = position.playing[0]
    for step in [s for s in position.tokens[colour] if is_exposed(position, colour, s)][:1]:
        plain = risk_by_rival(position, colour, step)
        assert risk_by_rival(position, colour, step, compiled=True) == plain


def chase_in(position, prey, chaser):
    return chase_of(position.rules, position.board, prey, chaser.seat, 0, False)


@pytest.mark.parametrize("rules", ["classic", CROWDED_RULES])
def test_on_a_crowded_board_both_leave_out_the_same_chains(rules):
    chase = chase_in(at(CROWDED, rules), (Colour.RED, 40), Colour.YELLOW)
    figures = [capture_search.chance(chase, nodes) for nodes in (1_000, MOST_NODES)]
    assert figures == [fast_capture_search.chance(chase, nodes) for nodes in (1_000, MOST_NODES)]
    assert figures[0] < figures[1]


def test_the_chains_left_out_are_the_least_likely():
    position = at("red=10,12,35,56 green=7,10,28,35 yellow=0,4,6,23 blue=0,13,15,26 turn=yellow")
    chase = chase_in(position, (Colour.YELLOW, 4), Colour.GREEN)
    exact = capture_search.chance(chase, UNLIMITED)
    assert 0 < exact - capture_search.chance(chase, 1_000) < 0.0003
    assert exact - capture_search.chance(chase, MOST_NODES) < 1e-6


def test_a_whole_search_that_outgrows_the_arrays_is_still_whole(monkeypatch):
    position = at("red=Y,12,30,36 yellow=Y,1,7,31 turn=yellow")
    chase = chase_in(position, (Colour.RED, 12), Colour.YELLOW)
    exact = fast_capture_search.chance(chase, UNLIMITED)
    monkeypatch.setattr(fast_capture_search, "MOST_NODES", 5)
    monkeypatch.setattr(fast_capture_search, "_spare_graphs", SimpleQueue())
    assert fast_capture_search.chance(chase, 5) < exact
    assert fast_capture_search.chance(chase, UNLIMITED) == exact


def test_risk_alone_never_loads_the_compiler():
    code = (
        "import sys, ludo_core as l;"
        "p = l.Position.parse('red=Y,Y,Y,30 green=Y,Y,Y,9 yellow=Y,Y,Y,1 turn=red');"
        "assert l.capture_risk(p, 'red', 30) > 0.2 and 'numba' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
