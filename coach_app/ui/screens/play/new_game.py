"""The choices on the form for a new game."""

from coach_app.model.seats import Seat
from coach_app.services.context import UserContext
from lessons.options import OPTION_WORDS
from ludo_core.game.rules import PRESETS, Rules

GUEST, NOBODY = "guest", "nobody"
_LEVEL_WORDS = {
    "random": "Random: moves any token",
    "easy": "Easy: mostly guesses",
    "medium": "Medium: mostly sensible",
    "hard": "Hard: follows a short list",
    "master": "Master: the coach's best move",
}

SeatChoice = int | str  # a learner's id, GUEST, a level or NOBODY


def seat_choices(user: UserContext) -> dict[SeatChoice, str]:
    """Everyone who can take a seat, in words."""
    learners = sorted(user.learners.all(), key=lambda learner: learner.id)
    choices: dict[SeatChoice, str] = {one.id: f"{one.name} (learner)" for one in learners}
    choices[GUEST] = "A guest"
    choices.update(_LEVEL_WORDS.items())
    choices[NOBODY] = "Nobody"
    return choices


def choice_of(seat: Seat | None, choices: dict[SeatChoice, str]) -> SeatChoice:
    if seat is None:
        return NOBODY
    choice = seat.level or seat.learner or GUEST
    if choice in choices:
        return choice
    return "hard" if seat.level else GUEST


def seat_of(choice: SeatChoice, guest_name: str = "") -> Seat | None:
    if isinstance(choice, int):
        return Seat(learner=choice)
    if choice == GUEST:
        return Seat(guest_name)
    return None if choice == NOBODY else Seat(level=choice)


def house_rules(rules: Rules, preset: str) -> list[str]:
    """A sentence for each way in which the rules differ from the preset that is ticked."""
    changes = rules.differences(PRESETS[preset])
    return [OPTION_WORDS[option].values[value] for option, value in changes.items()]
