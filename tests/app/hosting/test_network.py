"""The address that phones are given, and who may use the routes. The interfaces are made up."""

import socket
import sys
import tomllib
import webbrowser
from dataclasses import replace
from ipaddress import IPv4Interface
from types import SimpleNamespace

import psutil
import pytest
import segno
from starlette.requests import HTTPConnection

from coach_app.server.announce import announce
from coach_app.server.guard import is_from_our_page, is_from_this_computer
from coach_app.server.identity import identity_of
from coach_app.server.options import streamlit_options
from coach_app.services.app import App
from coach_app.services.context import UserContext
from coach_app.services.groups import membership
from coach_app.services.hosting import everyone
from coach_app.services.hosting.network import Access, Choice, Hosting, Reach, firewall_steps
from coach_app.store.links import Links
from coach_app.ui.screens.addresses import LINK
from coach_app.ui.screens.groups.organising import Organising
from ludo_core import LudoError
from tests.support.games import ROOT
from tests.support.tab import Browser, Tab

LAPTOP = {
    "lo": "127.0.0.1",
    "docker0": "198.51.100.1",
    "unplugged": "203.0.113.9",
    "eth1": "169.254.3.4",
    "wlan0": "192.0.2.7",
}
OPEN = Hosting("0.0.0.0", 8600, shared=True)
CONNECT, JOIN, STOP = "/everyone?view=connect", "address:192.0.2.7", "address:"


@pytest.fixture(autouse=True)
def interfaces(monkeypatch):
    made_up = dict(LAPTOP)

    def addresses():
        found = {name: IPv4Interface(a if "/" in a else f"{a}/24") for name, a in made_up.items()}
        return {
            name: [
                SimpleNamespace(family=socket.AF_INET, address=f"{a.ip}", netmask=f"{a.netmask}")
            ]
            for name, a in found.items()
        }

    def states():
        return {name: SimpleNamespace(isup=name != "unplugged", flags="") for name in made_up}

    monkeypatch.setattr(psutil, "net_if_addrs", addresses)
    monkeypatch.setattr(psutil, "net_if_stats", states)
    return made_up


def test_phones_are_given_the_wifis_address_or_the_one_that_worked(interfaces):
    assert OPEN.phone_urls() == ["http://192.0.2.7:8600", "http://198.51.100.1:8600"]
    for origin in ("http://localhost:8600", "http://0.0.0.0:8600", "http://[::1]:8600", ""):
        assert Access(OPEN, origin).reach() == Reach("http://192.0.2.7:8600")
    proxied = Access(Hosting(shared=True), "https://ludo.example")
    assert proxied.reach() == Reach("https://ludo.example")
    del interfaces["wlan0"], interfaces["docker0"]
    assert "not on a network" in Access(OPEN).reach().obstacle


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("vEthernet (WSL)", "198.51.100.5"),
        ("Ethernet 2", "198.51.100.1"),  # VirtualBox, on Windows
        ("ProtonVPN", "198.51.100.5"),
        ("Office", "198.51.100.5/32"),  # WireGuard's adapters are named by their users
        ("Local Area Connection", "198.51.100.5"),
    ],
)
def test_a_vpn_or_a_virtual_machine_comes_after_the_wifi(interfaces, name, address):
    interfaces.clear()
    interfaces.update({name: address, "Wi-Fi": "192.0.2.7"})
    assert Access(OPEN).reach() == Reach("http://192.0.2.7:8600")


def test_the_host_alone_picks_the_address_that_invitations_carry(interfaces, learner, person):
    visitor = Access(Hosting("0.0.0.0", 8600, shared=True), "http://127.0.0.1:8600")
    host, other = UserContext(learner, None, access=visitor), replace(person("Ben"), access=visitor)
    tab = Tab(Organising, host, group=membership.make(host, "Club", "Asha"), view="invite")
    offered = ["address:192.0.2.7", "address:198.51.100.1"]
    assert [action for action in tab.actions if "address" in action] == offered
    for user, address in ((other, "198.51.100.1"), (host, "203.0.113.9"), (host, "")):
        with pytest.raises(LudoError, match="cannot be chosen"):
            everyone.choose_address(user, address)
    (invite,) = tab.do(offered[1]).blocks_of("Invite")
    assert "//198.51.100.1:8600/" in invite["url"] and "198.51.100.1:8600" in invite["how"]
    del interfaces["docker0"]
    assert "//192.0.2.7:" in tab.look().blocks_of("Invite")[0]["url"]
    assert offered[0] not in tab.actions


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "127.0.0.1"])
def test_a_shared_start_opens_the_address_of_a_private_one(host):
    assert Hosting(host, shared=True).own_url == Hosting().own_url


