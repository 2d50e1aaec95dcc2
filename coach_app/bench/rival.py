"""Speed against ludo-king-engine, where it is installed."""

from collections.abc import Iterator
from importlib.util import find_spec
from random import choice
from time import process_time

from coach_app.bench.figure import Figure, at_least
from coach_app.bench.samples import SEED
from coach_app.bench.strength import CLASSIC
from ludo_core.players.match import play_match

_ABSENT = "ludo-king-engine is not installed; it comes with the extra 'bench'"
_ROUNDS = 10


def random_games(quick: bool) -> Iterator[Figure]:
    """Each engine plays random moves under its own rules, by turns, timed by the processor."""
    what = "random two-player games a second, against ludo-king-engine"
    if not find_spec("ludo_engine"):
        yield Figure(what, None, note=_ABSENT)
        return
    our_games, its_games = (5_000, 30) if quick else (50_000, 300)
    play_match(("random", "random"), 1, CLASSIC, SEED)  # loads the compiled code
    _its_random_game()  # and this imports its own
    our_time = its_time = 0.0
    for seed in range(_ROUNDS):  # by turns, so that a busy spell slows both alike
        began = process_time()
        play_match(("random", "random"), our_games, CLASSIC, seed, threads=1)
        between = process_time()
        for _ in range(its_games):
            _its_random_game()
        our_time, its_time = our_time + between - began, its_time + process_time() - between
    ours, theirs = _ROUNDS * our_games / our_time, _ROUNDS * its_games / its_time
    note = f"{ours:,.0f} against {theirs:,.0f}, one thread each"
    yield at_least(what, ours / theirs, 100, "times", note)


def _its_random_game() -> None:
    """Move by move, because its `play_game` throws again whenever nothing can move."""
    from ludo_engine import LudoGame, PlayerColor

    game = LudoGame([PlayerColor.RED, PlayerColor.YELLOW])
    while not game.game_over:
        die = game.roll_dice()
        # Asking for the moves after a third 6 would wipe its count of sixes.
        lost = game.consecutive_sixes == 3
        moves = [] if lost else game.get_valid_moves(game.get_current_player(), die)
        game.play_turn(choice(moves).token_id if moves else None, die)
