import shutil

import pytest

from coach_app.jobs.engine_service import WARMING_UP, EngineService
from coach_app.services.context import UserContext
from coach_app.store.database import FILE_NAME, Database
from coach_app.store.learners import Learners
from tests.support.patched_server import patched_server


class EngineServiceThatNeverSolves(EngineService):
    def status(self, owner, position):
        return "" if self.ready.is_set() else WARMING_UP


@pytest.fixture
def database():
    database = Database()
    yield database
    database.close()


@pytest.fixture(scope="session")
def empty_file(tmp_path_factory):
    database = Database(tmp_path_factory.mktemp("empty") / FILE_NAME)
    database.rows("SELECT 1")
    database.close()
    return database.path


@pytest.fixture
def made_database(database, empty_file):
    """A copy of an empty one, since making its tables takes longer than most tests."""
    if not database.path.exists():
        database.path.parent.mkdir(exist_ok=True)
        shutil.copy(empty_file, database.path)
    return database


@pytest.fixture
def learners(database):
    return Learners(database)


@pytest.fixture
def learner(made_database, learners):
    return learners.current()


@pytest.fixture
def person(made_database, database):
    """Makes a visitor of a shared server: a browser of their own, unless another's is named."""
    engine = EngineServiceThatNeverSolves()

    def person(name=None, browser=None):
        learners = Learners(database, f"browser of {browser or name}")
        learner = learners.add(name) if name else learners.current()
        return UserContext(learner, engine)

    return person


@pytest.fixture
def user(learner, compiled_engine):
    engine = EngineServiceThatNeverSolves()
    engine.ready.set()
    return UserContext(learner, engine)


@pytest.fixture(scope="session")
def server(solved_tables, compiled_engine, tmp_path_factory):
    home = tmp_path_factory.mktemp("server")
    (home / solved_tables.name).symlink_to(solved_tables)
    with patched_server(home) as running:
        yield running
