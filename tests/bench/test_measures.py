import os
import subprocess
import sys
from itertools import islice

import pytest

from coach_app.bench import accuracy, fresh_start, rival, samples, speed, strength
from coach_app.bench.figure import Figure, at_least, under
from coach_app.bench.measures import MEASURES
from coach_app.bench.page import read_sections
from coach_app.cli.main import main
from ludo_core import LudoError, Rules
from ludo_core.game.rules import OPTIONS
from ludo_core.players.match import MatchResult
from tests.support.games import ROOT

QUICK = Rules.parse("quick")


def test_a_figure_is_judged_before_it_is_rounded():
    assert [at_least("share", value, 74.5, "%").met for value in (74.499, 74.5)] == [False, True]
    assert [under("time", value, 25, "ms").met for value in (24.999, 25)] == [True, False]


def test_a_lead_is_clear_only_when_its_whole_interval_is_ahead():
    def is_clear(*wins):
        return strength.lead_figure("", MatchResult(("bot",) * len(wins), wins, 1)).met

    assert [is_clear(55, 45), is_clear(550, 450), is_clear(400, 300, 300)] == [False, True, True]
    teams = [MatchResult(("bot",) * 4, (won, 100 - won) * 2, 1, team_size=2) for won in (55, 65)]
    assert [strength.lead_figure("", result).met for result in teams] == [False, True]


def test_the_full_matches_are_as_long_as_the_manual_says(monkeypatch, home):
    asked = []

    def note_match(bots, games, rules, _seed, tables=True):
        asked.append((len(bots), rules, games, tables))
        return MatchResult(tuple(bots), (1,) * len(bots), 1)

    monkeypatch.setattr(strength, "play_match", note_match)
    for name in ("duel", "classic", "four-players", "three-players", "house-rules"):
        list(MEASURES[name](False))
    assert [games for _, _, games, _ in asked[:2]] == [20_000, 20_000]
    assert all(games >= 4_000 and games % bots == 0 and tables for bots, _, games, tables in asked)
    changes = [
        change for _, rules, *_ in asked[4:] for change in rules.differences(Rules()).items()
    ]
    assert changes == [(option, v) for option, values in OPTIONS.items() for v in values[1:]]
    assert os.environ["LUDO_COACH_HOME"] == str(home)


def test_bench_prints_a_miss_as_a_miss(monkeypatch, capsys):
    figures = [at_least("share", 70, 75, "%"), under("time", 3, 25, "ms"), Figure("other", 1)]
    monkeypatch.setitem(MEASURES, "duel", lambda quick: figures)
    assert main(["bench", "--only", "duel"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "duel",
        "  [MISSED] share: 70%; target at least 75%",
        "  [met] time: 3 ms; target under 25 ms",
        "  [-] other: 1",
        "Targets met: 1 of 2.",
    ]


def test_without_the_optional_rival_its_figures_are_skipped_and_say_why(monkeypatch, capsys):
    monkeypatch.setattr(rival, "find_spec", lambda _: None)
    assert main(["bench", "--only", "random-games"]) == 0
    out = capsys.readouterr().out
    assert out.count("skipped (ludo-king-engine is not installed") == 1
    assert "Targets met: 0 of 0. Skipped: 1." in out


def test_without_playwright_the_measures_in_a_browser_are_skipped():
    code = (
        "import sys; sys.modules['playwright'] = None; from coach_app.cli.main import main;"
        "main('bench --only clicks choices-only together-delay site'.split())"
    )
    out = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert "skipped (it needs the bench extra)" in out and "Skipped: 4." in out


def test_a_run_rewrites_only_its_own_sections_of_the_page(monkeypatch, tmp_path):
    def run(name, share):
        def measure(_quick):
            """Its method."""
            return [at_least("share", share, 75, "%", "9 games")]

        monkeypatch.setitem(MEASURES, name, measure)
        assert main(["bench", "--page", str(path), "--only", name]) == 0
        return read_sections(path)

    path = tmp_path / "page.md"
    run("classic", 70)
    before, after = run("duel", 76), run("duel", 77)
    assert list(after) == list(MEASURES)
    assert [name for name in after if after[name] != before[name]] == ["duel"]
    assert "Its method.\n" in after["duel"] and "\nMeasured on " in after["duel"]
    assert "\n- share: **77%**; target at least 75% (9 games)\n" in after["duel"]
    assert "\n- share: **70%**; target at least 75%, **missed** (9 games)\n" in after["classic"]
    assert "Not measured yet" in after["levels"]


def test_the_page_says_shared_words_once_and_each_section_keeps_its_machine(monkeypatch, tmp_path):
    def run(name, machine):
        monkeypatch.setitem(MEASURES, name, lambda _: figures)
        monkeypatch.setattr("coach_app.bench.page._machine", lambda: machine)
        assert main(["bench", "--page", str(path), "--only", name]) == 0

    path = tmp_path / "page.md"
    figures = [at_least("wins, a", 8, 7, ""), at_least("wins, b", 6, 7, "")]
    machines = {"duel": "old", "classic": "old", "british": "new", "sprint": "new", "teams": "new"}
    for name, machine in machines.items():
        run(name, machine)
    page, sections = path.read_text(), read_sections(path)
    assert "- wins; target at least 7\n  - a: **8**\n  - b: **6**, **missed**\n" in page
    assert (page.count(" on new."), page.count(" on old.")) == (1, 2)
    assert all(sections[name].endswith(f"Measured on {on}.\n") for name, on in machines.items())
    assert "Measured on" not in sections["levels"]


def test_some_other_page_is_refused_before_anything_is_measured(monkeypatch, tmp_path, capsys):
    path = tmp_path / "notes.md"
    path.write_text("# My notes\n")
    monkeypatch.setitem(MEASURES, "duel", lambda _: pytest.fail("it was measured"))
    assert main(["bench", "--page", str(path), "--only", "duel"]) == 1
    assert "is not a page of benchmarks" in capsys.readouterr().err
    assert path.read_text() == "# My notes\n"


def test_every_measure_gives_its_method_and_has_a_section_in_the_manual():
    assert [name for name, measure in MEASURES.items() if not measure.__doc__] == []
    assert list(read_sections(ROOT / "docs" / "benchmarks.md")) == list(MEASURES)


def test_samples_repeat_and_differ_by_purpose(quick_table):
    first, again, other = (list(islice(samples.choices(p, QUICK, 2), 20)) for p in "aab")
    assert first == again != other


def test_the_table_finds_small_losses_in_play_without_it(quick_table):
    choices = islice(samples.choices("loss", QUICK, 2), 500)
    losses = [accuracy.estimate_loss(position, die) for position, die in choices]
    assert min(losses) == 0 < max(losses) < 0.02


def test_no_timed_risk_can_come_from_a_cache(quick_table):
    positions = [position for position, _ in islice(samples.throws("risk", QUICK, 2), 200)]
    tokens = [(p.board, colour, step) for p, colour, step in speed.exposed_tokens(positions * 2)]
    assert len(tokens) == len(set(tokens)) > 100


def test_a_fresh_process_that_fails_is_an_error_and_never_a_time(tmp_path):
    with pytest.raises(LudoError, match="fresh process for 'missing' failed"):
        fresh_start.run_probe("missing", str(tmp_path))
