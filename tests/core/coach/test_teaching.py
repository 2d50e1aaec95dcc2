"""One recommended move, and what is taught about it at each stage."""

from itertools import islice
from random import Random

import pytest

from coach_app.bench.teaching import steps_named
from ludo_core import Position, analyse, make_bot
from ludo_core.coach import teaching
from ludo_core.coach.analysis import recommended
from ludo_core.coach.reason import Idea
from ludo_core.coach.teaching import Fault, Kind, Mark
from ludo_core.coach.watching import may_stop, objects_to, praises
from ludo_core.game.board import usual_colours
from ludo_core.game.rules import PRESETS
from ludo_core.method.lines import LINES, STAGES
from ludo_core.players.self_play import self_play
from ludo_core.wording.advice import own_fault, told
from ludo_core.wording.checklist import line_name
from tests.support.games import at
from tests.support.reason_checks import check_reason


def moves_of(text, die, rules="classic"):
    return {found.move.origin: found for found in analyse(at(f"{text} turn=red", rules), die)}


@pytest.fixture(scope="module")
def choices():
    found = []
    for seed, rules in enumerate(PRESETS.values()):
        for players in {rules.player_counts[0], rules.player_counts[-1]}:
            start = Position.start(rules, usual_colours(players))
            throws = self_play(start, make_bot("hard").choose, Random(seed))
            real = ((p, die) for p, die, _ in throws if len(p.legal_moves(die)) > 1)
            found += [analyse(*choice) for choice in islice(real, 0, 60, 4)]
    return found


def test_the_methods_move_is_recommended_unless_it_loses_a_point(choices):
    for moves in choices:
        own = make_bot("checklist").choose(moves[0].position, moves[0].die)
        is_exception = next(found for found in moves if found.move == own).loss >= 0.01
        advised = moves[0].move if is_exception else own
        assert [found.move for found in moves if found.recommended] == [advised]
        assert len({found.exception_to for found in moves}) == 1
        assert (moves[0].exception_to in LINES) == is_exception
        assert not (is_exception and any(found.line for found in moves))
    assert any(moves[0].exception_to for moves in choices)
    assert any(not moves[0].recommended for moves in choices)


def test_no_two_texts_about_one_position_name_different_moves(choices):
    for moves in choices:
        assert steps_named(moves) == {recommended(moves).move.origin}


def test_what_is_said_in_real_games_is_true_of_one_move_and_not_of_the_other(choices):
    for found in (found for moves in choices for found in moves):
        for taught in (found.teaching(stage) for stage in STAGES):
            if taught.reason:
                check_reason(taught.reason, taught.move, taught.other)
        if found.line:
            is_either = found.teaching().is_close and found.advice.startswith("Either is fine")
            assert is_either or found.advice.startswith(f"{line_name(LINES[found.line])}:")
            assert found.principle == LINES[found.line].principle
        assert len(found.advice.split()) <= 30 and 1 <= len(found.reasons) <= 3


def test_the_detailed_voice_says_when_the_recommended_move_is_not_its_first(choices):
    for moves in choices:
        words = f"ranks token {moves[0].number} first"
        for found in moves:
            assert (words in " ".join(found.reasons)) == (not moves[0].recommended)


def test_a_line_needs_no_play_outs(monkeypatch):
    monkeypatch.setattr(teaching, "explain", None)
    moves = moves_of("red=Y,Y,8,30 yellow=Y,Y,Y,1", 4)
    reason = "Run from danger: Yellow is 3 squares behind token 4, which can move out of danger."
    assert moves[30].advice == f"{reason} Move token 4."
    assert moves[8].advice == f"{reason} Move token 4 instead."
    assert objects_to(moves[8]) and praises(moves[30])


