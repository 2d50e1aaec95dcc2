"""The names that programs rely on. One may be added here, but none changed or taken away."""

import dataclasses
import inspect
import pickle

import pytest

import ludo_core
from ludo_core import (
    HOME,
    YARD,
    Game,
    Move,
    Position,
    Rules,
    Throw,
    analyse,
    capture_risk,
    make_bot,
    win_chances,
)

TEXT = "red=Y,Y,12,50 yellow=Y,3,3,56 turn=red"
POSITION = Position.parse(TEXT, Rules.parse("duel"))
ERRORS = ["IllegalMoveError", "ImpossiblePositionError", "NotationError", "RecordError"]
SIGNATURES = [
    (Rules.parse, "(text)"),
    (Position.parse, "(text, rules=None)"),
    (Position.start, "(rules, colours, first=None)"),
    (POSITION.legal_moves, "(die)"),
    (POSITION.move_from, "(origin, die)"),
    (POSITION.play, "(die, move)"),
    (Move, "(origin, target, captures=())"),
    (Game, "(start, headers=None)"),
    (Game.play, "(self, die, move, number=None)"),
    (Game.take_back, "(self, throws=1)"),
    (Game.to_record, "(self)"),
    (Game.from_record, "(source)"),
    (Game.read, "(path)"),
    (Game.write, "(self, path)"),
    (capture_risk, "(position, colour, step, *, compiled=False)"),
    (make_bot, "(level, seed=None)"),
    (make_bot("hard").choose, "(position, die)"),
    (win_chances, "(position, *, tables=True)"),
    (analyse, "(position, die, lineup=None)"),
]


def test_the_exported_names():
    assert set(ludo_core.__all__) == {
        *("HOME", "YARD", "Colour", "Game", "Move", "MoveAnalysis", "Position", "Rules", "Throw"),
        *("analyse", "capture_risk", "make_bot", "win_chances", "LudoError", *ERRORS),
    }
    assert all(hasattr(ludo_core, name) for name in ludo_core.__all__)
    assert (YARD, HOME) == (-2, 56)


@pytest.mark.parametrize(("function", "text"), SIGNATURES, ids=[f.__name__ for f, _ in SIGNATURES])
def test_the_signatures(function, text):
    parameters = inspect.signature(function).parameters.values()
    untyped = [parameter.replace(annotation=parameter.empty) for parameter in parameters]
    assert str(inspect.Signature(untyped)) == text


def test_the_options_and_their_defaults():
    assert dataclasses.asdict(Rules()) == {
        "tokens": 4,
        "release": "six",
        "pairs": "block",
        "safe_starts": "all",
        "overshoot": "wasted",
        "third_six": "lose_turn",
        "capture_first": False,
        "bonus_resets_sixes": False,
        "unused_six_rethrows": False,
        "stars": "safe",
        "bonus_throws": "all",
        "start_out": 0,
        "goal": "all_home",
        "partners": False,
    }


@pytest.mark.parametrize(
    ("value", "same", "field"),
    [
        (Rules(pairs="wall"), Rules.parse("classic pairs=wall"), "pairs"),
        (POSITION, Position.parse(TEXT.upper(), POSITION.rules), "turn"),
        (Move(12, 18), POSITION.move_from(12, 6), "target"),
    ],
    ids=["Rules", "Position", "Move"],
)
def test_values_are_frozen_hashable_and_can_go_to_another_process(value, same, field):
    assert len({value, same, pickle.loads(pickle.dumps(value))}) == 1
    with pytest.raises(AttributeError):
        setattr(value, field, None)


def test_a_position_speaks_in_plain_strings_and_cannot_be_changed_through_its_tokens():
    assert (POSITION.turn, POSITION.rules, POSITION.sixes) == ("red", Rules.parse("duel"), 0)
    assert POSITION.colours == POSITION.playing == ("red", "yellow")
    assert POSITION.tokens["yellow"] == (YARD, 3, 3, HOME)
    with pytest.raises(TypeError):
        POSITION.tokens["red"] = ()


def test_a_move_says_what_it_captures_and_a_game_keeps_it():
    game = Game(Position.parse("red=Y,Y,Y,27 yellow=Y,Y,3,3 turn=red", POSITION.rules))
    (move,) = game.position.legal_moves(2)
    assert (move.origin, move.target, list(move.captures)) == (27, 29, [("yellow", 3)] * 2)
    game.play(2, move)
    assert game.throws == [Throw(colour="red", die=2, move=move)]
    assert game.positions == [game.start, game.position]
    assert (game.places, game.is_over, game.headers) == ([], False, {})


def test_the_answers_have_their_promised_shapes():
    assert type(capture_risk(POSITION, "red", 12)) is float
    assert make_bot("hard", seed=1).choose(POSITION, 6) == Move(50, HOME)
    assert {c: type(p) for c, p in win_chances(POSITION).items()} == {"red": float, "yellow": float}
    ranked = analyse(POSITION, 6)
    assert {analysis.move for analysis in ranked} == set(POSITION.legal_moves(6))
    for analysis in ranked:
        assert isinstance(analysis, ludo_core.MoveAnalysis)
        assert (type(analysis.win_chance), type(analysis.exact)) == (float, bool)
        assert analysis.loss == ranked[0].win_chance - analysis.win_chance >= 0
        assert analysis.reasons
        assert all(sentence.endswith(".") for sentence in analysis.reasons)


@pytest.mark.parametrize("name", ERRORS)
def test_every_error_is_a_value_error(name):
    assert issubclass(getattr(ludo_core, name), ludo_core.LudoError)
    assert issubclass(ludo_core.LudoError, ValueError)
