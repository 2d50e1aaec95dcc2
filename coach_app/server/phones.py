"""Let phones join: the same app on one more of this computer's addresses, for a while."""

import asyncio
import socket
from contextlib import suppress

import uvicorn
from starlette.status import WS_1012_SERVICE_RESTART
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from coach_app.model import limits
from ludo_core.game.errors import LudoError
from ludo_core.words import say

_CLOSED = WS_1012_SERVICE_RESTART  # so that a page tries again, and finds its place
_GOODBYE_SECONDS = 1.0


class Phones:
    def __init__(self, port: int, is_everywhere: bool = False) -> None:
        """Under `streamlit run` the port `is_everywhere` already, and only the gate opens."""
        self.address = ""
        self._port, self._is_everywhere = port, is_everywhere
        self._server: uvicorn.Server | None = None
        self._sockets: set[Send] = set()

    def serve(self, app: ASGIApp) -> None:
        """Called on the event loop, as the server starts."""
        self._app, self._loop = app, asyncio.get_running_loop()

    def listen(self, address: str) -> None:
        """In place of any other address. Called off the event loop; a failure changes nothing."""
        listener = None
        if address and not self._is_everywhere:
            try:
                listener = socket.create_server((address, self._port))
            except OSError:
                taken = f"{address}:{self._port}"
                raise LudoError(
                    say(
                        "Phones cannot join at {address}. Another program may be using it.",
                        address=taken,
                    )
                ) from None
        asyncio.run_coroutine_threadsafe(self._move(address, listener), self._loop).result()

    async def visit(self, app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
        """A phone's WebSocket is kept, to be closed, and is not heard from then on."""
        if scope["type"] != "websocket":
            return await app(scope, receive, send)

        async def receive_while_open() -> Message:
            message = await receive()
            is_heard = send in self._sockets or message["type"] == "websocket.connect"
            return message if is_heard else {"type": "websocket.disconnect", "code": _CLOSED}

        self._sockets.add(send)
        try:
            return await app(scope, receive_while_open, send)
        finally:
            self._sockets.discard(send)

    async def close(self) -> None:
        self.address, server, self._server = "", self._server, None
        sockets, self._sockets = self._sockets, set()
        if server:
            for listener in server.servers:
                listener.close()
            for connection in list(server.server_state.connections):
                connection.transport.abort()  # a download too, or one that will not say goodbye
        else:
            await asyncio.gather(*map(_hang_up, sockets))

    async def _move(self, address: str, listener: socket.socket | None) -> None:
        await self.close()
        self.address = address
        if listener:
            config = uvicorn.Config(
                self._app,
                lifespan="off",
                log_config=None,
                access_log=False,
                proxy_headers=False,
                ws_max_size=limits.MESSAGE_MEGABYTES * 1_000_000,
                ws_per_message_deflate=False,
            )
            config.load()
            # Not `serve`, which would take Ctrl-C from the main server.
            server = uvicorn.Server(config)
            server.lifespan = config.lifespan_class(config)
            await server.startup([listener])
            self._server = server


async def _hang_up(send: Send) -> None:
    with suppress(RuntimeError, OSError):  # it has closed already, or has stopped reading
        goodbye = send({"type": "websocket.close", "code": _CLOSED})
        await asyncio.wait_for(goodbye, _GOODBYE_SECONDS)
