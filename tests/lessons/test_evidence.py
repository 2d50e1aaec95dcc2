"""The figures that the lessons show: where they come from, and how they are put into words."""

from itertools import pairwise

import pytest

from lessons.catalogue import course
from lessons.evidence import TipFigure, checklist_finding, read_evidence, tip_figures
from lessons.tips import TIPS
from lessons.tools.evidence import measure_checklist, write_evidence
from ludo_core import Rules
from ludo_core.engine.evaluation import outcomes
from ludo_core.method.lines import STAGES
from ludo_core.players.match import play_match
from ludo_core.tools.tip_rules import RULES
from ludo_core.tools.tip_trials import measure_tips
from ludo_core.wording.checklist import checklist_lines
from tests.support.games import ROOT

DUEL = Rules.parse("duel")
SOUND = TipFigure(
    id="a-tip",
    advice="Do this.",
    players=2,
    choices=1200,
    best_share=0.92,
    mean_cost=0.035,
    exception=None,
)


def test_every_tip_is_measured_and_shown_in_exactly_one_lesson():
    shown = [tip for lesson in course().values() for tip in lesson.tips]
    assert sorted(shown) == sorted(TIPS) == sorted(RULES) == sorted(tip_figures())


def test_a_lesson_with_a_wrong_tip_also_has_one_that_is_right():
    figures = tip_figures()
    for lesson in course().values():
        assert not lesson.tips or not all(figures[tip].is_wrong for tip in lesson.tips), lesson.id


def test_every_tip_has_an_exception_that_the_shipped_engine_agrees_with():
    for figure in tip_figures().values():
        found = figure.exception
        assert found, f"{figure.id} has no exception to show"
        endorsed = [move.origin for move in RULES[figure.id](found.position, found.die)]
        chances = {o.move.origin: o.win_chance for o in outcomes(found.position, found.die)}
        assert found.tip_origin in endorsed and found.best_origin not in endorsed, figure.id
        gap = max(chances.values()) - chances[found.tip_origin]
        assert gap == pytest.approx(found.gap, abs=0.001), f"{figure.id}: measure the tips again"


@pytest.mark.parametrize(("rules", "players", "least"), [("duel", 2, 0.61), ("classic", 4, 0.33)])
def test_fresh_matches_bear_out_each_stages_record_and_its_lead_over_the_last(
    rules, players, least
):
    evidence, shares = read_evidence(), []
    records = evidence.checklist if players == 2 else evidence.checklist_for_four
    for stage in STAGES:
        fresh = measure_checklist(rules, players, stage, 6_000, seed=2)
        assert fresh.low < records[stage].wins / records[stage].games < fresh.high
        shares.append(fresh.wins / fresh.games)
    assert all(before < after for before, after in pairwise(shares)) and shares[-1] > least


def test_the_manual_gives_the_method_as_it_is():
    lines = (f"{n}. {line}" for n, line in enumerate(checklist_lines(Rules()), start=1))
    assert "\n".join(lines) in (ROOT / "docs" / "lessons.md").read_text("utf-8")


def test_written_figures_read_back_as_they_were_measured(tmp_path):
    path, shares = tmp_path / "evidence.json", []
    write_evidence(path, games=1, seed=3, report=shares.append, checklist_games=200)
    figure = tip_figures(path)["always-front-token"]
    trial = measure_tips({figure.id: 2}, 1, 3)[figure.id]
    assert figure.choices == trial.choices > 0
    assert figure.best_share == pytest.approx(trial.best_share, abs=1e-5)
    assert figure.mean_cost == pytest.approx(trial.mean_cost, abs=1e-5)
    for field, value in vars(figure.exception).items() - [("rules", Rules())]:
        assert value == pytest.approx(getattr(trial.exception, field), abs=1e-5)
    match = play_match(("checklist", "hard"), 200, DUEL, 3)
    assert read_evidence(path).checklist[3].wins == match.wins[0]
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
    figure = SOUND.model_copy(update=changes)
    assert figure.is_wrong == is_wrong == ("is wrong" in figure.finding)
    assert words in figure.finding


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, "best move 92 times in 100. On average, ignoring it gives away about 4 games"),
        ({"mean_cost": -0.0031}, "following it gives away about 3 games in 1,000."),
        ({"best_share": 0.998, "preset": "sprint"}, "Sprint games, it picked the best move 99 "),
        ({"best_share": 0.37, "mean_cost": 0.0001}, "almost no difference"),
        ({"choices": 16, "best_share": 0.38}, "too seldom"),
    ],
)
def test_the_plain_voice_counts_games(changes, words):
    figure = SOUND.model_copy(update=changes)
    assert words in figure.plain_finding
    assert figure.is_wrong == ("is wrong" in figure.plain_finding)


def test_each_checklists_finding_gives_its_own_share_and_interval():
    evidence = read_evidence()
    for players, record in ((2, evidence.checklist[2]), (4, evidence.checklist_for_four[2])):
        finding = checklist_finding(players, 2)
        assert f"{record.wins / record.games:.1%} of 100,000 games" in finding
        assert f"between {record.low:.1%} and {record.high:.1%}" in finding
        assert ("three Hard" in finding) == (players == 4)
