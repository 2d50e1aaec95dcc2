"""The static site in Chromium, beside the installed app."""

import gzip
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import psutil

from coach_app.bench import site_engine
from coach_app.bench.app.browser import chromium, why_no_browser
from coach_app.bench.app.load import warm_server
from coach_app.bench.app.plain_tab import plain_tab
from coach_app.bench.app.server import Server
from coach_app.bench.app.static_site import FOLDER, PLAY_ON, StaticHost, python_in
from coach_app.bench.figure import Figure, under
from coach_app.bench.speed import seconds_for
from coach_app.site.build.writing import build

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

_BOARD = ".lc-token:not(.lc-away)"
_CAN_MOVE = f".lc[aria-busy=false]:has({_BOARD}) .lc-choices [data-action]:enabled"
_SLOWER = 4
_SLICE = 0.005  # seconds that a throttled tab runs at a time
_GAME_MILLISECONDS = 300_000
_GAMES = """async (games, playOn) => {
  const found = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((go) => setTimeout(go, 50));
    return document.querySelector(selector);
  };
  const press = async (action) =>
    (await found(`.lc[aria-busy=false] [data-action^="${action}"]`)).click();
  for (const action of ["begin", "settings", "set:speed:instant", "resume"]) await press(action);
  playOn();
  for (let game = 0; game < games; game++) {
    await found("[data-action=rematch]");
    await press("go:/review");
    await found(".lc[data-page=review]:not(:has(.lc-meter)) .lc-tabs > *");
    history.back();
    await press("rematch");
    await found(".lc:not(:has([data-action=rematch]))");
  }
}"""
_CLICK = """async () => {
  const until = async (test) => { while (!test()) await new Promise(requestAnimationFrame); };
  const root = document.querySelector(".lc"), began = performance.now();
  const before = root.textContent;
  document.querySelector("[data-action=throw], [data-action^=move], [data-action=insist]").click();
  await until(() => root.textContent !== before);
  return performance.now() - began;
}"""


def site(quick: bool) -> Iterator[Figure]:
    """The site is built, served by `python -m http.server`, and opened in Chromium at 390×664.

    Starts are medians of three, by turns with the app. Memory is all that is private to the tab's
    process, with no collection forced and no inspector, after ten `classic` games against Master,
    each coached and reviewed. Chromium's own throttling is of the page's thread, so here the whole
    process is stopped for three quarters of the time.
    """
    note = why_no_browser() if find_spec("resvg_py") else "it needs the site extra"
    if note:
        yield Figure("the static site", None, note=note)
        return
    with TemporaryDirectory() as root:
        build(Path(root, FOLDER))
        yield _download(Path(root, FOLDER))
        with StaticHost(Path(root)) as host, chromium() as browser:
            yield _memory(host, 2 if quick else 10)
            with warm_server() as app:
                yield from _starts(browser, host, app, 1 if quick else 3)
            with _phone(browser) as page:
                _open_game(page, host.url)
                yield from _clicks(page)
                page.goto(f"{host.url}/rules/")
                page.wait_for_selector(".lc")
                yield from site_engine.figures(partial(python_in, page), quick)


def _download(folder: Path) -> Figure:
    contents = [path.read_bytes() for path in folder.rglob("*") if path.is_file()]
    size = sum(min(len(one), len(gzip.compress(one, 6))) for one in contents) / 1e6
    note = f"each file by gzip; {sum(map(len, contents)) / 1e6:.1f} MB from a host that does not"
    return under("to download, compressed, for everything", size, 20, "MB", note)


