"""The engine's files for the site: its code as WebAssembly, and its networks packed smaller."""

import hashlib
import os
import subprocess
import sys
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_BZIP2, ZipFile, ZipInfo

from coach_app.jobs import engine_process
from ludo_core.engine.network import WEIGHTS_FOLDER
from ludo_core.engine.prebuilt import MODULE
from ludo_core.files import replacing
from ludo_core.folders import cache_folder
from ludo_core.game.errors import LudoError
from ludo_core.tools import webassembly

_ROOT = MODULE.parents[2]


def engine_files() -> dict[str, bytes]:
    """By path from the folder that holds `ludo_core`. They take the place of the usual weights."""
    files = {MODULE: _module()} | {
        path: _packed(path) for path in sorted(WEIGHTS_FOLDER.glob("*.npz"))
    }
    return {path.relative_to(_ROOT).as_posix(): content for path, content in files.items()}


def _packed(weights: Path) -> bytes:
    """The same arrays, which NumPy reads as before. On these, bzip2 beats deflate and LZMA."""
    packed = BytesIO()
    with ZipFile(weights) as source, ZipFile(packed, "w") as target:
        for name in source.namelist():
            target.writestr(ZipInfo(name), source.read(name), ZIP_BZIP2)
    return packed.getvalue()


def _module() -> bytes:
    sources = webassembly.digest() + version("llvmlite")
    digest = hashlib.sha256(sources.encode() + Path(engine_process.__file__).read_bytes())
    kept = cache_folder() / "site" / f"engine-{digest.hexdigest()[:12]}.wasm"
    if not kept.exists():
        webassembly.linker()  # better to fail before the work than after it
        with replacing(kept) as file:
            file.write(_compile_elsewhere())
    return kept.read_bytes()


def _compile_elsewhere() -> bytes:
    """Numba takes its settings once for a process, and shows no code that came from its cache."""
    with TemporaryDirectory() as folder:
        module = Path(folder, MODULE.name)
        settings = {**webassembly.NUMBA_SETTINGS, "NUMBA_CACHE_DIR": folder}
        settings["PYTHONPATH"] = str(_ROOT)
        command = [sys.executable, "-P", "-m", __name__, str(module)]
        child = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
        if child.returncode:
            cause = child.stderr.strip() or f"its process ended with status {child.returncode}."
            raise LudoError(f"The engine could not be built for a browser: {cause}")
        return module.read_bytes()


if __name__ == "__main__":
    engine_process.load_engine()  # which compiles just what the app uses
    try:
        Path(sys.argv[1]).write_bytes(webassembly.build())
    except LudoError as error:
        sys.exit(str(error))
