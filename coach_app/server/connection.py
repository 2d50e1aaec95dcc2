"""The socket's end of a tab's one connection, /tab/ID. `web/connection/socket.js` is the other.

Text is a message, and is answered by a screen. Bytes are a piece of the next action's file. A piece
or a pulse is answered at once by an empty text, so that the browser knows that it is heard.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from cachetools import TTLCache
from starlette.concurrency import run_in_threadpool
from starlette.status import WS_1001_GOING_AWAY, WS_1008_POLICY_VIOLATION
from starlette.websockets import WebSocket, WebSocketDisconnect

from coach_app.jobs.precedence import answering_a_click, note_served
from coach_app.model import limits
from coach_app.server.fair_use import Shares, address_of, payer_of
from coach_app.server.files import Downloads, Uploads, WaitingFile
from coach_app.server.gate import is_own
from coach_app.server.guard import is_from_our_page
from coach_app.server.identity import COOKIE, identity_of
from coach_app.services.app import App
from coach_app.services.hosting.network import Access
from coach_app.ui.messages import Action, Opening, Pulse, read_message
from coach_app.ui.tab import Tab
from ludo_core.game.errors import LudoError
from ludo_core.words import ENGLISH

_RESUME_SECONDS = 120  # for which a tab that was cut off finds its page as it left it
# More threads than this spend their time fighting for the interpreter and the database.
_AT_ONCE = 2
_SLOW_SECONDS = 0.05  # after which a piece of work no longer holds up the next
_MOST_UNANSWERED = 8

# Whether it is on this computer, its identity, and the id that its browser gave the tab.
_Key = tuple[bool, str | None, str]
_Work = Callable[[], str | None]


class _Line:
    """A tab, and the socket that carries it just now."""

    def __init__(self, app: App, socket: WebSocket, downloads: Downloads) -> None:
        self.socket, self.payer, self._downloads = socket, payer_of(socket), downloads
        self.is_woken, self._loop = asyncio.Event(), asyncio.get_running_loop()
        self.serving = asyncio.Lock()
        origin = socket.headers.get("origin", "")
        access = Access(app.hosting, origin, address_of(socket), is_own(socket.headers))
        self.tab = Tab(app, _identity(socket), access, self)

    def wake(self) -> None:
        with suppress(RuntimeError):  # the server is stopping
            self._loop.call_soon_threadsafe(self.is_woken.set)

    def offer(self, name: str, content: bytes) -> str:
        language = self.tab.language  # for whoever fetches it too late, perhaps with no cookie
        query = "" if language is ENGLISH else f"?language={language.code}"
        return self._downloads.offer(self.payer, name, content) + query


class Connections:
    def __init__(self, app: App, shares: Shares) -> None:
        self._app, self._shares = app, shares
        self._uploads, self.downloads = Uploads(), Downloads()
        self._at_work = asyncio.Semaphore(_AT_ONCE)
        self._connected: dict[_Key, _Line] = {}
        self._cut_off: TTLCache[_Key, _Line] = TTLCache(limits.TABS_CUT_OFF, _RESUME_SECONDS)

    def tab(self, is_own: bool, identity: str | None, tab_id: str) -> Tab | None:
        line = self._connected.get((is_own, identity, tab_id))
        return line.tab if line else None

    async def serve(self, socket: WebSocket) -> None:
        if not is_from_our_page(socket):
            return await socket.close()
        await socket.accept()
        key = is_own(socket.headers), _identity(socket), socket.path_params["tab"]
        self._app.hosting.guesses.meet(key[1] or "", address_of(socket))
        line = self._connected.get(key) or self._cut_off.pop(key, None)
        line = self._connected[key] = line or _Line(self._app, socket, self.downloads)
        old, line.socket = line.socket, socket
        if old is not socket:
            await _close(old)  # which may have died unnoticed
        code = None
        try:
            code = await self._listen(socket, line)
        finally:
            if line.socket is socket:
                del self._connected[key]
                if code != WS_1001_GOING_AWAY:
                    self._keep(key, line)
                await run_in_threadpool(line.tab.hang_up)
        return None

    def _keep(self, key: _Key, line: _Line) -> None:
        own = [kept for kept in self._cut_off if kept[:2] == key[:2]]
        if len(own) >= limits.OWN_TABS_CUT_OFF:
            self._cut_off.pop(own[0], None)
        self._cut_off[key] = line

    async def _make_room_for(self, line: _Line) -> None:
        for other in list(self._connected.values()):
            if other is not line and other.payer == line.payer and other.tab.is_large:
                await run_in_threadpool(other.tab.forget_page)

    async def _listen(self, socket: WebSocket, line: _Line) -> int | None:
        """Until the socket closes, with the code that this gives."""
        waiting, tab = asyncio.Queue[_Work | None](_MOST_UNANSWERED), line.tab
        answering = asyncio.create_task(self._answer(socket, line, waiting))
        arriving = _Arriving(self._uploads, line.payer)
        try:
            while (received := await socket.receive())["type"] == "websocket.receive":
                if (piece := received.get("bytes")) is not None:
                    arriving.add(piece)
                    await _send(socket, "")
                    continue
                match message := read_message(received["text"]):
                    case Pulse():
                        tab.feel(message)
                        await _send(socket, "")
                    case Opening():
                        await waiting.put(partial(tab.open, message))
                    case Action():
                        file = arriving if message.has_file else None
                        arriving = _Arriving(self._uploads, line.payer)
                        await waiting.put(partial(tab.act, message, file))
                line.is_woken.set()
            return int(received["code"])
        except ValueError:
            await _close(socket, WS_1008_POLICY_VIOLATION)
            return WS_1001_GOING_AWAY
        finally:
            await waiting.put(None)
            line.is_woken.set()
            await answering

    async def _answer(
        self, socket: WebSocket, line: _Line, waiting: asyncio.Queue[_Work | None]
    ) -> None:
        """Screens go out in the order that they are made. News rides on an answer if one is due."""
        async with line.serving:
            while True:
                line.is_woken.clear()
                if waiting.empty() and not line.tab.has_news:
                    await line.is_woken.wait()
                    continue
                work = line.tab.news if waiting.empty() else waiting.get_nowait()
                if work is None:
                    return
                async with self._shares.turn(line.payer):
                    screen, seconds = await self._in_order(work)
                    self._shares.charge(line.payer, seconds)
                    note_served(line.payer, line.tab.owner)
                    if line.tab.is_large:
                        await self._make_room_for(line)
                if screen:
                    await _send(socket, screen)

    async def _in_order(self, work: _Work) -> tuple[str | None, float]:
        async with self._at_work:
            running = asyncio.ensure_future(run_in_threadpool(_timed, work))
            await asyncio.wait([running], timeout=_SLOW_SECONDS)
        return await running


class _Arriving:
    """A file that is coming in pieces. If it is refused, whoever reads it is told why."""

    def __init__(self, uploads: Uploads, payer: str) -> None:
        self._uploads, self._payer = uploads, payer
        self._file: WaitingFile | None = None
        self._refusal = ""

    def add(self, piece: bytes) -> None:
        try:
            if not self._refusal:
                self._file = self._uploads.extend(self._file, piece, self._payer)
        except LudoError as error:
            self._file, self._refusal = None, error.message

    def read(self, most: int = -1, /) -> bytes:
        if self._refusal:
            raise LudoError(self._refusal)
        return self._file.read(0, most) if self._file else b""


def _identity(socket: WebSocket) -> str | None:
    return identity_of(socket.cookies.get(COOKIE))


def _timed(work: _Work) -> tuple[str | None, float]:
    """By the processor, so that nobody is charged for waiting."""
    began = time.thread_time()
    with answering_a_click():
        return work(), time.thread_time() - began


async def _send(socket: WebSocket, text: str) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # it has gone, as `receive` will say
        await socket.send_text(text)


async def _close(socket: WebSocket, code: int = WS_1001_GOING_AWAY) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.close(code)
