from ludo_core.game.board import YARD
from ludo_core.game.game import Game
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.players.levels import make_bot
from ludo_core.coach.risk import capture_risk
