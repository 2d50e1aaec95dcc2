"""The ladder, as Progress shows it."""

from coach_app.services.study.ladder import GOOD_TENTHS, Ladder
from coach_app.ui.screens import faces
from coach_app.ui.screens.blocks import Block, Heading, Note, RungButton, Rungs
from coach_app.ui.screens.controller import START
from ludo_core.wording.names import level_name
from ludo_core.words import joined, say


def blocks(standing: Ladder, *, has_details: bool) -> list[Block]:
    current, level = standing.current, level_name(standing.current.level)
    steps = [
        RungButton(
            level_name(rung.level),
            rung.stars,
            f"{START}:{rung.level}",
            rung == current,
            faces.picture(rung.level),
        )
        for rung in standing.rungs
    ]
    if standing.by_strength:
        place = say(
            "The choices that you make with no hint put you on the {level} step.", level=level
        )
    else:
        place = say(
            "Stars take you up at first. After a few games, your own choices set your step."
        )
    stars = say(
        "Tap a step to play it. Win without help for one star, and choose well for another."
    )
    shown: list[Block] = [Heading(say("Your ladder")), Note(place), Rungs(steps)]
    aim = say(
        "Good choices against {level} means {right} in every 10 right first time, with no hint.",
        level=level,
        right=GOOD_TENTHS[current.level],
    )
    return [*shown, Note(joined([stars, aim if has_details else ""]), tone="soft")]
