"""The WebSockets of games in play: /live/ID for a table, and /actions/VISIT for any other.

To an action, which is JSON, both answer with the next screen, or with "elsewhere" if the action
must go through Streamlit. A table's also sends its version, a number: at once, at each change, and
in answer to "here", which a browser says every few seconds while its page is on show. The database
is the truth, and this only carries word of it.
"""

import asyncio
import json
from contextlib import suppress

from starlette.concurrency import run_in_threadpool
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from coach_app.model.errors import StoreError, UnreadableGameError
from coach_app.server.guard import owner_asking
from coach_app.services import presence
from coach_app.services.app import App
from coach_app.ui.pages import direct

HERE, ELSEWHERE = "here", "elsewhere"
_LONGEST_MESSAGE = 500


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


def actions_route(app: App) -> WebSocketRoute:
    async def act(socket: WebSocket) -> None:
        owner = None
        with suppress(StoreError):
            owner = await owner_asking(socket, app)
        if owner is None or not direct.is_offered(owner, socket.path_params["visit"]):
            return await socket.close()
        await socket.accept()
        while (received := await socket.receive())["type"] == "websocket.receive":
            await _reply(socket, owner, received.get("text") or "")
        return None

    return WebSocketRoute("/actions/{visit}", act)


async def _send(socket: WebSocket, text: str) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # it has gone, as `receive` will say
        await socket.send_text(text)


async def _reply(socket: WebSocket, owner: str, action: str) -> None:
    screen = await run_in_threadpool(_answer, owner, action)
    await _send(socket, screen or ELSEWHERE)


async def _relay(socket: WebSocket, app: App, table_id: str, owner: str) -> None:
    loop, is_owed = asyncio.get_running_loop(), asyncio.Event()

    def listener() -> None:  # called on whichever thread saved the game
        with suppress(RuntimeError):  # the server is stopping
            loop.call_soon_threadsafe(is_owed.set)

    async def tell() -> None:
        while True:
            is_owed.clear()
            await _send(socket, str(app.live.version(table_id)))
            await is_owed.wait()

    await socket.accept()
    app.live.listen(table_id, owner, listener)
    telling = asyncio.create_task(tell())
    try:
        while (received := await socket.receive())["type"] == "websocket.receive":
            if (text := received.get("text") or "") == HERE:
                app.live.see(table_id, owner)
                is_owed.set()
            else:
                await _reply(socket, owner, text)
    finally:
        telling.cancel()
        app.live.stop_listening(table_id, listener)


def _answer(owner: str, text: str) -> str | None:
    try:
        message = json.loads(text) if len(text) <= _LONGEST_MESSAGE else None
    except ValueError:
        return None
    return direct.answer(owner, message) if isinstance(message, dict) else None
