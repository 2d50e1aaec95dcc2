"""The files in tests/fixtures were written by a release, and must open in every later one."""

import json
import shutil
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coach_app.store import export, schema
from coach_app.store.export import export_learner, import_learner
from ludo_core import LudoError
from tests.support.games import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
SAMPLE = FIXTURES / "learner-1.json"


def imported(learners, data):
    list(import_learner(learners, data))
    return learners.current()


def assert_is_the_sample(learner):
    assert (learner.name, learner.settings.speed) == ("Zoë", "fast")
    assert [(game.title, game.length) for game in learner.games.listings(0, 9)] == [
        ("Zoë v Easy", 2),
        ("Zoë v Easy", 169),
    ]
    assert learner.games.latest().die == 2
    assert learner.games.results() == {"easy": (1, 1)}
    assert learner.study.stars() == {"captures": {"first-capture": 3}}
    assert learner.study.attempts() == [("0123456789ab", True)]
    assert [report.loss_by_theme for report in learner.study.reports()] == [{"capture": 0.25}]
    mistake = learner.mistakes.next_due(datetime(2100, 1, 1, tzinfo=UTC))
    assert (str(mistake.position), mistake.die) == ("red=3,12 yellow=Y,40 turn=red", 2)
    assert mistake.card.last_review


@pytest.mark.parametrize("version", range(1, schema.VERSION + 1))
def test_a_database_of_each_version_opens_whole(database, learners, version):
    database.path.parent.mkdir()
    shutil.copy(FIXTURES / f"database-{version}.sqlite", database.path)
    assert_is_the_sample(learners.current())


@pytest.mark.parametrize("version", range(1, export.VERSION + 1))
def test_an_export_of_each_version_opens_whole(learners, version):
    assert_is_the_sample(imported(learners, (FIXTURES / f"learner-{version}.json").read_bytes()))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_export_opens_after_an_editor_has_saved_it(learners, encoding):
    text = json.dumps(json.loads(SAMPLE.read_bytes()), ensure_ascii=False, indent="\t")
    assert_is_the_sample(imported(learners, text.replace("\n", "\r\n").encode(encoding)))


def test_an_export_reads_back_and_replaces_nobody(learners):
    first = export_learner(imported(learners, SAMPLE.read_bytes()))
    second = export_learner(imported(learners, first))
    assert json.loads(second) == json.loads(first) | {"name": "Zoë 2"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:200], "Line"),
        (lambda text: "[]", "not a learner's export"),
        (lambda text: "[" * 100_000, "not a learner's export"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer"),
        (lambda text: text.replace('"stars": 3', '"stars": 9'), "exercises.0.stars"),
        (lambda text: text.replace("red 6 Y", "red 5 Y"), "Game 1 .* Line"),
        (lambda text: " " * 50_000_001, "at most 50 MB"),
    ],
)
def test_a_bad_export_is_refused_with_its_cause_and_adds_nothing(learners, change, cause):
    with pytest.raises(LudoError, match=cause):
        imported(learners, change(SAMPLE.read_text()).encode())
    assert learners.all() == []


@settings(max_examples=80)
@given(st.data())
def test_a_mangled_export_is_either_read_or_refused(learners, data):
    lines = SAMPLE.read_text().splitlines()
    index = data.draw(st.sampled_from([n for n, line in enumerate(lines) if '": ' in line]))
    value = data.draw(st.none() | st.integers() | st.floats() | st.text() | st.just([]))
    comma = "," * lines[index].endswith(",")
    lines[index] = f"{lines[index].partition(':')[0]}: {json.dumps(value)}{comma}"
    try:
        learner = imported(learners, "\n".join(lines).encode())
    except LudoError:
        assert learners.all() == []
    else:
        assert export_learner(learner)
        learners.delete(learner.id)
