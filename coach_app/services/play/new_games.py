"""Every way to begin a game."""

import time
from dataclasses import dataclass, replace

from coach_app.model.errors import NotAllowedError
from coach_app.model.help import ARROW, Coaching
from coach_app.model.saved_game import SHORT_GAME, SavedGame
from coach_app.model.seats import Seat, Seats, clean_name, seat_headers, seats_of
from coach_app.services.context import UserContext
from coach_app.services.play import commands, short_game
from coach_app.services.play.policies import policy_for
from coach_app.services.tables import fair_play
from coach_app.store.learners import Learner
from coach_app.store.replays import twin_of
from ludo_core.game.board import COLOURS, Colour
from ludo_core.game.dice import Dice
from ludo_core.game.errors import LudoError
from ludo_core.game.game import Game
from ludo_core.game.lineup import Lineup
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.players.levels import level_named
from ludo_core.words import say

_RESULT_SECONDS = 600  # for which Play goes on showing a finished game


@dataclass(frozen=True)
class GameSetup:
    rules: Rules
    seats: Seats
    real_starter: Colour | None = None  # who throws first, if the dice are real
    is_short: bool = False  # it is played by `short_game.shortened` of these rules

    def under(self, rules: Rules | None) -> "GameSetup":
        """These seats with other rules, if any are given. Partners bring players to empty seats."""
        if rules is None or not rules.partners:
            return replace(self, rules=rules or self.rules)
        level = next((seat.level for seat in self.seats.values() if seat.level), None)
        seats = {c: self.seats.get(c, Seat(level=level)) for c in COLOURS}
        return replace(self, rules=rules, seats=seats)


def begin(user: UserContext, setup: GameSetup) -> SavedGame:
    """A game as the user asks for it. A learner's seat need give only their id."""
    return start(user.learner, replace(setup, seats=checked_seats(user, setup.seats)))


def join(user: UserContext, seats: Seats, position: Position, lineup: Lineup) -> SavedGame:
    """A game on a real board, from wherever its tokens stand."""
    if position.is_over:
        raise LudoError(say("This game is over, so there is nothing to carry on."))
    if set(seats) != set(position.colours):
        raise LudoError(say("The colours on the board are not those of the seats."))
    saved = unsaved(user.learner, position, checked_seats(user, seats), None)
    saved.game.lineups[0] = lineup
    return _added(user.learner, saved)


def checked_seats(user: UserContext, asked: Seats) -> Seats:
    seats = {colour: _checked(user, colour, seat) for colour, seat in asked.items()}
    if len(seats) < 2:
        raise LudoError(say("A game needs at least two players. Fill another seat."))
    for colour, seat in seats.items():
        if seat.learner and any(c != colour and s == seat for c, s in seats.items()):
            raise LudoError(
                say("{name} has two seats. Give one of them to a guest.", name=seat.label(colour))
            )
    return seats


def _checked(user: UserContext, colour: Colour, seat: Seat) -> Seat:
    if seat.level:
        return Seat(level=level_named(seat.level))
    if seat.learner is None:
        return Seat(clean_name(seat.name.strip()) if seat.name.strip() else "")
    if learner := user.learners.get(seat.learner):
        return learner.seat
    raise NotAllowedError(
        say("{colour}'s learner is no longer here. Choose another.", colour=colour.label)
    )


def start(learner: Learner, setup: GameSetup) -> SavedGame:
    colours, dice = [colour for colour in COLOURS if colour in setup.seats], Dice()
    rules = short_game.shortened(setup.rules) if setup.is_short else setup.rules
    position = Position.start(rules, colours, setup.real_starter or dice.starter(colours))
    saved = unsaved(learner, position, setup.seats, None if setup.real_starter else dice.seed)
    if setup.is_short:
        saved.game.headers[SHORT_GAME] = "yes"
    return _added(learner, saved)


def start_from(
    learner: Learner, position: Position, seats: Seats, seed: int | None, die: int | None = None
) -> SavedGame:
    return _added(learner, unsaved(learner, position, seats, seed, die))


def start_against(learner: Learner, level: str) -> SavedGame:
    return start(learner, _against(learner, level))


def _against(learner: Learner, level: str) -> GameSetup:
    seats = {Colour.RED: learner.seat, Colour.YELLOW: Seat(level=level_named(level))}
    is_short = level == short_game.LEVEL and short_game.is_due(learner)
    return GameSetup(Rules(), seats, is_short=is_short).under(learner.settings.rules)


def setup_after(user: UserContext, saved: SavedGame | None) -> GameSetup:
    """The same seats again, or those of a first game. With real dice, whoever came last begins.

    After the short game comes the full one.
    """
    if saved is None or saved.is_short:
        return _against(user.learner, short_game.LEVEL)
    game, seats = saved.game, policy_for(user, saved).seats_again()
    starter = game.places[-1] if game.is_over else game.start.turn
    return GameSetup(game.rules, seats, starter if saved.seed is None else None)


def rematch(user: UserContext, saved: SavedGame) -> SavedGame:
    return start(user.learner, setup_after(user, saved))


def current(user: UserContext) -> SavedGame:
    """The game in progress, or one that has just ended, or else a new one like the last."""
    saved = user.learner.games.latest()
    if saved and not (saved.is_over and abs(time.time() - saved.updated) > _RESULT_SECONDS):
        return saved
    return start(user.learner, setup_after(user, saved).under(user.learner.settings.rules))


def play_on(user: UserContext, position: Position, lineup: Lineup, die: int) -> SavedGame:
    """From the analysis board against Master, with the die that is shown there."""
    if position.is_over:
        raise LudoError(say("This game is over, so there is nothing to play on."))
    fair_play.check(user, position)
    seats = dict.fromkeys(position.colours, Seat(level="master"))
    seats[position.mover] = user.learner.seat
    saved = unsaved(user.learner, position, seats, Dice().seed)
    saved.game.lineups[0] = lineup
    commands.throw(saved, die, plays_forced=False)
    commands.record_hint(saved, ARROW)  # the analysis board has shown every move's worth
    return _added(user.learner, saved)


def carry_on(user: UserContext, record: SavedGame, colour: Colour, *, real_dice: bool) -> SavedGame:
    """A copy of an imported game to play on with, the learner taking this colour if a person's."""
    if record.is_over or not record.imported:
        raise LudoError(say("Only an imported game that is not finished can be carried on."))
    fair_play.check(user, record.game.position)
    seats = seats_of(record.game)
    if colour in record.people:
        seats[colour] = user.learner.seat
    saved = unsaved(user.learner, record.game.start, seats, None if real_dice else Dice().seed)
    headers, saved.game = saved.game.headers, twin_of(record.game)
    saved.game.headers = headers
    saved.copied_throws = len(record.game.throws)
    saved.coaching = Coaching(
        given=list(record.help.values()),
        stood_in=list(record.coaching.stood_in),
        is_complete=not saved.copied_throws,
    )
    return _added(user.learner, saved)


def unsaved(
    learner: Learner, position: Position, seats: Seats, seed: int | None, die: int | None = None
) -> SavedGame:
    game = Game(position, {"date": time.strftime("%Y-%m-%d"), **seat_headers(seats)})
    seated = seats_of(game)
    for colour, seat in seats.items():
        if seat.level is None:
            owner = learner.owner if seat.owner is None else seat.owner
            seated[colour] = replace(seated[colour], learner=seat.learner, owner=owner)
    return SavedGame(game, seated, seed, die)


def _added(learner: Learner, saved: SavedGame) -> SavedGame:
    with learner.database.transaction():
        learner.games.add(saved)
        learner.games.drop_untouched()
    return saved
