"""The figure for strength, as a learner meets it."""

import shutil
from dataclasses import replace
from random import Random

import pytest

from coach_app.bench.app.sample_data import play_whole_game
from coach_app.jobs.engine_service import EngineService
from coach_app.jobs.queue import run_to_end
from coach_app.jobs.review_backlog import ReviewBacklog
from coach_app.jobs.reviews import review_and_file
from coach_app.model.study import GameEvidence, Report
from coach_app.services.context import UserContext
from coach_app.services.study import badges, progress
from coach_app.services.study.strength import record_of, strength_now
from coach_app.store.study import RECENT_GAMES
from coach_app.ui.screens.study.progress import Progress
from ludo_core import Game, Position, Rules, make_bot
from ludo_core.coach.review import Aid, PlayerReview, ReviewedThrow
from ludo_core.coach.strength import Judged, Sort, estimate, evidence_of
from ludo_core.coach.strength_costs import COSTS, Costs, costs_at
from ludo_core.engine.evaluation import outcomes
from ludo_core.game.board import usual_colours
from ludo_core.game.rules import PRESETS
from ludo_core.method.walk import walk
from ludo_core.players.self_play import self_play
from tests.support.backups import exported, imported
from tests.support.games import ROOT, at
from tests.support.tab import Tab

FIXTURES = ROOT / "tests" / "fixtures"
BIG = Judged(0, 0.05, 0, 0, 0, 0, False, COSTS["classic", 2])
TRICKY = BIG._replace(hards_loss=0.05, first_stages_loss=0.05)
LIKE_HARD = [BIG] * 30 + [
    TRICKY._replace(loss=0.05, methods_loss=0.05),
    TRICKY._replace(loss=0.05),
] * 10


def file(user, evidence, hints=0):
    saved = play_whole_game(user.learner, 1, rules="classic tokens=1 start_out=1")
    found = GameEvidence(sums=evidence.tolist(), hints=hints)
    report = Report(accuracy=None, loss_by_theme={}, evidence=found)
    user.learner.study.file_report(saved.id, saved.revision, report)


def choices_at(stage, seed, aid=None):
    """Red follows the method against Hard."""

    def follow(position, die):
        moves = position.legal_moves(die)
        return walk(position, die, stage).move if len(moves) > 1 else next(iter(moves), None)

    game, made = Game(Position.start(Rules(), ["red", "yellow"])), []
    players = {"red": follow, "yellow": make_bot("hard").choose}
    for before, die, move in self_play(game.start, players, Random(seed)):
        lineup = game.lineups[-1]
        game.play(die, move)
        if before.turn == "red" and len(before.legal_moves(die)) > 1:
            ranked = outcomes(before, die, tables=False)
            made.append(ReviewedThrow(0, before, lineup, game.throws[-1], {}, ranked, aid))
    return PlayerReview("red", made)


def test_a_learner_who_goes_from_the_first_stage_to_the_last_sees_the_figure_rise(
    user, monkeypatch
):
    monkeypatch.setattr("coach_app.services.study.strength.RECENT_CHOICES", 250)
    seen = []
    for stage in (1, 3):
        for seed in range(5):
            file(user, choices_at(stage, seed).evidence)
        seen.append(record_of(user).now)
        assert f"win about {seen[-1].wins} games in 100" in Tab(Progress, user).do("details").words
    assert seen[0].low <= 49 <= seen[0].high < seen[1].wins and seen[1].low <= 63 <= seen[1].high
    curve = Tab(Progress, user).do("details").blocks_of("Graph")[0]["figure"]["data"][-1]
    assert curve["y"][0] < curve["y"][-1] == seen[1].wins / 100
    file(user, choices_at(3, 9, Aid(hinted=True)).evidence, hints=50)
    hinted = record_of(user).now
    assert hinted == replace(seen[1], low=hinted.low, high=seen[1].high + 1)
    assert record_of(user).may_flatter


def test_there_is_no_figure_too_soon_and_then_the_ladder_follows_it(user, learners):
    for _ in range(3):
        assert "too soon to say" in Tab(Progress, user).do("details").words
        assert progress.figures(user).ladder.current.level == "easy"
        file(user, evidence_of(LIKE_HARD))
    figures = progress.figures(user)
    assert figures.strength.level == figures.ladder.current.level == "hard"
    plain = Tab(Progress, user)
    assert plain.blocks[0]["text"] == "Your badges" and "in 100" not in plain.words
    moved = UserContext(imported(learners, exported(user.learner)), user.engine)
    assert record_of(moved).now == figures.strength


def test_the_ladders_figure_is_the_graphs_last_however_few_reports_are_at_hand(user, monkeypatch):
    monkeypatch.setattr("coach_app.services.study.strength.RECENT_CHOICES", 200)
    for made in (LIKE_HARD, [BIG, TRICKY] * 30, LIKE_HARD, [BIG] * 70, LIKE_HARD * 2):
        file(user, evidence_of(made), hints=3)
    file(user, evidence_of(LIKE_HARD), hints=None)
    reports, whole = user.learner.study.reports(), record_of(user).now
    assert whole.choices == 220
    assert [strength_now(user, reports[first:]) for first in range(7)] == [whole] * 7


