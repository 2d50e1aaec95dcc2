"""How the server can be reached, and what to tell someone who wants to let others in."""

import ipaddress
import socket
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import psutil

from coach_app.model.links import new_secret
from coach_app.services.hosting.guesses import Guesses
from ludo_core.words import say

DEFAULT_PORT = 8501
_EVERYWHERE = ("0.0.0.0", "::", "")
# Adapters of containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach.
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware")
_TUNNELS = ("tun", "utun", "tap", "wg", "tailscale", "zt", "zerotier", "nordlynx", "ppp")
_WIRELESS = ("wl", "wi-fi", "wifi", "en0")


@dataclass(frozen=True)
class Adapter:
    """One of this computer's ways onto a network."""

    name: str
    address: str


@dataclass
class Choice:
    """The address that the host has picked for phones, while the server runs."""

    address: str = ""
    # A server on loopback listens there too, or nowhere else if it is given "".
    listen: Callable[[str], None] | None = None


@dataclass(frozen=True)
class Hosting:
    """How one server was started."""

    host: str = "127.0.0.1"
    port: int = DEFAULT_PORT
    shared: bool = False
    guesses: Guesses = field(default_factory=Guesses)
    host_secret: str = field(default_factory=new_secret, repr=False)  # in the host's private link
    choice: Choice = field(default_factory=Choice)

    @property
    def own_url(self) -> str:
        """For a browser on this computer. Cookies go by name, so it is a private start's too."""
        return self._url("127.0.0.1" if self.host in _EVERYWHERE else self.host)

    @property
    def own_names(self) -> tuple[str, ...]:
        """Those by which a browser on this computer reaches a server on loopback."""
        return "localhost", "127.0.0.1", "::1", *[self.host] * is_loopback(self.host)

    @property
    def joined_at(self) -> str:
        """The address that Let phones join has opened, while it is on."""
        return self.choice.address if is_loopback(self.host) else ""

    @property
    def has_visitors(self) -> bool:
        """Whether other browsers may be here, with learners of their own."""
        return self.shared or bool(self.joined_at)

    def adapters(self) -> list[Adapter]:
        """Those that the host may choose from. Asked afresh, as a laptop moves."""
        return own_adapters() if self.host in _EVERYWHERE or self.choice.listen else []

    def phone_urls(self) -> list[str]:
        """For other devices: the host's choice, and then the likeliest."""
        if self.host in _EVERYWHERE:
            adapters = sorted(self.adapters(), key=lambda one: one.address != self.choice.address)
            return [self._url(one.address) for one in adapters]
        if not is_loopback(self.host):
            return [self.own_url]
        return [self._url(one.address) for one in self.adapters() if one.address == self.joined_at]

    def _url(self, name: str) -> str:
        return f"http://{f'[{name}]' if ':' in name else name}:{self.port}"


@dataclass(frozen=True)
class Reach:
    """What an invitation's link begins with, and what stands in the way of using it."""

    url: str
    obstacle: str = ""  # empty if other devices can open the link
    steps: tuple[str, ...] = ()  # how to remove it, in order


@dataclass(frozen=True)
class Access:
    """How one browser has reached the server."""

    hosting: Hosting = field(default_factory=Hosting)
    origin: str = ""  # what its address bar begins with
    address: str = ""  # on the network; empty on loopback
    is_own: bool = True  # it is on this computer, with no proxy between

    @property
    def is_guest(self) -> bool:
        """It has joined a private server, whose own learners it can never have."""
        return not (self.is_own or self.hosting.shared)

    @property
    def is_on_this_computer(self) -> bool:
        """Whether its address bar holds an address that no other device could use."""
        name = urlsplit(self.origin or self.hosting.own_url).hostname or ""
        return is_loopback(name) or name in _EVERYWHERE

    def reach(self) -> Reach:
        hosting, here = self.hosting, self.origin or self.hosting.own_url
        if not self.is_on_this_computer:
            return Reach(here)  # it worked for this browser, perhaps through a proxy
        if urls := hosting.phone_urls():
            return Reach(urls[0])
        if (hosting.host in _EVERYWHERE or hosting.choice.listen) and not hosting.adapters():
            steps = (say("Connect it to the same Wi-Fi as the phones."), say("Reload this page."))
            return Reach(here, say("This computer is not on a network, so nobody can join."), steps)
        return Reach(here, say("Only this computer can open Ludo Coach just now."))


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def own_adapters() -> list[Adapter]:
    """This computer's IPv4 addresses, the likeliest first. Reading them sends nothing."""
    states, found = psutil.net_if_stats(), []
    for name, addresses in psutil.net_if_addrs().items():
        if name not in states or not states[name].isup:
            continue
        for one in addresses:
            ip = ipaddress.IPv4Address(one.address) if one.family == socket.AF_INET else None
            if ip and not (ip.is_loopback or ip.is_link_local):
                is_alone = one.netmask == "255.255.255.255" or "pointopoint" in states[name].flags
                found.append((_doubts(name.lower(), ip, is_alone), Adapter(name, str(ip))))
    return [adapter for _, adapter in sorted(found, key=lambda one: one[0])]


def _doubts(name: str, ip: ipaddress.IPv4Address, is_alone: bool) -> tuple[bool, ...]:
    """Reasons to think that phones cannot reach an address, the strongest first."""
    is_virtual = is_alone or name.startswith(_VIRTUAL + _TUNNELS) or "vpn" in name
    is_router = ip.packed[-1] == 1  # of its own virtual machines, whatever the adapter is called
    return is_virtual, is_router, not name.startswith(_WIRELESS), not ip.is_private


def firewall_steps() -> tuple[str, ...]:
    """What lets phones through the firewall of this computer."""
    if sys.platform == "win32":
        return (
            say(
                "Windows 11 marks each new network as Public, where allowing Python on private "
                "networks does nothing. If you trust this network, open Settings, then Network & "
                "internet, then the network's properties, and choose Private network."
            ),
            say(
                "When Windows asks about Python, allow it. If it was refused once, Windows does "
                "not ask again: open Windows Security, then Firewall & network protection, then "
                "Allow an app through firewall, and tick Private beside Python."
            ),
        )
    if sys.platform == "darwin":
        return (
            say("When your Mac asks whether Python may accept incoming connections, allow it."),
        )
    return (say("If this computer has a firewall, open the port that the address ends with."),)
