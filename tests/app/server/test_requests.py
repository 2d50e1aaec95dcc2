"""What the server answers to plain requests, and that it asks nothing of other hosts."""

import gzip
import re
import sys
from http.client import HTTPConnection

import pytest
from starlette.requests import Request
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from coach_app.bench.app import sample_data
from coach_app.bench.app.client import Client
from coach_app.bench.app.server import Server
from coach_app.server import routes
from coach_app.store.learners import Learners

# The app, with Streamlit's look-ups replaced by recorders, so that none can leave this machine.
RECORDED = """
import sys
from streamlit import net_util
from coach_app.__main__ import main
for name in ("get_external_ip", "get_internal_ip", "_make_blocking_http_get"):
    assert hasattr(net_util, name)
    setattr(net_util, name, lambda *_, name=name, **__: print("looked up:", name, flush=True))
sys.exit(main())
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    command = (sys.executable, "-c", RECORDED, "--no-browser")
    with Server(tmp_path_factory.mktemp("server"), "--shared", command=command) as running:
        yield running


def ask(server, method, path, **headers):
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request(method, path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    response = connection.getresponse()
    return response.status, response.headers, response.read()


def test_a_foreign_origin_is_refused_without_looking_up_this_machines_address(server):
    with pytest.raises(InvalidStatus, match="403"):
        url = f"ws://127.0.0.1:{server.port}/_stcore/stream"
        connect(url, origin="http://elsewhere.example", proxy=None)
    ask(server, "GET", "/_stcore/health", origin="http://elsewhere.example")
    assert "looked up" not in server.log.read_text()


def test_only_opening_a_page_sets_the_identity_cookie(server):
    def is_set(method, **headers):
        _, answer, _ = ask(server, method, "/play", accept="text/html", **headers)
        return "ludo-coach-id" in answer.get("set-cookie", "")

    assert is_set("GET") and is_set("GET", sec_fetch_site="cross-site", sec_fetch_dest="document")
    assert not is_set("POST", sec_fetch_site="cross-site", sec_fetch_dest="document")
    assert not is_set("POST")  # over plain HTTP a browser does not say where a form was
    assert not is_set("GET", sec_fetch_dest="iframe")


def test_plotly_comes_compressed_or_plain_and_is_not_sent_twice(server):
    path = "/plotly/plotly.min.js"
    _, _, plain = ask(server, "GET", path)
    _, headers, packed = ask(server, "GET", path, accept_encoding="gzip, br")
    assert b"plotly.js" in plain[:100] and gzip.decompress(packed) == plain
    assert ask(server, "GET", path, if_none_match=headers["etag"])[0] == 304


def test_plotly_is_compressed_once_for_all_browsers():
    request = Request({"type": "http", "headers": [(b"accept-encoding", b"gzip")]})
    assert routes._plotly(request).body is routes._plotly(request).body


def test_an_action_that_arrives_after_its_screen_has_gone_does_no_harm(server):
    client = Client(server.url)
    client.open("/play")
    game = client.screen
    client.open("/play?new=1")
    client.screen = game
    client._fragment = ""  # as when Streamlit merges the action into a run of the whole page
    assert client.act("settings")["title"] == "New game"
    assert client.open("/play")["board"] and "Traceback" not in server.log.read_text()


def test_the_printed_link_gives_one_browser_the_computers_learners(server):
    own = sample_data.learner_in(server.home)
    Learners(own.database).rename(own.id, "Host")
    own.database.close()
    host, other = Client(server.url), Client(server.url)
    assert host.open("/play")["title"] == "Player v Easy"
    (link,) = re.findall(r"/host\?key=\w+", server.log.read_text())
    assert not host.open(link)["notice"] and "used up" in other.open(link)["notice"]
    titles = [Client(server.url, c.identity).open("/play")["title"] for c in (host, other)]
    assert titles == ["Host v Easy", "Player v Easy"]


def test_a_remembered_learner_who_is_not_the_visitors_own_is_ignored(server):
    theirs = sample_data.learner_in(server.home, "someone else")
    Learners(theirs.database, "someone else").rename(theirs.id, "Private")
    for remembered in (theirs.id, 10**30, "1"):
        assert Client(server.url).open("/play", remembered)["title"] == "Player v Easy"
    theirs.database.close()
