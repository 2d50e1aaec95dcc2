"""The files in tests/fixtures were written by a release, and must open in every later one."""

import json
import shutil
import time
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coach_app.jobs.queue import run_to_end
from coach_app.services.play.new_games import start_against
from coach_app.store import export_format, migrations
from coach_app.store.drills import Drills
from coach_app.store.export import export_learner, import_learner
from coach_app.store.groups import Groups
from ludo_core import LudoError
from tests.support.backups import exported, imported
from tests.support.games import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
SAMPLE = FIXTURES / "learner-1.json"
RIVALS = {1: "Easy", 2: "André", 3: "André"}  # in each sample's unfinished game


def assert_is_the_sample(learner, rival="Easy"):
    assert (learner.name, learner.settings.speed) == ("Zoë", "fast")
    assert [(game.title, game.length) for game in learner.games.listings(0, 9)] == [
        (f"Zoë v {rival}", 2),
        ("Zoë v Easy", 169),
    ]
    assert learner.games.latest().colour_of(learner.id) == "red"
    assert learner.games.latest().die == 2
    assert learner.games.results() == {"easy": (1, 1)}
    assert learner.study.stars() == {"captures": {"first-capture": 3}}
    assert learner.study.attempts() == [("0123456789ab", True)]
    assert [report.loss_by_theme for report in learner.study.reports()] == [{"capture": 0.25}]
    mistake = learner.mistakes.due(1, datetime(2100, 1, 1, tzinfo=UTC))[0]
    assert (str(mistake.position), mistake.die) == ("red=3,12 yellow=Y,40 turn=red", 2)
    assert mistake.card.last_review


@pytest.mark.parametrize("version", range(1, migrations.VERSION + 1))
def test_a_database_of_each_version_opens_whole(database, learners, version):
    database.path.parent.mkdir()
    shutil.copy(FIXTURES / f"database-{version}.sqlite", database.path)
    assert_is_the_sample(learners.current(), RIVALS[version])
    assert database.damage is None


@pytest.mark.parametrize("version", range(1, export_format.VERSION + 1))
def test_an_export_of_each_version_opens_whole(learners, version):
    data = (FIXTURES / f"learner-{version}.json").read_bytes()
    assert_is_the_sample(imported(learners, data), RIVALS[version])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_export_opens_after_an_editor_has_saved_it(learners, encoding):
    text = json.dumps(json.loads(SAMPLE.read_bytes()), ensure_ascii=False, indent="\t")
    assert_is_the_sample(imported(learners, text.replace("\n", "\r\n").encode(encoding)))


def test_an_export_reads_back_and_replaces_nobody(learners):
    first = exported(imported(learners, SAMPLE.read_bytes()))
    second = exported(imported(learners, first))
    assert json.loads(second) == json.loads(first) | {"name": "Zoë 2"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:200], r"^Line \d+: this export is cut short or damaged. Export[^(]*$"),
        (lambda text: text.replace(",", "", 1), "^Line 3: this export is cut short or damaged"),
        (lambda text: "{oops", "^This is not a learner's export from Ludo Coach.$"),
        (lambda text: "[]", "not a learner's export"),
        (lambda text: "[" * 100_000, "not a learner's export"),
        (lambda text: text.replace('"version": 1', '"version": 4'), "newer"),
        (lambda text: text.replace('"version": 1,', ""), "version is missing"),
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
@given(st.integers(1, export_format.VERSION), st.data())
def test_a_mangled_export_is_either_read_or_refused(learners, version, data):
    lines = (FIXTURES / f"learner-{version}.json").read_text(encoding="utf-8").splitlines()
    index = data.draw(st.sampled_from([n for n, line in enumerate(lines) if '": ' in line]))
    value = data.draw(st.none() | st.integers() | st.floats() | st.text() | st.just([]))
    comma = "," * lines[index].endswith(",")
    lines[index] = f"{lines[index].partition(':')[0]}: {json.dumps(value)}{comma}"
    try:
        learner = imported(learners, "\n".join(lines).encode())
    except LudoError:
        assert learners.all() == []
    else:
        assert exported(learner)
        learners.delete(learner.id)


def test_what_version_2_added_opens_from_both_samples(database, learners):
    database.path.parent.mkdir()
    shutil.copy(FIXTURES / "database-2.sqlite", database.path)
    stored, other = learners.named("Zoë"), learners.named("André")
    assert other.games.latest().learners == {"red": stored.id, "yellow": other.id}
    for learner in (stored, imported(learners, (FIXTURES / "learner-2.json").read_bytes())):
        saved = learner.games.latest()
        assert saved.colour_of(learner.id) == "red"
        assert (saved.help[0].first_choice, saved.help[0].stopped) == (3, True)
        assert (saved.help[2].hint, saved.coaching.advice.hint) == (1, 1)
        assert [report.helped for report in learner.study.reports()] == [False]
        report = learner.study.reports()[0]
        assert (report.choices.right, report.principles["capture"].of) == (14, 3)
        assert learner.games.result_counts() == {("easy", True, False, 7): 1}
        assert (learner.settings.rules_met, learner.settings.knows_rules) == (("come-out",), False)
        assert saved.coaching.first_time.rule == "come-out"
        assert learner.study.wrong_answers("captures", "passing-does-nothing") == 1
        mistake = learner.mistakes.due(1, datetime(2100, 1, 1, tzinfo=UTC))[0]
        assert mistake.lineup["red"] == (12, 3)
    assert list(saved.learners) == ["red"]  # the other learner has become a guest


