"""The ladder, as Progress and the end of a game show it."""

from coach_app.model.saved_game import SavedGame
from coach_app.model.study import FEWEST_CHOICES
from coach_app.services import ladder, reviews
from coach_app.services.context import UserContext
from coach_app.services.ladder import GOOD_TENTHS, STARS_TO_CLIMB, Earned, Ladder
from coach_app.ui.screens.controller import START
from coach_app.ui.screens.screen import Block, Heading, Note, Screen, Step, Steps, Tone

RULE = (
    "Win without help for one star, make good choices for another, "
    "and three stars take you up a step."
)


def blocks(standing: Ladder) -> list[Block]:
    current = standing.current
    steps = [
        Step(rung.level.capitalize(), rung.stars, f"{START}:{rung.level}", rung == current)
        for rung in standing.rungs
    ]
    aim = (
        f"Against {current.level.capitalize()}, get {GOOD_TENTHS[current.level]} in every 10 "
        "choices right first time, without a hint. Tap a step to play it."
    )
    if current.is_climbed:
        aim = "You have reached the top! Tap a step to play it."
    return [Heading("Your ladder"), Note(RULE), Steps(steps), Note(aim, tone="soft")]


def after_game(user: UserContext, saved: SavedGame, shown: Screen) -> None:
    """Say what a finished game has earned, if it is one for the ladder."""
    is_counting = reviews.is_under_way(user, saved)  # asked first, since it may end meanwhile
    earned = ladder.earned(user, saved)
    if earned is None:
        return
    said = ["A star for winning!"] * earned.for_winning + _on_choices(earned)
    if is_counting and earned.choices is None:
        said.append("The coach is counting your good choices…")
        shown.poll()
    rung = earned.rung
    stars = "★" * rung.stars + "☆" * (STARS_TO_CLIMB - rung.stars)
    lead = f"{rung.level.capitalize()} {stars}"
    if rung.is_climbed:
        said.append("You have climbed this step of the ladder.")
    tone: Tone = "good" if earned.for_winning or earned.for_choices else "coach"
    shown.blocks.insert(0, Note(" ".join(said) or "Your ladder is on Progress.", lead, tone))


def _on_choices(earned: Earned) -> list[str]:
    choices = earned.choices
    if choices is None:
        return []
    if choices.tenths is None:
        return [f"A star for good choices needs a game with {FEWEST_CHOICES} real choices."]
    count = f"You got {choices.right} of {choices.of} choices right first time."
    if earned.for_choices:
        return [f"A star for good choices! {count}"]
    needed = -(-GOOD_TENTHS[earned.rung.level] * choices.of // 10)
    return [f"{count} A star needed {needed}."]
