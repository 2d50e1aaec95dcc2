"""What each action does to the game. A change is saved before it is shown."""

from contextlib import suppress

from pydantic import ValidationError

from coach_app.services import playing
from coach_app.services.context import UserContext
from coach_app.store.saved_game import SavedGame
from coach_app.ui.board.scene import Event
from coach_app.ui.screens.controller import Controller, whole_number
from coach_app.ui.screens.play import ending, overlays, turn
from coach_app.ui.screens.play.state import ARROW, RANKING, Advice, PlayState
from coach_app.ui.screens.screen import Query, Screen, address
from ludo_core.coach.watching import objects_to, praise_for
from ludo_core.wording.narration import why_not

_MOST_SKIPPED = 1_000  # throws for one click, so that it cannot hold the server up


class PlayController(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self._game_id = query.get("game", "")
        self._advice, self._advised_at = Advice(), ""
        self._aside = ""  # "settings" or "why", during which the game waits
        self._praise = ""
        self._shown = ""
        self._is_addressed = bool(self._game_id)
        if self._game_id and user.learner.games.load(self._game_id) is None:
            self.notice = "That game is not among yours. Here is your current one."

    @property
    def ticket(self) -> str:
        """The game's own revision, so that it holds across tabs, reloads and restarts."""
        return self._shown

    @property
    def address(self) -> str:
        return address("play", game=self._game_id if self._is_addressed else None)

    def accepts(self, ticket: str) -> bool:
        is_current = ticket == _ticket_of(self._state().saved)
        if not is_current and ticket == self._shown:
            self.notice = "This game has moved on in another tab. Here it is now."
        return is_current

    def describe(self) -> Screen:
        state = self._state()
        self._shown = _ticket_of(state.saved)
        if self._aside == "why" and (explained := overlays.computers_move(state)):
            return explained
        if self._aside == "settings":
            return overlays.settings(state)
        return (
            ending.screen(state) if state.saved.game.is_over else turn.screen(state, self._praise)
        )

    def act(self, verb: str, detail: str) -> None:
        state = self._state()
        saved, advice = state.saved, state.advice
        advice.refusal = ""
        if verb in ("settings", "why", "resume"):
            self._aside = "" if verb == "resume" else verb
        elif verb == "set":
            name, _, value = detail.partition(":")
            with suppress(ValidationError):
                self.user.learner.change_settings(**{name: value})
        elif verb == "rematch" and saved.game.is_over:
            self._game_id = playing.rematch(self.user.learner, saved).id
            self._is_addressed = False
        elif verb == "back" and playing.can_take_back(saved):
            playing.take_back(saved)
            self._save(saved)
        elif saved.die:
            self._choose(state, verb, detail)
        elif not saved.game.is_over and not state.waits_for_engine:
            self._throw(state, verb, detail)

    def _throw(self, state: PlayState, verb: str, detail: str) -> None:
        saved, game = state.saved, state.saved.game
        colour, before, face = game.position.mover, len(game.throws), playing.next_face(saved)
        if verb == "skip" and face and not state.people_playing:
            return self._skip(state)
        die = whole_number(detail, 1, 6) if verb == "enter" and face is None else None
        if verb == ("step" if state.is_computers_turn else "throw"):
            die = face
        if die:
            praise = self._praise if state.is_computers_turn else ""
            playing.throw(saved, die, plays_forced=state.settings.auto_move)
            self._save(saved, praise)
            tumbles = face is not None
            moved = len(game.throws) > before
            self.events = [
                Event.of_throw(game, before, tumbles=tumbles)
                if moved
                else Event(colour, die, tumbles)
            ]
        return None

    def _skip(self, state: PlayState) -> None:
        saved = state.saved
        for _ in range(_MOST_SKIPPED):
            face = playing.next_face(saved)
            if face is None or saved.game.is_over or state.waits_for_engine:
                break
            playing.throw(saved, face, plays_forced=True)
        self._save(saved)

    def _choose(self, state: PlayState, verb: str, detail: str) -> None:
        advice = state.advice
        if verb == "hint" and state.is_coached:
            advice.hint = min(advice.hint + 1, RANKING) if state.ranked else ARROW
        elif verb == "rethink":
            advice.is_stopped, advice.doubted = False, None
        elif verb == "show" and advice.is_stopped:
            advice.is_stopped, advice.hint = False, max(advice.hint, ARROW)
        elif verb == "insist" and advice.is_stopped and advice.doubted:
            self._move(state.saved, advice.doubted)
        elif verb == "move" and (number := whole_number(detail, 1, state.saved.game.rules.tokens)):
            self._consider(state, number)

    def _consider(self, state: PlayState, number: int) -> None:
        saved, advice, position = state.saved, state.advice, state.saved.game.position
        origin = saved.game.lineups[-1][position.mover][number - 1]
        advice.refusal = why_not(position, origin, saved.die or 0)
        if advice.refusal or advice.is_stopped:
            return
        # Someone who has been shown the answer needs neither a warning nor praise.
        is_watched = state.settings.coach == "watching" and advice.hint < ARROW
        chosen = state.analysis_of(number) if is_watched else None
        if chosen and objects_to(chosen):
            advice.is_stopped, advice.doubted = True, number
        else:
            self._move(saved, number, praise_for(chosen, state.ranked) if chosen else "")

    def _move(self, saved: SavedGame, number: int, praise: str = "") -> None:
        playing.move(saved, number)
        self._save(saved, praise)
        self.events = [Event.of_throw(saved.game, len(saved.game.throws) - 1, tumbles=False)]

    def _save(self, saved: SavedGame, praise: str = "") -> None:
        self.user.learner.games.save(saved)
        self._praise = praise

    def _state(self) -> PlayState:
        learner = self.user.learner
        saved = learner.games.load(self._game_id) if self._game_id else None
        if saved is None or saved.imported:
            saved, self._is_addressed = playing.current(learner), False
        self._game_id = saved.id
        if self._advised_at != _ticket_of(saved):
            self._advice, self._advised_at = Advice(), _ticket_of(saved)
        return PlayState(self.user, saved, self._advice)


def _ticket_of(saved: SavedGame) -> str:
    return f"{saved.id}:{saved.revision}"
