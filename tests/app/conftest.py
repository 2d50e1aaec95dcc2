import pytest

from coach_app.desk import Desk
from coach_app.store.database import Database
from coach_app.store.learners import Learners
from coach_app.work.workshop import WARMING_UP, Workshop


class WorkshopThatNeverSolves(Workshop):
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
def desk(learner):
    workshop = WorkshopThatNeverSolves()
    workshop.ready.set()
    return Desk(learner, workshop)
