"""Turns each action into a command for the game service, and its result into a screen."""

from contextlib import suppress
from dataclasses import dataclass

from pydantic import ValidationError

from coach_app.model.errors import StaleGameError, StoreError
from coach_app.model.saved_game import SavedGame
from coach_app.services.context import UserContext
from coach_app.services.learners import profiles
from coach_app.services.play import commands, playing
from coach_app.services.play.commands import Applied, Command
from coach_app.ui.board.scene import Event
from coach_app.ui.screens.addresses import Query, address, whole_number
from coach_app.ui.screens.controller import Controller, Upload
from coach_app.ui.screens.play import coaching, overlays
from coach_app.ui.screens.play.state import PlayState
from coach_app.ui.screens.play.venue import OneScreen, Venue
from coach_app.ui.screens.screen import CoachLine, Screen
from ludo_core.wording.advice import praise
from ludo_core.wording.narration import why_not

_COMMANDS = {
    "throw": Command.THROW,
    "enter": Command.ENTER,
    "move": Command.MOVE,
    "move-now": Command.MOVE_NOW,
    "hint": Command.HINT,
    "rethink": Command.RETHINK,
    "insist": Command.INSIST,
    "back": Command.TAKE_BACK,
    "step": Command.STEP,
    "skip": Command.SKIP,
}


@dataclass(frozen=True)
class _Tap:
    """A tap on a token that moved nothing. It is forgotten when the game moves on."""

    ticket: str = ""
    number: int | None = None
    refusal: str = ""  # why the token cannot move
    is_held: bool = False  # its move waits for the coach to check it


@dataclass(frozen=True)
class _Remark:
    """What the coach made of a move that it let pass."""

    words: CoachLine
    game_id: str
    index: int  # of the throw

    def words_in(self, saved: SavedGame) -> CoachLine | None:
        """They last until their player throws again, or it is another's turn at this screen."""
        if saved.id != self.game_id or not playing.has_had_screen_since(saved, self.index):
            return None
        made, *later = saved.game.throws[self.index :]
        return None if any(throw.colour == made.colour for throw in later) else self.words


