from urllib.parse import parse_qsl, urlsplit

import pytest

from coach_app.bench.app.sample_data import set_up_game
from coach_app.services.tables import fair_play
from coach_app.ui.routes import ROUTES
from tests.support.games import at
from tests.support.tab import CAPTURE_ON_OFFER, Tab
from tests.support.tables import Club


def opened(user, address):
    query = parse_qsl(urlsplit(address.removeprefix("go:")).query, keep_blank_values=True)
    return Tab(ROUTES["review"], user, **dict(query)).wait()


def game_from(user, position, die, origin):
    saved = set_up_game(user.learner, position, die=die)
    saved.game.play_from(die, origin)
    saved.die = None
    user.learner.games.save(saved)
    return f"/review?game={saved.id}&throw=1"


@pytest.fixture
def missed(user, quick_table):
    return game_from(user, at(CAPTURE_ON_OFFER, "quick"), 2, 3)


def test_another_move_and_die_are_followed_on_and_the_game_is_untouched(user, missed):
    record = user.learner.games.latest().game.to_record()
    review = opened(user, missed)
    tab = opened(user, next(action for action in review.actions if "line=" in action))
    assert "a big mistake" in tab.do("move:1").coach["text"]
    assert "captured" in tab.do("undo", "move:2").coach["text"] and tab.coach["tone"] == "good"
    assert tab.chances and tab.aside.startswith("In the game, throw 1 left Red")
    for action in ("die:5", "die:3", "move:1", "die:4", "move:0", "throw", "undo"):
        again = opened(user, tab.do(action).address)
        assert (again.words, again.board["text"]) == (tab.words, tab.board["text"])
    assert tab.address == f"{missed}&line=22314" and "token 1 is on step 6" in tab.board["text"]
    assert tab.do("return").controller.leaving_for == missed
    assert opened(user, missed).words == review.words
    assert user.learner.games.latest().game.to_record() == record


@pytest.mark.parametrize(
    ("line", "kept"), [("9", "2"), ("20", "2"), ("24", "2"), ("21x", "21"), ("2131", "213")]
)
def test_a_forged_line_is_followed_as_far_as_it_is_legal(user, missed, line, kept):
    assert opened(user, f"{missed}&line={line}").address == f"{missed}&line={kept}"


def test_a_throw_or_game_that_is_not_there_leads_to_the_review(user, missed):
    for address in (missed.replace("throw=1", "throw=2"), "/review?game=0&throw=1"):
        assert opened(user, f"{address}&line=").controller.leaving_for == address.partition("&")[0]


def test_a_line_ends_with_the_game(user, quick_table):
    address = game_from(user, at("red=50,56 yellow=Y,3 turn=red", "quick"), 1, 50)
    tab = opened(user, f"{address}&line=").do("die:6", "move:1")
    assert tab.prompt == "This game is over." and tab.actions == ["return", "undo"]
    assert tab.do("die:1").notice and tab.do("undo").choices


def test_a_board_like_a_live_one_gets_no_advice(user, database):
    club = Club(database, user.engine)
    asha, ben = club.browser("Asha"), club.browser("Ben")
    table = club.table(asha, ben, rules="classic start_out=2", coach="named", named=["yellow"])
    start = asha.learner.games.load(table).game.position
    for player, is_helped in ((asha, False), (ben, True)):
        tab = opened(player, game_from(player, start, 2, 0) + "&line=6")
        for shown in (tab.shown, tab.do("move:1").shown):
            assert (shown["coach"]["text"] != fair_play.REFUSAL) == is_helped
            assert bool(shown["chances"] or shown["keys"]) == is_helped


def test_the_games_own_chance_is_not_told_for_a_board_like_a_live_one(user, database):
    club = Club(database, user.engine)
    asha, ben = club.browser("Asha"), club.browser("Ben")
    table = club.table(asha, ben, rules="classic start_out=2", coach="named", named=["yellow"])
    start = asha.learner.games.load(table).game.position
    far_on = "&line=" + "5353" * 2 + "5454" * 2 + "43"
    for player, is_helped in ((asha, False), (ben, True)):
        tab = opened(player, game_from(player, start, 2, 0) + far_on)
        assert tab.aside.startswith("In the game") == is_helped
