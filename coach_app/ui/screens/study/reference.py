"""The rules on one page."""

from coach_app.services.context import UserContext
from coach_app.services.review import saved_games
from coach_app.ui.screens.addresses import Query, address
from coach_app.ui.screens.blocks import Grid, Heading, Items, Note
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.play import rules_form
from coach_app.ui.screens.screen import Screen
from lessons.options import rules_name
from lessons.reference import glossary, questions, rule_sections
from ludo_core.game.rules import Rules
from ludo_core.words import say, say_term

_COLUMNS = (say_term("glossary", "Word"), say_term("glossary", "Meaning"), say("Also called"))


class Reference(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        latest = saved_games.last_played(user)
        own = user.learner.settings.rules or (latest.game.rules if latest else Rules())
        self.rules = self.rules_in(query) or own
        self._lists_all = query.get("view") == "rules"

    @property
    def address(self) -> str:
        return address("rules", rules=self.rules, view="rules" if self._lists_all else None)

    def act(self, verb: str, detail: str) -> None:
        if verb == "view":
            self._lists_all = bool(detail)
        elif verb in rules_form.VERBS:
            self.rules = rules_form.chosen(self.rules, verb, detail)

    def describe(self) -> Screen:
        rules = self.rules
        shown = Screen(say("The rules on one page"), rules_name(rules))
        shown.blocks = rules_form.blocks(
            rules, lists_all=self._lists_all, more=[rules_form.WHICH_LUDO]
        )
        for title, sentences in rule_sections(rules).items():
            shown.blocks += [Heading(title), Items(sentences)]
        shown.blocks.append(Heading(say("The usual questions")))
        shown.blocks += [Note(answer, asked) for asked, answer in questions(rules).items()]
        words = Grid(_COLUMNS, glossary(rules))
        shown.blocks += [Heading(say("Glossary")), words]
        return shown
