"""A player's real choices as a list, and the throw that a review opens on."""

from bisect import bisect

from coach_app.ui.screens.blocks import Button
from ludo_core.coach.grades import Grade
from ludo_core.coach.review import PlayerReview, ReviewedThrow
from ludo_core.coach.story import Story
from ludo_core.words import joined, say, say_term

_EITHER_SIDE = 100  # of the throw on show, so that the longest record makes no long screen
_NAMES = {
    Grade.BEST: say_term("grade", "Best"),
    Grade.GOOD: say_term("grade", "Good"),
    Grade.INACCURACY: say_term("grade", "Small slip"),
    Grade.MISTAKE: say_term("grade", "Mistake"),
    Grade.BLUNDER: say_term("grade", "Big mistake"),
}


def first_key_moment(story: Story | None, player: PlayerReview) -> int:
    """Failing one that was the player's choice, their first choice, or else the first throw."""
    moments = [moment.throw for moment in story.moments] if story else []
    own = (t for t in (*moments, *player.throws) if t.colour == player.colour and _is_choice(t))
    return next((throw.index for throw in own), 0)


def choice_list(player: PlayerReview, current: int) -> list[Button]:
    choices = [throw for throw in player.throws if _is_choice(throw)]
    middle = bisect(choices, current, key=lambda throw: throw.index)
    near = choices[max(middle - _EITHER_SIDE, 0) : middle + _EITHER_SIDE]
    return [_button(throw, current) for throw in near]


def _is_choice(throw: ReviewedThrow) -> bool:
    return not (throw.forced or throw.by_stand_in)


def _button(throw: ReviewedThrow, current: int) -> Button:
    grade = throw.grade or Grade.BEST
    hinted = "" if throw.is_own_choice else say_term("after a move's grade", "with a hint")
    return Button(
        say("Throw {number}", number=throw.index + 1),
        f"throw:{throw.index}",
        joined([_NAMES[grade], hinted], " · "),
        look="slip" if grade is Grade.INACCURACY else "mistake" if throw.is_slip else "fine",
        pressed=throw.index == current,
    )
