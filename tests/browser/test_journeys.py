"""What people come to do, from beginning to end."""

import pytest
from playwright.sync_api import expect

from coach_app.bench.app.browser import LAPTOP, SMALL_PHONE
from coach_app.bench.app.sample_data import set_up_game
from lessons.path import puzzles_for
from lessons.puzzle_choice import next_puzzle
from ludo_core import analyse
from ludo_core.game.lineup import lineup_of, number_on
from tests.support.browser_steps import ByKeyboard, ByPointer, ByTurns, finish_game, finish_lesson
from tests.support.games import at
from tests.support.tab import seed_that_throws

SHORT_GAME = 215  # a seed whose dice make for one


@pytest.mark.parametrize(
    ("size", "way"), [(SMALL_PHONE, ByPointer), (LAPTOP, ByTurns)], ids=["touch", "mouse and keys"]
)
def test_a_newcomer_finishes_a_lesson_and_a_quick_game(visit, learner, size, way):
    # The game waits for each new rule to be read, so only one of these visitors is told them.
    learner.change_settings(began_as="beginner", knows_rules=size != SMALL_PHONE)
    visitor = visit("/", size)
    first_lesson = visitor.page.get_by_role("link", name="The board and the aim")
    if way is ByTurns:
        visitor.tab_to(first_lesson)
        visitor.key("Enter")
    else:
        visitor.press(first_lesson)
    hands = way(visitor)
    finish_lesson(hands, "the-board")
    assert "Lesson complete!" in visitor.prompt

    # `test_first_badge.py` and `test_first_evening.py` play a game from its start.
    start = at("red=Y,49 yellow=47,56 turn=red", "quick")
    set_up_game(learner, start, seed=SHORT_GAME)
    visitor.follow("Play")
    finish_game(hands)
    places = learner.games.latest().game.places
    assert ("You win!" in visitor.prompt) == (places[0] == "red")
    expect(visitor.page.locator(".lc-place img").first).to_have_attribute("alt", places[0].label)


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


def test_a_strategy_lesson_puts_its_tip_to_the_test_and_a_puzzle_is_solved(visit, learner):
    visitor = visit("/learn?lesson=when-to-capture")
    finish_lesson(ByKeyboard(visitor), "when-to-capture")
    assert "The tip:" in visitor.prompt and "times in 100" in visitor.prompt
    expect(visitor.page.get_by_text("A real exception:").first).to_be_visible()

    visitor.follow("Puzzles")
    puzzle = next_puzzle([], puzzles_for(None))
    mover = puzzle.position.mover
    visitor.tap_token(mover, number_on(lineup_of(puzzle.position), mover, puzzle.best))
    assert "Yes" in visitor.prompt
    assert learner.study.attempts() == [(puzzle.id, True)]
