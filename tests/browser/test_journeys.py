"""What people come to do, from beginning to end."""

from playwright.sync_api import expect

from coach_app.bench.app.sample_data import set_up_game
from ludo_core import analyse
from tests.support.browser_steps import ByPointer, ByTurns, finish_game, finish_lesson
from tests.support.games import at
from tests.support.tab import seed_that_throws

SHORT_GAME = 215  # a seed whose dice make for one


def test_a_newcomer_finishes_a_lesson_and_a_quick_game_with_mouse_and_keys(visit, learner):
    learner.change_settings(began_as="beginner", knows_rules=False)
    visitor = visit("/")
    visitor.tab_to(visitor.page.get_by_role("link", name="The board and the aim"))
    visitor.key("Enter")
    hands = ByTurns(visitor)
    finish_lesson(hands, "the-board")
    assert "Lesson complete!" in visitor.prompt

    # `test_first_badge.py` and `test_first_evening.py` play a game from its start, on a phone.
    start = at("red=Y,49 yellow=47,56 turn=red", "quick")
    set_up_game(learner, start, seed=SHORT_GAME)
    visitor.follow("Play")
    finish_game(hands)
    places = learner.games.latest().game.places
    assert ("You win!" in visitor.prompt) == (places[0] == "red")
    expect(visitor.page.locator(".lc-place img").first).to_have_attribute("alt", places[0].label)

    visitor.follow("Progress")
    visitor.tab_to(visitor.page.get_by_role("button", name="Play Medium, 0 of 3 stars"))
    visitor.key("Enter")
    expect(visitor.page.get_by_role("heading", level=1)).to_contain_text("v Medium")


def test_a_bad_move_is_warned_of_reviewed_put_right_and_comes_back_as_a_puzzle(
    visit, learner, quick_table
):
    position = at("red=12,50 yellow=40,56 turn=red", "quick")
    best, bad = analyse(position, 2)
    set_up_game(learner, position, die=2, seed=seed_that_throws(1, 5))
    visitor = visit("/play")
    visitor.tap_token("red", bad.number)
    assert f"Wait! You picked token {bad.number}." in visitor.prompt
    visitor.press("card:open")
    expect(visitor.page.locator(".lc-is-lit")).to_contain_text("Capture when you can")
    visitor.press("card:shut")
    visitor.press("insist")
    finish_game(ByPointer(visitor))

    visitor.press(visitor.page.get_by_role("link", name="Review this game"))
    visitor.press(visitor.page.get_by_role("button", name="on throw 1").first)
    expect(visitor.page.locator(".lc-line").first).to_contain_text("Token 1 was the better move")
    visitor.press(visitor.page.get_by_role("link", name="What if?"))
    visitor.tap_token("red", best.number)
    assert "In the game, throw 1" in visitor.prompt
    visitor.press("return")
    expect(visitor.page.locator(".lc-graded [aria-pressed=true]")).to_contain_text("Throw 1")
    visitor.key("ArrowRight")
    assert "Throw 2 of" in visitor.prompt
    visitor.press(visitor.page.locator(".lc-graph"))
    assert "Throw 2 of" not in visitor.prompt

    visitor.press("view:retry")
    visitor.tap_token("red", best.number)
    assert "Yes, that is the move to play." in visitor.prompt

    visitor.follow("Puzzles")
    expect(visitor.page.get_by_role("heading")).to_have_text("From one of your games")
    assert "token 1 is on step 12; token 2 is on step 50" in visitor.position
    visitor.tap_token("red", best.number)
    assert "It will come back in" in visitor.prompt
