"""A badge for each line: earned unaided, and never lost."""

from contextlib import nullcontext
from unittest.mock import patch

import pytest

from coach_app.bench.app.sample_data import play_whole_game, set_up_game
from coach_app.jobs.queue import run_to_end
from coach_app.jobs.reviews import review_and_file
from coach_app.model.saved_game import SavedGame
from coach_app.model.study import USES_FOR_A_BADGE, Report
from coach_app.services.study import badges
from coach_app.ui.board.badges import badge_picture
from coach_app.ui.screens.play.controller import PlayController
from coach_app.ui.screens.study.badges import BadgePage
from lessons.path import lesson_for_line
from ludo_core.game.rules import PRESETS
from ludo_core.method.lines import METHOD, RACE
from ludo_core.players.levels import make_bot
from tests.support.games import at
from tests.support.tab import CAPTURE_ON_OFFER, Tab


def capture_and_finish(user, *actions, as_a_whole_game=True):
    """The rest of Red's choices are a stand-in's, so that only the first is the learner's."""
    saved = set_up_game(user.learner, at(CAPTURE_ON_OFFER, "quick"), die=2)
    Tab(PlayController, user).do(*actions)
    saved, bot = user.learner.games.load(saved.id), make_bot("hard", 1)
    while not (game := saved.game).is_over:
        die = 1 + len(game.throws) * 7 // 3 % 6
        saved.coaching.stood_in.append(len(game.throws))
        game.play(die, bot.choose(game.position, die))
    saved.die = None
    user.learner.games.save(saved)
    with patch.object(SavedGame, "is_from_the_start", True) if as_a_whole_game else nullcontext():
        run_to_end(review_and_file(user.learner.database, saved))
    return saved


def earned(user):
    return [badge.line.id for badge in badges.badges_of(user).earned]


@pytest.mark.parametrize("actions", [["hint", "move:2"], ["move:1", "rethink", "move:2"]])
def test_a_line_that_was_used_with_help_earns_nothing(user, quick_table, actions):
    assert badges.earned_in(user, capture_and_finish(user, *actions)) == earned(user) == []


def test_a_set_up_board_counts_for_neither_a_badge_nor_strength(user, quick_table):
    capture_and_finish(user, "move:2", as_a_whole_game=False)
    assert user.learner.study.reports() and earned(user) == user.learner.study.evidence() == []


def test_a_badge_is_earned_once_and_outlasts_its_game(user, quick_table):
    first, second = (capture_and_finish(user, "move:2") for _ in range(2))
    assert [line.id for line in badges.earned_in(user, first)] == ["capture"]
    assert badges.earned_in(user, second) == []
    for saved in (first, second):
        user.learner.games.delete(saved.id)
    assert earned(user) == ["capture"] and badges.badges_of(user).next.line.id == "come-out"


def test_the_next_badge_is_the_nearest_of_the_earliest_stage(user):
    for line in METHOD[:4]:
        user.learner.study.earn_badge(line.id, None)
    for uses in ({"hunt": 1, "hide": 4}, {"hunt": 1, "go-home": 1, "forgotten": 9}):
        saved = play_whole_game(user.learner, 1, rules="classic tokens=1")
        report = Report(accuracy=None, loss_by_theme={}, uses=uses)
        user.learner.study.file_report(saved.id, saved.revision, report)
    found = badges.badges_of(user).next
    assert (found.line.id, found.share) == ("hunt", 2 / USES_FOR_A_BADGE[2])


def test_the_next_badge_is_never_one_that_the_learners_rules_cannot_earn(user):
    user.learner.change_settings(rules=PRESETS["sprint"])
    for line in (RACE, *METHOD):
        if line.stage < 3 and line.id != "go-home":
            user.learner.study.earn_badge(line.id, None)
    assert badges.badges_of(user).next.line.id == "hide"


def test_the_page_has_every_line_of_the_learners_rules_and_leads_to_its_lesson(user):
    assert len(Tab(BadgePage, user, badges="<b>").blocks[-1]["buttons"]) == len(METHOD)
    user.learner.change_settings(rules=PRESETS["sprint"])
    for line in (RACE, *METHOD):
        tab = Tab(BadgePage, user, badges=line.id)
        assert f"go:/?lesson={lesson_for_line(line.id).id}" in tab.actions
    assert len({badge_picture(line, share) for line in METHOD for share in (0, 0.5, 1)}) == 36
