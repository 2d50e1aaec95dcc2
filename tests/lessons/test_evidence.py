"""The figures that the lessons show: where they come from, and how they are put into words."""

from dataclasses import replace

import pytest

from lessons.catalogue import course
from lessons.evidence import (
    ChecklistRecord,
    TipFigure,
    checklist_record,
    tip_figures,
    write_evidence,
)
from ludo_core import Rules
from ludo_core.coach.tips import TIPS
from ludo_core.engine.evaluation import outcomes
from ludo_core.players.match import play_match
from ludo_core.tools.tip_trials import measure_tips
from ludo_core.wording.checklist import checklist_lines
from tests.support.games import ROOT

DUEL = Rules.parse("duel")
SOUND = TipFigure("a-tip", "Do this.", 2, 1200, 0.92, 0.035, None)


def test_every_tip_is_measured_and_shown_in_exactly_one_lesson():
    shown = [tip for lesson in course().values() for tip in lesson.tips]
    assert sorted(shown) == sorted(TIPS) == sorted(tip_figures())


def test_a_lesson_with_a_wrong_tip_also_has_one_that_is_right():
    figures = tip_figures()
    for lesson in course().values():
        assert not lesson.tips or not all(figures[tip].is_wrong for tip in lesson.tips), lesson.id


def test_every_tip_has_an_exception_that_the_shipped_engine_agrees_with():
    for figure in tip_figures().values():
        found = figure.exception
        assert found, f"{figure.id} has no exception to show"
        endorsed = [move.origin for move in TIPS[figure.id].endorsed(found.position, found.die)]
        chances = {o.move.origin: o.win_chance for o in outcomes(found.position, found.die)}
        assert found.tip_origin in endorsed and found.best_origin not in endorsed, figure.id
        gap = max(chances.values()) - chances[found.tip_origin]
        assert gap == pytest.approx(found.gap, abs=0.001), f"{figure.id}: measure the tips again"


def test_a_fresh_match_bears_out_the_shipped_checklist_record():
    record = checklist_record()
    low, high = play_match(("checklist", "hard"), 30_000, DUEL, seed=2).interval()
    assert low < record.wins / record.games < high


def test_the_manual_gives_the_checklist_and_its_record_as_they_are():
    manual, record = (ROOT / "docs" / "lessons.md").read_text("utf-8"), checklist_record()
    assert "\n".join(f"{n}. {line}" for n, line in enumerate(checklist_lines(2), start=1)) in manual
    assert f"{record.wins / record.games:.1%} of {record.games:,} games" in manual
    assert f"{record.low:.1%} to {record.high:.1%}" in manual


def test_written_figures_read_back_as_they_were_measured(tmp_path):
    path, shares = tmp_path / "evidence.json", []
    write_evidence(path, games=1, seed=3, report=shares.append, checklist_games=200)
    figure = tip_figures(path)["always-front-token"]
    trial = measure_tips(1, 3, tips=[TIPS[figure.id]])[figure.id]
    assert figure.choices == trial.choices > 0
    assert figure.best_share == pytest.approx(trial.best_share, abs=1e-5)
    assert figure.mean_cost == pytest.approx(trial.mean_cost, abs=1e-5)
    assert replace(figure.exception, gap=0) == replace(trial.exception, gap=0)
    assert checklist_record(path).wins == play_match(("checklist", "hard"), 200, DUEL, 3).wins[0]
    assert shares == sorted(shares) and shares[-1] == 1


@pytest.mark.parametrize(
    ("changes", "is_wrong", "words"),
    [
        (
            {},
            False,
            "92% of 1,200 choices in the computer's games. On average, ignoring it cost 3.5",
        ),
        ({"players": 4}, False, "4-player games"),
        ({"mean_cost": -0.016}, True, "following it cost 1.6 points"),
        ({"best_share": 0.37, "mean_cost": 0.0001}, True, "almost no difference"),
        ({"choices": 16, "best_share": 0.38}, False, "too few to judge"),
        ({"choices": 0, "best_share": 0}, False, "never came up"),
    ],
)
def test_a_finding_says_how_the_tip_fared(changes, is_wrong, words):
    figure = replace(SOUND, **changes)
    assert figure.is_wrong == is_wrong == ("is wrong" in figure.finding)
    assert words in figure.finding


def test_the_checklists_finding_gives_its_share_and_interval():
    finding = ChecklistRecord(1000, 571, 0.54, 0.602).finding
    assert "57.1% of 1,000 games" in finding
    assert "between 54.0% and 60.2%" in finding
