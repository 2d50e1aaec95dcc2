"""Whom a request is from. Streamlit checks only its own routes."""

from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from coach_app.services.hosting.network import Hosting

_OF_A_PROXY = ("forwarded", "x-forwarded-", "x-real-ip", "via")


def is_from_this_computer(connection: HTTPConnection, hosting: Hosting) -> bool:
    """Both ends of the socket are on loopback. Headers can only count against it.

    A proxy here has such a socket too, and so has a web page that points its own name at loopback.
    """
    try:
        name = urlsplit(f"//{connection.headers.get('host', '')}").hostname
    except ValueError:
        return False
    ends = end_of(connection, "client"), end_of(connection, "server")
    is_proxied = any(header.startswith(_OF_A_PROXY) for header in connection.headers)
    return not is_proxied and all(one in hosting.own_names for one in (name, *ends))


def end_of(connection: HTTPConnection, end: str) -> str:
    """The address of its "client" or "server". IPv4 has a prefix on a socket that takes both."""
    address: str = (connection.scope.get(end) or [""])[0]
    return address.removeprefix("::ffff:")


def is_from_our_page(connection: HTTPConnection) -> bool:
    """A browser sends no Origin with a plain GET from the same site, nor does a script."""
    headers = connection.headers
    host, origin = headers.get("host", "").lower(), headers.get("origin")
    try:
        name = urlsplit(f"//{host}").hostname
        is_same_origin = origin is None or urlsplit(origin.lower()).netloc == host
    except ValueError:
        return False
    site = headers.get("sec-fetch-site", "same-origin")
    return bool(name) and is_same_origin and site in ("same-origin", "none")
