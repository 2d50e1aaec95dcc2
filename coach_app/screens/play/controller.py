"""What each action does to the game. A change is saved before it is shown."""

from contextlib import suppress

from pydantic import ValidationError

from coach_app import playing
from coach_app.board.scene import Event
from coach_app.desk import Desk
from coach_app.screens.controller import Controller, whole_number
from coach_app.screens.play import asides, ending, turn
from coach_app.screens.play.state import ARROW, RANKING, Advice, Sitting
from coach_app.screens.screen import Query, Screen, address
from coach_app.store.saved_game import SavedGame
from ludo_core.coach.narration import why_not
from ludo_core.coach.watching import objects_to, praise_for

_MOST_SKIPPED = 1_000  # throws for one click, so that it cannot hold the server up


class PlayController(Controller):
    def __init__(self, desk: Desk, query: Query) -> None:
        super().__init__(desk)
        self._game_id = query.get("game", "")
        self._advice, self._advised_at = Advice(), ""
        self._aside = ""  # "settings" or "why", during which the game waits
        self._praise = ""
        self._shown = ""
        self._is_addressed = bool(self._game_id)
        if self._game_id and desk.learner.games.load(self._game_id) is None:
            self.notice = "That game is not among yours. Here is your current one."

    @property
    def ticket(self) -> str:
        """The game's own revision, so that it holds across tabs, reloads and restarts."""
        return self._shown

    @property
    def address(self) -> str:
        return address("play", game=self._game_id if self._is_addressed else None)

    def accepts(self, ticket: str) -> bool:
        is_current = ticket == _ticket_of(self._sitting().saved)
        if not is_current and ticket == self._shown:
            self.notice = "This game has moved on in another tab. Here it is now."
        return is_current

    def describe(self) -> Screen:
        sitting = self._sitting()
        self._shown = _ticket_of(sitting.saved)
        if self._aside == "why" and (explained := asides.computers_move(sitting)):
            return explained
        if self._aside == "settings":
            return asides.settings(sitting)
        return (
            ending.screen(sitting)
            if sitting.saved.game.is_over
            else turn.screen(sitting, self._praise)
        )

    def act(self, verb: str, detail: str) -> None:
        sitting = self._sitting()
        saved, advice = sitting.saved, sitting.advice
        advice.refusal = ""
        if verb in ("settings", "why", "resume"):
            self._aside = "" if verb == "resume" else verb
        elif verb == "set":
            name, _, value = detail.partition(":")
            with suppress(ValidationError):
                self.desk.learner.change_settings(**{name: value})
        elif verb == "rematch" and saved.game.is_over:
            self._game_id = playing.rematch(self.desk.learner, saved).id
            self._is_addressed = False
        elif verb == "back" and playing.can_take_back(saved):
            playing.take_back(saved)
            self._save(saved)
        elif saved.die:
            self._choose(sitting, verb, detail)
        elif not saved.game.is_over and not sitting.waits_for_engine:
            self._throw(sitting, verb, detail)

    def _throw(self, sitting: Sitting, verb: str, detail: str) -> None:
        saved, game = sitting.saved, sitting.saved.game
        colour, before, face = game.position.mover, len(game.throws), playing.next_face(saved)
        if verb == "skip" and face and not sitting.people_playing:
            return self._skip(sitting)
        die = whole_number(detail, 1, 6) if verb == "enter" and face is None else None
        if verb == ("step" if sitting.is_computers_turn else "throw"):
            die = face
        if die:
            praise = self._praise if sitting.is_computers_turn else ""
            playing.throw(saved, die, plays_forced=sitting.settings.auto_move)
            self._save(saved, praise)
            tumbles = face is not None
            moved = len(game.throws) > before
            self.events = [
                Event.of_throw(game, before, tumbles=tumbles)
                if moved
                else Event(colour, die, tumbles)
            ]
        return None

    def _skip(self, sitting: Sitting) -> None:
        saved = sitting.saved
        for _ in range(_MOST_SKIPPED):
            face = playing.next_face(saved)
            if face is None or saved.game.is_over or sitting.waits_for_engine:
                break
            playing.throw(saved, face, plays_forced=True)
        self._save(saved)

    def _choose(self, sitting: Sitting, verb: str, detail: str) -> None:
        advice = sitting.advice
        if verb == "hint" and sitting.is_coached:
            advice.hint = min(advice.hint + 1, RANKING) if sitting.ranked else ARROW
        elif verb == "rethink":
            advice.is_stopped, advice.doubted = False, None
        elif verb == "show" and advice.is_stopped:
            advice.is_stopped, advice.hint = False, max(advice.hint, ARROW)
        elif verb == "insist" and advice.is_stopped and advice.doubted:
            self._move(sitting.saved, advice.doubted)
        elif verb == "move" and (
            number := whole_number(detail, 1, sitting.saved.game.rules.tokens)
        ):
            self._consider(sitting, number)

    def _consider(self, sitting: Sitting, number: int) -> None:
        saved, advice, position = sitting.saved, sitting.advice, sitting.saved.game.position
        origin = saved.game.lineups[-1][position.mover][number - 1]
        advice.refusal = why_not(position, origin, saved.die or 0)
        if advice.refusal or advice.is_stopped:
            return
        # Someone who has been shown the answer needs neither a warning nor praise.
        is_watched = sitting.settings.coach == "watching" and advice.hint < ARROW
        chosen = sitting.analysis_of(number) if is_watched else None
        if chosen and objects_to(chosen):
            advice.is_stopped, advice.doubted = True, number
        else:
            self._move(saved, number, praise_for(chosen, sitting.ranked) if chosen else "")

    def _move(self, saved: SavedGame, number: int, praise: str = "") -> None:
        playing.move(saved, number)
        self._save(saved, praise)
        self.events = [Event.of_throw(saved.game, len(saved.game.throws) - 1, tumbles=False)]

    def _save(self, saved: SavedGame, praise: str = "") -> None:
        self.desk.learner.games.save(saved)
        self._praise = praise

    def _sitting(self) -> Sitting:
        learner = self.desk.learner
        saved = learner.games.load(self._game_id) if self._game_id else None
        if saved is None or saved.imported:
            saved, self._is_addressed = playing.current(learner), False
        self._game_id = saved.id
        if self._advised_at != _ticket_of(saved):
            self._advice, self._advised_at = Advice(), _ticket_of(saved)
        return Sitting(self.desk, saved, self._advice)


def _ticket_of(saved: SavedGame) -> str:
    return f"{saved.id}:{saved.revision}"
