"""Killing the server in the middle of play."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from websockets.exceptions import WebSocketException

from coach_app.bench.app import sample_data
from coach_app.bench.app.client import Client, Shown
from coach_app.bench.app.server import Server
from coach_app.bench.figure import Figure
from coach_app.model.saved_game import SavedGame
from coach_app.ui.board.drawing import describe
from coach_app.ui.board.scene import Scene
from coach_app.ui.screens.addresses import address


def kills(quick: bool) -> Iterator[Figure]:
    """The server is killed while a scripted client plays, and must come back to what was shown."""
    count = 5 if quick else 100
    with TemporaryDirectory() as home:
        sample_data.share_tables(Path(home))
        lost, actions = kill_during_play(Path(home), count)
    what = f"SIGKILL at {count} random moments, times that something shown was lost"
    yield Figure(what, lost, target="none", met=not lost, note=f"{actions:,} actions played")


def kill_during_play(home: Path, count: int) -> tuple[int, int]:
    """How many restarts did not come back to what had been shown, and the actions played."""
    random, lost, actions = Random(1), 0, 0
    last: Shown | None = None
    with Server(home) as server:
        for number in range(count + 1):
            client = Client(server.url)
            if last:
                lost += not resumes(home, client, last)
            last = client.open("/play")
            if number == count:
                break
            killer = threading.Timer(random.uniform(0.05, 0.8), server.kill)
            killer.start()
            with suppress(WebSocketException, OSError):
                while True:
                    last, actions = client.play(), actions + 1
            killer.join()
            server.start()
    return lost, actions


def resumes(home: Path, client: Client, last: Shown) -> bool:
    """One more action may have been saved without being shown, and never one fewer."""
    game_id, _, revision = last["ticket"].partition(":")
    now = client.open(address("play", game=game_id))
    learner = sample_data.learner_in(home)
    saved = learner.games.load(game_id)
    learner.database.close()
    if saved is None or now["ticket"] != f"{game_id}:{saved.revision}":
        return False
    if saved.revision == int(revision):
        return bool(now["board"]["text"] == last["board"]["text"] and now["log"] == last["log"])
    # The log has the newest throw first, and keeps only a few.
    follows = now["log"] == last["log"] or now["log"][1:] == last["log"][: len(now["log"]) - 1]
    return saved.revision == int(revision) + 1 and follows and _passed_through(saved, last)


def _passed_through(saved: SavedGame, last: Shown) -> bool:
    """The board's text also tells the turn, the die and the coach's marks."""
    boards = (describe(Scene(lineup, saved.game.rules)) for lineup in saved.game.lineups[-2:])
    return any(board in last["board"]["text"] for board in boards)
