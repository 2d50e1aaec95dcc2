"""Putting the site together in a folder."""

import base64
import hashlib
import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

from coach_app.site.build import page
from coach_app.site.build.fetching import Files, node_tool
from coach_app.site.build.python import bundle, python_files
from coach_app.site.engine import engine_files
from coach_app.ui.routes import ROUTES
from ludo_core.game.errors import LudoError

_WORKER = "ludo-coach-worker.js"  # by which a folder is known to hold a site
_VERSION = re.compile(r"v-[0-9a-f]{12}")


def build(folder: Path) -> None:
    """The folder is new, or empty, or holds an earlier build."""
    if folder.exists() and any(folder.iterdir()) and not (folder / _WORKER).exists():
        raise LudoError(f"{folder} holds other files. Choose a new or empty folder for the site.")
    if not (find_spec("resvg_py") and find_spec("pip")):
        raise LudoError('Building the site needs its extra. Run: pip install ".[site]"')
    node_tool("node")
    files = page.page_files() | page.home_screen_files()
    with ThreadPoolExecutor() as pool:
        engine = pool.submit(engine_files)
        files |= python_files() | {"python/engine.bin": bundle(engine.result())}
    write(folder, files)


def write(folder: Path, files: Files) -> None:
    """All but the pages and icons go in a folder named for them, so no cache can mix two builds."""
    digests = {name: _integrity(content) for name, content in sorted(files.items())}
    version = f"v-{hashlib.sha256(json.dumps(digests).encode()).hexdigest()[:12]}"
    places = {n: n if n.startswith(("icon-", "manifest")) else f"{version}/{n}" for n in files}
    sizes = {Path(n).name: len(files[n]) for n in files if n.endswith((".bin", ".wasm"))}
    pages = {"": page.html(version, sizes, 0)}
    pages |= dict.fromkeys((f"{name}/" for name in ROUTES), page.html(version, sizes, 1))
    listing = {"pages": pages, "files": {places[name]: digests[name] for name in digests}}
    script = Path(__file__).with_name("service_worker.js").read_text(encoding="utf-8")
    site = json.dumps(listing | {"version": _integrity(json.dumps(listing).encode())})
    written = {places[name]: content for name, content in files.items()}
    written |= {f"{path}index.html": text.encode() for path, text in pages.items()}
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _WORKER).touch()
    for name, content in (written | {_WORKER: f"const SITE = {site};\n{script}".encode()}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for old in folder.iterdir():
        if _VERSION.fullmatch(old.name) and old.name != version:
            shutil.rmtree(old)


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
