import gc
import importlib
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from itertools import chain
from pathlib import Path

import pytest
from filelock import FileLock, Timeout
from hypothesis import HealthCheck, settings

from coach_app.jobs.engine_process import load_engine
from coach_app.server.launch import collect_garbage_seldom
from ludo_core import Rules
from ludo_core.engine.jit import compiled_folder
from ludo_core.engine.solutions import Solution
from ludo_core.players.match import play_match

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")

QUICK_TABLE, CLASSIC_TABLE = (Solution.for_rules(Rules.parse(r)) for r in ("quick", "classic"))
WALKING = "browser/test_languages.py", "browser/test_small_screens.py", "app/languages"  # one walk
IN_MEMORY, ROOM_NEEDED = Path("/dev/shm"), 4 << 30  # bytes


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets a data folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("LUDO_COACH_HOME", str(folder))
    return folder


def pytest_configure():
    # Some images forbid saving bytecode, and each of many processes would compile the source again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    # Every saved throw waits for the disk, unless it is in memory.
    if IN_MEMORY.is_dir() and shutil.disk_usage(IN_MEMORY).free > ROOM_NEEDED:
        os.environ.setdefault("TMPDIR", str(IN_MEMORY))
        tempfile.tempdir = None


@pytest.hookimpl(tryfirst=True)
def pytest_collection(session):
    """Each worker first compiles its own share of the test files, or all would compile them all."""
    config = session.config
    if (worker := getattr(config, "workerinput", None)) and config.args == ["tests"]:
        files = sorted(config.rootpath.glob("tests/**/test_*.py"))
        for file in files[int(worker["workerid"][2:]) :: worker["workercount"]]:
            with suppress(Exception):  # collecting the file will report it
                importlib.import_module(
                    ".".join(file.relative_to(config.rootpath).with_suffix("").parts)
                )


def pytest_collection_modifyitems(config, items):
    """Each worker is dealt one run of the tests, and at the end takes what the others have left.

    The first run compiles the engine, and goes on to the tests that compile more from its parts.
    The others begin with what needs no engine, and then share the browser's tests, which are slow.
    """
    workers = getattr(config, "workerinput", {}).get("workercount", 1)
    if workers == 1:
        return

    def take(*folders):
        places = [config.rootpath / "tests" / folder for folder in folders]
        taken = [item for place in places for item in rest if item.path.is_relative_to(place)]
        rest[:] = [item for item in rest if item not in taken]
        return taken

    rest, runs = list(items), [[] for _ in range(workers)]
    runs[0] += take("core/players", "core/engine", "core/method", "core/tactics", "core/tools")
    if runs[0]:
        runs[0][0].fixturenames.insert(0, "compiled_engine")
    runs[0] += take("app/server", "app/tables")  # which share a server
    walking = take(*WALKING)
    for shared in (take("core/game"), take("browser")):
        for number, run in enumerate(runs[1:]):
            run += shared[number :: workers - 1]
    runs[1] += walking
    for number, run in enumerate(runs):
        room = max((len(items) - sum(map(len, runs[:number]))) // (workers - number) - len(run), 0)
        run += rest[:room]
        del rest[:room]
    items[:] = chain(*runs, rest)


def pytest_collection_finish():
    collect_garbage_seldom()


def pytest_sessionfinish():
    gc.freeze()  # or each worker would search all its memory several times on its way out


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """Where all the workers keep what is made once for this source of the engine."""
    return compiled_folder("engine") or tmp_path_factory.getbasetemp()


@pytest.fixture(scope="session")
def compiled_engine(shared_folder):
    """One worker compiles, and the others load what it has saved."""
    with FileLock(shared_folder / "compiling.lock"):
        load_engine()
        play_match(["easy", "easy"], 1, Rules())  # now, while most of its parts are at hand


@pytest.fixture(scope="session")
def solved_tables(shared_folder, request):
    """A folder that holds the exact `quick` and `classic` tables."""

    def solve(**waiting):
        lock = FileLock(shared_folder / "solving.lock", **waiting)
        with lock, pytest.MonkeyPatch.context() as patch:
            patch.setenv("LUDO_COACH_HOME", str(shared_folder / "solved"))
            QUICK_TABLE.build()
            CLASSIC_TABLE.build()
            return QUICK_TABLE.path.parent

    try:
        return solve(blocking=False)
    except Timeout:
        request.getfixturevalue("compiled_engine")  # while another worker solves
        return solve()


@pytest.fixture
def quick_table(solved_tables, home):
    """The `quick` table, linked into this test's folder. Unlink it before writing to its path."""
    path = QUICK_TABLE.path
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(solved_tables / path.name)
    return QUICK_TABLE
