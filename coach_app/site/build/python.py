"""The site's Python: Pyodide, and all that it runs as bytecode, without what is never used."""

import gzip
import hashlib
import io
import json
import pickle
import re
from importlib.resources import files as package_files
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from babel.core import get_global
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from coach_app.languages.known import SHIPPED
from coach_app.site.build import fetching
from coach_app.site.build.fetching import Files
from lessons.catalogue import PARSED, course
from ludo_core.files import replacing

ROOT = Path(str(package_files("coach_app"))).parent

_UNUSED_STANDARD = re.compile(
    r"(_pyrepl|dbm|email|http|multiprocessing|tomllib|unittest|wsgiref|xml|xmlrpc)/"
    r"|(_pydatetime|_pydecimal|_pyio|bdb|cProfile|configparser|doctest|ftplib|imaplib"
    r"|mailbox|optparse|pdb|pickletools|plistlib|poplib|profile|pstats|pydoc|smtplib|socketserver"
    r"|tarfile|trace|wave)\.py|urllib/(request|robotparser)|logging/(config|handlers)"
)
_UNUSED_LIBRARY = re.compile(
    r"numpy/(_pyinstaller|f2py|fft|ma|polynomial|random|testing|_core/(include|lib))/"
    r"|babel/messages/|pydantic/(v1/|mypy)|.*(/tests/|_tests\.|linalg/.*\.so$|\.pyi$|\.pxd$)"
    r"|.*\.dist-info/"
)
_UNUSED_OWN = re.compile(
    r"coach_app/(bench|cli|server|site/build|ui/pages)/|(lessons|ludo_core)/tools/"
    r"|coach_app/(__main__|languages/extract|site/engine)\.py"
)


def shipped_languages() -> list[str]:
    return ["en", *sorted(path.stem for path in SHIPPED.glob("*.po"))]


def python_files() -> Files:
    """By their paths in the site. Not every host knows that a .mjs file is a script."""
    pyodide, libraries = fetching.from_npm("pyodide"), fetching.libraries()
    standard = _unzipped(pyodide["python_stdlib.zip"])
    standard = {name: text for name, text in standard.items() if not _UNUSED_STANDARD.match(name)}
    needed = _needed(libraries) | _own_files()
    compiled = _bytecode(standard | needed, pyodide)
    standard, needed = (
        dict((f"{n}c", compiled[n]) if n in compiled else (n, part[n]) for n in part)
        for part in (standard, needed)
    )
    lock = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}
    return {
        "python/pyodide.js": pyodide["pyodide.mjs"],
        "python/pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "python/pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "python/pyodide-lock.json": json.dumps(lock).encode(),
        "python/standard.bin": gzip.compress(_zipped(standard), mtime=0),
        "python/app.bin": bundle(needed),
        "licences.txt": _licences(libraries),
    }


def bundle(files: Files) -> bytes:
    """A line that lists names and sizes, and then the contents. `web/site/python.js` reads it."""
    names = sorted(files)
    listing = json.dumps([(name, len(files[name])) for name in names]).encode()
    return gzip.compress(b"".join([listing, b"\n", *map(files.__getitem__, names)]), 6, mtime=0)


def _needed(libraries: Files) -> Files:
    locales = {"root"}
    for code in ("en_GB", *shipped_languages()):
        while code:
            locales.add(code)
            code = get_global("parent_exceptions").get(code) or code.rpartition("_")[0]
    return {
        name: content
        for name, content in libraries.items()
        if not _UNUSED_LIBRARY.match(name)
        and ("/locale-data/" not in name or Path(name).stem in locales)
    }


def _own_files() -> Files:
    patterns = ("coach_app/**/*.py", "lessons/**/*.py", "lessons/data/*", "ludo_core/**/*.py")
    paths = {_name(path): path for pattern in patterns for path in ROOT.glob(pattern)}
    files = {name: path.read_bytes() for name, path in paths.items() if not _UNUSED_OWN.match(name)}
    files[_name(PARSED)] = pickle.dumps(course())
    for path in sorted(SHIPPED.glob("*.po")):
        write_mo(compiled := io.BytesIO(), read_po(io.BytesIO(path.read_bytes()), path.stem))
        files[_name(path.with_suffix(".mo"))] = compiled.getvalue()
    return files


def _name(path: Path) -> str:
    return path.relative_to(ROOT).as_posix()


def _bytecode(files: Files, pyodide: Files) -> Files:
    """Of each source among them. Only what has changed since the last build is compiled."""
    script = Path(__file__).with_name("bytecode.mjs").read_bytes()
    keys = {
        name: hashlib.sha256(script + name.encode() + text).hexdigest()
        for name, text in files.items()
        if name.endswith(".py")
    }
    path = fetching.kept_folder() / f"bytecode-{fetching.PYODIDE}.zip"
    kept = _unzipped(path.read_bytes()) if path.exists() else {}
    if sources := {name: files[name] for name, key in keys.items() if key not in kept}:
        with TemporaryDirectory() as scratch:
            given = pyodide | {"bytecode.mjs": script, "sources.zip": _zipped(sources)}
            for name, content in given.items():
                Path(scratch, name).write_bytes(content)
            node = fetching.node_tool("node")
            fetching.run("Compiling Python", node, Path(scratch, "bytecode.mjs"))
            fresh = _unzipped(Path(scratch, "bytecode.zip").read_bytes())
        kept |= {keys[name]: code for name, code in fresh.items()}
        with replacing(path) as file, ZipFile(file, "w") as archive:
            for key in keys.values():
                archive.writestr(key, kept[key])
    return {name: kept[key] for name, key in keys.items()}


def _licences(libraries: Files) -> bytes:
    head = (
        f"This site holds Pyodide {fetching.PYODIDE} (MPL 2.0, source at github.com/pyodide), "
        "CPython (PSF licence), plotly.js (MIT), the font Source Sans (SIL Open Font License 1.1, "
        "copyright Adobe), and the libraries whose licences follow."
    )
    named = (name for name in libraries if re.search(r"dist-info/(licenses/|LICEN)", name))
    return b"\n\n".join([head.encode(), *(f"== {n}\n\n".encode() + libraries[n] for n in named)])


def _zipped(files: Files) -> bytes:
    with ZipFile(written := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])  # with no date, and not compressed
    return written.getvalue()


def _unzipped(content: bytes) -> Files:
    with ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
