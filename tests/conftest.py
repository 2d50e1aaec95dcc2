import os
import sqlite3
from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings

from ludo_core import Rules
from ludo_core.engine.tables import Table

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")

QUICK_TABLE = Table.for_rules(Rules.parse("quick"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets a data folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("LUDO_COACH_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def solved_tables(tmp_path_factory):
    """A folder that holds the exact `quick` table, solved once for the whole run."""
    run = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        run = run.parent
    # SQLite's lock works on every system, and is let go if its holder dies.
    with closing(sqlite3.connect(run / "solving.lock", timeout=600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("LUDO_COACH_HOME", str(run / "solved"))
            QUICK_TABLE.build()
            return QUICK_TABLE.path.parent


@pytest.fixture
def quick_table(solved_tables, home):
    """The `quick` table, linked into this test's folder. Unlink it before writing to its path."""
    path = QUICK_TABLE.path
    path.parent.mkdir(parents=True, exist_ok=True)
    path.hardlink_to(solved_tables / path.name)
    return QUICK_TABLE