def test_the_card_lights_the_line_and_shows_that_those_above_did_not_apply():
    card = moves_of("red=Y,Y,8,30 yellow=Y,Y,Y,1", 4)[30].teaching(1).card
    assert [(line.id, mark) for line, mark in card] == [
        ("capture", Mark.DID_NOT_APPLY),
        ("come-out", Mark.DID_NOT_APPLY),
        ("escape", Mark.DECIDES),
        ("no-new-danger", Mark.NOT_REACHED),
        ("front-token", Mark.NOT_REACHED),
    ]


def test_a_later_line_is_offered_where_it_would_have_helped():
    slip = moves_of("red=Y,0,0,21 yellow=40,56,56,56", 5)[21]
    early, later = slip.teaching(1), slip.teaching(2)
    assert (early.fault, later.fault) == (Fault.LATER_LINE, Fault.BROKE_LINE)
    assert early.followed_method and not later.followed_method
    assert told(early).note == "Your move followed the method. This line is new."
    assert (LINES["stay-safe"], Mark.DECIDES) in early.card and not told(later).note


def test_a_later_line_is_not_preached_where_either_move_is_fine():
    hint = recommended(moves_of("red=0,0,20,55 yellow=0,26,26,47", 6).values())
    assert [hint.teaching(stage).kind for stage in (1, 3)] == [Kind.EITHER, Kind.LINE]


@pytest.mark.parametrize(
    ("text", "die", "origin", "line"),
    [
        ("red=12,47,56,56 yellow=33,39,56,56", 6, 47, "keep-six"),
        ("red=25,25,26,49 yellow=Y,0,0,42", 6, 49, "keep-six"),
        ("red=0,28,56,56 yellow=0,14,56,56", 4, 0, "stay-safe"),
        ("red=35,38,43,56 yellow=0,25,56,56", 4, 43, "hide"),
        ("red=3,26,28,50 yellow=Y,Y,Y,11", 6, 50, "keep-six"),
    ],
)
def test_a_move_is_stopped_by_a_line_that_is_on_the_card(text, die, origin, line):
    moves = moves_of(text, die)
    slip = moves[origin]
    assert slip.line == line and slip.advice.startswith(line_name(LINES[line])) and objects_to(slip)
    assert steps_named([*moves.values()]) == {recommended(moves.values()).move.origin}


@pytest.mark.parametrize(
    ("text", "die", "origin", "is_blunder"),
    [
        ("red=Y,12,51,56 green=Y,4,13,43 yellow=Y,Y,Y,56 blue=Y,Y,31,56", 6, 12, True),
        ("red=13,51,56,56 yellow=0,35,39,56", 5, 51, False),
    ],
)
def test_the_plain_voice_stops_the_methods_move_only_for_a_blunder(text, die, origin, is_blunder):
    slip = moves_of(text, die)[origin]
    assert may_stop(slip, is_detailed=True) and objects_to(slip) == is_blunder
    assert f"Exception to “{line_name(LINES[slip.exception_to])}”" in slip.advice
    assert told(slip.teaching()).note == "Your move followed the method."


@pytest.mark.parametrize(
    ("rules", "text", "die"),
    [
        ("classic", "red=Y,0,9,21 yellow=38,54,56,56", 5),
        ("classic", "red=26,39,47,56 yellow=Y,Y,0,41", 4),
        ("sprint", "red=Y,Y,48,53 yellow=Y,Y,20,49 captured=red", 2),
    ],
)
def test_a_hint_and_every_warning_name_the_same_move(rules, text, die):
    moves = [*moves_of(text, die, rules).values()]
    assert steps_named(moves) == {recommended(moves).move.origin}
    assert moves[0].recommended or "ranks token" in recommended(moves).reasons[0]


