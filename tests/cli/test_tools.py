"""`solve`, `lessons`, and the commands that make the shipped data."""

import json

import numpy as np
import pytest

from coach_app.cli.train import SHIPPED_SEED, SHIPPED_STEPS
from lessons.catalogue import COURSE_FOLDER, course
from lessons.evidence import read_evidence
from lessons.puzzles import read_puzzles, shipped_puzzles
from lessons.tips import TIPS
from ludo_core.engine.network import WEIGHTS_FOLDER, read_weights
from ludo_core.engine.network_kind import NetworkKind


def test_solve_replaces_a_damaged_table_and_then_reuses_it(run, quick_table, monkeypatch):
    values = quick_table.load()
    monkeypatch.setattr("ludo_core.engine.solver.solve", lambda *_: values)
    quick_table.path.unlink()
    quick_table.path.write_bytes(b"damaged")
    assert run("solve --rules quick").out.startswith(f"Solved: {quick_table.path}")
    assert quick_table.load() is not None
    assert run("solve --rules quick").out.startswith("Already solved")


def test_solve_says_so_when_the_cache_cannot_be_written(run, home):
    home.touch()
    refused = run("solve")
    assert refused.code == 1
    assert f"Cannot write to {home}" in refused.err


def test_lessons_lists_the_course_in_order(run):
    listed = [(row["id"], row["title"], row["exercises"]) for row in run("lessons --json").json]
    assert listed == [(one.id, one.title, len(one.exercises)) for one in course().values()]
    assert [row.split()[0] for row in run("lessons").out.splitlines()[1:-1]] == list(course())


def test_lessons_checks_a_file_and_names_a_faulty_field(run, tmp_path):
    first = min(COURSE_FOLDER.glob("*.yaml"))
    assert "every answer plays as written" in run("lessons --check", first).out
    (tmp_path / "new.yaml").write_bytes(first.read_bytes().replace(b"title:", b"titel:"))
    refused = run("lessons --check new.yaml")
    assert refused.code == 1
    assert "new.yaml: title" in refused.err


@pytest.mark.parametrize("kind", SHIPPED_STEPS)
def test_the_defaults_of_train_made_the_shipped_weights(kind):
    with np.load(WEIGHTS_FOLDER / f"{kind}.npz") as stored:
        steps, seed, reached, *_ = stored["counts"]
    assert (steps, reached, seed) == (SHIPPED_STEPS[kind], SHIPPED_STEPS[kind], SHIPPED_SEED)


def test_train_writes_weights_and_guards_its_checkpoint(run, tmp_path):
    line = "train --network pair --steps 2 --out run"
    assert run(line).code == 0
    assert read_weights(tmp_path / "run" / "pair.npz", NetworkKind.PAIR)[0].any()
    assert "Carrying on from step 2" in run(line).out
    assert "from a run of 2 steps with seed 1" in run(f"{line} --seed 2").err
    (tmp_path / "run" / "pair-checkpoint.npz").write_bytes(b"PK\x03\x04 cut short")
    assert "checkpoint in run is damaged" in run(line).err


def test_puzzles_writes_a_file_that_the_course_can_read(run, tmp_path):
    assert run("puzzles --count 1 --seed 5").out == "puzzles.json: 1 puzzle, seed 5.\n"
    (puzzle,) = read_puzzles(tmp_path / "puzzles.json")
    assert puzzle.position.move_from(puzzle.best, puzzle.die)


def test_puzzles_under_other_rules_are_added_to_the_shipped_ones(run, tmp_path, quick_table):
    assert run("puzzles --add quick --count 1 --seed 7").code == 0
    *kept, new = read_puzzles(tmp_path / "puzzles.json")
    assert kept == list(shipped_puzzles().values()) and new.position.rules.preset == "quick"


def test_evidence_for_one_preset_keeps_the_other_figures(run, tmp_path, monkeypatch):
    shipped = read_evidence().model_copy(update={"games": 1})
    monkeypatch.setattr("lessons.tools.evidence.read_evidence", lambda: shipped)
    assert run("evidence --only sprint").out == "evidence.json: 1 game, seed 1.\n"
    tips = read_evidence(tmp_path / "evidence.json").tips
    changed = {name for name in TIPS if tips[name] != shipped.tips[name]}
    assert changed == {name for name, tip in TIPS.items() if tip.preset == "sprint"} != set()
    assert "No tip is tried under 'dual'" in run("evidence --only dual").err


def test_evidence_writes_its_figures_where_it_is_told(run, tmp_path, monkeypatch):
    from lessons.tools import evidence

    write = evidence.write_evidence
    monkeypatch.setattr(evidence, "write_evidence", lambda *given: write(*given, 100))
    assert run("evidence --games 1 --seed 4 --out new/figures.json").code == 0
    written = json.loads((tmp_path / "new" / "figures.json").read_bytes())
    assert (written["games"], written["seed"]) == (1, 4)
