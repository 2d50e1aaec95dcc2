"""The rules on one page."""

from coach_app.services import saved_games
from coach_app.services.context import UserContext
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.screen import Heading, Items, Note, Query, Screen, Table, address
from lessons.options import rules_name
from lessons.reference import GLOSSARY, questions, rule_sections
from ludo_core.game.errors import LudoError
from ludo_core.game.rules import Rules


class Reference(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        latest = saved_games.last_played(user)
        self.rules = latest.game.rules if latest else Rules()
        try:
            self.rules = Rules.parse(query["rules"]) if "rules" in query else self.rules
        except LudoError as error:
            self.notice = f"This link's rules cannot be read. {error}"

    @property
    def address(self) -> str:
        return address("rules", rules=self.rules)

    def describe(self) -> Screen:
        shown = Screen("The rules on one page", rules_name(self.rules))
        for title, sentences in rule_sections(self.rules).items():
            shown.blocks += [Heading(title), Items(sentences)]
        shown.blocks.append(Heading("The usual questions"))
        shown.blocks += [Note(answer, asked) for asked, answer in questions(self.rules).items()]
        shown.blocks += [Heading("Glossary"), Table(("Word", "Meaning", "Also called"), GLOSSARY)]
        return shown
