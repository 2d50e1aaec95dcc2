"""Stock Firefox, driven by WebDriver BiDi. Playwright drives only its own build."""

import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from coach_app.bench.app.server import free_port

_PATIENCE_SECONDS = 60
# These stop Firefox's own requests. The first is the backstop: no host name is ever looked up.
_PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.safebrowsing.update.enabled": False,
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    # This one only saves time: drawing sixty frames a second is a fifth of its work.
    "layout.frame_rate": 10,
}


def find_firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


@contextmanager
def firefox(profile):
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in _PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    port = free_port()
    flags = ["--headless", "--no-remote", "--profile", profile, f"--remote-debugging-port={port}"]
    # Without the second variable, a release build ignores the settings server given above.
    environment = os.environ | {"HOME": str(profile), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    log = profile / "firefox.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            [find_firefox(), *flags], stdout=output, stderr=output, env=environment
        )
    try:
        assert _comes_true(lambda: "BiDi listening" in log.read_text()), log.read_text()
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as socket:
            yield FirefoxTab(socket)
    finally:
        process.terminate()
        process.wait()


class FirefoxTab:
    def __init__(self, socket):
        self._socket, self._ids, self.errors = socket, count(), []
        self._call("session.new", capabilities={})
        self._call("session.subscribe", events=["log.entryAdded"])
        self._context = self._call("browsingContext.create", type="tab")["context"]

    def browse(self, command, **parameters):
        """A command of BiDi's browsingContext module, such as navigate or reload."""
        return self._call(f"browsingContext.{command}", context=self._context, **parameters)

    def set_cookie(self, name, value):
        cookie = {"name": name, "value": {"type": "string", "value": value}, "domain": "127.0.0.1"}
        self._call("storage.setCookie", cookie=cookie)

    def value(self, expression):
        answer = self._call(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._context},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def wait_for(self, selector, text=""):
        """Until the app is at rest, with this text in this element."""
        found = f"document.querySelector({json.dumps(selector)})"
        condition = f"""document.querySelector(".lc[aria-busy=false]") &&
            {found}?.textContent.includes({json.dumps(text)})"""
        is_found = _comes_true(lambda: self.value(condition))
        assert is_found, f"No {text!r} in {selector}: {self.value('document.body.innerText')}"

    def click(self, selector):
        self.wait_for(selector)
        box = self.value(f"document.querySelector({json.dumps(selector)}).getBoundingClientRect()")
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform("pointer", [{"type": "pointerMove", "x": x, "y": y}, *presses])

    def key(self, key):
        self._perform("key", [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")])

    def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._call("input.performActions", context=self._context, actions=[source])

    def _call(self, method, **parameters):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": parameters}))
        while (answer := json.loads(self._socket.recv(_PATIENCE_SECONDS))).get("id") != number:
            if answer["params"]["type"] == "javascript":
                self.errors.append(answer["params"]["text"])
        assert answer["type"] == "success", answer
        return answer["result"]


def _comes_true(is_so):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (found := is_so()) and time.monotonic() < deadline:
        time.sleep(0.05)
    return found
