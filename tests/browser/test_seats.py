from playwright.sync_api import expect

from coach_app.bench.app.browser import SMALL_PHONE
from coach_app.bench.app.sample_data import set_up_game
from coach_app.store.learners import Learners
from ludo_core import Rules
from tests.support.games import at


def test_the_form_shows_the_last_house_rules_and_seats_a_second_learner(visit, learner):
    learners = Learners(learner.database, learner.owner)
    other = learners.add("Benedict")
    learners.choose(learner.id)
    set_up_game(learner, at("red=Y,Y,Y,Y yellow=Y,Y,Y,Y turn=red", "classic safe_starts=none"))
    visitor = visit("/play?new=1", SMALL_PHONE)
    page = visitor.page
    in_force = page.get_by_role("button", name="No start is safe, not even your own.")
    expect(in_force).to_be_in_viewport(ratio=1)
    visitor.press(in_force)
    expect(in_force).to_have_count(0)
    page.get_by_label("Yellow", exact=True).select_option("Benedict")
    visitor.press("view:rules")
    expect(visitor.button("begin")).to_be_in_viewport(ratio=1)
    visitor.press("begin")
    expect(page.locator(".lc h1")).to_have_text("Player v Benedict")
    saved = other.games.latest()
    assert (saved.learners, saved.game.rules) == ({"red": learner.id, "yellow": other.id}, Rules())
