"""Try each way in that docs/hosting.md describes, against the real program.

It needs Linux, and caddy, nginx and openssl on the PATH. A second loopback address is the Wi-Fi.
"""

import json
import os
import re
import socket
import ssl
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPResponse, HTTPSConnection
from pathlib import Path
from tempfile import TemporaryDirectory

from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import ClientConnection, connect

from coach_app.bench.app.client import Client
from coach_app.bench.app.sample_data import learner_in
from coach_app.bench.app.server import Server, free_port
from coach_app.model import limits
from coach_app.server.fair_use import STREAMLIT_SOCKET
from coach_app.server.identity import COOKIE
from coach_app.store.learners import Learners

ROOT = Path(__file__).parents[1]
OWNER, WIFI, CONNECT = "Olive", "127.0.0.2", "/everyone?view=connect"
ON_WIFI = f"""
import sys
from coach_app.services.hosting import network
network.own_adapters = lambda: [network.Adapter("Wi-Fi", "{WIFI}")]
"""
COMMAND = "from coach_app.__main__ import main; sys.argv.append('--no-browser'); main()"
STREAMLIT_RUN = f"""from streamlit.web.cli import main
main(["run", r"{ROOT / "streamlit_app.py"}", "--server.headless=1", "--server.port", sys.argv[-1]])
"""
# What goes round the manual's set-ups, to keep a trial on loopback and in its own folder.
CADDY = """{
    admin off
    default_bind 127.0.0.1
    auto_https disable_redirects
    local_certs
    skip_install_trust
}
"""
NGINX = """user root; daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
http { access_log off; client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t;
uwsgi_temp_path t; scgi_temp_path t;
"""


@contextmanager
def app(code: str, *flags: str) -> Iterator[Server]:
    with TemporaryDirectory() as folder:
        learner = learner_in(Path(folder))
        Learners(learner.database, "").rename(learner.id, OWNER)
        learner.database.close()
        with Server(Path(folder), *flags, command=(sys.executable, "-c", ON_WIFI + code)) as server:
            yield server
            assert "Traceback" not in server.log.read_text(), server.log.read_text()


@contextmanager
def proxy(name: str, server: Server) -> Iterator[int]:
    """Gives its port. Only names, ports and paths differ from the manual."""
    manual, port, folder = (ROOT / "docs/hosting.md").read_text(), free_port(), server.home
    (text,) = re.findall(rf"^```{name}\w*\n(.*?)^```", manual, re.MULTILINE | re.DOTALL)
    changes = {"ludo.example": "localhost", "listen ": "listen 127.0.0.1:", "/etc/ssl": folder}
    changes |= {"8443": port, "8501": server.port}
    text = re.sub("|".join(changes), lambda found: str(changes[found[0]]), text)
    if name == "caddy":
        text, trusted = CADDY + text, folder / "caddy/pki/authorities/local/root.crt"
        command = "caddy run --adapter caddyfile --config proxy.conf"
    else:
        text, trusted = NGINX + text + "}", folder / "ludo.crt"
        command = "nginx -e stderr -p . -c proxy.conf"
        certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout ludo.key -out ludo.crt"
        certify += " -subj /CN=localhost -addext subjectAltName=DNS:localhost"
        subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    (folder / "proxy.conf").write_text(text)
    os.environ["SSL_CERT_FILE"] = str(trusted)
    kept_here = os.environ | dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    log = folder / "proxy.log"
    with log.open("w") as errors:
        process = subprocess.Popen(command.split(), cwd=folder, env=kept_here, stderr=errors)
    try:
        for _ in range(300):
            with suppress(OSError):
                page(HTTPSConnection("localhost", port))
                break
            time.sleep(0.1)
        else:
            raise AssertionError(log.read_text())
        yield port
    finally:
        process.kill()
        process.wait()


def page(connection: HTTPConnection, **headers: str) -> HTTPResponse:
    connection.request("GET", "/", headers={"accept": "text/html", **headers})
    return connection.getresponse()


def forged(line: socket.socket, port: int, cookie: str, forwarded: bool) -> str:
    """What Progress shows to one who claims to be this computer's browser. Empty if refused."""
    headers = {"Cookie": f"{COOKIE}={cookie}", "X-Ludo-Coach-Own": "yes"}
    headers |= {"Origin": f"http://localhost:{port}"}
    headers |= {"X-Forwarded-For": "127.0.0.1"} if forwarded else {}
    url = f"ws://localhost:{port}/tab/owner"
    with suppress(InvalidStatus), connect(url, sock=line, additional_headers=headers) as tab:
        tab.send(json.dumps({"kind": "open", "request": "1", "address": "/progress", "learner": 1}))
        return str(tab.recv(60))
    return ""


