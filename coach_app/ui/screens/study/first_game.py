"""The guided first game as a screen."""

from coach_app.model.errors import StoreError
from coach_app.model.seats import computer_named
from coach_app.model.settings import MOST_MARKS
from coach_app.services.context import UserContext
from coach_app.services.play import short_game
from coach_app.services.study import learning
from coach_app.ui.board.scene import UNTHROWN, Event, Scene
from coach_app.ui.screens import faces, parts
from coach_app.ui.screens.addresses import Query, address, link, whole_number
from coach_app.ui.screens.blocks import Button, Group, Heading, Items, Meter, main_button
from coach_app.ui.screens.controller import START, Controller
from coach_app.ui.screens.screen import CoachLine, Screen
from lessons.first_game import FIRST_GAME, FirstGame, Stage
from lessons.first_game_dice import STARTS
from lessons.options import option_sentence, rules_name
from ludo_core.game.board import Colour
from ludo_core.words import joined, say

TITLE = say("Your first game")
_NEXT = "n"
_INVITATIONS = {  # by who threw last
    None: say("You are Red. Tap the board to throw."),
    Colour.RED: say("Throw again."),
    Colour.YELLOW: say("Your turn."),
}
_BEFORE_YELLOW = 0.35  # seconds


class FirstGameController(Controller):
    """The address holds a mark for each action so far: `n` goes on, and a digit moves a token."""

    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        asked, own = query.get("rules", ""), learning.first_game_preset(user)
        self._preset = asked if asked in STARTS else own
        self._replay(query.get("done", learning.first_game_place(user, self._preset))[:MOST_MARKS])
        self._is_back = bool(self._marks) and ("done" not in query or "back" in query)

    @property
    def address(self) -> str:
        done, back = self._marks or None, 1 if self._is_back else None
        return address("learn", lesson=FIRST_GAME, rules=self._preset, done=done, back=back)

    def act(self, verb: str, detail: str) -> None:
        earlier, self._is_back = self._marks, False
        if verb == "again":
            self._replay("")
        run = self.run
        played, was_throwing = len(run.game.throws), run.stage is Stage.THROWING
        self._mark({"next": _NEXT, "move": detail}.get(verb, ""))
        try:
            learning.record_first_game(self.user, run, self._marks)
        except StoreError:
            self._replay(earlier)  # what is not saved is not shown
            raise
        if len(run.game.throws) > played:
            self.events = [Event.of_throw(run.game, played, tumbles=verb == "next")]
        elif was_throwing and run.die:
            self.events = [Event(Colour.RED, run.die, tumbles=True)]

    def describe(self) -> Screen:
        run, game = self.run, self.run.game
        scene = Scene.of(game.position, game.lineups[-1], {Colour.RED: say("You (Red)")})
        scene.faces = {Colour.RED: faces.picture(self.user.learner.settings.face)}
        scene.squares = dict.fromkeys(run.pointed, "pointed")
        scene.show_last_die(game.throws)
        about = joined([say("A lesson with set dice"), rules_name(game.rules)], " · ")
        shown = Screen(TITLE, about, "guided", scene=scene)
        shown.links = [Button(say("All lessons"), link("learn"), look="quiet")]
        own = self.user.learner.settings.rules or game.rules
        if differing := [option_sentence(own, option) for option in run.differences(own)]:
            shown.blocks += [Heading(say("Your Ludo is different here")), Items(differing)]
        if run.stage is Stage.WON:
            _celebrate(self.user, shown)
            return shown
        if said := self._refusal or run.sentence:
            shown.coach = CoachLine(said, "bad" if self._refusal else "coach")
        _ask(shown, scene, run)
        shown.blocks.append(Meter(say("Your way home"), run.share_done))
        if self._is_back:  # and not later, when a slip of the finger would lose the game
            shown.blocks.append(Group([Button(say("Start again"), "again", look="quiet")]))
        return shown

    def _replay(self, marks: str) -> None:
        self.run, self._marks = FirstGame(self._preset), ""
        for mark in marks:
            self._mark(mark)
        self._refusal = ""

    def _mark(self, mark: str) -> None:
        run = self.run
        before, self._refusal = (len(run.game.throws), run.stage), ""
        if mark == _NEXT:
            run.proceed()
        elif number := whole_number(mark, 1, run.game.rules.tokens):
            self._refusal, mark = run.refusal(number), str(number)
            run.move(number)
        if (len(run.game.throws), run.stage) != before:
            self._marks += mark


def _ask(shown: Screen, scene: Scene, run: FirstGame) -> None:
    position = run.game.position
    if run.die:
        scene.dice = {}
        scene.offer(position, run.die)
        shown.prompt = say("You threw a {die}. Tap a glowing token.", die=run.die)
        shown.choices = parts.move_buttons(position, run.die, scene.lineup, steps=False)
    elif run.stage is Stage.THROWING:
        scene.dice[Colour.RED], scene.tap = UNTHROWN, "next"
        shown.prompt = _INVITATIONS[run.game.throws[-1].colour if run.game.throws else None]
        shown.choices = [main_button(say("Throw the die"), "next")]
    elif run.stage is Stage.READING:
        scene.tap, shown.prompt = "next", say("Yellow throws next.")
        shown.choices = [main_button(say("Continue"), "next")]
    else:
        shown.prompt, shown.choices = say("Yellow's turn."), [Button(say("Watch the board…"), "")]
        shown.auto, shown.pause = "next", _BEFORE_YELLOW


def _celebrate(user: UserContext, shown: Screen) -> None:
    shown.celebrates = True
    shown.prompt, shown.tone = say("You win! All four tokens are home."), "good"
    shown.coach = CoachLine(
        say("Now try a real game, where the dice are not set. I will help."), "good"
    )
    against = say("against {level}", level=computer_named(short_game.LEVEL))
    label = say("Play a short game") if short_game.is_due(user.learner) else say("Play a real game")
    shown.choices = [main_button(label, f"{START}:{short_game.LEVEL}", against)]
    shown.blocks.insert(0, faces.picker(user))
