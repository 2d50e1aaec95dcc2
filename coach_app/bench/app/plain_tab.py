"""A tab of Chromium with no inspector at work in it. Playwright's keeps every response."""

import json
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

from websockets.sync.client import connect

from coach_app.bench.app.browser import _FLAGS, PHONE, find_chromium
from ludo_core.game.errors import LudoError

_PATIENCE_SECONDS = 900


@contextmanager
def plain_tab(url: str) -> Iterator[Callable[[str], None]]:
    """Gives a function that runs a script in it, to the end of its promise."""
    flags = [*_FLAGS, "--headless", "--remote-debugging-port=0"]
    flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [str(find_chromium()), *flags, f"--user-data-dir={profile}", "about:blank"]
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            with connect(_tabs_socket(process, Path(profile)), proxy=None) as socket:

                def call(method: str, **given: object) -> None:
                    socket.send(json.dumps({"id": 1, "method": method, "params": given}))
                    answer = json.loads(socket.recv(_PATIENCE_SECONDS))
                    if "error" in answer or "exceptionDetails" in answer["result"]:
                        raise LudoError(f"Chromium refused {method}: {answer}")

                size = {"width": PHONE[0], "height": PHONE[1], "deviceScaleFactor": 1}
                call("Emulation.setDeviceMetricsOverride", **size, mobile=True)
                call("Page.navigate", url=url)
                time.sleep(1)  # for the new document to take the blank one's place
                yield lambda script: call("Runtime.evaluate", expression=script, awaitPromise=True)
        finally:
            process.terminate()
            process.wait()


def _tabs_socket(process: "subprocess.Popen[bytes]", profile: Path) -> str:
    noted = profile / "DevToolsActivePort"
    while process.poll() is None:
        time.sleep(0.2)
        if noted.exists() and (lines := noted.read_text().split()):
            connection = HTTPConnection("127.0.0.1", int(lines[0]))
            connection.request("GET", "/json/list")
            for target in json.load(connection.getresponse()):
                if target["type"] == "page":
                    return str(target["webSocketDebuggerUrl"])
    raise LudoError("Chromium did not start.")
