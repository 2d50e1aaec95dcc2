"""The app in a process of its own, on a free loopback port."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from ludo_core.folders import HOME_VARIABLE
from ludo_core.game.errors import LudoError

_PACKAGES = str(Path(__file__).parents[3])
_START_SECONDS = 120


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class Server:
    """Use it in a `with` block. `command` is followed by the port and any flags."""

    def __init__(self, home: Path, *flags: str, command: Sequence[str] = ()) -> None:
        self.home, self.port = home, free_port()
        self.url, self.log = f"http://127.0.0.1:{self.port}", home / "server.log"
        self._environment = os.environ | {HOME_VARIABLE: str(home)}
        command = command or (sys.executable, "-m", "coach_app", "--no-browser")
        if command[0] == sys.executable:
            self._environment["PYTHONPATH"] = _PACKAGES
        self._command = [*command, "--port", str(self.port), *flags]

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        self.home.mkdir(parents=True, exist_ok=True)
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self._command, stdout=log, stderr=log, env=self._environment, cwd=self.home
            )
        deadline = time.monotonic() + _START_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.05)
        self.kill()
        raise LudoError(f"The app did not start: {self.log.read_text()[-500:]}")

    def kill(self) -> None:
        """SIGKILL: it gets no chance to tidy up."""
        self.process.kill()
        self.process.wait()
