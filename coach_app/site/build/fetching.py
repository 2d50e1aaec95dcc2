"""What the site is made from, fetched by npm and pip from wherever they are set to look."""

import base64
import hashlib
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from zipfile import ZipFile

from ludo_core.folders import cache_folder
from ludo_core.game.errors import LudoError

Files = dict[str, bytes]  # by path

PYODIDE = "314.0.8"
_FROM_NPM = {  # a version, and its SHA-512
    "pyodide": (
        PYODIDE,
        "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
    ),
    "plotly.js-basic-dist-min": (
        "4.2.0",
        "Pfit+rvHeWjJDkFd28oNLJI4RPzJ1uS0RgxmTluvi9KmfiCsi3tu7igh2ld21Eu1wDdsys7604iRp0K1Ouc5Lw==",
    ),
}
_FOR_PYODIDE = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32")
_WHEELS = Path(__file__).with_name("wheels.txt")


def kept_folder() -> Path:
    """What is fetched or compiled stays here, so that the next build is quick."""
    folder = cache_folder() / "site-parts"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def node_tool(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise LudoError(f"Building the site needs {name}. Install Node.js 18 or newer, with npm.")


def run(doing: str, *command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise LudoError(f"{doing} failed: {(done.stderr or done.stdout).strip()[-600:]}")


def from_npm(package: str) -> Files:
    version, checksum = _FROM_NPM[package]
    path = kept_folder() / f"{package}-{version}.tgz"
    digest = base64.b64decode(checksum).hex()
    if _digest(path, "sha512") != digest:
        options = ("--ignore-scripts", "--pack-destination", path.parent)
        run(f"Fetching {package}", node_tool("npm"), "pack", f"{package}@{version}", *options)
    if _digest(path, "sha512") != digest:
        raise LudoError(f"{path} is not what was expected: its checksum differs.")
    with tarfile.open(path) as archive:
        opened = ((member.name, archive.extractfile(member)) for member in archive)
        return {name.removeprefix("package/"): file.read() for name, file in opened if file}


def libraries() -> Files:
    wanted = set(re.findall(r"sha256:(\w+)", _WHEELS.read_text(encoding="utf-8")))
    if not wanted <= _wheels().keys():
        options = ("--require-hashes", "--no-deps", "--only-binary=:all:", *_FOR_PYODIDE)
        pip = (sys.executable, "-m", "pip", "download", "--disable-pip-version-check")
        run("Fetching the libraries", *pip, *options, "-r", _WHEELS, "-d", kept_folder())
    files: Files = {}
    for digest, path in _wheels().items():
        if digest in wanted:
            with ZipFile(path) as wheel:
                files |= {name: wheel.read(name) for name in wheel.namelist() if name[-1] != "/"}
    return files


def _wheels() -> dict[str, Path]:
    return {_digest(path, "sha256"): path for path in sorted(kept_folder().glob("*.whl"))}


def _digest(path: Path, kind: str) -> str:
    return hashlib.new(kind, path.read_bytes()).hexdigest() if path.exists() else ""
