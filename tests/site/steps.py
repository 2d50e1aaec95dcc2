"""A new learner's first evening on the static site, in any browser that a `tab` drives.

A tab has `browse`, `value`, `wait_for`, `click` and `key`, as `FirefoxTab` does.
"""

import json
import time
from types import SimpleNamespace

from coach_app.bench.app.static_site import PLAY_ON
from tests.support.browser_steps import finish_lesson

LESSON = "captures"
_GAME_SECONDS = 400


def text_of(tab, selector):
    return tab.value(f"document.querySelector({json.dumps(selector)})?.textContent")


def until(tab, condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not tab.value(condition):
        assert time.monotonic() < deadline, (condition, tab.value("document.body.innerText"))
        time.sleep(0.1)


def go(tab, url):
    tab.browse("navigate", url=url, wait="complete")


def press(tab, action):
    selector = f'.lc [data-action^="{action}"]'
    tab.wait_for(selector)
    tab.value(f"document.querySelector({json.dumps(selector)}).scrollIntoView({{block: 'center'}})")
    time.sleep(0.42)  # or it might be taken for a double click
    tab.click(selector)
    tab.wait_for(".lc")


class Hands:
    def __init__(self, tab):
        self.tab = tab

    @property
    def visitor(self):
        self.tab.wait_for(".lc-prompt")
        return SimpleNamespace(prompt=text_of(self.tab, ".lc-prompt"))

    def throw(self):
        self.tab.key(" ")

    def move(self, colour, number):
        time.sleep(0.42)
        self.tab.click(f'[data-piece="{colour}-{number}"]')

    def square(self, point):
        self.tab.value(
            """((board, [x, y]) => {
              const { left, top, width } = board.getBoundingClientRect();
              const at = { clientX: left + (width * x) / 15, clientY: top + (width * y) / 15 };
              board.dispatchEvent(new MouseEvent("click", at));
            })(document.querySelector(".lc-board"), """
            + f"{list(point)})"
        )

    def press(self, action, key):
        self.tab.key(" " if key == "Space" else key)


def arrive(tab, url):
    """Until the site is kept whole on the device."""
    go(tab, f"{url}/")
    tab.wait_for(".lc-question")
    tab.value('document.querySelector(".lc-question input").value = "Asha"')
    press(tab, "knows")
    tab.wait_for(".lc-path")
    until(tab, "navigator.serviceWorker.controller?.state === 'activated'")


def learn_play_and_review(tab, url):
    """Gives the address of the review, and its verdict."""
    go(tab, f"{url}/?lesson={LESSON}&exercise=1")
    finish_lesson(Hands(tab), LESSON)
    tab.wait_for(".lc-award")
    go(tab, f"{url}/play?new=1&rules=quick&seats=1,nobody,master,nobody")
    press(tab, "begin")
    tab.wait_for("h1", "Asha v Master")
    for action in ("settings", "set:speed:instant", "resume"):
        press(tab, action)
    tab.value(PLAY_ON)
    until(tab, "Boolean(document.querySelector('[data-action=rematch]'))", _GAME_SECONDS)
    assert "token" in tab.value("window.advice").lower()
    press(tab, "go:/review")
    return tab.value("location.href"), _verdict(tab)


def find_it_again(tab, url, review, verdict):
    go(tab, f"{url}/")
    tab.wait_for(".lc-who", "Asha")
    tab.wait_for(f'.lc-done [data-action*="lesson={LESSON}"]')
    until(tab, "document.querySelector('.lc-hero img').naturalWidth > 0")
    tab.wait_for(".lc-site-note", "only in this browser")
    go(tab, review)
    assert _verdict(tab) == verdict
    tab.wait_for("h1, .lc-title", "Asha v Master")


def _verdict(tab):
    tab.wait_for(".lc[data-page=review] .lc-tabs [data-action]")
    until(tab, "!document.querySelector('.lc-meter')")
    return text_of(tab, ".lc-prompt")
