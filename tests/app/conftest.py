import pytest

from coach_app.jobs.engine_service import WARMING_UP, EngineService
from coach_app.services.context import UserContext
from coach_app.store.database import Database
from coach_app.store.learners import Learners


class EngineServiceThatNeverSolves(EngineService):
    def status(self, owner, position):
        return "" if self.ready.is_set() else WARMING_UP


@pytest.fixture
def database():
    database = Database()
    yield database
    database.close()


@pytest.fixture
def learners(database):
    return Learners(database)


@pytest.fixture
def learner(learners):
    return learners.current()


@pytest.fixture
def person(database):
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