def test_windows_is_told_to_make_the_network_private(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        steps = firewall_steps()
    assert "Public" in steps[0] and "choose Private network" in steps[0]


def test_the_terminal_gives_the_phones_address_as_a_qr_code_and_the_hosts_link(capsys, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    monkeypatch.setenv("DISPLAY", "made up")
    announce(OPEN, open_browser=True)
    said, private = capsys.readouterr().out, f"http://127.0.0.1:8600/host?key={OPEN.host_secret}"
    assert opened == [private] and private in said and "open http://192.0.2.7:8600 or" in said
    lines = [line for line in said.splitlines() if "█" in line or "▀" in line]
    dark = [[c not in half for c in line] for line in lines for half in ("█▀", "█▄")]
    wanted = [[*map(bool, row)] for row in segno.make_qr("http://192.0.2.7:8600").matrix]
    assert [row[2:-2] for row in dark[2 : 2 + len(wanted)]] == wanted
    announce(Hosting(), open_browser=False)
    assert len(capsys.readouterr().out.splitlines()) == len(opened) == 1


@pytest.fixture
def private():
    """The app, and each address that it has been told to listen on."""
    asked = []
    app = App(Hosting(choice=Choice(listen=asked.append)))
    yield app, asked
    app.database.close()


def browser_at(app, address, name=None, is_own=True):
    browser = Browser(app, name, is_own=is_own)
    browser.open(address)
    return browser


@pytest.mark.parametrize(
    ("address", "actions"),
    [
        ("/together", [f"{LINK}/everyone?view=connect"]),
        ("/groups", [f"{LINK}/everyone?view=connect"]),
        ("/together?way=invite", ["invite:Asha"]),
        ("/together?way=quick", ["quick:Asha"]),
        ("/groups", ["make:Club\nAsha"]),
    ],
)
def test_phones_are_let_in_wherever_someone_would_look(private, address, actions):
    app, asked = private
    owner = browser_at(app, address)
    for action in actions:
        is_link = action.startswith(LINK)
        assert not is_link or action in owner.offered()
        owner.open(action.removeprefix(LINK)) if is_link else owner.act(action)
    assert JOIN in owner.offered() and "anyone on the same Wi-Fi" in str(owner.shown) and not asked
    owner.act(JOIN)
    assert asked == ["192.0.2.7"] and "http://192.0.2.7:8501/" in str(owner.shown)
    owner.act(STOP)
    assert asked == ["192.0.2.7", ""] and JOIN in owner.offered()


def test_a_phone_has_neither_the_switch_nor_the_owners_learners_even_with_their_cookie(private):
    app, asked = private
    browser_at(app, "/", "early", is_own=False)
    assert Links(app.database).host_identity() is None
    owner = browser_at(app, CONNECT, "laptop")
    owner.act(JOIN)
    for name in ("phone", "laptop"):
        phone = browser_at(app, f"/host?key={app.hosting.host_secret}", name, is_own=False)
        for page in (CONNECT, "/together", "/groups"):
            phone.open(page)
            assert not [one for one in phone.offered() if "address:" in one or "connect" in one]
            phone.act(STOP)
        assert phone.tab.user().learner.owner == name
    assert asked == ["192.0.2.7"] and owner.tab.user().learner.owner == ""


def test_on_another_network_the_owner_is_asked_again_and_warned_if_it_is_public(
    private, interfaces
):
    owner = browser_at(private[0], CONNECT)
    owner.act(JOIN)
    assert "internet may get in" not in str(owner.shown)
    interfaces["wlan0"] = "1.2.3.4"
    owner.open(CONNECT)
    assert {"address:1.2.3.4", STOP} <= {*owner.offered()} and "192.0.2.7" not in str(owner.shown)
    assert "internet may get in" in str(owner.shown)


def request_with(headers, client="127.0.0.1", server="127.0.0.1"):
    raw = [
        (name.encode(), text.encode()) for name, text in ({"host": "localhost:1"} | headers).items()
    ]
    ends = {"client": (client, 2), "server": (server, 1)}
    return HTTPConnection({"type": "websocket", "headers": raw, **ends})


def test_this_computer_is_told_by_its_socket_and_headers_only_count_against_it():
    def is_own(headers, *ends):
        return is_from_this_computer(request_with(headers, *ends), Hosting())

    assert is_own({}) and is_own({"host": "[::1]:1"}, "::1", "::1")
    assert is_own({}, "::ffff:127.0.0.1", "::ffff:127.0.0.1")
    assert not is_own({}, "192.0.2.9") and not is_own({}, "127.0.0.1", "192.0.2.7")
    assert not any(is_own({"host": host}) for host in ("ludo.example", "", "["))
    for header in ("x-forwarded-for", "x-forwarded-proto", "forwarded", "via", "x-real-ip"):
        assert not is_own({header: "127.0.0.1"})


@pytest.mark.parametrize(
    ("headers", "is_ours"),
    [
        ({}, True),
        ({"host": "[::1]:1", "origin": "http://[::1]:1"}, True),
        ({"host": "ludo.example", "origin": "https://ludo.example"}, True),
        ({"origin": "http://localhost:2"}, False),
        ({"origin": "null"}, False),
        ({"origin": "http://["}, False),
        ({"sec-fetch-site": "cross-site"}, False),
        ({"host": ""}, False),
    ],
)
def test_a_route_is_for_our_own_page(headers, is_ours):
    assert is_from_our_page(request_with(headers)) == is_ours


def test_streamlit_run_is_given_the_same_settings_as_the_command():
    written = tomllib.loads((ROOT / ".streamlit" / "config.toml").read_text())
    early = {f"{part}.{name}": one for part in written for name, one in written[part].items()}
    assert (
        "server.maxMessageSize" in early and early.items() <= streamlit_options(Hosting()).items()
    )


def test_a_guessed_cookie_is_no_identity():
    assert identity_of("ab" * 32) and identity_of("guess") is None
