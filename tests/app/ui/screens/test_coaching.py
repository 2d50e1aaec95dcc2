import pytest

from coach_app.bench.app.sample_data import set_up_game
from coach_app.model.seats import Seat
from coach_app.services import new_games
from coach_app.ui.board.palette import BEST
from coach_app.ui.screens.play.controller import PlayController
from ludo_core import Colour, analyse, capture_risk
from ludo_core.coach.grades import MISTAKE
from tests.support.games import at
from tests.support.tab import CAPTURE_ON_OFFER, Tab, seed_that_throws


@pytest.fixture
def tab(user, quick_table):
    set_up_game(user.learner, at(CAPTURE_ON_OFFER, "quick"), die=2)
    return Tab(PlayController, user)


def throws(user):
    return user.learner.games.latest().game.throws


def has_arrow(tab):
    return any(shape["fillcolor"] == BEST for shape in tab.board["marks"]["layout"]["shapes"])


def test_hints_come_in_three_steps(tab):
    best = analyse(at(CAPTURE_ON_OFFER, "quick"), 2)[0]
    tab.do("hint")
    assert best.nudge in tab.words and not has_arrow(tab)
    tab.do("hint")
    assert best.reasons[0] in tab.words and has_arrow(tab) and not tab.blocks_of("Table")
    rows = tab.do("hint").blocks_of("Table")[0]["rows"]
    assert (len(rows), rows[0][1]) == (2, f"{best.win_chance:.1%}")
    assert "hint" not in tab.actions


def test_a_watching_coach_stops_a_mistake_until_it_is_insisted_on(tab, user):
    tab.do("move:1", "move:1")
    assert [choice["label"] for choice in tab.choices] == [
        "Think again",
        "Show me",
        "Play it anyway",
    ]
    assert throws(user) == [] and not has_arrow(tab)
    assert "move:2" in tab.do("rethink").actions
    tab.do("move:1", "insist")
    assert throws(user)[0].move.origin == 3


def test_show_me_draws_the_better_move_and_does_not_warn_twice(tab, user):
    assert has_arrow(tab.do("move:1", "show"))
    tab.do("move:1")
    assert len(throws(user)) == 1


def test_a_good_find_is_praised_unless_it_was_shown(tab):
    assert "Good find!" in tab.do("move:2").words
    assert "Good find!" not in tab.do("back", "hint", "hint", "move:2").words


def test_the_coach_never_objects_to_a_move_that_is_no_mistake(user):
    position = at("red=2,9,17,24 yellow=Y,Y,52,53 turn=red")
    accepted = [found for found in analyse(position, 1) if found.loss < MISTAKE]
    assert len(accepted) > 1
    for found in accepted:
        set_up_game(user.learner, position, die=1)
        Tab(PlayController, user).do(f"move:{found.number}")
        assert len(throws(user)) == 1


def test_on_request_the_coach_lets_a_mistake_pass(tab, user):
    tab.do("set:coach:request", "move:1")
    assert len(throws(user)) == 1


def test_when_off_the_coach_says_nothing(tab):
    assert tab.chances["basis"].endswith("exact")
    assert tab.do("set:chances:False").chances is None
    tab.do("set:chances:True", "set:coach:off", "hint")
    assert (tab.chances, tab.blocks, "hint" in tab.actions) == (None, [], False)


def test_the_risk_is_given_now_and_after_each_move(user):
    position = at("red=Y,Y,28,30 yellow=Y,Y,Y,1 turn=red")
    set_up_game(user.learner, position, die=4)
    tab = Tab(PlayController, user)
    leads = [note["lead"] for note in tab.blocks]
    assert leads == ["Danger now:", "After moving 3:", "After moving 4:"]
    after = position.play(4, position.move_from(28, 4))
    assert f"{capture_risk(position, 'red', 30):.0%}" in tab.blocks[0]["text"]
    risks = [choice["detail"].split("\n")[1] for choice in tab.choices]
    assert risks == [f"risk {capture_risk(after, 'red', 32):.0%}", "no risk"]


def test_the_computers_last_choice_can_be_explained(user):
    position = at("red=Y,Y,Y,30 yellow=Y,Y,1,10 turn=yellow")
    set_up_game(user.learner, position, seed=seed_that_throws(3), level="hard")
    tab = Tab(PlayController, user).do("step", "why")
    assert "captured" in tab.prompt and tab.auto == ""
    assert analyse(position, 3)[0].reasons[0] in tab.words
    assert tab.do("resume").auto == "step"


def test_while_the_coach_warms_up_play_goes_on_and_says_so(tab, user):
    user.engine.ready.clear()
    tab.do("hint")
    assert "warming up" in tab.words and "rule of thumb" in tab.words and has_arrow(tab)
    assert tab.auto == "poll"
    tab.do("move:1")
    assert len(throws(user)) == 1


def test_master_waits_for_the_engine_instead_of_guessing(user):
    user.engine.ready.clear()
    set_up_game(user.learner, at("red=Y,Y,Y,Y yellow=Y,Y,1,9 turn=yellow"), level="master")
    tab = Tab(PlayController, user).do("step")
    assert (tab.auto, throws(user)) == ("poll", [])


@pytest.mark.parametrize("coach", ["off", "request"])
def test_a_warning_ends_when_the_coach_stops_watching(tab, user, coach):
    assert "move:2" in tab.do("move:1", f"set:coach:{coach}").actions
    tab.do("move:1")
    assert len(throws(user)) == 1


@pytest.mark.parametrize("answer", [[], ["show"]])
def test_take_back_during_a_warning_withdraws_only_the_stopped_move(user, quick_table, answer):
    seats = {Colour.RED: user.learner.seat, Colour.YELLOW: Seat("Gran")}
    position = at("red=3,12 yellow=Y,39 turn=yellow", "quick")
    saved = new_games.start_from(user.learner, position, seats, seed_that_throws(1, 2))
    saved.game.play_from(1, 39)
    user.learner.games.save(saved)
    tab = Tab(PlayController, user).do("throw", "move:1")
    assert "insist" in tab.actions
    assert "you threw a 2" in tab.do(*answer, "back").prompt and len(throws(user)) == 1


def test_a_reload_comes_back_to_the_warning(tab, user):
    tab.do("move:1")
    assert "insist" in Tab(PlayController, user).actions
