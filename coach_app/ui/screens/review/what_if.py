"""“What if?”: try another move or another die from a throw of a saved game, and play on."""

import secrets
from contextlib import suppress

from coach_app.jobs.engine_service import WARMING_UP
from coach_app.model.errors import UnreadableGameError
from coach_app.model.saved_game import SavedGame
from coach_app.services.context import UserContext
from coach_app.services.review import saved_games
from coach_app.services.tables import fair_play
from coach_app.ui.board.scene import UNTHROWN, Event, Scene
from coach_app.ui.screens import parts
from coach_app.ui.screens.addresses import Query, address, whole_number
from coach_app.ui.screens.blocks import SPACE, Button, Tone, main_button
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.review.variation import Variation
from coach_app.ui.screens.review.views import GRADES
from coach_app.ui.screens.screen import CoachLine, Screen
from ludo_core.coach.analysis import RankedMove, recommended
from ludo_core.coach.grades import is_about_as_good
from ludo_core.coach.review import place_at_stake
from ludo_core.engine.evaluation import is_exact, win_chances
from ludo_core.game.board import FACES
from ludo_core.game.game import Game
from ludo_core.wording.figures import percent
from ludo_core.wording.narration import throw_told
from ludo_core.words import joined, say, say_term


class WhatIf(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        saved = None
        with suppress(UnreadableGameError):
            saved = saved_games.find(user, query["game"])
        count = len(saved.game.throws) if saved and not saved.is_live else 0
        throw = whole_number(query.get("throw"), 1, count)
        colour = query.get("colour") if saved and query.get("colour") in saved.seats else None
        self._from = {"game": query["game"], "throw": throw, "colour": colour}
        self._open: tuple[SavedGame, Variation] | None = None
        if saved and throw:
            self._open = saved, Variation(saved.game, throw - 1, query.get("line", ""))
            self.is_large = saved.is_long
        else:  # the review says what is wrong
            self.leave(address("review", **self._from), "replace")

    @property
    def address(self) -> str | None:
        return address("review", **self._from, line=self._open[1].text) if self._open else None

    def act(self, verb: str, detail: str) -> None:
        if verb == "return" or self._open is None:
            self.leave(address("review", **self._from), "back")
            return
        line = self._open[1]
        if verb == "undo":
            line.undo()
        elif verb == "die" and (die := whole_number(detail, 1, 6)):
            line.throw(die)
        elif verb == "throw" and line.die is None:
            line.throw(die := secrets.choice(FACES))
            self.events = [Event(line.game.position.mover, die, tumbles=True)]
        elif verb == "move" and (number := whole_number(detail, 0, 4)) is not None:
            line.move(number)
            self.events = [Event.of_throw(line.game, len(line.game.throws) - 1, tumbles=False)]

    def describe(self) -> Screen:
        shown = Screen(say("What if?"), kind="game")
        shown.links = [Button(say("‹ Back to the review"), "return", key="b")]
        if self._open is None:
            return shown
        saved, line = self._open
        game, position = line.game, line.game.position
        shown.subtitle = say("From throw {number}. Nothing is saved.", number=line.index + 1)
        shown.scene = scene = Scene.after(game, len(game.throws), saved.names)
        if position.is_over:
            shown.prompt = say("This game is over.")
        else:
            _offer(shown, scene, line)
        shown.tools.append(Button(say_term("button", "Undo"), "undo" * bool(line.length), key="u"))
        # A line can be steered to any board, and so to one that is in play at a table.
        real = saved.game.positions[line.index + 1]
        judged = [*game.positions[-2:], real] if line.length else [position]
        if any(fair_play.is_withheld(self.user, one) for one in judged):
            shown.coach = CoachLine(fair_play.REFUSAL, "soft")
        elif not self.user.coach_is_ready:
            shown.coach = CoachLine(WARMING_UP, "soft")
            shown.poll()
        elif line.die is None:
            _judge_last_move(shown, saved.game, line)
        elif ranked := RankedMove.rank(position, line.die, scene.lineup):
            best = recommended(ranked)
            shown.keys = [Button("", f"move:{best.number}", key=SPACE)]
            self.adviser(shown).advise(best, ranked)
        return shown


def _offer(shown: Screen, scene: Scene, line: Variation) -> None:
    position, die = line.game.position, line.die
    colour = position.mover
    # Until there is a die, the number keys choose it. Then they move tokens.
    shown.tools = [
        Button(str(face), f"die:{face}", key="" if die else str(face), pressed=face == die)
        for face in FACES
    ]
    if die is None:
        shown.prompt = say("Throw for {colour}, or choose the die.", colour=colour.label)
        scene.dice, scene.tap = {colour: UNTHROWN}, "throw"
        shown.choices = [main_button(say("Throw the die"), "throw")]
        return
    scene.offer(position, die)
    shown.prompt = say("Move for {colour}, or choose another die.", colour=colour.label)
    shown.choices = parts.move_buttons(position, die, scene.lineup, steps=False)
    if not shown.choices:
        shown.prompt = say("No token can use this {die}.", die=die)
        shown.choices = [main_button(say("Continue"), "move:0")]


def _judge_last_move(shown: Screen, original: Game, line: Variation) -> None:
    """Its grade, and the chances now beside those that the game had."""
    game = line.game
    before, lineup, throw = game.positions[-2], game.lineups[-2], game.throws[-1]
    said: list[str] = [throw_told(before, lineup, throw)]
    tone: Tone = "plain"
    if len(ranked := RankedMove.rank(before, throw.die, lineup)) > 1:
        played = next(found for found in ranked if found.move == throw.move)
        said.append(say(GRADES[played.grade][0]))
        tone = "good" if is_about_as_good(played.loss) else "bad"
    now, real = game.position, original.positions[line.index + 1]
    if not now.is_over and place_at_stake(now) == 1:
        shown.chances = parts.chances_bar(win_chances(now), now.rules, is_exact(now))
        if not real.is_over and place_at_stake(real) == 1:
            colour = original.throws[line.index].colour
            shown.aside = say(
                "In the game, throw {number} left {colour} a {chance} chance.",
                number=line.index + 1,
                colour=colour.label,
                chance=percent(win_chances(real)[colour]),
            )
    shown.coach = CoachLine(joined(said), tone)
