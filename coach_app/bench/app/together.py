"""Tables: a class playing at once, and how soon one player sees another's move."""

import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field

import numpy as np
import psutil

from coach_app.bench.app.browser import Visitor, chromium, why_no_browser
from coach_app.bench.app.load import warm_server
from coach_app.bench.app.server import Server
from coach_app.bench.app.table_player import TablePlayer, begin_table
from coach_app.bench.figure import Figure, under
from coach_app.server.identity import COOKIE
from coach_app.store.database import FILE_NAME, Database
from coach_app.store.tables import Tables
from coach_app.ui.screens.addresses import address

TABLES = 60
_THROW_SECONDS = 1.5
_CHOOSING_SECONDS = 0.5  # from a die that waits to the tap on a token
_SETTLING_SECONDS = 5.0  # at the end, for the last move to arrive


@dataclass
class _Table:
    """The times of one table. Each of its two players' threads adds to them."""

    next_throw: float
    sent: dict[int, float] = field(default_factory=dict)  # by the revision that an action makes
    delays: list[float] = field(default_factory=list)
    answers: list[float] = field(default_factory=list)
    throws: int = 0


def together(quick: bool) -> Iterator[Figure]:
    """120 scripted clients play Classic in pairs on one `--shared` server, the coach watching.

    Each table throws every 1.5 s, and a token is picked 0.5 s after a throw that leaves a choice.
    Every screen is checked for its table and its seat, and the last against the saved game.
    """
    with warm_server("--shared") as server:
        yield from play_at_once(server, TABLES, 15 if quick else 150)


def play_at_once(server: Server, count: int, seconds: float) -> Iterator[Figure]:
    pairs = [begin_table(server.home, f"Table {n}", "classic") for n in range(count)]
    players = [player for pair in pairs for player in pair]
    for player in players:
        player.connect(server.url)
    process, began = psutil.Process(server.process.pid), time.monotonic()
    used = sum(process.cpu_times()[:2])
    tables = [_Table(began + _THROW_SECONDS * n / count) for n in range(count)]
    with ThreadPoolExecutor(len(players)) as pool:
        playing = [
            pool.submit(_play, player, table, began + seconds)
            for pair, table in zip(pairs, tables, strict=True)
            for player in pair
        ]
        faults = sum(future.result() for future in playing)
    used = sum(process.cpu_times()[:2]) - used
    with closing(Database(server.home / FILE_NAME)) as database:
        for player in players:
            saved = Tables(database).game(player.game_id)
            faults += saved is None or saved.revision != player.revision
            player.close()
    faults += server.log.read_text().count("Traceback")
    what, throws = f"{len(players)} players at {count} tables", sum(t.throws for t in tables)
    for name, times in (
        ("a tap to its answer", [one for table in tables for one in table.answers]),
        ("a tap to the other player's screen", [one for table in tables for one in table.delays]),
    ):
        note = f"{len(times):,} taps, median {statistics.median(times):.3f} s"
        yield under(
            f"{what}, {name}, 95th percentile", float(np.percentile(times, 95)), 0.25, "s", note
        )
    yield Figure(f"{what}, errors and crossed screens", faults, target="none", met=not faults)
    note = f"{throws:,} throws, one every {seconds * count / throws:.2f} s at each table"
    yield under(
        f"{what}, the server's processor time a throw", 1000 * used / throws, 21.5, "ms", note
    )


def _play(player: TablePlayer, table: _Table, end: float) -> int:
    """Until the end, and then until all has been heard. Gives the number of faulty screens."""
    faults, shown_at = 0, time.monotonic()
    while (now := time.monotonic()) < end + (_SETTLING_SECONDS if table.sent else 1):
        choice, before = player.choice if now < end else "", player.revision
        due = table.next_throw if choice == "throw" else shown_at + _CHOOSING_SECONDS
        if choice and now >= due:
            if choice == "throw":
                table.next_throw, table.throws = due + _THROW_SECONDS, table.throws + 1
            table.sent[before + 1] = now
            player.client.act(choice)
            table.answers.append(time.monotonic() - now)
            before += 1
            faults += player.revision < before  # the tap did nothing
        elif not player.client.listen(due - now if choice else 1):
            continue
        for revision in range(before + 1, player.revision + 1):  # made by the other player
            table.delays.append(time.monotonic() - table.sent.pop(revision))
        shown_at = time.monotonic()
        faults += player.is_crossed
    return faults


# The first frame in which a die is tumbling, or the words and the token have begun to change.
_WATCH = """() => {
  const now = () => performance.timeOrigin + performance.now();
  addEventListener("click", () => { window.tapped = now(); window.seen = null; }, true);
  new MutationObserver((changes) => {
    const isNews = ({ attributeName, target, oldValue }) =>
      attributeName === "data-face"
        ? target.dataset.face === "rolling"
        : target.dataset.ticket !== oldValue;
    if (changes.some(isNews)) requestAnimationFrame(() => (window.seen ??= now()));
  }).observe(document.querySelector(".lc"), {
    subtree: true, attributeOldValue: true, attributeFilter: ["data-face", "data-ticket"],
  });
}"""


def delay(quick: bool) -> Iterator[Figure]:
    """Two Chromium profiles play each other on a quiet server, at normal speed, the coach watching.

    The time runs from a click in one page to the first frame of its throw or hop in the other.
    """
    what = "from one player's move to the other's screen"
    if note := why_no_browser():
        yield Figure(what, None, note=note)
        return
    with warm_server("--shared") as server, chromium() as browser:
        visitors = []
        for player in begin_table(server.home, "Quiet", "classic start_out=2"):
            visitors.append(visitor := Visitor(browser, server.url))
            cookie = {"name": COOKIE, "value": player.identity, "url": server.url}
            visitor.context.add_cookies([cookie])  # type: ignore[list-item]
            visitor.open(address("play", game=player.game_id))
            visitor.page.evaluate(_WATCH)
        times: dict[bool, list[float]] = {False: [], True: []}
        while sum(map(len, times.values())) < (10 if quick else 60):
            action, milliseconds = _one_tap(visitors)
            times[action == "throw"].append(milliseconds)
    for is_throw, found in times.items():
        note = f"median of {len(found)}, slowest {max(found):.0f} ms"
        named = what.replace("move", "throw") if is_throw else what
        yield under(named, statistics.median(found), 250, "ms", note)


def _one_tap(visitors: list[Visitor]) -> tuple[str, float]:
    for visitor in visitors:
        visitor.settle()
    mover, other = sorted(visitors, key=lambda one: not one.page.locator(".lc-own-turn").count())
    button = mover.page.locator(".lc-choices [data-action]").last
    action = button.get_attribute("data-action") or ""
    time.sleep(_CHOOSING_SECONDS)
    other.page.evaluate("window.seen = null")
    mover.press(button)
    seen = other.page.wait_for_function("window.seen").json_value()
    return action, seen - mover.page.evaluate("window.tapped")
