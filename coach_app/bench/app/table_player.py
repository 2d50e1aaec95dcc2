"""A scripted client at a table, who hears of the others' moves as a browser does."""

import json
import secrets
import socket
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from websockets.sync.client import connect

from coach_app.bench.app.client import Client, Shown
from coach_app.jobs.engine_service import EngineService
from coach_app.server.identity import COOKIE, browser_of
from coach_app.server.live import HERE
from coach_app.services import tables
from coach_app.services.context import UserContext
from coach_app.store.database import FILE_NAME, Database
from coach_app.store.learners import Learners
from coach_app.ui.screens.screen import POLL, address
from ludo_core.game.board import Colour
from ludo_core.game.rules import Rules

_HEARTBEAT_SECONDS = 2.0
_PATIENCE_SECONDS = 120


class TablePlayer:
    def __init__(self, game_id: str, colour: Colour, identity: str, title: str) -> None:
        self.game_id, self.colour, self.identity, self.title = game_id, colour, identity, title
        self.is_connected = False
        self._open = ExitStack()

    def connect(self, url: str) -> Shown:
        self.close()
        client = self._open.enter_context(closing(Client(url, self.identity)))
        self._heard, self.screen = 0, client.open(address("play", game=self.game_id))
        connecting = connect(
            f"ws{url.removeprefix('http')}/live/{self.game_id}",
            additional_headers={"Cookie": f"{COOKIE}={self.identity}", "Origin": url},
            proxy=None,
            max_queue=None,
        )
        self._live = self._open.enter_context(connecting)
        self._beat_at, self.is_connected = time.monotonic(), True
        return self.screen

    @property
    def revision(self) -> int:
        return int(self.screen["ticket"].partition(":")[2])

    @property
    def choice(self) -> str:
        """The last one offered, on their own turn. Otherwise nothing."""
        is_own_turn = self.screen["following"]["is_own_turn"]
        return str(self.screen["choices"][-1]["action"]) if is_own_turn else ""

    @property
    def is_crossed(self) -> bool:
        """Whether the screen is another table's or another seat's, or tells of a fault."""
        screen = self.screen
        own = [y["colour"] for y in screen["following"]["yards"] if ["You", "plain"] in y["tags"]]
        is_own = screen["ticket"].startswith(self.game_id) and screen["title"] == self.title
        return bool(
            screen["notice"] or not is_own or not (screen["podium"] or own == [self.colour])
        )

    def send(self, action: str, ticket: str) -> None:
        message = {"action": action, "ticket": ticket, "nonce": secrets.token_hex(6)}
        self._live.send(
            json.dumps(message | {"visit": self.screen["visit"], "auto": action == POLL})
        )

    def receive(self) -> None:
        while not self._hear(_PATIENCE_SECONDS):
            pass

    def act(self, action: str) -> None:
        self.send(action, self.screen["ticket"])
        self.receive()

    def listen(self, seconds: float) -> bool:
        """Wait so long for news. True if there was some, and so there is a new screen."""
        if time.monotonic() - self._beat_at >= _HEARTBEAT_SECONDS:
            self._beat_at = time.monotonic()
            self._live.send(HERE)
        with suppress(TimeoutError):
            if not self._is_behind:
                self._hear(max(min(seconds, _HEARTBEAT_SECONDS), 0))
            while True:
                self._hear(0)
        if is_behind := self._is_behind:
            self.act(POLL)
        return is_behind

    @property
    def _is_behind(self) -> bool:
        return bool(self._heard > self.screen["following"]["version"])

    def _hear(self, seconds: float) -> bool:
        """Read one message, and say whether it was a screen."""
        said = json.loads(self._live.recv(seconds))
        if is_screen := isinstance(said, dict):
            self.screen = said
        else:
            self._heard = said
        return is_screen

    def drop(self) -> None:
        """Cut the connection with no goodbye."""
        self._live.socket.shutdown(socket.SHUT_RDWR)
        self.close()

    def close(self) -> None:
        self.is_connected = False
        self._open.close()


def begin_table(home: Path, name: str, rules: str, *, computer: bool = False) -> list[TablePlayer]:
    """A game of two new browsers, with the choices that a table has unless they are changed."""
    identities = {Colour.RED: secrets.token_hex(32), Colour.YELLOW: secrets.token_hex(32)}
    with closing(Database(home / FILE_NAME)) as database:
        host, guest = (
            UserContext(Learners(database, owner).add(f"{name} {colour}"), EngineService(), owner)
            for colour, identity in identities.items()
            for owner in [browser_of(identity) or ""]
        )
        game_id = tables.invite(host).id
        tables.set_rules(host, game_id, Rules.parse(rules))
        tables.sit(guest, game_id)
        if computer:
            tables.seat_computer(host, game_id, Colour.GREEN, "hard")
        tables.begin(host, game_id)
    title = " v ".join([f"{name} red", *["Hard"] * computer, f"{name} yellow"])
    return [TablePlayer(game_id, c, identity, title) for c, identity in identities.items()]
