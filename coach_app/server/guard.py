"""Who is asking. Streamlit's checks of Host and Origin do not cover the routes that we add."""

from urllib.parse import urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection

from coach_app.server.identity import COOKIE, browser_of
from coach_app.services.app import App


async def owner_asking(connection: HTTPConnection, app: App) -> str | None:
    """The owner behind a request or a WebSocket, or None to refuse it. The host's own is ""."""
    if not is_from_our_page(connection, app.hosting.allowed_hosts):
        return None
    return await run_in_threadpool(app.owner_for, browser_of(connection.cookies.get(COOKIE)))


def is_from_our_page(connection: HTTPConnection, allowed_hosts: list[str]) -> bool:
    """A browser sends no Origin with a plain GET from the same site, nor does a script."""
    headers = connection.headers
    host, origin = headers.get("host", "").lower(), headers.get("origin")
    try:
        name = urlsplit(f"//{host}").hostname
        is_same_origin = origin is None or urlsplit(origin.lower()).netloc == host
    except ValueError:
        return False
    is_allowed = name in allowed_hosts if allowed_hosts else bool(name)
    site = headers.get("sec-fetch-site", "same-origin")
    return is_allowed and is_same_origin and site in ("same-origin", "none")