def is_closed(line: ClientConnection) -> bool:
    try:
        while True:
            line.recv(10)
    except (ConnectionClosed, TimeoutError) as ending:
        return isinstance(ending, ConnectionClosed)


def try_phones(code: str) -> None:
    with app(code) as server:
        owner, wifi = Client(server.url, tab_id="owner"), f"http://{WIFI}:{server.port}"

        def assert_off() -> None:
            with socket.socket() as probe:
                is_listening = probe.connect_ex((WIFI, server.port)) == 0
            assert is_listening == (code == STREAMLIT_RUN)
            assert not is_listening or page(HTTPConnection(WIFI, server.port)).status == 403

        owner.open(CONNECT)
        assert_off()
        here = HTTPConnection("127.0.0.1", server.port)
        assert page(here).headers["x-frame-options"] == "SAMEORIGIN"
        here.close()
        assert page(here, host="ludo.example").status == 403
        assert wifi in str(owner.act(f"address:{WIFI}"))
        assert COOKIE in page(HTTPConnection(WIFI, server.port)).headers["set-cookie"]
        for forwarded in (False, True):
            for to, is_let_in in ((WIFI, True), ("127.0.0.1", False)):
                line = socket.create_connection((to, server.port), source_address=("127.0.0.3", 0))
                shown = forged(line, server.port, owner.identity, forwarded)
                assert bool(shown) == is_let_in and OWNER not in shown

        phone, talker = Client(wifi), Client(wifi)
        talker.socket.send(b"0" * 2_000_000 * limits.MESSAGE_MEGABYTES)
        assert is_closed(talker.socket)
        phone.open("/progress")
        phone.act("rename:Pia")
        with connect(f"ws://{WIFI}:{server.port}{STREAMLIT_SOCKET}", origin=wifi, proxy=None) as st:
            owner.act("address:")
            assert is_closed(phone.socket) and is_closed(st)
        assert_off()
        assert owner.act(f"address:{WIFI}")["tab"]["name"] == OWNER
        assert Client(wifi, phone.identity).open("/progress")["tab"]["name"] == "Pia"
        server.process.terminate()
        server.process.wait(30)
        server.start()
        assert_off()
        assert Client(server.url).open("/")["tab"]["name"] == OWNER


def try_proxy(name: str, server: Server, *, is_shared: bool) -> None:
    with proxy(name, server) as port:
        url, first = f"https://localhost:{port}", page(HTTPSConnection("localhost", port))
        line = socket.create_connection(("127.0.0.1", port))
        line = ssl.create_default_context().wrap_socket(line, server_hostname="localhost")
        shown = forged(line, server.port, "0" * 64, forwarded=False)
        assert bool(shown) == is_shared and OWNER not in shown
        assert first.status == (200 if is_shared else 403)
        if not is_shared:
            return
        assert "Secure" in first.headers["set-cookie"]
        with connect(f"wss://localhost:{port}{STREAMLIT_SOCKET}", origin=url, proxy=None):
            pass
        visitor = Client(url)
        visitor.open("/together")
        assert f"{url}/play?game=" in str(visitor.act("invite:Vera"))
        visitor.open("/progress")
        before = visitor.screen["tab"]["learner"]
        export = (ROOT / "tests/fixtures/learner-2.json").read_bytes()
        visitor.act("import", export.rjust(limits.FILE_MEGABYTES * 1_000_000))
        while visitor.screen["tab"]["learner"] == before:
            assert visitor.screen["auto"], visitor.screen
            visitor.act("poll")
        assert visitor.screen["tab"]["name"] == json.loads(export)["name"]


if __name__ == "__main__":
    for way, code in (("ludo-coach", COMMAND), ("streamlit run", STREAMLIT_RUN)):
        try_phones(code)
        print(f"{way}: phones join, and are cut off")
    for flags in (["--shared"], []):
        with app(COMMAND, *flags) as server:
            for name in ("caddy", "nginx"):
                try_proxy(name, server, is_shared=bool(flags))
                print(f"{name}, before", "ludo-coach", *flags, "is as the manual says")
