"""Keeping one visitor from filling the server with sockets, or taking its time from the rest."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from cachetools import TTLCache
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnected

from coach_app.jobs.precedence import has_company
from coach_app.model import limits
from coach_app.server.identity import COOKIE, identity_of

TOO_MANY = 1013  # the WebSocket code for "try again later"
STREAMLIT_SOCKET = "/_stcore/stream"

# Seconds that are charged for work which is not timed.
_A_RUN, _A_MESSAGE, _A_MEGABYTE = 0.03, 0.0005, 0.005


@dataclass
class _Account:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    paid_up_at: float = 0.0


class Shares:
    """Each browser may take a burst of the server's time, and after that only a share of it.

    Nobody is slowed while the server is theirs alone. Only the event loop may use this.
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._accounts = TTLCache[str, _Account](10 * limits.SOCKETS, 600, clock)

    def charge(self, payer: str, seconds: float) -> None:
        account, now = self._account(payer), self._clock()
        if has_company(payer):
            account.paid_up_at = max(account.paid_up_at, now) + seconds / limits.SHARE_OF_TIME

    def wait_of(self, payer: str) -> float:
        credit = limits.BURST_SECONDS / limits.SHARE_OF_TIME
        return max(self._account(payer).paid_up_at - self._clock() - credit, 0)

    @asynccontextmanager
    async def turn(self, payer: str) -> AsyncIterator[None]:
        """One piece of a browser's work at a time, however many sockets it has."""
        async with self._account(payer).turn:
            if wait := self.wait_of(payer):
                await asyncio.sleep(wait)
            yield

    def _account(self, payer: str) -> _Account:
        account = self._accounts[payer] = self._accounts.get(payer) or _Account()
        return account


def payer_of(connection: HTTPConnection) -> str:
    """Those who have no cookie count as one browser at each address."""
    return identity_of(connection.cookies.get(COOKIE)) or address_of(connection)


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


class FairSockets:
    """Middleware. It counts every WebSocket, Streamlit's too, and charges for each message."""

    def __init__(self, app: ASGIApp, shares: Shares) -> None:
        self.app, self._shares = app, shares
        self._open = Counter[tuple[str, ...]]()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            return await self.app(scope, receive, send)
        socket, is_streamlit = WebSocket(scope, receive, send), scope["path"] == STREAMLIT_SOCKET
        payer = payer_of(socket)
        # Streamlit's has more room, so that a page which is one too many can still say so.
        most: dict[tuple[str, ...], int] = {
            ("tabs", str(is_streamlit), payer): limits.TABS + limits.TABS // 2 * is_streamlit,
            ("address", address_of(socket)): limits.SOCKETS_AT_AN_ADDRESS,
            ("all",): limits.SOCKETS,
        }
        if any(self._open[key] >= limit for key, limit in most.items()):
            if not is_streamlit:
                await socket.accept()  # or a page would not be told why
            return await socket.close(TOO_MANY)

        async def receive_in_turn() -> Message:
            message = await receive()
            if message["type"] != "websocket.disconnect":
                size = len(message.get("bytes") or message.get("text") or "")
                is_run = is_streamlit or message["type"] == "websocket.connect"
                cost = (_A_RUN if is_run else _A_MESSAGE) + _A_MEGABYTE * size / 1e6
                self._shares.charge(payer, cost)
                while wait := self._shares.wait_of(payer):
                    await asyncio.sleep(wait)
            return message

        counted = Counter(most.keys())
        self._open += counted
        try:
            # Streamlit does not expect a socket to have closed while a message waited its turn.
            with suppress(WebSocketDisconnected):
                await self.app(scope, receive_in_turn, send)
            return None
        finally:
            self._open -= counted
