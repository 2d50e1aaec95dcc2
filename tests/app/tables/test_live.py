"""Screens that are sent unasked, and the benchmark's players, on a real server."""

import json
import secrets
from contextlib import ExitStack, closing

from coach_app.bench.app.table_kills import Witness
from coach_app.bench.app.table_player import TablePlayer, begin_table
from coach_app.bench.app.together import play_at_once
from coach_app.store.database import FILE_NAME, Database
from coach_app.store.tables import Tables
from ludo_core import Colour


def test_a_move_is_sent_unasked_to_all_who_are_looking_and_only_its_seat_can_make_it(server):
    players = begin_table(server.home, "Live", "quick")
    watcher = TablePlayer(players[0].game_id, Colour.BLUE, secrets.token_hex(32), "")
    with ExitStack() as opened:
        for player in (*players, watcher):
            player.connect(server.url)
            opened.callback(player.close)
        mover, other = sorted(players, key=lambda player: not player.choice)
        before = mover.revision
        for player in (other, watcher):
            assert player.client.act("throw")["notice"] and player.revision == before
        watcher.client.socket.send(json.dumps({"kind": "pulse", "is_in_sight": False}))
        watcher.client.act("poll")
        mover.client.act("throw")
        while other.revision == before:
            other.client.listen(1)
        watcher.client.socket.send(json.dumps({"kind": "pulse", "is_in_sight": False}))
        assert watcher.client.socket.recv(30) == "" and watcher.revision == before
        while watcher.revision == before:
            watcher.client.listen(1)  # which says that it is in sight again
    assert "Traceback" not in server.log.read_text()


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