@pytest.mark.parametrize(
    ("rules", "text", "die", "idea"),
    [
        ("british", "red=2,10,20,26 yellow=Y,Y,Y,54", 1, Idea.SHUT_IN),
        ("british", "red=Y,5,12,48 yellow=15,30,56,56", 3, Idea.WAIT_FOR_A_BLOCK),
        ("duel", "red=Y,14,23,56 yellow=30,55,56,56", 2, Idea.PAST_THE_TURNING),
    ],
)
def test_the_one_fact_that_tells_two_moves_apart_is_given(rules, text, die, idea):
    taught = recommended(moves_of(text, die, rules).values()).teaching()
    assert taught.reason.topic is idea
    check_reason(taught.reason, taught.move, taught.other)


@pytest.mark.parametrize(
    ("text", "die", "line"),
    [
        ("red=3,21,55,56 yellow=51,53,53,54", 1, "stay-safe"),
        ("red=0,0,42,56 green=Y,Y,7,56 yellow=55,56,56,56 blue=55,56,56,56", 2, "stay-behind"),
    ],
)
def test_a_line_with_nothing_to_show_is_not_preached_in_a_close_call(text, die, line):
    hint = recommended(moves_of(text, die).values())
    assert hint.line == line and hint.advice.startswith("Either is fine:")


def test_two_moves_that_no_line_tells_apart_get_no_sermon():
    hint = moves_of("red=1,10,56,56 yellow=52,53,54,55", 1)[10]
    assert (hint.recommended, hint.line, hint.principle) == (True, None, None)
    assert hint.advice.startswith("Either is fine:")


@pytest.mark.parametrize(
    ("text", "die", "origin", "line", "idea"),
    [
        ("red=0,0,25,56 yellow=Y,0,11,26", 4, 0, "front-token", "risk-the-back-token"),
        ("red=13,51,56,56 yellow=0,35,39,56", 5, 13, "no-new-danger", "lane-can-wait"),
        ("red=26,45,56,56 yellow=9,51,54,55", 4, 45, "hunt", "save-the-front-token"),
        ("red=Y,0,0,24 yellow=Y,Y,Y,Y", 3, 0, "front-token", "rival-start"),
        ("red=39,39,50,56 yellow=Y,5,10,55", 4, 39, "front-token", "catch-up"),
        ("red=0,25,26,52 yellow=0,20,56,56", 2, 52, "stay-behind", "let-it-pass"),
    ],
)
def test_an_exception_says_to_which_line_and_what_is_different(text, die, origin, line, idea):
    hint = moves_of(text, die)[origin]
    assert (hint.recommended, hint.exception_to, hint.line) == (True, line, None)
    assert hint.teaching().reason.topic == idea
    assert hint.advice.endswith(
        f"Exception to “{line_name(LINES[line])}”: move token {hint.number}."
    )


@pytest.mark.parametrize(
    ("text", "die", "order"),
    [
        (
            "red=0,0,24,49 yellow=Y,0,6,26",
            6,
            "Move token 3: it lands in danger, but you throw again.",
        ),
        (
            "red=5,8,25,26 green=Y,2,26,26 yellow=0,0,13,48 blue=Y,0,8,56",
            6,
            "The coach's pick is token 3: it lands in danger, but you throw again.",
        ),
        (
            "red=0,0,0,39 green=Y,Y,6,25 yellow=Y,Y,0,4 blue=0,5,11,13",
            2,
            "Move token 1, though it lands in danger like token 4.",
        ),
        ("red=28,34,56,56 yellow=0,56,56,56", 1, "Move token 1, which is in danger anyway."),
    ],
)
def test_a_recommended_move_that_lands_in_danger_says_so(text, die, order):
    assert told(recommended(moves_of(text, die).values()).teaching()).order == order


def test_an_exception_that_lands_in_danger_says_so_and_a_wrong_try_is_not_told():
    moves = moves_of("red=21,34,39,49 green=Y,Y,Y,51 yellow=Y,13,25,27 blue=0,0,47,56", 6)
    said = told(recommended(moves.values()).teaching())
    assert said.note == "Token 3 will be in danger, but you throw again."
    assert "Token 3" not in own_fault(moves[21].teaching()).whole
