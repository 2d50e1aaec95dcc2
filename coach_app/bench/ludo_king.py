"""Adapts ludo-king-engine, the optional rival that the benchmark measures against.

Its stars sit one step early and its tokens skip step 50. Its strategies learn of both only
through the list of moves, so that list is made by our rules.
"""

import random
from typing import Any

from ludo_engine import CapturedToken, LudoGame, PlayerColor, TokenState, ValidMove
from ludo_engine.models.model import MoveType
from ludo_engine.strategies.probabilistic.probabilistic import ProbabilisticStrategy

from ludo_core.game.board import HOME, LOOP_LENGTH, YARD, Colour, in_lane, loop_square, on_loop
from ludo_core.game.game import Game
from ludo_core.game.moves import Move

_ITS_YARD, _ITS_HOME = -1, 105
_STRATEGY = ProbabilisticStrategy()


def its_square(colour: Colour, step: int) -> int:
    """Its loop squares are ours plus one, and its lane and home are 100 to 105."""
    if on_loop(step):
        return (loop_square(colour.seat, step) + 1) % LOOP_LENGTH
    return _ITS_YARD if step == YARD else _ITS_HOME - (HOME - step)


def context(game: Game, die: int) -> Any:
    """Its own `AIDecisionContext` for our game's position.

    Tokens keep their numbers all game, as in its own games, because it breaks ties by number.
    """
    position, lineup = game.position, game.lineups[-1]
    mirror = LudoGame([PlayerColor(colour) for colour in position.colours])
    for player, colour in zip(mirror.players, position.colours, strict=True):
        for token, step in zip(player.tokens, lineup[colour], strict=True):
            token.position, token.state = its_square(colour, step), _state(step)
    mirror.current_player_index = position.colours.index(position.mover)
    mirror.consecutive_sixes = position.sixes + 1 if die == 6 else 0
    legal = {move.origin: move for move in position.legal_moves(die)}
    tokens = enumerate(lineup[position.mover])
    moves = [_valid_move(game, index, legal[step]) for index, step in tokens if step in legal]
    mirror.get_valid_moves = lambda _player, _die: moves
    return mirror.get_ai_decision_context(die)


def play_throw(game: Game, die: int) -> None:
    """Add the throw to our game, with the move that its `probabilistic` strategy picks."""
    moves = game.position.legal_moves(die)
    if not moves:
        game.play(die, None)
        return
    index = _STRATEGY.decide(context(game, die))
    game.play_from(die, game.lineups[-1][game.position.mover][index], index + 1)


def play_random_game() -> None:
    """One game of its own, move by move: its `play_game` throws again whenever nothing can move."""
    game = LudoGame([PlayerColor.RED, PlayerColor.YELLOW])
    while not game.game_over:
        die = game.roll_dice()
        # Asking for the moves after a third 6 would wipe its count of sixes.
        lost = game.consecutive_sixes == 3
        moves = [] if lost else game.get_valid_moves(game.get_current_player(), die)
        game.play_turn(random.choice(moves).token_id if moves else None, die)


def _state(step: int) -> Any:
    if on_loop(step):
        return TokenState.ACTIVE
    return {YARD: TokenState.HOME, HOME: TokenState.FINISHED}.get(step, TokenState.HOME_COLUMN)


def _move_type(move: Move) -> Any:
    if move.origin == YARD:
        return MoveType.EXIT_HOME
    if move.target == HOME:
        return MoveType.FINISH
    return MoveType.ADVANCE_HOME_COLUMN if in_lane(move.origin) else MoveType.ADVANCE_MAIN_BOARD


def _valid_move(game: Game, index: int, move: Move) -> Any:
    colour, lineup = game.position.mover, game.lineups[-1]
    return ValidMove(
        token_id=index,
        current_position=its_square(colour, move.origin),
        current_state=_state(move.origin),
        target_position=its_square(colour, move.target),
        move_type=_move_type(move),
        is_safe_move=not on_loop(move.target) or move.target in game.rules.safe_steps,
        captures_opponent=bool(move.captures),
        captured_tokens=[
            CapturedToken(PlayerColor(rival), lineup[rival].index(step))
            for rival, step in move.captures
        ],
        strategic_value=0.0,  # the probabilistic strategy reads neither of these
        strategic_components={},
    )