class PlayController(Controller):
    """A command reads the game once, in the service, and so does each screen."""

    def __init__(self, user: UserContext, query: Query, venue: type[Venue] = OneScreen) -> None:
        super().__init__(user)
        self._venue = venue(query)
        self._remark: _Remark | None = None
        self._tapped = self._shown_tap = _Tap()
        self._is_impatient = False  # they chose not to wait while the coach warms up
        self._fault = ("", "")  # a ticket, and why the computer's throw was not saved
        self._shown = self._chosen_on = ""  # the tickets of the last screen and the last action
        self._is_command = False
        self._state: PlayState | None = None  # of the screen that is being described
        self._venue.open(self)

    @property
    def ticket(self) -> str:
        """The game's own revision, so that it holds across tabs, reloads and restarts."""
        return self._shown

    @property
    def address(self) -> str:
        return address("play", game=self._venue.game_id, open=self._venue.overlay or None)

    def handle(self, action: str, ticket: str, file: Upload | None = None) -> None:
        self._chosen_on, self._is_command = ticket, action.partition(":")[0] in _COMMANDS
        super().handle(action, ticket, file)

    def accepts(self, ticket: str) -> bool:
        if self._is_command or self._venue.is_shared:
            return True  # the service refuses a command that was chosen on an old board
        is_current = ticket == _ticket_of(self._venue.saved(self.user))
        if not is_current:
            self._tell_stale(ticket)
        return is_current

    def _tell_stale(self, ticket: str) -> None:
        """A second tap needs no notice, and nor does one that another player's throw overtook."""
        if ticket == self._shown and not self._venue.is_shared:
            self.notice = StaleGameError().message

    def act(self, verb: str, detail: str) -> None:
        venue, self._tapped = self._venue, _Tap()
        venue.act(self, verb, detail)
        if verb in _COMMANDS:
            self._command(self._chosen_on, _COMMANDS[verb], whole_number(detail, 1, 6) or 0)
        elif verb in (*venue.overlay_names, "resume"):
            venue.overlay = "" if verb == "resume" else verb
        elif verb == "set":
            name, _, value = detail.partition(":")
            with suppress(ValidationError):
                if name in overlays.SETTINGS:
                    profiles.change_settings(self.user, **{name: value})
        elif verb == "voice":
            is_plain = self.user.learner.settings.voice == "plain"
            profiles.change_settings(self.user, voice="detailed" if is_plain else "plain")
            self._flips_details = False
        elif verb == "inspect" and (saved := venue.saved(self.user)):
            self._tapped = _Tap(self._chosen_on, whole_number(detail, 1, saved.game.rules.tokens))

    def advance(self) -> None:
        """A move that was held is played, or stopped, as soon as the coach can check it."""
        self._venue.attend(self.user)
        tap = self._shown_tap
        if tap.is_held and tap is self._tapped and tap.number:
            self._tapped = _Tap()
            if tap.ticket == _ticket_of(self._venue.saved(self.user)):
                self._command(tap.ticket, Command.MOVE, tap.number)

    def _command(self, ticket: str, command: Command, number: int) -> None:
        if command is Command.MOVE_NOW:
            self._is_impatient = True
        elif command is Command.MOVE and self._is_impatient and not self.user.coach_is_ready:
            command = Command.MOVE_NOW
        game_id = self._venue.game_id
        revision = whole_number(ticket.removeprefix(f"{game_id}:"), 0, 10**9)
        try:
            applied = commands.apply(self.user, game_id, revision, command, number)
        except StaleGameError:
            self._tell_stale(ticket)
        except StoreError as error:
            if command is not Command.STEP:
                raise
            self._fault = ticket, error.message
        else:
            self._show(applied, number)

    def _show(self, applied: Applied, number: int) -> None:
        saved, game, index = applied.saved, applied.saved.game, applied.throws_before
        if applied.unmovable is not None:
            reason = why_not(game.position, applied.unmovable, saved.die or 0)
            self._tapped = _Tap(_ticket_of(saved), number, reason)
        if applied.is_held:
            self._tapped = _Tap(_ticket_of(saved), number, is_held=True)
        if not applied.changed:
            return
        if applied.praised:
            self._remark = _Remark(CoachLine(praise(applied.praised), "good"), saved.id, index)
        elif applied.offered:
            self._remark = _Remark(coaching.offer(applied.offered), saved.id, index)
        elif not applied.thrown or game.positions[index].mover in saved.people:
            self._remark = None
        tumbles = bool(applied.thrown) and saved.seed is not None
        if len(game.throws) == index + 1:
            self.events = [Event.of_throw(game, index, tumbles=tumbles)]
        elif applied.thrown:
            self.events = [Event(game.position.mover, applied.thrown, tumbles)]

    def describe(self) -> Screen:
        saved = self._venue.saved(self.user)
        self._shown = _ticket_of(saved)
        if saved is None:
            return self._venue.missing(self.user)
        tap = self._tapped if self._tapped.ticket == self._shown else _Tap()
        self._shown_tap = self._tapped
        wants_details = self.wants_details and self.user.learner.settings.voice == "detailed"
        state = PlayState(self.user, saved, tap.refusal, wants_details=wants_details)
        state.held, state.inspected = (tap.number, None) if tap.is_held else (None, tap.number)
        state.remark = self._remark.words_in(saved) if self._remark else None
        state.fault = self._fault[1] if self._fault[0] == self._shown else ""
        shown, self._state = self._venue.screen(state), state
        return shown

    def screen(self) -> Screen:
        shown = super().screen()
        state, self._state = self._state, None
        if state:
            self._venue.animate(state, shown)
        return shown


def _ticket_of(saved: SavedGame | None) -> str:
    return f"{saved.id}:{saved.revision}" if saved else "gone"
