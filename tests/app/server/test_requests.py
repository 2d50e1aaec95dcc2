"""What the server answers to plain requests, and that it asks nothing of other hosts."""

import gzip
import json
import re
import secrets
from contextlib import ExitStack
from http.client import HTTPConnection

import pytest
from starlette.requests import Request
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from coach_app.bench.app import sample_data
from coach_app.bench.app.client import Client
from coach_app.model import limits
from coach_app.server import routes
from coach_app.server.fair_use import STREAMLIT_SOCKET, TOO_MANY
from coach_app.server.identity import COOKIE
from coach_app.store.learners import Learners
from tests.support.games import SAMPLE_RECORD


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


@pytest.mark.parametrize("path", ["/web/main.js", "/plotly/plotly.min.js"])
def test_a_browser_asks_whether_a_script_has_changed(server, path):
    assert ask(server, "GET", path)[1]["cache-control"] == "no-cache"


def test_plotly_is_compressed_once_for_all_browsers():
    request = Request({"type": "http", "headers": [(b"accept-encoding", b"gzip")]})
    assert routes._plotly(request).body is routes._plotly(request).body


def test_an_action_that_arrives_after_its_screen_has_gone_does_no_harm(server):
    client = Client(server.url)
    game = client.open("/play")
    client.open("/together")
    client.screen = game
    assert client.act("invite:Asha")["title"] == "Play together"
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


def test_a_remembered_learner_who_is_not_the_visitors_own_is_neither_opened_nor_named(server):
    theirs = sample_data.learner_in(server.home, "someone else")
    Learners(theirs.database, "someone else").rename(theirs.id, "Private")
    shown = Client(server.url).open("/play", theirs.id)
    assert shown["title"] == "Who is playing?" and "Private" not in str(shown)
    theirs.database.close()


def test_a_tab_that_is_cut_off_comes_back_to_its_visit_and_does_nothing_twice(server):
    first = Client(server.url)
    shown = first.open("/?lesson=the-board", request="once")
    first.await_answer(first.send("open:2", shown["ticket"], nonce="a"))
    first.drop()
    back = Client(server.url, first.identity, first.id)
    again = back.open("/?lesson=the-board", request="once")
    assert (again["visit"], again["ack"]) == (shown["visit"], "a")
    assert (
        "exercise=2"
        in back.await_answer(back.send("open:3", again["ticket"], nonce="a"))["address"]
    )
    stranger = Client(server.url, tab_id=first.id)
    assert stranger.open("/?lesson=the-board", request="once")["visit"] != shown["visit"]


@pytest.mark.parametrize(
    "text", ["{", "[1]", "[" * 9_999, '{"kind": "open", "request": "a", "address": "\\ud800"}']
)
def test_what_no_page_would_say_closes_the_connection(server, text):
    client = Client(server.url)
    client.socket.send(text)
    with pytest.raises(ConnectionClosed, match="1008"):
        client.listen(30)
    assert "Traceback" not in server.log.read_text()


def connecting(server, path, identity, **options):
    url, cookie = f"ws://127.0.0.1:{server.port}{path}", {"Cookie": f"{COOKIE}={identity}"}
    return connect(url, additional_headers=cookie, proxy=None, **options)


@pytest.mark.parametrize("path", ["/tab/a", STREAMLIT_SOCKET])
def test_each_socket_is_for_our_own_pages_and_refuses_a_long_message(server, path):
    identity = secrets.token_hex(32)
    with pytest.raises(InvalidStatus, match="403"):
        connecting(server, path, identity, origin="http://elsewhere.example")
    with connecting(server, path, identity) as socket, pytest.raises(ConnectionClosed):
        socket.send(bytes(limits.MESSAGE_MEGABYTES * 1_000_000 + 1))
        socket.recv(30)
    assert "Traceback" not in server.log.read_text()


def test_a_browser_has_only_so_many_sockets_and_others_are_let_in(server):
    identity = secrets.token_hex(32)
    tabs = [Client(server.url, identity) for _ in range(limits.TABS)]
    with pytest.raises(ConnectionClosed, match=str(TOO_MANY)):
        Client(server.url, identity).open("/rules")
    assert Client(server.url).open("/rules")["title"] == tabs[-1].open("/rules")["title"]
    with ExitStack() as opened, pytest.raises(InvalidStatus):
        for _ in range(2 * limits.TABS):
            opened.enter_context(connecting(server, STREAMLIT_SOCKET, identity))
    for tab in tabs:
        tab.close()


def test_a_file_comes_in_pieces_and_goes_out_by_a_plain_address_that_needs_no_cookie(server):
    client = Client(server.url)
    client.open("/review")
    assert "at most" in str(client.act("import", b"#" * 1_000_001)["blocks"])
    padded = SAMPLE_RECORD.read_bytes() + b"# a comment\n" * 20_000
    while "game=" not in client.screen["tab"]["address"]:
        client.act("import", padded) if not client.screen["auto"] else client.act("poll")
    client.open("/progress")
    shown = client.act("export")
    while not shown["download"]:
        shown = client.act("poll")
    status, headers, body = ask(server, "GET", shown["download"])
    assert status == 200 and "attachment" in headers["content-disposition"]
    assert len(json.loads(body)["games"]) == 1
    assert ask(server, "GET", f"/downloads/{'0' * 32}/a.json")[0] == 404
    assert ask(server, "PUT", "/_stcore/upload_file/a/b")[0] == 404


def test_a_shared_server_gives_each_browser_its_own_games(server):
    cookies = [ask(server, "GET", "/play", accept="text/html")[1]["set-cookie"] for _ in range(2)]
    assert cookies[0] != cookies[1] and "HttpOnly" in cookies[0]
    ours, theirs = (Client(server.url, c.split(";")[0].partition("=")[2]) for c in cookies)
    ours.open("/play")
    ticket = ours.play()["ticket"]
    game = ticket.partition(":")[0]
    assert Client(server.url, ours.identity).open("/play")["ticket"] == ticket
    assert game not in str(theirs.open("/review"))
    assert theirs.open(f"/review?game={game}")["title"] == "That game is not here"
    assert game not in theirs.open(f"/play?game={game}")["ticket"]
    assert "allow cookies" in str(Client(server.url, "guess").open("/play")["blocks"])
    assert server.url in server.log.read_text()
    assert "Traceback" not in server.log.read_text()
