"""What the place where a game is played adds to its page. `tables/game.py` has a table's."""

from abc import ABC, abstractmethod
from contextlib import suppress

from coach_app.model.errors import UnreadableGameError
from coach_app.model.saved_game import SavedGame
from coach_app.services.context import UserContext
from coach_app.services.play import new_games
from coach_app.services.review import saved_games
from coach_app.ui.screens.addresses import Query, address
from coach_app.ui.screens.blocks import Button
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.play import ending, overlays, turn
from coach_app.ui.screens.play.state import PlayState
from coach_app.ui.screens.screen import Screen, short_page
from ludo_core.words import say


class Venue(ABC):
    overlay_names: tuple[str, ...] = ("settings", "why")
    is_shared = False  # others throw meanwhile, so an old ticket is usual and no fault

    def __init__(self, query: Query) -> None:
        self.game_id = query.get("game", "")
        self.overlay = query["open"] if query.get("open") in self.overlay_names else ""

    @abstractmethod
    def open(self, page: Controller) -> None:
        """The page has just been built."""

    @abstractmethod
    def saved(self, user: UserContext) -> SavedGame | None:
        """The game, read afresh. None if it cannot be shown here."""

    @abstractmethod
    def missing(self, user: UserContext) -> Screen:
        """For when it cannot."""

    @abstractmethod
    def act(self, page: Controller, verb: str, detail: str) -> None:
        """This hears every action first, and ignores those that are the game's."""

    @abstractmethod
    def screen(self, state: PlayState) -> Screen: ...

    def attend(self, user: UserContext) -> None:  # noqa: B027 (one screen has no company)
        """After each action or poll."""

    def animate(self, state: PlayState, shown: Screen) -> None:  # noqa: B027 (nor others' throws)
        """Add the throws that were not made on this page."""

    def _usual_overlay(self, state: PlayState) -> Screen | None:
        if self.overlay == "why":
            return overlays.computers_move(state)
        return overlays.settings(state) if self.overlay == "settings" else None


class OneScreen(Venue):
    """The browser paces the computer, which therefore waits while an overlay is open."""

    def open(self, page: Controller) -> None:
        if self.saved(page.user) is None:
            page.notice, self.overlay = self._why_not_opened(page.user), ""
            self._go_to_current(page)

    def saved(self, user: UserContext) -> SavedGame | None:
        with suppress(UnreadableGameError):
            saved = saved_games.find(user, self.game_id)
            if saved and _belongs_here(saved):
                return saved
        return None

    def missing(self, user: UserContext) -> Screen:
        onward = Button(say("Play another"), "another", look="primary")
        return short_page(say("That game is not here"), say("It has been deleted."), onward)

    def act(self, page: Controller, verb: str, detail: str) -> None:
        if verb not in ("another", "rematch"):
            return
        if (saved := self.saved(page.user)) is None:
            self._go_to_current(page)
        elif verb == "rematch" and saved.is_over:
            self.game_id = new_games.rematch(page.user, saved).id

    def screen(self, state: PlayState) -> Screen:
        screen = ending.screen if state.saved.is_over else turn.screen
        return self._usual_overlay(state) or screen(state)

    def _go_to_current(self, page: Controller) -> None:
        saved = new_games.current(page.user)
        self.game_id = saved.id
        if not _belongs_here(saved):
            page.leave(address("play", game=saved.id), "replace")

    def _why_not_opened(self, user: UserContext) -> str:
        if not self.game_id:
            return ""
        try:
            found = saved_games.find(user, self.game_id)
        except UnreadableGameError:
            return say("That game cannot be read. Here is your current one.")
        if found:
            return say("That game was imported: carry it on from Review. Here is your current one.")
        return say("That game is not among yours. Here is your current one.")


def _belongs_here(saved: SavedGame) -> bool:
    return not (saved.imported or saved.table)