def _starts(browser: "Browser", host: StaticHost, app: Server, rounds: int) -> Iterator[Figure]:
    first = "the first page and its board"
    for pace, slowed, count in ((nullcontext, "", rounds), (_throttled, ", throttled", 1)):
        with pace():
            pairs = [
                [_first_page(browser, url) for url in (host.url, app.url)] for _ in range(count)
            ]
        ours, theirs = (median(pair[side][0] for pair in pairs) for side in (0, 1))
        is_early = all(pair[0][1] for pair in pairs)
        note = f"{ours:.2f} s against {theirs:.2f}; {'' if is_early else 'not '}before Python"
        is_met = ours <= theirs and is_early
        yield Figure(first + slowed, ours / theirs, "times the app", "at most 1", is_met, note)

    with _phone(browser) as returning, _phone(browser) as installed:
        yield Figure("a first visit, until Python answers", _install(returning, host), "s")

        def from_the_command() -> None:
            app.start()
            _open_game(installed, app.url)

        times = []
        for _ in range(rounds):
            app.kill()
            times.append([seconds_for(_open_game, returning, host.url)])
            returning.goto("about:blank")
            times[-1].append(seconds_for(from_the_command))
        app.kill()
        ours, theirs = (median(pair[side] for pair in times) for side in (0, 1))
        note = f"{ours:.1f} s against {theirs:.1f}"
        what = "a returning visitor can move"
        yield under(what, ours / theirs, 3, "times the app's start from the command", note)
        with _throttled():
            seconds = seconds_for(_open_game, returning, host.url)
        yield Figure(f"{what}, throttled", seconds, "s")


def _first_page(browser: "Browser", url: str) -> tuple[float, bool]:
    """The seconds, and whether the site's Python was still starting."""
    with _phone(browser) as page:
        page.goto(f"{url}/", wait_until="commit")
        seen = page.wait_for_function(
            f"""document.querySelector("{_BOARD}") &&
                [performance.now() / 1000, Boolean(document.querySelector(".lc-loading"))]"""
        )
        seconds, is_early = seen.json_value()
        return seconds, is_early


def _install(page: "Page", host: StaticHost) -> float:
    began = time.perf_counter()
    page.goto(f"{host.url}/")
    page.click("[data-action=knows]")
    page.wait_for_selector(".lc-path")
    seconds = time.perf_counter() - began
    page.wait_for_function("navigator.serviceWorker.controller")
    return seconds


def _open_game(page: "Page", url: str) -> None:
    """Against a guest, so that no computer's turn is timed."""
    page.goto(f"{url}/play?new=1&seats=1,nobody,guest,nobody", wait_until="commit")
    page.click("[data-action=begin]")
    page.wait_for_selector(_CAN_MOVE)


def _memory(host: StaticHost, games: int) -> Figure:
    with plain_tab(f"{host.url}/play/?new=1&rules=classic&seats=1,nobody,master,nobody") as run:
        run(f"({_GAMES})({games}, () => {PLAY_ON})")
        tab = max((one.memory_full_info() for one in _tabs()), key=lambda memory: memory.uss)
    note = (
        f"{tab.rss / 1e6:.0f} MB with what its process shares with others, such as Chromium's code"
    )
    return under(f"memory of the tab after {games} games", tab.uss / 1e6, 400, "MB", note)


def _clicks(page: "Page") -> Iterator[Figure]:
    for action in ("settings", "set:speed:instant", "resume"):  # so that no animation is timed
        page.dispatch_event(f'.lc[aria-busy=false] [data-action="{action}"]', "click")
    for pace, slowed in ((nullcontext, ""), (_throttled, ", throttled")):
        times = []
        with pace():
            for _ in range(12):
                page.wait_for_selector(_CAN_MOVE)
                times.append(page.evaluate(_CLICK))
        yield Figure(f"from a throw or a move to its words, saved{slowed}", median(times), "ms")


@contextmanager
def _phone(browser: "Browser") -> Iterator["Page"]:
    with browser.new_context(viewport={"width": 390, "height": 664}) as context:
        context.set_default_timeout(_GAME_MILLISECONDS)
        yield context.new_page()


def _tabs() -> list[psutil.Process]:
    """The processes that run pages, in the browser that this program started."""
    found = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            found += [child] * ("--type=renderer" in " ".join(child.cmdline()))
    return found


@contextmanager
def _throttled() -> Iterator[None]:
    ended = threading.Event()

    def for_each(tabs: list[psutil.Process], do: Callable[[psutil.Process], None]) -> None:
        for tab in tabs:
            with suppress(psutil.Error):
                do(tab)

    def throttle() -> None:
        tabs: list[psutil.Process] = []
        looked = 0.0
        while not ended.is_set():
            for_each(tabs, psutil.Process.suspend)
            stopped = time.monotonic()
            if stopped - looked > 0.2:
                tabs, looked = _tabs(), stopped
            time.sleep(max(0, stopped + (_SLOWER - 1) * _SLICE - time.monotonic()))
            for_each(tabs, psutil.Process.resume)
            time.sleep(_SLICE)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()
