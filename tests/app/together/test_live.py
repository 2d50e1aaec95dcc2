"""The WebSocket that tells browsers of changes, and the benchmark's players, on a real server."""

import json
import secrets
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from coach_app.bench.app.client import Client
from coach_app.bench.app.server import Server
from coach_app.bench.app.table_kills import Witness
from coach_app.bench.app.table_player import TablePlayer, begin_table
from coach_app.bench.app.together import play_at_once
from coach_app.model import limits
from coach_app.server.identity import COOKIE
from coach_app.store.database import FILE_NAME, Database
from coach_app.store.tables import Tables
from ludo_core import Colour


@pytest.fixture(scope="module")
def server(solved_tables, tmp_path_factory):
    home = tmp_path_factory.mktemp("live")
    (home / solved_tables.name).symlink_to(solved_tables)
    with Server(home, "--shared") as running:
        yield running


def listen(server, table, identity, origin=None, route="live"):
    headers = {"Origin": origin or server.url, "Cookie": f"{COOKIE}={identity}"}
    return connect(
        f"ws://127.0.0.1:{server.port}/{route}/{table}", additional_headers=headers, proxy=None
    )


def test_the_socket_is_for_our_own_pages_and_tells_of_each_change(server):
    players = begin_table(server.home, "Live", "quick")
    table, watcher = players[0].game_id, secrets.token_hex(32)
    for refused in (
        (table, watcher, "http://another.example"),
        (table, "no cookie"),
        (secrets.token_hex(16), watcher),
    ):
        with pytest.raises(InvalidStatus, match="403"), listen(server, *refused):
            pass
    with ExitStack() as opened:
        for _ in range(limits.TABS_AT_A_TABLE):
            socket = opened.enter_context(listen(server, table, watcher))
            first = int(socket.recv(30))
        with pytest.raises(InvalidStatus), listen(server, table, watcher):
            pass
        for player in players:
            player.connect(server.url)
            opened.callback(player.close)
        next(player for player in players if player.choice).act("throw")
        assert int(socket.recv(30)) > first


def test_the_socket_acts_only_for_its_own_browser_and_once_for_each_nonce(server):
    players = begin_table(server.home, "Direct", "quick")
    watcher = TablePlayer(players[0].game_id, Colour.BLUE, secrets.token_hex(32), "")
    with ExitStack() as opened:
        for player in (*players, watcher):
            player.connect(server.url)
            opened.callback(player.close)
        mover, other = sorted(players, key=lambda player: not player.choice)
        tap = {"action": "throw", "ticket": mover.screen["ticket"], "visit": mover.screen["visit"]}

        def answer(player, text):
            with listen(server, player.game_id, player.identity) as socket:
                socket.send(text)
                return next(said for said in socket if not said.isdigit())

        for player in (other, watcher):
            for text in (json.dumps(tap), "[1]", "{", b"\xff", "[" * 9_999):
                assert answer(player, text) == "elsewhere"
            player.act("throw")
            assert player.screen["notice"] and player.screen["ticket"] == tap["ticket"]
        for nonce, action in enumerate(["table", "resume"]):
            answer(mover, json.dumps(tap | {"action": action, "nonce": nonce}))
        repeat = json.loads(answer(mover, json.dumps(tap | {"action": "table", "nonce": 0})))
        assert repeat["following"]["is_own_turn"] and "open=" not in repeat["address"]
    assert "Traceback" not in server.log.read_text()


def test_a_game_against_the_computer_has_a_socket_for_its_own_browser_alone(server):
    with closing(Client(server.url)) as player:
        screen = player.open("/play")
        visit, identity = screen["visit"], player.identity
        for refused in (
            (visit, identity, "http://another.example"),
            (visit, secrets.token_hex(32)),
            (secrets.token_hex(4), identity),
        ):
            with (
                pytest.raises(InvalidStatus, match="403"),
                listen(server, *refused, route="actions"),
            ):
                pass
        tap = {"action": "settings", "ticket": screen["ticket"], "visit": visit, "nonce": "a"}
        with listen(server, visit, identity, route="actions") as socket:
            socket.send(json.dumps(tap))
            answer = json.loads(socket.recv(30))
            assert answer["ack"] == "a" and "open=settings" in answer["address"]
            socket.send("{")
            assert socket.recv(30) == "elsewhere"


def test_scripted_players_see_each_other_and_the_check_finds_a_throw_too_many_or_too_few(server):
    figures = [*play_at_once(server, 2, 1.5)]
    assert [figure.value for figure in figures if "errors" in figure.what] == [0]
    witnesses = [*map(Witness, begin_table(server.home, "Drops", "quick start_out=1"))]
    for turn in range(12):
        for witness in witnesses:
            witness.step(server.url, drops=turn in (2, 5))
    with closing(Database(server.home / FILE_NAME)) as database:
        saved = Tables(database).game(witnesses[0].player.game_id)
    assert saved.game.throws
    if saved.die:  # which has been thrown, and is not yet in the record
        saved.game.play(saved.die, saved.game.position.legal_moves(saved.die)[0])
    assert sum(witness.faults_against(saved) for witness in witnesses) == 0
    saved.game.play(2, next(iter(saved.game.position.legal_moves(2)), None))
    assert sum(witness.faults_against(saved) for witness in witnesses) == 1
    saved.game.take_back(2)
    assert sum(witness.faults_against(saved) for witness in witnesses) >= 1
    for witness in witnesses:
        witness.player.close()
