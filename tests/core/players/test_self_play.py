from random import Random

from hypothesis import given, settings

from ludo_core import Game, Position, Rules, make_bot
from ludo_core.players.self_play import self_play
from tests.support.games import any_start, at, seeds


@settings(max_examples=15)
@given(any_start, seeds)
def test_the_throws_make_a_legal_game_that_stops_once_it_is_won(start, seed):
    game = Game(start)
    for position, die, move in self_play(start, make_bot("hard").choose, Random(seed)):
        assert position == game.position and not game.winners
        game.play(die, move)
    assert game.winners


def test_each_seat_is_played_by_its_own_chooser():
    start = Position.start(Rules.parse("quick"), ["red", "yellow"])
    ends = {"red": 0, "yellow": -1}
    players = {
        colour: lambda position, die, end=end: (position.legal_moves(die) or [None])[end]
        for colour, end in ends.items()
    }
    choices = [p for p in self_play(start, players, Random(1)) if p.position.legal_moves(p.die)[1:]]
    assert {position.turn for position, _, _ in choices} == set(ends)
    for position, die, move in choices:
        assert move == position.legal_moves(die)[ends[position.turn]]


def test_a_finished_game_has_no_throws():
    over = at("red=56,56 yellow=Y,3 turn=none", "quick")
    assert list(self_play(over, make_bot("hard").choose, Random(1))) == []
