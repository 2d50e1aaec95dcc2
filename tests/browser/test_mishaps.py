"""Nothing is played twice, and nothing is lost."""

from playwright.sync_api import expect

from coach_app.bench.app.sample_data import set_up_game
from coach_app.ui.board.geometry import centre_of
from ludo_core import Colour
from tests.support.games import at
from tests.support.tab import seed_that_throws

ONE_OUT = "red=Y,Y,Y,3 yellow=Y,Y,Y,Y turn=red"
IN_THE_LANE = "red=Y,Y,Y,Y yellow=Y,Y,Y,51 turn=red"


def throws(learner):
    return [throw.die for throw in learner.games.latest().game.throws]


def test_a_double_click_a_reload_and_the_back_button_each_play_nothing_more(visit, learner):
    set_up_game(learner, at(IN_THE_LANE), seed=seed_that_throws(6, 6, 6))
    visitor = visit("/play")
    visitor.page.locator(".lc-board").dblclick(delay=40)
    visitor.settle()
    assert (throws(learner), learner.games.latest().die) == ([6], None)
    visitor.key("Space")
    board = visitor.position
    assert "die shows 6" in board
    visitor.page.reload()
    visitor.settle()
    assert visitor.position == board
    visitor.follow("Progress")
    visitor.page.go_back()
    visitor.page.wait_for_selector(".lc[data-page=play][aria-busy=false]")
    assert (visitor.position, throws(learner)) == (board, [6])


def test_a_token_hops_before_the_server_answers_and_a_lost_move_is_played_once(visit, learner):
    learner.change_settings(speed="normal", coach="off")
    set_up_game(learner, at(ONE_OUT), die=6)
    visitor = visit(None, is_lively=True)
    page, lines, cut = visitor.page, {}, set()

    def relay(line):
        server, kind = line.connect_to_server(), line.url.split("/")[3]
        line.on_message(lambda message: kind in cut or server.send(message))
        lines[kind] = line

    page.route_web_socket("**/tab/*", relay)
    visitor.open("/play")
    cut.add("tab")
    page.keyboard.press("4")
    board = page.locator(".lc-board").bounding_box()
    page.wait_for_timeout(1_500)
    token = page.locator("[data-piece=red-4]").bounding_box()
    column = (token["x"] + token["width"] / 2 - board["x"]) / board["width"] * 15
    assert int(column) == int(centre_of(Colour.RED, 9)[0]) and throws(learner) == []
    cut.clear()
    lines["tab"].close()
    expect(page.locator(".lc-position")).to_contain_text("token 4 is on step 9")
    visitor.settle()
    assert throws(learner) == [6]
    visitor.key("Space")
    assert len(throws(learner)) > 1
