"""Open every page of an installed app in Chromium. The argument is the path of its command."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from coach_app.bench.app.browser import Visitor, chromium
from coach_app.bench.app.load import wait_for_coach
from coach_app.bench.app.server import Server

with (
    TemporaryDirectory() as home,
    Server(Path(home), command=(sys.argv[1], "--no-browser")) as server,
    chromium() as browser,
):
    visitor = Visitor(browser, server.url)
    visitor.open("/")
    visitor.press("knows")
    visitor.page.wait_for_function('document.querySelector(".lc-hero img")?.naturalWidth > 0')
    visitor.press(visitor.page.locator(".lc-hero"))
    visitor.follow("Play")
    visitor.key("Space")
    wait_for_coach(server)
    for page in ("Review", "Puzzles", "Progress", "Analyse"):
        visitor.follow(page)
    visitor.press("view:figures")
    assert "Win chance" in visitor.page.locator(".lc-grid").first.inner_text()
    assert not visitor.errors and "Traceback" not in server.log.read_text()
print("The installed app works.")