def test_what_version_3_added_opens_from_both_samples(database, learners):
    database.path.parent.mkdir()
    shutil.copy(FIXTURES / "database-3.sqlite", database.path)
    stored = learners.named("Zoë")
    (group,) = Groups(database).organised_by(stored.id)
    assert Groups(database).drill(group.id).id == "9a0b1c2d"
    for learner in (stored, imported(learners, (FIXTURES / "learner-3.json").read_bytes())):
        drills = Drills(database, learner.id)
        assert drills.done_by_topic() == {"capture": 1, "group": 0}
        done, begun = drills.get("5d1c0ffee"), drills.get("9a0b1c2d")
        assert (done.marks, len(done.game.throws), begun.tried) == ("ynnn", 7, "2")
        assert done.game.lineups[0]["red"] == (12, 3)
        assert json.loads(exported(learner))["badges"] == ["capture"]
        assert (learner.settings.face, learner.settings.language) == ("panda", "es")
        assert not learner.study.reports()[0].is_partial


def test_an_older_export_is_reviewed_again(learners):
    learner = imported(learners, (FIXTURES / "learner-2.json").read_bytes())
    assert len(learner.study.unreported()) == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seed": -1}, "drills.0.seed"),
        ({"moves": "0"}, "Drill 1 .* must use the 2"),
        ({"moves": "4"}, "Drill 1 "),
        ({"position": "red=3 turn=red"}, "Drill 1 "),
    ],
)
def test_an_export_with_a_drill_that_cannot_be_played_is_refused(learners, change, cause):
    content = json.loads((FIXTURES / "learner-3.json").read_bytes())
    content["drills"][0] |= change
    with pytest.raises(LudoError, match=cause):
        imported(learners, json.dumps(content).encode())
    assert learners.all() == []


def test_help_is_unknown_for_what_version_1_saved(learners):
    learner = imported(learners, SAMPLE.read_bytes())
    assert learner.games.latest().was_helped("red") is None
    assert learner.study.reports()[0].helped is None


def changed_sample(change):
    content = json.loads(SAMPLE.read_bytes())
    change(content)
    return json.dumps(content).encode()


@pytest.mark.parametrize("version", [1.0, "1"])
def test_a_version_that_another_program_has_rewritten_is_read(learners, version):
    assert_is_the_sample(imported(learners, changed_sample(lambda c: c.update(version=version))))


def test_dates_in_the_future_hide_nothing(learners):
    def postdate(content):
        content["games"][1]["updated"] = content["attempts"][0]["at"] = 4e9
        card = content["mistakes"][0]["card"]
        card |= {"last_review": "2100-01-01T00:00:00+05:00", "due": "2100-01-03T00:00:00+05:00"}

    learner = imported(learners, changed_sample(postdate))
    new = start_against(learner, "hard")
    learner.study.attempt("new", False)
    assert learner.games.latest().id == new.id
    assert learner.games.listings(0, 1)[0].updated <= time.time()
    assert learner.study.attempts()[-1] == ("new", False)
    assert learner.mistakes.count_due(datetime.now(UTC) + timedelta(days=2)) == 1


@pytest.mark.parametrize("state", [1, 2, 3])
@pytest.mark.parametrize("missing", ["step", "stability", "difficulty", "last_review"])
def test_a_card_whose_fields_disagree_can_still_be_answered(learners, state, missing):
    def spoil(content):
        content["mistakes"][0]["card"] |= {"state": state, "step": 7, missing: None}

    mistakes = imported(learners, changed_sample(spoil)).mistakes
    mistake = mistakes.due(1, datetime(2100, 1, 1, tzinfo=UTC))[0]
    assert all(mistakes.answer(mistake, solved) > timedelta() for solved in (True, False))


@pytest.mark.parametrize("header", ["Learner: Yellow", "learner: André.", "learner: YELLOW"])
def test_a_records_learner_is_read_however_it_is_spelt(learners, header):
    def reseat(content):
        game = content["games"][1]
        game["record"] = game["record"].replace("yellow-level: easy", "yellow: André")
        game["record"] = game["record"].replace("learner: red", header)

    learner = imported(learners, changed_sample(reseat))
    assert learner.games.latest().learners == {"yellow": learner.id}


def test_a_faulty_game_does_not_spoil_an_export(database, learners):
    learner = imported(learners, SAMPLE.read_bytes())
    database.change("UPDATE games SET record = replace(record, 'red 1 3', 'red 1 4') WHERE die")
    data = exported(learner)
    assert run_to_end(export_learner(learner)).warning.startswith("1 game could not be read")
    assert "red 1 4" in json.loads(data)["unreadable"][0]
    assert [game.length for game in imported(learners, data).games.listings(0, 9)] == [169]


def test_an_import_is_unseen_until_it_is_whole_and_leaves_nothing_if_stopped(database, learners):
    steps = import_learner(learners, SAMPLE.read_bytes())
    while not database.rows("SELECT id FROM games"):
        next(steps)
    assert learners.all() == []
    steps.close()
    assert database.rows("SELECT id FROM games UNION SELECT id FROM learners") == []


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("games", [{}] * 20_000, "games.0.record"),
        ("games", [{}] * 100_000, "at most 30000"),
        ("attempts", [{}] * 100_000, "attempts.0.puzzle"),
        ("mistakes", [0] * 2_000_001, "at most 2,000,000 values"),
        ("name", "e" + "\u0301\u0316" * 20_000, "at most 30"),
    ],
    ids=["empty games", "too many games", "empty attempts", "too many values", "accents"],
)
def test_a_swollen_export_is_refused_at_its_first_fault(learners, field, value, cause):
    with pytest.raises(LudoError, match=cause):
        imported(learners, changed_sample(lambda content: content.update({field: value})))
