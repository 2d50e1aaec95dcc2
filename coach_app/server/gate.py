"""Who is let in at all, and which of them is this computer's own browser."""

from collections.abc import Mapping

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from coach_app.languages.known import first_known, language
from coach_app.server.guard import end_of, is_from_this_computer
from coach_app.server.phones import Phones
from coach_app.services.hosting.network import Hosting
from ludo_core.words import say

_OWN = "x-ludo-coach-own"  # a header, since Streamlit's script sees nothing else of a request
_CLOSED = say(
    "Ludo Coach is not open to this device. On the computer that runs it, "
    "choose Together, and then Let phones join."
)


def is_own(headers: Mapping[str, str]) -> bool:
    """Of a request that has passed the gate."""
    return headers.get(_OWN) == "yes"


class Gate:
    """Middleware, before every route. A private server lets others in only where phones join."""

    def __init__(self, app: ASGIApp, hosting: Hosting, phones: Phones) -> None:
        self.app, self._hosting, self._phones = app, hosting, phones

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        request = HTTPConnection(scope)
        is_here = is_from_this_computer(request, self._hosting)
        MutableHeaders(scope=scope)[_OWN] = "yes" if is_here else "no"  # whatever it sent

        async def send_unframed(message: Message) -> None:
            """A private server asks for no cookie, so another site's frame would be the owner."""
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["x-frame-options"] = "SAMEORIGIN"
            await send(message)

        if self._phones.address and end_of(request, "server") == self._phones.address:
            return await self._phones.visit(self.app, scope, receive, send)
        if self._hosting.shared:
            return await self.app(scope, receive, send)
        if is_here:
            return await self.app(scope, receive, send_unframed)
        return await _refusal(request)(scope, receive, send)


def _refusal(request: HTTPConnection) -> ASGIApp:
    if request.scope["type"] == "websocket":
        return WebSocketClose()
    asked = request.headers.get("accept-language", "").split(",")
    theirs = language(first_known(tag.partition(";")[0].strip() for tag in asked))
    return PlainTextResponse(_CLOSED.worded(theirs), 403, {"cache-control": "no-store"})
