"""A visitor in real Chromium, who uses the app as a person would."""

from __future__ import annotations

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Literal, Self

from coach_app.ui.board.geometry import SIDE, Point
from ludo_core.game.errors import LudoError

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Locator

LAPTOP, PHONE, SMALL_PHONE = (1366, 768), (390, 664), (360, 640)
_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--disable-gpu",
)
_AT_REST = ".lc[aria-busy=false]"
_DOUBLE_CLICK_SECONDS = 0.41
_PATIENCE_MILLISECONDS = 60_000
_MOST_TABS = _MOST_REDRAWS = 30
# The middle of a part, once it is in sight and still, or null if it is hidden or has been redrawn.
# A form's last button stays in view, and may lie over the one that is wanted.
_AIM = """async node => {
  const middle = () => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  node.scrollIntoViewIfNeeded();
  if (!node.contains(document.elementFromPoint(...middle())))
    node.scrollIntoView({ block: "center" });
  const before = String(middle());
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
  const isShown = node.checkVisibility({ visibilityProperty: true });
  return isShown && String(middle()) === before ? middle() : null;
}"""
_GO = """address => {
  history.pushState({}, "", address);
  dispatchEvent(new Event("popstate"));
}"""


def find_chromium() -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    return next(filter(None, map(shutil.which, names)), None)


def why_no_browser() -> str:
    """For the note of a measure that is skipped. Empty if a browser can be driven."""
    if find_spec("playwright") is None:
        return "it needs the bench extra"
    return "" if find_chromium() else "it needs Chromium"


@contextmanager
def chromium(*flags: str, path: str | None = None) -> Iterator[Browser]:
    from playwright.sync_api import sync_playwright  # which only an extra brings

    path = path or find_chromium()
    if path is None:
        raise LudoError("This needs Chromium, and there is none on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*_FLAGS, *flags])


class Visitor:
    """One browser profile with one tab. A narrow one is a phone, and is used by touch."""

    def __init__(
        self,
        browser: Browser,
        url: str,
        size: tuple[int, int] = LAPTOP,
        scheme: Literal["light", "dark"] = "light",
        **options: Any,
    ) -> None:
        self.url, self.by_touch = url, size[0] < 500
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=self.by_touch,
            is_mobile=self.by_touch,
            color_scheme=scheme,
            **options,
        )
        self.context.set_default_timeout(_PATIENCE_MILLISECONDS)
        self.errors: list[str] = []
        self.context.on("weberror", lambda failure: self.errors.append(str(failure.error)))
        self.page = self.context.new_page()
        self.last_tap, self._tapped_at = (0.0, 0.0), 0.0

    def another_tab(self) -> Self:
        other = copy(self)
        other.page = self.context.new_page()
        return other

    def open(self, address: str) -> None:
        self.page.goto(self.url + address)
        self.settle()

    def go(self, address: str) -> None:
        """As `open`, but as a link inside the app would: without loading the page again."""
        self.page.evaluate(_GO, address)
        self.settle()

    def follow(self, name: str) -> None:
        """Go to a page by the navigation bar."""
        if (menu := self.page.locator(".lc-menu[aria-expanded=false]")).is_visible():
            menu.click()
        link = self.page.get_by_role("navigation").get_by_role("link", name=name, exact=True)
        if not link.is_visible():
            self.page.locator(".lc-more").click()
        link.click()
        self.page.wait_for_selector(f'.lc[data-page="{name.lower()}"]')
        self.settle()

    def settle(self) -> None:
        """Wait until the app is waiting for the visitor."""
        self.page.locator(_AT_REST).wait_for(state="attached")

    @property
    def prompt(self) -> str:
        return self.page.locator(".lc-prompt").text_content() or ""

    @property
    def position(self) -> str:
        """As a screen reader hears it."""
        return self.page.locator(".lc-position").text_content() or ""

    def button(self, action: str) -> Locator:
        return self.page.locator(f'.lc [data-action="{action}"]')

    def press(self, target: Locator | str) -> None:
        """Press a button, which may be named by its action."""
        target = self.button(target).first if isinstance(target, str) else target
        self.settle()  # the answer to what was typed or chosen before may redraw it
        for _ in range(_MOST_REDRAWS):  # and so may somebody else, at a table
            if middle := target.evaluate(_AIM):
                return self._tap(*middle)
            target.wait_for()
        raise AssertionError(f"{target} never keeps still")

    def tap_board(self, point: Point) -> None:
        board = self.page.locator(".lc-board")
        box = board.bounding_box()
        assert box, "the board is not on screen"
        square = box["width"] / SIDE
        self._tap(box["x"] + square * point[0], box["y"] + square * point[1])

    def tap_token(self, colour: str, number: int) -> None:
        """Tap where the token is really drawn."""
        self.settle()  # it may still be on its way
        box = self.page.locator(f'[data-piece="{colour}-{number}"]').bounding_box()
        assert box, f"{colour} {number} is not on screen"
        self._tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def key(self, name: str) -> None:
        self.page.keyboard.press(name)
        self.settle()

    def tab_to(self, target: Locator) -> None:
        for _ in range(_MOST_TABS):
            self.page.keyboard.press("Tab")
            if target.and_(self.page.locator(":focus")).count():  # in one step: it may be redrawn
                return
        raise AssertionError(f"the Tab key never reaches {target}")

    def _tap(self, x: float, y: float) -> None:
        if abs(x - self.last_tap[0]) + abs(y - self.last_tap[1]) < 40:
            time.sleep(max(self._tapped_at + _DOUBLE_CLICK_SECONDS - time.monotonic(), 0))
        (self.page.touchscreen.tap if self.by_touch else self.page.mouse.click)(x, y)
        self.last_tap, self._tapped_at = (x, y), time.monotonic()
        self.settle()
