"""A database with rows in every table, and what must hold once a byte of it has been changed."""

import shutil
import sqlite3
import time
from contextlib import closing, suppress

from coach_app.bench.app.sample_data import play_whole_game
from coach_app.jobs.engine_service import EngineService
from coach_app.jobs.review_backlog import ReviewBacklog
from coach_app.model.drill import Drill
from coach_app.model.errors import UnreadableGameError
from coach_app.model.links import digest
from coach_app.model.study import Report
from coach_app.services.context import UserContext
from coach_app.services.groups import group_figures, membership
from coach_app.services.hosting.damage_report import damage_report
from coach_app.services.tables import seating
from coach_app.store import migrations
from coach_app.store.database import FILE_NAME, Database
from coach_app.store.drills import Drills
from coach_app.store.groups import Groups
from coach_app.store.layouts import layout
from coach_app.store.learners import Learners
from coach_app.store.links import Links
from coach_app.store.study import awaiting_review
from coach_app.ui.screens.drills.sets import DrillSets
from coach_app.ui.screens.review.game_list import GameList
from ludo_core.game.lineup import lineup_of
from tests.support.backups import exported, imported
from tests.support.games import at
from tests.support.tables import Club

PAGE = 4096
TABLES = [table.name for table in layout(migrations.VERSION).sql_tables]
PUPILS = ("Asha", "Ben", "Cleo")
SEED = 7 * 10**18  # every table's is a little above it


def fill(folder):
    """A teacher on the host's own computer, and three pupils. It has one copy."""
    with closing(Database(folder / FILE_NAME)) as database:
        club = Club(database, EngineService())
        teacher = Learners(database).add("Teacher")
        group = Groups(database).add(teacher.id, "Class 4")
        board = at("red=3,12 yellow=Y,40 turn=red", "quick")
        drill = Drill.new(board, 2, lineup_of(board)).changed(id="a-drill", seed=1)
        Groups(database).set_drill(group, drill)
        asha, ben, cleo = pupils = [club.browser(name) for name in PUPILS]
        for learner in (teacher, *(pupil.learner for pupil in pupils)):
            Groups(database).add_member(group, learner.id)
            for seed in (1, 2):
                saved = play_whole_game(learner, seed, rules="classic tokens=1")
                report = Report(accuracy=0.5, loss_by_theme={"capture": 0.25}, helped=False)
                learner.study.file_report(saved.id, saved.revision, report)
            learner.study.earn("captures", "first-capture", 2)
            learner.study.attempt_exercise("captures", "first-capture", 0, False)
            learner.study.attempt("0123456789ab", True)
            learner.mistakes.add(board, 2)
            Drills(database, learner.id).add(drill)
            database.insert("badges", {"learner": learner.id, "line": "capture"})
            for table in ("learner_links", "recovery_codes"):
                row = {"learner": learner.id, "digest": digest(table + learner.name)}
                database.insert(table, row | {"made": time.time()})
        club.table(asha, ben)
        waiting = seating.invite(cleo)
        waiting.seed = SEED
        seating.Tables(database).save(waiting)
        Links(database).set_host_identity(digest("host"))
        assert database.copies.take()
    assert all(rows for rows in contents(folder / FILE_NAME).values())


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.text_factory = bytes
        return {name: set(connection.execute(f"SELECT * FROM {name}")) for name in TABLES}


def root_pages(path):
    """Where the first page of each table and index begins, and the table that it belongs to."""
    with closing(sqlite3.connect(path)) as connection:
        rows = connection.execute(
            "SELECT name, tbl_name, rootpage FROM sqlite_master WHERE rootpage"
        )
        return {name: (table, (page - 1) * PAGE) for name, table, page in rows}


def row_bytes(data, start):
    """The places that the rows under a page take up."""
    page = data[start : start + PAGE]
    if page[0] != 5:  # a leaf
        return list(range(start + int.from_bytes(page[5:7]), start + PAGE))
    cells = (
        int.from_bytes(page[12 + 2 * n : 14 + 2 * n]) for n in range(int.from_bytes(page[3:5]))
    )
    children = [int.from_bytes(page[cell : cell + 4]) for cell in (8, *cells)]
    return [place for child in children for place in row_bytes(data, (child - 1) * PAGE)]


def damaged(sound, folder, place, mask, *, has_copy=True):
    shutil.copytree(sound, folder, ignore=None if has_copy else shutil.ignore_patterns("*.copy-*"))
    data = bytearray((folder / FILE_NAME).read_bytes())
    data[place] ^= mask
    (folder / FILE_NAME).write_bytes(data)
    return Database(folder / FILE_NAME)


def use_everything(database):
    """Each learner's list, export, groups and tables, and the queue of reviews."""
    club = Club(database, EngineService())
    for learner_id, owner in database.rows("SELECT id, owner FROM learners"):
        learner = Learners(database, owner).get(learner_id)
        user = UserContext(learner, club.engine, access=club.access, live=club.live)
        GameList(user, {}).describe()
        for listing in learner.games.listings(0, 9):
            with suppress(UnreadableGameError):
                learner.games.load(listing.id)
        learner.mistakes.due(9)
        DrillSets(user, {}).describe()
        Drills(database, learner_id).get("a-drill")
        with closing(Database(database.path.parent / "other" / FILE_NAME)) as other:
            imported(Learners(other), exported(learner))
        for group in membership.organised(user):
            group_figures.figures(user, group.id)
        seating.unfinished(user)
    for learner_id, owner, _ in awaiting_review(database):
        ReviewBacklog(database, club.engine)._next_game(learner_id, owner)
    seating.invite(club.browser("Newcomer"))


def check_after_damage(database, sound):
    """Gives how many rows of each table are no longer as they were, where any is."""
    with closing(database):
        assert {learner.id for learner in Learners(database).all()} <= {1}  # the teacher
        now = contents(database.path)
        report = damage_report(database)
        use_everything(database)
        assert str(SEED)[:9] not in report + damage_report(database)
    before = contents(sound / FILE_NAME)
    assert now == before or "nothing was lost" not in report
    return {name: len(lost) for name in TABLES if (lost := before[name] - now[name])}