def test_games_whose_hints_were_not_recorded_count_only_until_there_are_enough_others(user):
    file(user, 9 * evidence_of([BIG, TRICKY] * 20), hints=None)
    assert record_of(user).now.level == "master"
    assert "Hints may have" in Tab(Progress, user).do("details").words
    file(user, 3 * evidence_of(LIKE_HARD))
    assert record_of(user).now.level == "hard" and not record_of(user).may_flatter


def test_hints_on_one_sort_of_choice_leave_the_figure_and_on_all_of_it_hide_it():
    whole = estimate(20 * evidence_of(LIKE_HARD))
    assert abs(estimate(20 * evidence_of(LIKE_HARD[:34])).wins - whole.wins) <= 1
    assert whole.is_known and not estimate(20 * evidence_of(LIKE_HARD[:30])).is_known


def test_slips_are_measured_in_their_own_games_stakes_and_at_its_costs():
    made = 4 * [*LIKE_HARD, BIG._replace(loss=0.05), BIG._replace(loss=0.02, at_stake=0.02)]
    classic, (stake, by_sort) = estimate(evidence_of(made)), BIG.costs
    assert classic.is_known and classic.high - classic.wins == classic.wins - classic.low == 10
    quarter = Costs(stake / 4, by_sort)
    smaller = [Judged(*(part / 4 for part in one[:6]), False, quarter) for one in made]
    assert estimate(evidence_of(smaller)) == classic
    dearer = [one._replace(costs=Costs(stake, tuple(2 * c for c in by_sort))) for one in made]
    wins = [estimate(evidence_of(some)).wins for some in (dearer, dearer + made, made)]
    assert wins[0] < wins[1] < wins[2]


def test_every_game_has_costs_and_no_slip_is_a_gain():
    games = [(name, count) for name, rules in PRESETS.items() for count in rules.player_counts]
    starts = [Position.start(PRESETS[name], usual_colours(count)) for name, count in games]
    assert [*map(costs_at, starts)] == [COSTS[game] for game in games]
    assert all(len(one.by_sort) == len(Sort) and min(one.by_sort) > 0 for one in COSTS.values())
    partners = Position.start(Rules.parse("british partners=true"), usual_colours(4))
    assert costs_at(partners).by_sort == COSTS["teams", 4].by_sort
    house = costs_at(Position.start(Rules.parse("sprint goal=all_home tokens=2"), usual_colours(2)))
    assert house.by_sort == COSTS["classic", 2].by_sort
    assert house.usual_stake == pytest.approx(COSTS["quick", 2].usual_stake, rel=0.1)
    two_left = at("red=Y,Y,Y,3 green=56,56,56,56 yellow=Y,Y,Y,9 turn=red")
    assert costs_at(two_left) == COSTS["classic", 2]


@pytest.mark.parametrize(("rules", "counts"), [("quick goal=first_home", False), ("sprint", True)])
def test_a_game_that_is_only_a_race_does_not_count_and_the_learner_is_told(user, rules, counts):
    run_to_end(
        review_and_file(user.learner.database, play_whole_game(user.learner, 1, rules=rules))
    )
    assert user.learner.study.reports() and bool(user.learner.study.evidence()) == counts
    assert ("just a race" in Tab(Progress, user).do("details").words) != counts


def test_somebody_who_meets_no_big_choice_waits_longer_for_a_figure():
    made = [BIG._replace(can_come_out=True)] * 80 + [TRICKY] * 20
    assert [estimate(n * evidence_of(made)).is_known for n in (2, 6)] == [False, True]
    assert not estimate(6 * evidence_of(made), hints=200).is_known


def test_many_hints_widen_the_range_and_leave_the_figure():
    plain, hinted = (estimate(20 * evidence_of(LIKE_HARD), hints) for hints in (0, 3_000))
    assert hinted.wins == plain.wins and hinted.low < plain.low and plain.high < hinted.high


def test_the_range_reaches_down_to_a_learner_whose_hints_forestalled_slips(user):
    slips = [BIG._replace(loss=0.05)] * 36
    truth = estimate(evidence_of([BIG] * 700 + 4 * slips + [TRICKY] * 200))
    seen = evidence_of([BIG] * 700 + 3 * slips + [TRICKY] * 200)
    file(user, seen, hints=len(slips))
    shown = record_of(user).now
    assert shown.low == truth.low < estimate(seen).low and shown.wins == estimate(seen).wins


def test_every_game_that_the_figure_draws_on_is_reviewed(user):
    for _ in range(RECENT_GAMES + 1):
        play_whole_game(user.learner, 1, rules="classic tokens=1 start_out=1")
    assert len(user.learner.study.unreported()) == RECENT_GAMES + 1


@pytest.mark.parametrize(
    "sample", ["database-1.sqlite", "learner-1.json", "database-2.sqlite", "learner-2.json"]
)
def test_an_earlier_releases_games_are_reviewed_again_unasked(database, learners, sample):
    if sample.endswith("sqlite"):
        database.path.parent.mkdir()
        shutil.copy(FIXTURES / sample, database.path)
        old = learners.current()
    else:
        old = imported(learners, (FIXTURES / sample).read_bytes())
    user = UserContext(old, EngineService())
    user.engine.ready.set()
    assert old.study.unreported() and not old.study.evidence()
    while ReviewBacklog(database, user.engine).take_turns():
        pass
    assert old.study.evidence() and badges.badges_of(user).earned
