"""“Which Ludo do you play?”: a few pictured questions, and then the learner's own rules."""

from contextlib import suppress

from coach_app.services.context import UserContext
from coach_app.services.learners import own_rules
from coach_app.ui.board.icons import rule_picture
from coach_app.ui.screens.addresses import Query, address, link, whole_number
from coach_app.ui.screens.blocks import Button, Group, Heading, Note
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.play import rules_form
from coach_app.ui.screens.screen import Screen
from lessons.options import rules_name
from lessons.path import lessons_on
from lessons.which_ludo import QUESTIONS, TITLE
from ludo_core.game.errors import LudoError
from ludo_core.game.rules import Rules
from ludo_core.words import joined, say, say_term

_DONE = "done"
OWN_RULES = link("rules", ask=_DONE)


class WhichLudo(Controller):
    """Nothing is saved until the last answer. After it, each change is saved as it is made."""

    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        asked = query.get("ask")
        self._number = None if asked == _DONE else whole_number(asked, 1, len(QUESTIONS)) or 1
        self._lists_all = query.get("view") == "rules"
        self._so_far = Rules()
        with suppress(LudoError):
            self._so_far = Rules.parse(query.get("rules", "classic"))

    @property
    def address(self) -> str:
        if self._number:
            return address("rules", ask=self._number, rules=self._so_far)
        return address("rules", ask=_DONE, view="rules" if self._lists_all else None)

    def act(self, verb: str, detail: str) -> None:
        if verb == "ask":
            self._number = whole_number(detail, 1, len(QUESTIONS))
        elif verb == "answer" and self._number:
            self._answer(self._number, detail)
        elif verb == "view":
            self._lists_all = bool(detail)
        elif verb in rules_form.VERBS:
            rules = rules_form.chosen(self.user.learner.settings.rules or Rules(), verb, detail)
            own_rules.choose(self.user, rules)

    def _answer(self, number: int, detail: str) -> None:
        answers = list(QUESTIONS.values())[number - 1]
        if choice := whole_number(detail, 1, len(answers)):
            rules = self._so_far.changed(**answers[choice - 1].options)
            if number == len(QUESTIONS):
                own_rules.choose(self.user, rules)
            self._so_far, self._number = rules, number + 1 if number < len(QUESTIONS) else None

    def describe(self) -> Screen:
        return _question(self._number) if self._number else self._result()

    def _result(self) -> Screen:
        own = self.user.learner.settings.rules
        shown = Screen(say("Your Ludo"), say("Tap the one that you play."))
        shown.links = [Button(say("Ask me again"), "ask:1", look="quiet")]
        if own:
            shown.subtitle = say("Your new games, your puzzles and the rules page start from this.")
            onward = [
                Button(say_term("a set of rules", "Play it"), link("play", new=1), look="primary")
            ]
            for lesson in lessons_on(own)[:1]:
                onward.append(Button(say("Take its lessons"), link("learn", lesson=lesson.id)))
            onward.append(Button(say("Read its rules"), link("rules")))
            lead = say_term("above the name of your rules", "You play")
            shown.blocks += [
                Note(joined([rules_name(own), "."], ""), lead, "good"),
                Group(onward, look="even"),
                Heading(say("Not quite right?"), say("Tap to change it")),
            ]
        shown.blocks += rules_form.blocks(own or Rules(), lists_all=self._lists_all)
        return shown


def _question(number: int) -> Screen:
    text, answers = list(QUESTIONS.items())[number - 1]
    buttons = [
        Button(one.text, f"answer:{n}", key=str(n), look="move", picture=rule_picture(one.picture))
        for n, one in enumerate(answers, start=1)
    ]
    other = Button(say("Go back"), f"ask:{number - 1}", look="quiet")
    if number == 1:
        other = Button(say("Choose by name instead"), f"ask:{_DONE}", look="quiet")
    which = say(
        "Question {number} of {total}. Not sure? Tap the first picture.",
        number=number,
        total=len(QUESTIONS),
    )
    return Screen(
        TITLE, which, prompt=text, blocks=[Group(buttons, look="pictures"), Group([other])]
    )
