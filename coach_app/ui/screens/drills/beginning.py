"""The way into a drill, and what is said while there is none to play."""

from coach_app.jobs.engine_service import FAILED, WARMING_UP
from coach_app.model.drill import Drill
from coach_app.services.context import UserContext
from coach_app.services.drills import drilling, for_groups
from coach_app.services.drills.drilling import Delay
from coach_app.ui.screens.addresses import Query, address, link
from coach_app.ui.screens.blocks import Button, Group, Note
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.drills.parts import ALL_DRILLS, DRILLS, topic_title
from coach_app.ui.screens.screen import Screen
from ludo_core.game.errors import LudoError
from ludo_core.game.rules import PRESETS, Rules
from ludo_core.method.lines import RACE
from ludo_core.wording.names import preset_name
from ludo_core.words import say

NEXT = "next"  # in place of a topic: the line that the learner should drill now

_WAITS = {
    Delay.WARMING_UP: WARMING_UP,
    Delay.DRAWING: say("Finding a board for you…"),
    Delay.SOLVING: say(
        "The coach is working out every ending exactly. The drill starts when that is done."
    ),
}
_REFUSALS = {
    Delay.UNSOLVED: say("The coach could not work out the endings, so this drill cannot start."),
    Delay.NO_TABLE: say("With your rules, the coach cannot work out endings exactly."),
    Delay.NOT_FOUND: say("The coach found no board for this drill in games with your rules."),
}


class DrillStart(Controller):
    """It gives its place in the history to the drill."""

    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        topic, self._group = query.get("set", ""), query.get("group")
        self._topic = drilling.next_topic(user) if topic == NEXT else topic
        self._rules = drilling.own_rules(user)
        self._delay, self._fault = Delay.DRAWING, ""
        try:
            self._rules = Rules.parse(query["rules"]) if "rules" in query else self._rules
        except LudoError:
            self.notice = say("This link's rules cannot be read.")

    def advance(self) -> None:
        if self._delay in _REFUSALS:
            return
        try:
            found, self._fault = self._begin(), ""
        except LudoError as error:
            self._fault = error.message
            return
        if isinstance(found, Delay):
            self._delay = found
        else:  # the list says so if there is none
            self.leave(address("drills", drill=found.id if found else ""), "replace")

    def _begin(self) -> Drill | Delay | None:
        if self._group is not None:
            return for_groups.begin(self.user, self._group)
        is_known = self._topic in drilling.TOPICS
        return drilling.begin(self.user, self._topic, self._rules) if is_known else None

    def describe(self) -> Screen:
        shown = Screen(topic_title(self._topic), DRILLS, links=[ALL_DRILLS])
        if self._fault:
            shown.blocks = [Note(self._fault)]
            return shown
        tell_delay(self.user, shown, self._delay)
        preset = "sprint" if self._topic == RACE.id else "classic"
        if self._delay in _REFUSALS and self._rules != PRESETS[preset]:
            label = say("Try it with {preset} rules", preset=preset_name(preset))
            other = Button(label, link("drills", set=self._topic, rules=preset), look="primary")
            shown.blocks.append(Group([other]))
        return shown


def tell_delay(user: UserContext, shown: Screen, delay: Delay) -> None:
    if delay in _REFUSALS or user.engine.has_failed:
        shown.blocks = [Note(_REFUSALS.get(delay, FAILED))]
    else:
        shown.blocks = [Note(_WAITS[delay])]
        shown.poll()
