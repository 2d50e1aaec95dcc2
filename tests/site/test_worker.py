"""The worker's Python, run here with no threads. `journey.py` runs it in a browser."""

import ast
import json
import sys
import threading
from itertools import count

import pytest

from coach_app.bench.app.sample_data import play_whole_game
from coach_app.jobs.queue import JobQueue
from coach_app.services.app import App
from coach_app.site import stand_ins
from coach_app.site.build import fetching, page, python, writing
from coach_app.site.connection import Connection
from coach_app.site.machine import OneThread
from ludo_core import LudoError, Position, Rules
from tests.support.games import ROOT

_NONCES = map(str, count())


class Worker:
    def __init__(self, path):
        machine = OneThread()
        self.app = App(machine=machine)
        self.app.database.__init__(path)
        self.app.engine.ready.set()
        self.end = Connection(self.app, machine)

    def open(self, address, **more):
        return self._send(kind="open", request=next(_NONCES), address=address, **more)

    def act(self, action, file=None):
        about = {name: self.shown[name] for name in ("visit", "ticket")}
        self._send(file, kind="act", action=action, nonce=next(_NONCES), **about)
        while self.shown["auto"] == "poll":
            self.act("poll")
        return self.shown

    def _send(self, file=None, **message):
        self.shown = json.loads(self.end.hear(json.dumps(message), file))
        return self.shown


@pytest.fixture
def workers(tmp_path, monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("a thread was started"))
    made = [Worker(tmp_path / name / "ludo.sqlite") for name in ("one", "other")]
    yield made
    for worker in made:
        worker.app.database.close()


def test_whoever_waits_for_a_job_does_its_queues_work_and_no_other():
    def work():
        yield 0.5
        return "done"

    machine = OneThread()
    other, wanted = (JobQueue(machine=machine).submit("", 1, work) for _ in range(2))
    assert not wanted.done.wait(0)
    assert wanted.done.wait() and wanted.result == "done" and not other.done.is_set()
    assert [machine.take_turn(), machine.take_turn(), other.result] == [True, False, "done"]


def test_the_first_page_that_is_built_is_the_one_that_python_goes_on_with(workers):
    live, built = workers[0].open("/", languages=["es"]), json.loads(page.first_screen("es"))
    assert live | {"tab": None} == built | {"tab": None}
    workers[0].shown = built
    assert workers[0].act("knows:Asha")["tab"]["name"] == "Asha"


def test_the_database_is_given_out_only_when_changed_and_opens_in_another_tab(workers):
    one, other = workers
    for worker in workers:
        worker.open("/")
    assert one.end.changed_database() and not one.end.changed_database()
    one.act("knows:Asha")
    other.end.adopt_database(one.end.changed_database())
    assert json.loads(other.end.start_over())["tab"]["name"] == "Asha"


def test_a_finished_game_is_reviewed_between_clicks_and_nothing_is_solved(workers):
    worker = workers[0]
    worker.open("/")
    learner = worker.app.learners("").current()
    saved = play_whole_game(learner, 1, rules="classic tokens=1")
    worker.end.work()
    while worker.end.work():
        pass
    assert learner.study.report(saved.id) and worker.end.things_done() == 1
    assert worker.app.engine.status("", Position.start(Rules.parse("quick"), ["red", "blue"])) == ""
    sets = json.dumps(worker.open("/drills"))
    assert "set=exceptions" in sets and "set=endings" not in sets


def test_an_export_comes_with_its_screen_and_can_be_imported(workers):
    one, other = workers
    one.open("/")
    one.act("knows:Asha")
    one.open("/move")
    assert one.act("export")["download"].endswith(".json")
    other.open("/progress")
    assert other.act("import", one.end.take_offered())["tab"]["name"] == "Asha"
    assert one.end.take_offered() is None


@pytest.mark.parametrize("address", ["/together", "/groups?join=1", "/everyone"])
def test_a_page_that_needs_a_server_says_so(workers, address):
    assert "running on a computer" in workers[0].open(address)["blocks"][0]["text"]


def test_the_site_leaves_out_nothing_that_the_app_imports():
    wheels = (ROOT / "coach_app/site/build/wheels.txt").read_text("utf-8").replace("-", "_")
    supplied = {*stand_ins.ABSENT, "filelock", "regex", "coach_app", "lessons", "ludo_core"}
    missing = set()
    for path in (p for part in ("coach_app", "lessons") for p in (ROOT / part).rglob("*.py")):
        if python._UNUSED_OWN.match(path.relative_to(ROOT).as_posix()):
            continue
        for node in ast.parse(path.read_bytes()).body:
            names = [one.name for one in node.names] if isinstance(node, ast.Import) else []
            for name in [node.module] if isinstance(node, ast.ImportFrom) else names:
                top, file = name.partition(".")[0], name.replace(".", "/")
                is_there = top in sys.stdlib_module_names or f"\n{top}==" in wheels
                left_out = (python._UNUSED_STANDARD, python._UNUSED_LIBRARY, python._UNUSED_OWN)
                is_cut = any(one.match(file + end) for one in left_out for end in ("/", ".py"))
                if name not in supplied and (is_cut or not (is_there or top in supplied)):
                    missing.add((path.name, name))
    assert missing == set()


def test_a_folder_that_holds_other_files_is_refused(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(LudoError, match="holds other files"):
        writing.build(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_a_missing_tool_is_named(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(LudoError, match=r"needs npm\. Install Node"):
        fetching.from_npm("pyodide")


def test_a_package_with_another_checksum_is_refused(monkeypatch):
    path = fetching.kept_folder() / f"pyodide-{fetching.PYODIDE}.tgz"
    monkeypatch.setattr(fetching, "node_tool", str)
    monkeypatch.setattr(fetching, "run", lambda *_: path.write_bytes(b"another"))
    with pytest.raises(LudoError, match="checksum differs"):
        fetching.from_npm("pyodide")


def test_a_new_build_takes_the_place_of_the_last(tmp_path):
    for content in (b"1", b"2"):
        writing.write(tmp_path / "site", {"style.css": content})
    (style,) = tmp_path.glob("site/*/style.css")
    assert style.read_bytes() == b"2"
    linked = f'href="../{style.parent.name}/style.css"'
    assert linked in (tmp_path / "site/play/index.html").read_text("utf-8")
