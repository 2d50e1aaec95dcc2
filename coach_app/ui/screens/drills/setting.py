"""An organiser sets a board from Analyse as a group's drill."""

from coach_app.model.drill import Drill, read_drill
from coach_app.model.numbering import numbered, write_numbering
from coach_app.services.context import UserContext
from coach_app.services.drills import for_groups
from coach_app.services.groups import membership
from coach_app.ui.board.scene import Scene
from coach_app.ui.screens.addresses import Query, address, link, whole_number
from coach_app.ui.screens.analyse.links import analysis_link
from coach_app.ui.screens.blocks import Button, Group, Note
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.screen import Screen
from lessons.options import rules_name
from ludo_core.game.errors import LudoError
from ludo_core.game.lineup import Lineup, lineup_of
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.words import say, say_term

_TITLE = say("Set as a drill")


def setting_buttons(
    user: UserContext, position: Position, die: int, lineup: Lineup
) -> list[Button]:
    """One, for an organiser who is looking at a choice. Otherwise none."""
    if len(position.legal_moves(die)) < 2 or not membership.organised(user):
        return []
    numbers = write_numbering(lineup) or None
    action = link("drills", position=position, rules=position.rules, die=die, numbers=numbers)
    return [Button(_TITLE, action)]


class SettingADrill(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._drill: Drill | None = None
        try:
            rules = Rules.parse(query.get("rules", "classic"))
            position = Position.parse(query.get("position", ""), rules)
            lineup = numbered(lineup_of(position), query.get("numbers", ""))
            if die := whole_number(query.get("die"), 1, 6):
                self._drill = read_drill(Drill.new(position, die, lineup))
        except LudoError as error:
            self.notice = error.message

    def act(self, verb: str, detail: str) -> None:
        if verb == "set" and self._drill:
            for_groups.set_drill(self.user, detail, self._drill)
            self.leave(address("groups", group=detail), "replace")

    def describe(self) -> Screen:
        drill, groups = self._drill, membership.organised(self.user)
        if drill is None or not groups:
            how = say("To set a drill, start a group. Then choose a board and a die in Analyse.")
            ways = [
                Button(say_term("page", "Groups"), link("groups")),
                Button(say_term("page", "Analyse"), link("analyse")),
            ]
            return Screen(_TITLE, blocks=[Note(how), Group(ways)])
        position, lineup = drill.game.start, drill.game.lineups[0]
        shown = Screen(_TITLE, rules_name(position.rules), "game", scene=Scene.of(position, lineup))
        assert shown.scene
        shown.scene.dice[drill.colour] = drill.die
        shown.links = [
            Button(say("Go back"), analysis_link(position, drill.die, lineup), look="quiet")
        ]
        shown.prompt = say(
            "Everyone plays {colour} from here, with the same dice.", colour=drill.colour.label
        )
        shown.aside = say("It takes the place of the group's last drill.")
        buttons = [
            Button(say("Set it for {group}", group=one.name), f"set:{one.id}", look="primary")
            for one in groups
        ]
        shown.blocks = [Group(buttons, stacked=True)]
        return shown
