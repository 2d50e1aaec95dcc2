"""A tab with no browser, which speaks over the connection as `web/connection/` does."""

import json
import secrets
import socket
import time
from contextlib import ExitStack, suppress
from typing import Any

from websockets.sync.client import connect

from coach_app.server.identity import COOKIE
from coach_app.ui.screens.addresses import LINK

Shown = dict[str, Any]  # a screen, as the browser gets it

_PATIENCE_SECONDS = 120
_PULSE_SECONDS = 2.0
_PIECE = 1 << 16


class Client:
    def __init__(self, url: str, identity: str = "", tab_id: str = "") -> None:
        self.identity, self.id = identity or secrets.token_hex(32), tab_id or secrets.token_hex(6)
        self.screen: Shown = {}
        connecting = connect(
            f"ws{url.removeprefix('http')}/tab/{self.id}",
            additional_headers={"Cookie": f"{COOKIE}={self.identity}", "Origin": url},
            proxy=None,
            max_size=None,
            max_queue=None,
        )
        self._open = ExitStack()
        self.socket = self._open.enter_context(connecting)
        self._pulsed_at = time.monotonic()

    def open(self, address: str, learner: int | None = None, request: str = "") -> Shown:
        """As in a browser, the learner is taken only with a tab's first page."""
        request = request or secrets.token_hex(6)
        self._say(kind="open", request=request, address=address, learner=learner)
        while self._hear(_PATIENCE_SECONDS).get("tab", {}).get("request") != request:
            pass
        return self.screen

    def act(self, action: str, file: bytes | None = None) -> Shown:
        if action.startswith(LINK):
            return self.open(action.removeprefix(LINK))
        return self.await_answer(self.send(action, self.screen["ticket"], file))

    def send(self, action: str, ticket: str, file: bytes | None = None, nonce: str = "") -> str:
        """Gives the nonce that the answer will acknowledge."""
        for start in range(0, len(file or b""), _PIECE):
            self.socket.send((file or b"")[start : start + _PIECE])
        nonce, visit = nonce or secrets.token_hex(6), self.screen["visit"]
        has_file = file is not None
        self._say(
            kind="act", action=action, ticket=ticket, nonce=nonce, visit=visit, has_file=has_file
        )
        return nonce

    def await_answer(self, nonce: str) -> Shown:
        while self._hear(_PATIENCE_SECONDS).get("ack") != nonce:
            pass
        return self.screen

    def listen(self, seconds: float) -> bool:
        """Wait so long for a screen that was not asked for, and say whether any came."""
        if time.monotonic() - self._pulsed_at >= _PULSE_SECONDS:
            self._pulsed_at = time.monotonic()
            self._say(kind="pulse")
        before = self.screen
        with suppress(TimeoutError):
            self._hear(max(min(seconds, _PULSE_SECONDS), 0))
            while True:
                self._hear(0)
        return self.screen is not before

    def play(self) -> Shown:
        """Do the next thing in a game: the computer's step, or else the last choice offered."""
        is_due = self.screen["auto"] not in ("", "poll")
        choice = self.screen["choices"][-1]["action"] or "poll"
        return self.act(self.screen["auto"] if is_due else choice)

    def drop(self) -> None:
        """Cut the connection with no goodbye."""
        self.socket.socket.shutdown(socket.SHUT_RDWR)
        self.close()

    def close(self) -> None:
        self._open.close()

    def _say(self, **message: object) -> None:
        self.socket.send(json.dumps(message))

    def _hear(self, seconds: float) -> Shown:
        """Empty if it was no screen."""
        screen: Shown = json.loads(self.socket.recv(seconds) or "{}")
        self.screen = screen or self.screen
        return screen
