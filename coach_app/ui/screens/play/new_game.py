"""The choices on the form for a new game."""

from collections.abc import Mapping

from coach_app.services import playing
from coach_app.store.learners import Learner
from coach_app.store.seats import Seat, clean_name
from ludo_core.game.board import COLOURS, Colour
from ludo_core.game.errors import LudoError
from ludo_core.game.rules import Rules

PERSON, NOBODY = "person", "nobody"
SEAT_WORDS = {
    PERSON: "A person",
    "random": "Random: moves any token",
    "easy": "Easy: mostly guesses",
    "medium": "Medium: mostly sensible",
    "hard": "Hard: follows a short list",
    "master": "Master: the coach's best move",
    NOBODY: "Nobody",
}

SeatChoice = tuple[str, str]  # a key of SEAT_WORDS, and a person's name


def last_choices(learner: Learner) -> tuple[Rules, dict[Colour, SeatChoice], bool]:
    """The rules, seats and real dice of the last game, which the form starts from."""
    saved = learner.games.latest()
    seats = {Colour.RED: Seat(learner.name), Colour.YELLOW: Seat(level="easy")}
    seats = saved.seats if saved else seats
    choices = dict.fromkeys(COLOURS, (NOBODY, ""))
    for colour, seat in seats.items():
        is_offered = seat.level in SEAT_WORDS
        choices[colour] = (seat.level, "") if seat.level and is_offered else (PERSON, seat.name)
    return (saved.game.rules if saved else Rules()), choices, bool(saved and saved.seed is None)


def begin(
    learner: Learner,
    rules: Rules,
    choices: Mapping[Colour, SeatChoice],
    real_starter: Colour | None,
) -> None:
    seats = {
        colour: Seat(clean_name(name.strip() or colour.label)) if who == PERSON else Seat(level=who)
        for colour, (who, name) in choices.items()
        if who != NOBODY
    }
    if len(seats) < 2:
        raise LudoError("A game needs at least two players. Fill another seat.")
    playing.start(learner, rules, seats, real_starter)
