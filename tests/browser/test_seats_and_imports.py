from playwright.sync_api import expect

from coach_app.bench.app.sample_data import set_up_game
from coach_app.store.learners import Learners
from ludo_core import Rules
from tests.browser.test_forms import choose
from tests.support.games import at


def test_the_form_shows_the_last_house_rules_and_seats_a_second_learner(visit, learner):
    learners = Learners(learner.database, learner.owner)
    other = learners.add("Benedict")
    learners.choose(learner.id)
    set_up_game(learner, at("red=Y,Y,Y,Y yellow=Y,Y,Y,Y turn=red", "classic safe_starts=none"))
    page = visit("/play?new=1").page
    in_force = page.get_by_test_id("stAlert")
    expect(in_force).to_contain_text("Classic, but: Only the four stars are safe.")
    page.get_by_text("Keep the last game's house rules").click()
    expect(in_force).to_have_count(0)
    choose(page, "Yellow", "Benedict (learner)")
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".lc h1")).to_have_text("Player v Benedict")
    saved = other.games.latest()
    assert (saved.learners, saved.game.rules) == ({"red": learner.id, "yellow": other.id}, Rules())


def test_an_import_error_shows_though_its_panel_is_closed(visit):
    page = visit("/progress").page
    file = {"name": "bad.json", "mimeType": "application/json", "buffer": b"[]"}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text("This is not a learner's export")).to_be_visible()
