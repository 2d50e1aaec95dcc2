"""Three browsers at a phone's size, each with a profile that lasts, and driven alike."""

import json
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from coach_app.bench.app.browser import _FLAGS, PHONE, find_chromium
from tests.support.firefox import FirefoxTab, find_firefox, firefox

SIZE = dict(zip(("width", "height"), PHONE, strict=True))
_DEBIANS_PYTHON = "/usr/bin/python3"


class ChromiumTab(FirefoxTab):
    def __init__(self, page):
        self.page, self.errors, self.asked = page, [], []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.context.on("request", lambda request: self.asked.append(request.url))

    def browse(self, _, url, wait):
        self.page.goto(url)

    def value(self, expression):
        return self.page.evaluate(f"() => ({expression})")

    def click(self, selector):
        self.wait_for(selector)
        box = self.page.locator(selector).first.bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def key(self, key):
        self.page.keyboard.press(key)


class WebKitTab(FirefoxTab):
    """Its taps and keys are events made by a script."""

    def __init__(self, process):
        self._process, self.errors = process, []

    def browse(self, _, url, wait):
        self._ask(url=url)

    def value(self, expression):
        return self._ask(script=f"JSON.stringify({{ value: ({expression}) ?? null }})")["value"]

    def click(self, selector):
        self.wait_for(selector)
        self.value(f"""(({{ x, y, width, height }}) => {{
            const at = {{ clientX: x + width / 2, clientY: y + height / 2 }};
            const click = new MouseEvent("click", {{ ...at, bubbles: true, cancelable: true }});
            document.elementFromPoint(at.clientX, at.clientY).dispatchEvent(click);
        }})(document.querySelector({json.dumps(selector)}).getBoundingClientRect())""")

    def key(self, key):
        event = f"new KeyboardEvent('keydown', {json.dumps({'key': key, 'bubbles': True})})"
        self.value(f"document.body.dispatchEvent({event})")

    def _ask(self, **asked):
        print(json.dumps(asked), file=self._process.stdin, flush=True)
        answer = json.loads(self._process.stdout.readline())
        assert "error" not in answer, answer
        return answer


@contextmanager
def in_chromium(profile):
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(), args=_FLAGS, viewport=SIZE, has_touch=True
        )
        context.set_default_timeout(90_000)
        yield ChromiumTab(context.pages[0])
        context.close()


@contextmanager
def in_firefox(profile):
    if not find_firefox():
        pytest.skip("Firefox is not installed")
    profile.mkdir(exist_ok=True)
    with firefox(profile) as tab:
        tab.browse("setViewport", viewport=SIZE)
        yield tab


@contextmanager
def in_webkit(profile):
    trial = [_DEBIANS_PYTHON, "-c", "import gi; gi.require_version('WebKit2', '4.1')"]
    if not shutil.which("xvfb-run") or subprocess.run(trial, capture_output=True).returncode:
        pytest.skip("WebKitGTK is not installed")
    script = Path(__file__).with_name("webkit_window.py")
    command = ["xvfb-run", "-a", "-e", "/dev/null", _DEBIANS_PYTHON, script, profile]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*command, *map(str, PHONE)], text=True, **pipes) as process:
        yield WebKitTab(process)
