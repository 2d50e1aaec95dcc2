import os
import signal
import socket
import subprocess
import sys

import pytest

from coach_app.bench.app import sample_data
from coach_app.bench.app.client import Client
from coach_app.bench.app.kills import kill_during_play, resumes
from coach_app.bench.app.server import Server, free_port
from coach_app.cli.main import main
from coach_app.server.options import streamlit_options
from coach_app.services.hosting.network import Hosting, is_loopback
from tests.support.games import ROOT, at


def test_a_busy_port_gets_a_clear_message(capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert main(["--port", str(port)]) == 1
    assert f"Port {port} is already in use" in capsys.readouterr().err


def test_only_loopback_is_private():
    assert all(map(is_loopback, ["127.0.0.1", "::1", "localhost"]))
    assert not any(map(is_loopback, ["0.0.0.0", "::", "", "192.0.2.1", "ludo.example"]))


def test_it_sends_no_statistics_and_asks_for_no_email():
    options = streamlit_options(Hosting())
    assert not options["browser.gatherUsageStats"] and not options["server.showEmailPrompt"]


def test_learn_and_play_open_without_the_compiler():
    code = """
import sys
import coach_app.ui.pages.site
from coach_app.services.app import App
from coach_app.services.context import UserContext
from coach_app.ui.screens.study.lesson import LessonController
from coach_app.ui.screens.play.controller import PlayController
from tests.support.tab import Tab
app = App()
user = UserContext(app.learners("").current(), app.engine)
Tab(LessonController, user, lesson="danger-zone")
tab = Tab(PlayController, user)
for _ in range(40):
    tab.do("step", "throw", "hint", "move:1")
assert user.learner.games.latest().game.throws and "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True, cwd=ROOT)


def test_nothing_shown_is_lost_when_the_server_is_killed(home):
    lost, actions = kill_during_play(home, count=2)
    assert (lost, actions > 0) == (0, True)


def test_the_check_after_a_kill_allows_one_unseen_action_and_no_lost_one(home):
    learner = sample_data.learner_in(home)
    position = at("red=3,12,Y,Y yellow=Y,Y,Y,25 turn=red")
    saved = sample_data.set_up_game(learner, position, die=2)
    learner.change_settings(coach="request")
    with Server(home) as server:
        client = Client(server.url)
        first = client.open("/play")
        second = client.play()
        assert "Marks:" in first["board"]["text"]
        assert resumes(home, client, first) and resumes(home, client, second)
        third = client.play()
        assert not resumes(home, client, first)
        learner.database.change("DELETE FROM games")
        saved.revision = 1  # as if the move had been shown and another board saved
        learner.games.add(saved)
        assert not resumes(home, client, second) and not resumes(home, client, third)
    learner.database.close()


@pytest.mark.parametrize("module", ["numpy", "streamlit", "uvicorn"])
def test_ctrl_c_during_start_up_prints_nothing(module):
    code = f"""
import signal, sys
from coach_app.__main__ import main
def interrupt(event, details):
    if event == "import" and details[0] == {module!r}:
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(interrupt)
sys.exit(main())
"""
    command = [sys.executable, "-c", code, "--no-browser", "--port", str(free_port())]
    ended = subprocess.run(command, capture_output=True, cwd=ROOT, timeout=60)
    assert (ended.returncode, ended.stdout, ended.stderr) == (130, b"", b"")


@pytest.mark.skipif(os.name == "nt", reason="It sends a POSIX signal.")
def test_ctrl_c_while_the_coach_warms_up_stops_the_server_quietly(home):
    with Server(home) as server:
        Client(server.url).open("/")
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
    assert len(server.log.read_text().splitlines()) == 1
