"""Ludo: the rules, the computer's levels, and a coach that ranks moves and says why.

The names below are the public interface, and are kept from release to release. The modules
behind them are not.
"""

from ludo_core.engine.evaluation import win_chances
from ludo_core.game.board import HOME, YARD, Colour
from ludo_core.game.errors import (
    IllegalMoveError,
    ImpossiblePositionError,
    LudoError,
    NotationError,
    RecordError,
)
from ludo_core.game.game import Game, Throw
from ludo_core.game.moves import Move
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.players.levels import make_bot
from ludo_core.tactics.risk import capture_risk
from ludo_core.wording.analysis import MoveAnalysis, analyse

__all__ = [
    "HOME",
    "YARD",
    "Colour",
    "Game",
    "IllegalMoveError",
    "ImpossiblePositionError",
    "LudoError",
    "Move",
    "MoveAnalysis",
    "NotationError",
    "Position",
    "RecordError",
    "Rules",
    "Throw",
    "analyse",
    "capture_risk",
    "make_bot",
    "win_chances",
]
