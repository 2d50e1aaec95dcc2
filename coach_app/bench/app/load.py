"""The server under strain: a long run, and a long history."""

import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil

from coach_app.bench.app import sample_data
from coach_app.bench.app.client import Client, Shown
from coach_app.bench.app.server import Server
from coach_app.bench.figure import Figure, under
from coach_app.bench.speed import seconds_for
from coach_app.server.identity import identity_of
from coach_app.store.games import GameRows
from coach_app.store.learners import Learner
from ludo_core.engine.solutions import Solution
from ludo_core.game.rules import Rules

_PAGES = ("/", "/play", "/review", "/puzzles", "/progress")


@contextmanager
def warm_server(*flags: str) -> Iterator[Server]:
    """The app in an empty data folder, with its coach ready."""
    Solution.for_rules(Rules()).build()
    with TemporaryDirectory() as home:
        sample_data.share_tables(Path(home))
        with Server(Path(home), *flags) as server:
            wait_for_coach(server)
            yield server


def wait_for_coach(server: Server) -> None:
    client = Client(server.url)
    while not client.open("/puzzles")["board"]:
        time.sleep(0.2)
    client.close()


def _learner_of(server: Server, client: Client) -> Learner:
    return sample_data.learner_in(server.home, identity_of(client.identity) or "")


def memory(quick: bool) -> Iterator[Figure]:
    """The resident memory of a warm server, read three times while a scripted client plays on."""
    throws = 1_000 if quick else 5_000
    with warm_server() as server:
        process = psutil.Process(server.process.pid)
        client = Client(server.url)
        client.open("/play")
        readings = []
        # The caches are all of a fixed size. A quick run ends before they have filled.
        for _ in range(3):
            _play_throws(client, throws // 2)
            readings.append(process.memory_info().rss / 2**20)
    first, last = readings[0], readings[-1]
    what = f"the server's memory, growth over {throws:,} throws after {throws // 2:,} to warm up"
    note = "readings " + ", ".join(f"{reading:.0f}" for reading in readings) + " MB"
    yield under(what, 100 * (last - first) / first, 5, "%", note)


def _play_throws(client: Client, throws: int) -> None:
    while throws > 0:
        throws -= _tumbles(client.play())


def _tumbles(screen: Shown) -> int:
    return sum(event["tumbles"] for event in screen["board"]["events"])


def long_history(quick: bool) -> Iterator[Figure]:
    """Median times to open five pages, in shuffled order, for a learner with each history."""
    with warm_server("--shared") as server:
        clients = {count: Client(server.url) for count in (20, 2_000)}
        for count, client in clients.items():
            _stock(_learner_of(server, client), count)
            while client.open("/progress")["auto"]:  # until the recent games are reviewed
                time.sleep(0.05)
        times: dict[tuple[str, int], list[float]] = {}
        visits = [*product(_PAGES, clients)] * (5 if quick else 25)
        Random(1).shuffle(visits)  # so that neither side always comes after the same work
        for page, count in visits:
            time.sleep(0.05)
            times.setdefault((page, count), []).append(seconds_for(clients[count].open, page))
    medians = {key: 1_000 * statistics.median(found) for key, found in times.items()}
    page = max(_PAGES, key=lambda page: medians[page, 2_000] / medians[page, 20])
    few, many = medians[page, 20], medians[page, 2_000]
    note = f"the worst page is {page}: {many:.1f} ms against {few:.1f} ms"
    yield under("opening a page with 2,000 saved games, against 20", many / few, 1.5, "times", note)


def _stock(learner: Learner, count: int) -> None:
    games = [GameRows.of(sample_data.play_whole_game(learner, seed)) for seed in range(20)]
    with learner.database.transaction():
        for number in range(count - len(games)):
            rows = games[number % len(games)]
            columns = rows.columns | {"id": f"{learner.id}-{number}"}
            learner.games.add_rows(replace(rows, columns=columns))
