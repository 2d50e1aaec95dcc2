"""The adapter for ludo-king-engine, against that package's own board and moves."""

import pytest

from ludo_core import HOME, YARD, Game, Position, Rules
from ludo_core.game.board import COLOURS, STARS
from tests.support.games import at, played

ludo_engine = pytest.importorskip("ludo_engine", reason="it comes with the extra 'bench'")

from ludo_engine.models.constants import BoardConstants  # noqa: E402

from coach_app.bench import ludo_king, rival  # noqa: E402


def offered(text, die):
    return ludo_king.context(Game(at(text)), die).valid_moves


@pytest.mark.parametrize("colour", COLOURS)
def test_our_steps_map_onto_its_board(colour):
    squares = [ludo_king.its_square(colour, step) for step in range(HOME + 1)]
    its_colour = ludo_engine.PlayerColor(colour)
    assert squares[0] == BoardConstants.START_POSITIONS[its_colour]
    assert squares[50] == BoardConstants.HOME_COLUMN_ENTRIES[its_colour]
    assert squares[51:] == list(range(100, BoardConstants.FINISH_POSITION + 1))
    assert {squares[star - 1] for star in STARS} == BoardConstants.STAR_SQUARES


def test_it_is_told_where_the_stars_really_are():
    (short,), (onto,) = (offered("red=Y,Y,Y,5 yellow=Y,Y,Y,Y turn=red", die) for die in (2, 3))
    assert (short.is_safe_move, onto.is_safe_move) == (False, True)


def test_its_tokens_stop_on_step_50():
    (move,) = offered("red=Y,Y,Y,48 yellow=Y,Y,Y,Y turn=red", 2)
    assert (move.target_position, move.is_safe_move) == (51, False)


def test_away_from_those_two_faults_it_is_offered_the_moves_that_it_would_find_itself():
    game, compared = played(Position.start(Rules(), ["red", "yellow"]), seed=3), 0
    for position, throw in zip(game.positions, game.throws, strict=False):
        seen = ludo_king.context(Game(position), throw.die)
        player = ludo_engine.LudoGame([*ludo_engine.PlayerColor]).get_player_from_color(
            position.mover.value
        )
        for token, shown in zip(player.tokens, seen.player_state.tokens, strict=True):
            token.position, token.state = shown.position, shown.state
        own = {move.token_id: move for move in player.get_possible_moves(throw.die)}
        for move in seen.valid_moves:
            origin = position.steps(position.mover)[move.token_id]
            if origin == YARD or origin > 50 or origin + throw.die < 50:
                its = own[move.token_id]
                assert (move.target_position, move.move_type) == (
                    its.target_position,
                    its.move_type,
                )
                compared += 1
    assert compared > 200


@pytest.mark.parametrize(
    ("text", "die", "origin"),
    [
        ("red=Y,Y,3,28 yellow=Y,Y,Y,4 turn=red", 2, 28),  # it captures
        ("red=Y,Y,2,6 yellow=Y,Y,Y,Y turn=red", 2, 6),  # it takes the real star
        ("red=Y,Y,14,28 yellow=Y,Y,Y,39 turn=red", 2, 28),  # it sees the rival behind it
        ("red=Y,Y,Y,4 yellow=Y,Y,3,28 turn=yellow", 2, 28),  # from the other seat too
    ],
)
def test_its_strategy_still_plays_as_designed(text, die, origin):
    game = Game(at(text))
    ludo_king.play_throw(game, die)
    assert game.throws[0].move.origin == origin


def test_a_refereed_match_repeats_and_the_rival_beats_random_play():
    result = rival.refereed_match("random", 30)
    assert result.wins[0] < result.wins[1]
    assert rival.refereed_match("random", 30) == result
