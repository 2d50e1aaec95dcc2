"""How the server can be reached, and what to tell someone who wants to let others in."""

import ipaddress
import socket
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import psutil

from coach_app.model.links import new_secret
from coach_app.services.guesses import Guesses

DEFAULT_PORT = 8501
_EVERYWHERE = ("0.0.0.0", "::", "")
# Adapters of containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach.
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware")
_TUNNELS = ("tun", "utun", "tap", "wg", "tailscale", "zt", "ppp")


@dataclass(frozen=True)
class Hosting:
    """How one server was started."""

    host: str = "127.0.0.1"
    port: int = DEFAULT_PORT
    shared: bool = False
    guesses: Guesses = field(default_factory=Guesses)
    host_secret: str = field(default_factory=new_secret, repr=False)  # in the host's private link

    @property
    def own_url(self) -> str:
        """For a browser on the same computer."""
        return self._url("localhost" if self.host in _EVERYWHERE else self.host)

    @property
    def allowed_hosts(self) -> list[str]:
        """Empty for any. Otherwise a web page could point its own name at loopback and get in."""
        return [] if self.shared else ["localhost", "127.0.0.1", "::1", self.host]

    def phone_urls(self) -> list[str]:
        """For other devices, the likeliest first. Asked afresh, as a laptop changes network."""
        if self.host in _EVERYWHERE:
            return [self._url(address) for address in own_addresses()]
        return [] if is_loopback(self.host) else [self.own_url]

    def _url(self, name: str) -> str:
        return f"http://{f'[{name}]' if ':' in name else name}:{self.port}"


@dataclass(frozen=True)
class Reach:
    """What an invitation's link begins with, and what stands in the way of using it."""

    url: str
    obstacle: str = ""  # empty if other devices can open the link
    steps: tuple[str, ...] = ()  # how to remove it, in order


@dataclass(frozen=True)
class Visitor:
    """How one browser has reached the server."""

    hosting: Hosting = field(default_factory=Hosting)
    origin: str = ""  # what its address bar begins with
    address: str = ""  # on the network; empty on loopback

    def reach(self) -> Reach:
        hosting, here = self.hosting, self.origin or self.hosting.own_url
        name = urlsplit(here).hostname or ""
        if not is_loopback(name) and name not in _EVERYWHERE:
            return Reach(here)  # it worked for this browser, perhaps through a proxy
        if urls := hosting.phone_urls():
            return Reach(urls[0])
        if hosting.host in _EVERYWHERE:
            steps = ("Connect it to the same Wi-Fi as the phones.", "Reload this page.")
            return Reach(here, "This computer is not on a network, so nobody can join.", steps)
        port = "" if hosting.port == DEFAULT_PORT else f" --port {hosting.port}"
        return Reach(
            here,
            "Only this computer can open Ludo Coach just now. To let others in:",
            (
                "Go to the window where you started Ludo Coach, and press Ctrl+C to stop it.",
                "Press the ↑ key to bring your command back. Add the --host part shown here to its "
                f"end, and press Enter:\nludo-coach{port} --host 0.0.0.0",
                "It opens again with your learners. Phones on the same Wi-Fi can then join.",
            ),
        )


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def own_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest first. Reading them sends nothing."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(_VIRTUAL + _TUNNELS), ipaddress.IPv4Address(one.address))
        for name, addresses in psutil.net_if_addrs().items()
        for one in addresses
        if name in working and one.family == socket.AF_INET
    ]
    found.sort(key=lambda one: (one[0], not one[1].is_private))
    return [str(ip) for _, ip in found if not (ip.is_loopback or ip.is_link_local)]
