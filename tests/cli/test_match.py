import pytest


def test_hard_beats_easy_in_88_to_90_of_100_duels(run):
    result = run("match hard easy --rules duel --games 20000 --seed 1 --json").json
    assert result["games"] == sum(result["wins"]) == 20_000
    assert 0.88 <= result["wins"][0] / 20_000 <= 0.90
    low, high = result["intervals"][0]
    assert low < result["wins"][0] / 20_000 < high < low + 0.01


@pytest.mark.parametrize("bots", ["random hard", "random hard easy", "random hard random easy"])
def test_wins_are_listed_in_the_order_given(run, bots):
    wins = run(f"match {bots} --games 300 --seed 1 --json").json["wins"]
    assert (len(wins), sum(wins), max(wins)) == (len(bots.split()), 300, wins[1])


def test_a_teams_win_counts_for_both_partners(run):
    line = "match hard random hard random --rules teams --games 200 --seed 1"
    result = run(line, "--json").json
    won, lost, *partners = result["wins"]
    assert (result["games"], won + lost, partners) == (200, 200, [won, lost]) and won > lost
    assert "Teams: hard and hard against random and random." in run(line).out
    assert "needs all four colours" in run("match hard easy --rules teams").err


def test_the_printed_seed_repeats_a_match(run):
    first = run("match Hard normal --games 500 --json").json
    assert first["bots"] == ["hard", "medium"]
    assert run("match hard medium --games 500 --json --seed", first["seed"]).json == first


def test_the_text_has_a_row_for_each_bot(run):
    line = "match master easy --rules quick capture_first=true --games 40 --seed 2"
    heading, _, *rows = run(line).out.splitlines()
    assert heading == "40 games under quick capture_first=true, seed 2"
    wins = run(line, "--json").json["wins"]
    assert [row.split()[:2] for row in rows] == [["master", f"{wins[0]}"], ["easy", f"{wins[1]}"]]


def test_a_terminal_gets_a_progress_bar_that_stays_out_of_the_json(run, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    shown = run("match hard easy --games 10 --json")
    assert "Playing" in shown.err
    assert shown.out.startswith("{")
    assert "\x1b" not in shown.out
