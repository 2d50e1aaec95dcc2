"""The method on a card, to print and take to a real table."""

from coach_app.services.context import UserContext
from coach_app.ui.screens.addresses import Query, address, link, whole_number
from coach_app.ui.screens.blocks import Button, CardLine, Printable, options
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.drills.parts import ALL_DRILLS
from coach_app.ui.screens.screen import Screen
from coach_app.ui.screens.study.card_words import meanings
from lessons.options import rules_name
from ludo_core.game.rules import Rules
from ludo_core.method.lines import LAST_STAGE, STAGES, TIE_BREAK, lines_for
from ludo_core.wording.checklist import how_to_use, line_how, line_name
from ludo_core.words import say

CARD_LINK = link("learn", card="checklist")


class ChecklistCard(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._stage = whole_number(query.get("stage"), STAGES[0], LAST_STAGE) or LAST_STAGE
        self._asked = self.rules_in(query)

    @property
    def address(self) -> str:
        stage = None if self._stage == LAST_STAGE else self._stage
        return address("learn", card="checklist", stage=stage, rules=self._asked)

    def act(self, verb: str, detail: str) -> None:
        if verb == "stage":
            self._stage = whole_number(detail, STAGES[0], LAST_STAGE) or self._stage

    def describe(self) -> Screen:
        rules = self._asked or self.user.learner.settings.rules or Rules()
        about = say("Keep it beside a real board. It is made for {rules}.", rules=rules_name(rules))
        shown = Screen(say("The checklist card"), about)
        shown.links = [Button(say("All lessons"), link("learn"), look="quiet"), ALL_DRILLS]
        shown.tabs = options("stage", {stage: stage_name(stage) for stage in STAGES}, self._stage)
        known = (*lines_for(rules, self._stage), TIE_BREAK)
        lines = [
            CardLine(
                line_name(line),
                line_how(line),
                stage_name(line.stage),
                f"stage-{line.stage}",
                line is TIE_BREAK,
            )
            for line in known
        ]
        words = say("What the words mean"), meanings(rules, known)
        shown.blocks = [Printable(say("Which token should I move?"), how_to_use(), lines, [words])]
        return shown


def stage_name(stage: int) -> str:
    return say("Stage {stage}", stage=stage)
