"""What a new learner sees first: a board and one question."""

from coach_app.languages import known
from coach_app.model.seats import MAX_NAME
from coach_app.services.context import UserContext
from coach_app.services.learners import arriving
from coach_app.ui.board.scene import Scene
from coach_app.ui.screens.addresses import Query, address
from coach_app.ui.screens.blocks import Button, Note, options
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.forms import Question
from coach_app.ui.screens.learners.transfers import been_here_before
from coach_app.ui.screens.screen import Screen
from lessons.first_game import FIRST_GAME
from ludo_core.game.lineup import lineup_of
from ludo_core.game.position import Position
from ludo_core.words import ENGLISH, say

_UNDER_WAY = Position.parse("red=Y,4,21,53 green=Y,Y,3,29 yellow=Y,10,36,56 blue=Y,Y,6,42 turn=red")
_NEW, _KNOWS = "new", "knows"
LANGUAGE = "language"  # "language:CODE" is the tab's own action, and fits any screen
WHO_TRANSLATED = say(
    "An AI model made the translations. If a word is wrong, tell whoever set up Ludo Coach for "
    "you: its manual says how to correct it."
)


class Arrival(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self.visit = "arrival"  # always, since the static site shows it before Python has started

    def describe(self) -> Screen:
        asks_name = arriving.is_unnamed(self.user)
        title = say("Welcome, {name}", name=self.user.learner.name)
        shown = Screen(say("Welcome to Ludo Coach") if asks_name else title)
        shown.scene = Scene(lineup_of(_UNDER_WAY), _UNDER_WAY.rules)
        shown.prompt = say("Hello! I am your coach.")
        answers = [
            Button(say("New to Ludo"), _NEW, say("Learn by playing"), look="primary"),
            Button(say("I know the rules"), _KNOWS, say("Learn to win"), look="move"),
        ]
        label = say("Your name (you can skip this)") if asks_name else ""
        shown.blocks.append(Question(say("Have you played before?"), answers, label, MAX_NAME))
        shown.blocks += been_here_before(self.user)
        read = known.language(self.user.learner.settings.language)
        shown.tabs = options(LANGUAGE, known.names(), read.code)
        if read is not ENGLISH:
            shown.blocks.append(Note(WHO_TRANSLATED, tone="soft"))
        return shown

    def act(self, verb: str, detail: str) -> None:
        if verb in (_NEW, _KNOWS):
            arriving.answer(self.user, detail, knows_rules=verb == _KNOWS)
            self.leave(address("learn", lesson=FIRST_GAME if verb == _NEW else None))
