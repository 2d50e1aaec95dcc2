"""/live/ID, a WebSocket that says only "this table has changed". The database is the truth.

The server sends the table's version, a number: at once, at each change, and in answer to each
message. The browser sends any message every few seconds while its page is on show.
"""

import asyncio
from contextlib import suppress

from starlette.concurrency import run_in_threadpool
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from coach_app.model.errors import StoreError, UnreadableGameError
from coach_app.server.guard import owner_asking
from coach_app.services import presence
from coach_app.services.app import App

_LEAST_GAP = 0.5  # seconds between the messages that are heeded from one socket


def live_route(app: App) -> WebSocketRoute:
    async def follow(socket: WebSocket) -> None:
        table_id = socket.path_params["table"]
        with suppress(StoreError, UnreadableGameError):
            owner = await owner_asking(socket, app)
            if owner is not None and await run_in_threadpool(
                presence.may_listen, app.database, app.live, table_id, owner
            ):
                return await _relay(socket, app, table_id, owner)
        return await socket.close()

    return WebSocketRoute("/live/{table}", follow)


async def _relay(socket: WebSocket, app: App, table_id: str, owner: str) -> None:
    loop, is_owed = asyncio.get_running_loop(), asyncio.Event()

    def listener() -> None:  # called on whichever thread saved the game
        with suppress(RuntimeError):  # the server is stopping
            loop.call_soon_threadsafe(is_owed.set)

    async def tell() -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                is_owed.clear()
                await socket.send_text(str(app.live.version(table_id)))
                await is_owed.wait()

    await socket.accept()
    app.live.listen(table_id, owner, listener)
    telling = asyncio.create_task(tell())
    try:
        while (await socket.receive())["type"] == "websocket.receive":
            app.live.see(table_id, owner)
            is_owed.set()
            await asyncio.sleep(_LEAST_GAP)
    finally:
        telling.cancel()
        app.live.stop_listening(table_id, listener)
