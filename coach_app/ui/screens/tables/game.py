"""What a table adds to a game's page: its company, its own actions and the others' throws."""

from contextlib import suppress
from dataclasses import replace

from coach_app.model.errors import UnreadableGameError
from coach_app.model.saved_game import SavedGame
from coach_app.services.context import UserContext
from coach_app.services.play import commands
from coach_app.services.play.commands import Command
from coach_app.services.review import saved_games
from coach_app.services.tables import presence, seating
from coach_app.ui.screens.addresses import Query, address, whole_number
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.play.overlays import RESUME
from coach_app.ui.screens.play.state import PlayState
from coach_app.ui.screens.play.venue import Venue
from coach_app.ui.screens.screen import Following, Screen
from coach_app.ui.screens.tables import details, invitation, turns
from coach_app.ui.screens.tables.news import Seen, show_news
from ludo_core.game.board import COLOURS, Colour
from ludo_core.words import say

_ANSWERS = {"agree": Command.AGREE, "decline": Command.DECLINE}
_FOR_A_SEAT = {
    "resign": Command.RESIGN,
    "stand-in": Command.STAND_IN,
    "come-back": Command.COME_BACK,
}


class AtTable(Venue):
    overlay_names = (*Venue.overlay_names, *details.OVERLAYS, "say")
    is_shared = True

    def __init__(self, query: Query) -> None:
        super().__init__(query)
        self._seen: Seen | None = None
        self._is_admitted, self._version = False, 0

    def open(self, page: Controller) -> None:
        self.attend(page.user)

    def attend(self, user: UserContext) -> None:
        live, owner = user.live, user.learner.owner
        if self._is_admitted and owner in live.present(self.game_id):
            live.see(self.game_id, owner)  # with no need to read the game
        elif saved := self._read(user):
            self._is_admitted = presence.admit(live, saved.id, saved.seats, owner)
        if self._is_admitted:
            live.note_pace(self.game_id, owner, user.learner.settings.pace)

    def saved(self, user: UserContext) -> SavedGame | None:
        if not self._is_admitted:
            return None
        self._version = user.live.version(self.game_id)  # first, so that no change is missed
        return self._read(user)

    def _read(self, user: UserContext) -> SavedGame | None:
        with suppress(UnreadableGameError):
            return saved_games.playable(user, self.game_id)
        return None

    def missing(self, user: UserContext) -> Screen:
        try:
            saved = saved_games.playable(user, self.game_id)
        except UnreadableGameError as error:
            return invitation.unreadable(error.message)
        return invitation.crowded() if saved and not self._is_admitted else invitation.closed()

    def act(self, page: Controller, verb: str, detail: str) -> None:
        user, game_id = page.user, self.game_id
        if verb in _ANSWERS and (index := whole_number(detail, 0, 10**6)) is not None:
            commands.apply(user, game_id, None, _ANSWERS[verb], index)
        elif verb in _FOR_A_SEAT and detail in COLOURS:
            commands.apply(user, game_id, None, _FOR_A_SEAT[verb], Colour(detail).seat)
            self.overlay = ""
        elif verb == "react" and (number := whole_number(detail, 1, len(seating.REACTIONS))):
            if saved := self._read(user):
                seating.react(user, saved, number - 1)
            self.overlay = ""
        elif verb == "code":
            seating.new_code(user, game_id)
        elif verb == "rematch":
            page.leave(address("play", game=seating.rematch(user, game_id).id))
        elif verb in ("throw", "move") and self.overlay == "say":
            self.overlay = ""

    def screen(self, state: PlayState) -> Screen:
        saved, is_own_turn = state.saved, turns.is_own_turn(state)
        state.fault = state.user.live.fault(saved.id)
        is_asked = bool(saved.table and saved.table.take_back and saved.coached)
        overlay = details.OVERLAYS.get(self.overlay, self._usual_overlay)
        shown = None if is_asked else overlay(state)
        if shown is None:
            shown = turns.screen(state, is_saying=self.overlay == "say")
        elif is_own_turn:
            shown.choices = [replace(RESUME, label=say("Your turn! Back to the game"))]
        shown.subtitle = details.subtitle(state, shown.subtitle)
        shown.following = Following(saved.id, self._version, is_own_turn, details.yards(state))
        return shown

    def animate(self, state: PlayState, shown: Screen) -> None:
        if self._seen and self.overlay != "why":
            show_news(state, self._seen, shown)
        self._seen = Seen.of(state.saved)
