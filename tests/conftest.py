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

QUICK_TABLE = Solution.for_rules(Rules.parse("quick"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets a data folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("LUDO_COACH_HOME", str(folder))
    return folder


def pytest_collection_modifyitems(config, items):
    """Each worker is dealt one run of the tests. Begin every run with its share of the slow ones,
    so that the end is all quick tests, which can be shared out evenly.
    """
    workers = getattr(config, "workerinput", {}).get("workercount", 1)
    slow = [item for item in items if item.path.parent.name == "browser"]
    quick = [item for item in items if item.path.parent.name != "browser"]
    items.clear()
    for left in range(workers, 0, -1):
        run, share = (len(slow) + len(quick)) // left, len(slow) // left
        items += slow[:share] + quick[: run - share]
        slow, quick = slow[share:], quick[run - share :]


def pytest_collection_finish():
    collect_garbage_seldom()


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
    """A folder that holds the exact `quick` table."""

    def solve(**waiting):
        lock = FileLock(shared_folder / "solving.lock", **waiting)
        with lock, pytest.MonkeyPatch.context() as patch:
            patch.setenv("LUDO_COACH_HOME", str(shared_folder / "solved"))
            QUICK_TABLE.build()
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
