"""The sets of drills to choose from."""

from coach_app.model.drill import ENDINGS, EXCEPTIONS
from coach_app.services.context import UserContext
from coach_app.services.drills import drilling
from coach_app.ui.screens.addresses import Query, address, link
from coach_app.ui.screens.blocks import Card, Cards, Heading, Path
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.drills.parts import (
    DRILLS,
    HOW_IT_GOES,
    NOT_HERE,
    drills_given,
    topic_title,
)
from coach_app.ui.screens.screen import Screen
from coach_app.ui.screens.study.checklist_card import stage_name
from coach_app.ui.screens.study.pictures import AN_ENDING, AN_EXCEPTION, picture_address
from lessons.path import lesson_for_line, lines_under
from ludo_core.words import say, say_term


class DrillSets(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        if "drill" in query:
            self.notice = NOT_HERE

    @property
    def address(self) -> str:
        return address("drills")

    def describe(self) -> Screen:
        user = self.user
        done, upcoming = drilling.saved(user).done_by_topic(), drilling.next_topic(user)

        def card(topic: str, picture: str) -> Card:
            foot = say_term("stop on the path", "Done") if done[topic] else ""
            return Card(
                topic_title(topic),
                "",
                link("drills", set=topic),
                say_term("button", "Start") if topic == upcoming else foot,
                look="next" if topic == upcoming else "done" if done[topic] else "plain",
                picture=picture_address(picture),
            )

        shown = Screen(DRILLS, HOW_IT_GOES)
        if given := drills_given(user):
            shown.blocks.append(Cards(given))
        lines = lines_under(drilling.own_rules(user))
        for stage in sorted({one.stage for one in lines}):
            cards = [
                card(one.id, lesson_for_line(one.id).id) for one in lines if one.stage == stage
            ]
            shown.blocks += [Heading(stage_name(stage)), Path(cards)]
        harder = [card(EXCEPTIONS, AN_EXCEPTION)]
        if user.engine.can_solve:
            harder.append(card(ENDINGS, AN_ENDING))
        shown.blocks += [Heading(say("Harder drills")), Path(harder)]
        return shown
