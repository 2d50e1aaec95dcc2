"""Starting a game, and carrying one on a throw at a time. Each step is saved by its caller."""

import time
from collections.abc import Mapping

from coach_app.store.learners import Learner
from coach_app.store.saved_game import SavedGame
from coach_app.store.seats import Seat, Seats, seat_headers
from ludo_core.game.board import COLOURS, Colour
from ludo_core.game.dice import Dice
from ludo_core.game.game import Game
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.players.levels import level_named, make_bot

_RESULT_SECONDS = 600  # for which a finished game stays on the table


def start(
    learner: Learner, rules: Rules, seats: Seats, real_starter: Colour | None = None
) -> SavedGame:
    """Begin a game. With `real_starter` the dice are real, and that colour throws first."""
    colours = [colour for colour in COLOURS if colour in seats]
    dice = Dice()
    position = Position.start(rules, colours, real_starter or dice.starter(colours))
    return start_from(learner, position, seats, None if real_starter else dice.seed)


def start_from(
    learner: Learner, position: Position, seats: Seats, seed: int | None, die: int | None = None
) -> SavedGame:
    headers = {"date": time.strftime("%Y-%m-%d"), **seat_headers(seats)}
    own = [colour for colour, seat in seats.items() if seat == Seat(learner.name)]
    if own:
        headers["learner"] = own[0]
    saved = SavedGame(Game(position, headers), seed, die)
    with learner.database.transaction():
        untouched = learner.games.latest()
        if untouched and not untouched.game.throws and not untouched.die:
            learner.games.delete(untouched.id)
        learner.games.add(saved)
    return saved


def start_against(learner: Learner, level: str) -> SavedGame:
    seats = {Colour.RED: Seat(learner.name), Colour.YELLOW: Seat(level=level_named(level))}
    return start(learner, Rules(), seats)


def rematch(learner: Learner, saved: SavedGame) -> SavedGame:
    """The same table again. With real dice, whoever came last begins."""
    real_starter = saved.game.places[-1] if saved.seed is None else None
    return start(learner, saved.game.rules, saved.seats, real_starter)


def current(learner: Learner) -> SavedGame:
    """The game in progress, or one that has just ended, or else a new one against Easy."""
    saved = learner.games.latest()
    if saved and not (saved.game.is_over and time.time() - saved.updated > _RESULT_SECONDS):
        return saved
    return start_against(learner, "easy")


def opening_throws(saved: SavedGame) -> list[Mapping[Colour, int]]:
    """The rounds that decided who starts, if the app threw them."""
    if saved.seed is None or not saved.is_from_the_start:
        return []
    dice, start = Dice(saved.seed), saved.game.start
    return [*dice.opening(start.colours)] if dice.starter(start.colours) == start.turn else []


def next_face(saved: SavedGame) -> int | None:
    """What the next throw will show. None with real dice."""
    return None if saved.seed is None else Dice(saved.seed).throw(len(saved.game.throws))


def throw(saved: SavedGame, die: int, *, plays_forced: bool) -> None:
    """Throw `die`. The computer moves at once; a person's die waits unless there is no choice."""
    game = saved.game
    position = game.position
    moves = position.legal_moves(die)
    if level := saved.seats[position.mover].level:
        # Seeded, so that a take-back cannot be used to fish for another reply.
        seed = None if saved.seed is None else saved.seed ^ len(game.throws)
        game.play(die, make_bot(level, seed).choose(position, die))
    elif not moves or (len(moves) == 1 and plays_forced):
        game.play(die, next(iter(moves), None))
    else:
        saved.die = die


def move(saved: SavedGame, number: int) -> None:
    """Use the waiting die on the mover's token with this number."""
    game = saved.game
    if saved.die:
        game.play_from(saved.die, game.lineups[-1][game.position.mover][number - 1], number)
        saved.die = None


def last_choice(saved: SavedGame, *, by_person: bool) -> int | None:
    """The index of the latest throw that left a person, or the computer, more than one move."""
    game = saved.game
    for index in reversed(range(len(game.throws))):
        made = game.throws[index]
        is_theirs = made.move and (made.colour in saved.people) == by_person
        if is_theirs and len(game.positions[index].legal_moves(made.die)) > 1:
            return index
    return None


def can_take_back(saved: SavedGame) -> bool:
    if saved.seed is None:
        return bool(saved.die or saved.game.throws)
    return not saved.game.is_over and last_choice(saved, by_person=True) is not None


def take_back(saved: SavedGame) -> None:
    """Go back to a person's last choice, with the same die. Real dice go back one entry."""
    game, chosen = saved.game, last_choice(saved, by_person=True)
    if saved.seed is None and saved.die:
        saved.die = None
    elif saved.seed is None and chosen != len(game.throws) - 1:
        game.take_back()
    elif chosen is not None:
        saved.die = game.throws[chosen].die
        game.take_back(len(game.throws) - chosen)
