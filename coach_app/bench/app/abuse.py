"""One careless visitor, and what that does to the server and to everyone else."""

import logging
import multiprocessing
import secrets
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import cycle
from random import Random

import numpy as np
import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from coach_app.bench.app.client import Client
from coach_app.bench.app.load import warm_server
from coach_app.bench.app.server import Server
from coach_app.bench.figure import Figure, under
from coach_app.server.fair_use import STREAMLIT_SOCKET
from coach_app.server.identity import COOKIE
from ludo_core.game.board import COLOURS
from ludo_core.game.game import Game
from ludo_core.game.position import Position
from ludo_core.game.record import MAX_THROWS
from ludo_core.game.rules import Rules

_PLAYERS, _THINKING = 6, 0.3
_REFUSED = (WebSocketException, OSError)

Abuse = Callable[[str, float], None]  # is given the server's address, and the seconds that it has


def abuse(quick: bool) -> Iterator[Figure]:
    """Six scripted clients play Easy on a `--shared` server, first in peace and then beside one
    visitor who misuses it from another process. Each misuse has a new server.

    Memory is the server's highest resident size in each part. The long records have 20,000 throws,
    and each is imported and opened for review, in twelve tabs by turns. Then some are opened again.
    """
    seconds = 8 if quick else 30
    kinds: dict[str, tuple[Abuse, float]] = {
        "messages of 190 MB on both sockets": (_huge_messages, seconds),
        "100 sockets that never pause": (_many_sockets, seconds),
        "24 long records": (partial(_long_records, _long_record(), 3 if quick else 24), seconds),
    }
    for what, (misuse, lasting) in kinds.items():
        with warm_server("--shared") as server:
            players = [Client(server.url) for _ in range(_PLAYERS)]
            for player in players:
                player.open("/play")
            _play(server, players, partial(_is_before, time.monotonic() + seconds / 2))
            peace = _play(server, players, partial(_is_before, time.monotonic() + seconds))
            visitor = multiprocessing.get_context("spawn").Process(
                target=misuse, args=(server.url, lasting), daemon=True
            )
            visitor.start()
            strain = _play(server, players, visitor.is_alive)
            faults = bool(visitor.exitcode) + server.log.read_text().count("Traceback")
        for name, unit in (("memory", "MB"), ("median wait", "ms"), ("95th percentile", "ms")):
            note = f"{strain[name]:.1f} {unit} against {peace[name]:.1f}"
            yield under(f"{what}, {name}", strain[name] / peace[name], 1.5, "times normal", note)
        yield Figure(f"{what}, errors", faults, target="none", met=not faults)


def _is_before(moment: float) -> bool:
    return time.monotonic() < moment


def _play(server: Server, players: list[Client], goes_on: Callable[[], bool]) -> dict[str, float]:
    process, waits, sizes = psutil.Process(server.process.pid), [], []
    for player in cycle(players):
        if not goes_on():
            break
        time.sleep(_THINKING / len(players))
        began = time.perf_counter()
        player.play()
        waits.append(1000 * (time.perf_counter() - began))
        sizes.append(process.memory_info().rss / 1e6)
    slowest = float(np.percentile(waits, 95))
    return {
        "memory": max(sizes),
        "median wait": statistics.median(waits),
        "95th percentile": slowest,
    }


def _socket(url: str, path: str, identity: str) -> ClientConnection:
    cookie = {"Cookie": f"{COOKIE}={identity}"}
    address = f"ws{url.removeprefix('http')}{path}"
    return connect(address, additional_headers=cookie, proxy=None, max_queue=None, close_timeout=1)


def _huge_messages(url: str, seconds: float) -> None:
    logging.disable()  # the client complains of being cut off in mid-message
    end, identity, message = time.monotonic() + seconds, secrets.token_hex(32), bytes(190_000_000)
    for path in cycle(("/tab/a", STREAMLIT_SOCKET)):
        if not _is_before(end):
            return
        with suppress(*_REFUSED), _socket(url, path, identity) as socket:
            socket.send(message)
        time.sleep(0.5)


def _many_sockets(url: str, seconds: float) -> None:
    end, identity = time.monotonic() + seconds, secrets.token_hex(32)
    run_again = BackMsg(rerun_script=ClientState()).SerializeToString()

    def hammer(number: int) -> None:
        while _is_before(end):
            with suppress(*_REFUSED), ExitStack() as opened:
                if number % 2:
                    client = opened.enter_context(closing(Client(url, identity)))
                    while _is_before(end):
                        client.open("/progress")
                else:
                    socket = opened.enter_context(_socket(url, STREAMLIT_SOCKET, identity))
                    while _is_before(end):
                        socket.send(run_again)
                        socket.recv(seconds)
            time.sleep(1)

    with ThreadPoolExecutor(100) as pool:
        list(pool.map(hammer, range(100)))


def _long_records(record: str, count: int, url: str, seconds: float) -> None:
    identity, addresses = secrets.token_hex(32), list[str]()
    tabs = cycle([Client(url, identity) for _ in range(12)])
    while len(addresses) < count:
        (tab := next(tabs)).open("/review")
        shown = tab.act("import", f"event: {len(addresses)}\n{record}".encode())
        assert "game=" in shown["tab"]["address"], shown["blocks"]
        addresses.append(shown["tab"]["address"])
    end = time.monotonic() + seconds
    for address in addresses:
        if _is_before(end):
            next(tabs).open(address)


def _long_record() -> str:
    """Nobody captures, so the tokens go round and round."""
    random, game = Random(1), Game(Position.start(Rules(capture_first=True), COLOURS))
    while len(game.throws) < MAX_THROWS:
        moves = game.position.legal_moves(die := random.randint(1, 6))
        if (harmless := [move for move in moves if not move.captures]) or not moves:
            game.play(die, random.choice(harmless) if moves else None)
    return game.to_record()
