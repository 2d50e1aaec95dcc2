"""A game's history, and what holds through whole games under any rules."""

import pytest
from hypothesis import given, settings

from ludo_core import HOME, YARD, Game, IllegalMoveError, Position
from ludo_core.game.board import FACES
from tests.support.games import any_position, any_start, at, played, seeds


def test_taking_back_restores_the_position_and_the_places():
    game = Game(at("red=53,56 yellow=Y,4 turn=yellow", "quick"))
    game.play_from(2, 4)
    before = game.position
    game.play_from(3, 53)
    assert game.places == ["red", "yellow"]
    game.take_back()
    assert (game.position, game.places, len(game.throws)) == (before, [], 1)
    with pytest.raises(IllegalMoveError, match="Cannot take back 2 of 1"):
        game.take_back(2)


def test_a_refused_throw_changes_nothing():
    game = Game(at("red=Y,10 yellow=Y,4 turn=red", "quick"))
    with pytest.raises(IllegalMoveError, match="Token 1 is not the one"):
        game.play_from(3, 10, number=1)
    assert (game.throws, game.positions, len(game.lineups)) == ([], [game.start], 1)


def test_any_token_of_a_stack_can_be_picked_and_keeps_its_number():
    game = Game(at("red=Y,Y,Y,Y yellow=Y,Y,Y,Y turn=red"))
    game.play_from(6, YARD, number=3)
    game.play_from(4, 0)
    assert game.lineups[-1]["red"] == (YARD, YARD, 4, YARD)


def test_a_game_begun_during_a_run_of_sixes_undoes_only_its_own_throws():
    position = at("red=Y,10 yellow=Y,Y turn=red", "quick third_six=undo_sixes")
    game = Game(position.play(6, position.move_from(10, 6)))
    game.play_from(6, 16)
    game.play(6, None)
    assert game.position.tokens["red"] == game.lineups[-1]["red"] == (YARD, 16)
    assert Game.from_record(game.to_record()).positions == game.positions


@settings(max_examples=25)
@given(any_start, seeds)
def test_every_game_ends_and_gives_each_player_a_place(start, seed):
    game = played(start, seed, throws=10_000)
    assert game.is_over
    assert sorted(game.places) == sorted(start.colours)
    finished = [set(p.colours) - set(p.playing) for p in game.positions]
    assert all(done == set(game.places[: len(done)]) for done in finished)
    assert all(t.colour not in done for t, done in zip(game.throws, finished, strict=False))


@settings(max_examples=150)
@given(any_position())
def test_no_position_is_locked_for_ever(position):
    boards = [Position(position.rules, position.board, colour, 0, position.captured)
              for colour in position.playing]  # fmt: skip
    assert any(board.legal_moves(die) for board in boards for die in FACES)


@settings(max_examples=50)
@given(any_position(), seeds)
def test_tokens_are_conserved_and_only_the_mover_and_its_captures_change(start, seed):
    game = played(start, seed, throws=60)
    for before, throw, now, lineup in zip(
        game.positions, game.throws, game.positions[1:], game.lineups[1:], strict=False
    ):
        assert {colour: tuple(sorted(own)) for colour, own in lineup.items()} == now.tokens
        for colour, steps in now.tokens.items():
            assert len(steps) == start.rules.tokens
            assert all(YARD <= step <= HOME for step in steps)
            expected = list(before.tokens[colour])
            if throw.move and colour == throw.colour:
                expected[expected.index(throw.move.origin)] = throw.move.target
            if start.rules.goal == "first_home" and HOME in expected:
                expected = [HOME] * len(expected)
            for victim, step in throw.move.captures if throw.move else ():
                if victim == colour:
                    expected[expected.index(step)] = YARD
            is_undone = before.is_third_six(throw.die) and start.rules.third_six == "undo_sixes"
            assert is_undone or tuple(sorted(expected)) == steps


@settings(max_examples=50)
@given(any_position(), seeds)
def test_notation_and_records_read_back(start, seed):
    game = played(start, seed, throws=60)
    for position in game.positions:
        read = Position.parse(str(position), position.rules)
        assert read == position or (position.before_sixes and read.setup == position.setup)
    copy = Game.from_record(game.to_record())
    assert (copy.positions, copy.throws) == (game.positions, game.throws)
