"""Starting the server."""

import errno
import gc
import importlib
import os
import socket
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from coach_app.server.interrupts import INTERRUPTED, exit_on_interrupt
from coach_app.services.hosting.network import Access, Hosting, is_loopback
from ludo_core.game.errors import LudoError
from ludo_core.game.text import quoted


def serve(*, host: str, port: int, shared: bool, open_browser: bool) -> None:
    """Run the app until it is interrupted."""
    _check_free(host, port)
    has_started = threading.Event()
    # While it is serving, Uvicorn takes Ctrl-C, shuts down in good order, and then passes it on.
    with exit_on_interrupt(lambda: 0 if has_started.is_set() else INTERRUPTED):
        # Imported only now, so that a busy port is reported without a wait.
        import streamlit as st

        from coach_app.server.options import streamlit_options

        hosting = Hosting(host, port, shared or not is_loopback(host))
        st.App(**_parts(hosting, open_browser, has_started)).run(config=streamlit_options(hosting))


def for_streamlit_run() -> dict[str, Any]:
    """The arguments of `st.App`, where Streamlit has read its settings and opened the port."""
    from streamlit import config

    from coach_app.server.options import streamlit_options

    for option in ("server.baseUrlPath", "server.sslCertFile"):
        if config.get_option(option):
            sys.exit(f"Ludo Coach cannot use {option}. See docs/hosting.md for a proxy.")
    given, port = config.get_option("server.address"), config.get_option("server.port")
    hosting = Hosting(given, port, not is_loopback(given)) if given else Hosting(port=port)
    open_browser = not config.get_option("server.headless")
    for option, value in streamlit_options(hosting).items():
        if not config.is_manually_set(option):
            config.set_option(option, value)
    try:
        return _parts(hosting, open_browser, threading.Event(), is_everywhere=not given)
    except LudoError as error:
        sys.exit(str(error))


def _parts(
    hosting: Hosting, open_browser: bool, has_started: threading.Event, is_everywhere: bool = False
) -> dict[str, Any]:
    import streamlit as st
    from starlette.middleware import Middleware
    from starlette.routing import Route, WebSocketRoute

    from coach_app.server.announce import announce
    from coach_app.server.connection import Connections
    from coach_app.server.fair_use import FairSockets, Shares
    from coach_app.server.gate import Gate, is_own
    from coach_app.server.identity import COOKIE, GiveIdentity, identity_of
    from coach_app.server.overrides import OverrideRoutes, stop_address_look_ups
    from coach_app.server.phones import Phones
    from coach_app.server.routes import routes
    from coach_app.services.app import App
    from coach_app.ui.pages import site
    from coach_app.ui.tab import usual_language

    stop_address_look_ups()
    app, shares = App(hosting), Shares()
    app.open()
    connections, phones = Connections(app, shares), Phones(hosting.port, is_everywhere)
    if is_loopback(hosting.host):
        hosting.choice.listen = phones.listen

    @asynccontextmanager
    async def lifespan(served: st.App) -> AsyncIterator[None]:
        phones.serve(served)
        threading.Thread(target=announce, args=(hosting, open_browser), daemon=True).start()
        threading.Thread(target=app.backlog.run, name="backlog", daemon=True).start()
        threading.Thread(target=app.engine.warm_up, name="warm-up", daemon=True).start()
        has_started.set()
        yield
        await phones.close()
        app.backlog.stop()
        app.close()

    def page() -> None:
        identity = identity_of(st.context.cookies.get(COOKIE))
        own = is_own(st.context.headers)
        is_guest = Access(hosting, is_own=own).is_guest
        language = usual_language(app, identity, st.context.locale or "", is_guest)
        site.show(partial(connections.tab, own, identity), language)

    # Streamlit imports pandas on first use, and two early visitors can race to do it.
    importlib.import_module("pandas")
    collect_garbage_seldom()
    sys.setswitchinterval(0.001)  # a click waits this long for the interpreter after each query
    return {
        "script_path": page,
        "routes": [
            *routes(),
            WebSocketRoute("/tab/{tab}", connections.serve),
            Route("/downloads/{secret}/{name}", connections.downloads.fetch),
        ],
        "middleware": [
            Middleware(Gate, hosting, phones),
            Middleware(FairSockets, shares),
            Middleware(OverrideRoutes),
            Middleware(GiveIdentity),
        ],
        "lifespan": lifespan,
        "on_script_error": site.fail,
    }


def collect_garbage_seldom() -> None:
    gc.freeze()  # what has been imported stays, and need not be walked by each collection
    gc.set_threshold(10_000, 10, 100)  # a full collection stops everyone, and games hold no cycles


def _check_free(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.socket(family) as probe:
            if os.name != "nt":  # as the server will, so that a restart need not wait
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise LudoError(
                f"Port {port} is already in use, perhaps by Ludo Coach itself. Close that program, "
                f"or choose another port: ludo-coach --port {port % 65535 + 1}"
            ) from None
        cause = getattr(error, "strerror", None) or "it is not an address"
        raise LudoError(f"Cannot listen on {quoted(host)}, port {port}: {cause}.") from None
