"""What several screens show about drills."""

from coach_app.model.drill import ENDINGS, EXCEPTIONS
from coach_app.services.context import UserContext
from coach_app.services.drills import for_groups
from coach_app.ui.screens.addresses import link
from coach_app.ui.screens.blocks import Button, Card
from coach_app.ui.screens.study.pictures import A_GAME, picture_address
from ludo_core.method.lines import LINES
from ludo_core.wording.checklist import line_name
from ludo_core.words import say, say_term

# Translators: a drill is a short practice, in which one board is played on for a few turns.
DRILLS = say_term("page", "Drills")
ALL_DRILLS = Button(say("All drills"), link("drills"), look="quiet")
HOW_IT_GOES = say("Play a few turns against Master. Only your choices count.")
NOT_HERE = say("That drill is not here. Choose another.")
DRILLS_CARD = Card(DRILLS, HOW_IT_GOES, link("drills"), look="wide")
GROUPS_DRILL = say("Your group's drill")
_TITLES = {EXCEPTIONS: say("Exceptions"), ENDINGS: say("Endings")}


def topic_title(topic: str) -> str:
    return line_name(LINES[topic]) if topic in LINES else _TITLES.get(topic, GROUPS_DRILL)


def drills_given(user: UserContext, group_id: str | None = None) -> list[Card]:
    """Those still to do, or else one group's, whether or not it is done."""
    return [
        Card(
            GROUPS_DRILL,
            say(
                "{organiser} has set this drill for {group}.",
                organiser=group.organiser_name,
                group=group.name,
            ),
            link("drills", group=group.id),
            say_term("stop on the path", "Done") if is_done else say_term("button", "Start"),
            look="done" if is_done else "hero",
            picture=picture_address(A_GAME),
        )
        for group, is_done in for_groups.given(user)
        if (group.id == group_id if group_id else not is_done)
    ]
