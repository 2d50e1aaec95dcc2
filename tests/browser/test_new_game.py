"""Choosing the rules and the players, on a small phone."""

from playwright.sync_api import expect

from coach_app.bench.app.browser import SMALL_PHONE
from coach_app.bench.app.sample_data import set_up_game
from coach_app.store.learners import Learners
from ludo_core import Rules
from tests.support.browser_steps import AWKWARD
from tests.support.games import at


def choose_rules_by_pictures(visitor):
    page, stars = visitor.page, visitor.page.locator(".lc-star").first
    expect(stars).to_be_visible()
    visitor.go("/rules")
    visitor.press(page.get_by_role("link", name="Which Ludo do you play?"))
    for answer in ("nowhere is safe", "All in the yard", "Only a 6", "stop me", "first with every"):
        visitor.press(page.get_by_role("button", name=answer))
    expect(page.locator(".lc-note").first).to_have_text("You play British rules.")
    visitor.follow("Play")
    expect(page.locator(".lc-title")).to_contain_text("British rules")
    expect(stars).to_be_hidden()


def add_a_guest_and_a_house_rule(visitor, learner):
    page = visitor.page
    visitor.go("/play?new=1")
    visitor.press("preset:duel")
    page.get_by_label("Green", exact=True).select_option("A guest")
    visitor.press("view:rules")
    visitor.press(page.get_by_text("No start is safe, not even your own."))
    page.get_by_label("Green's name").fill(AWKWARD)
    visitor.press("begin")
    expect(page.locator(".lc h1")).to_have_text(f"Player v {AWKWARD} v Easy")
    expect(page.locator(".lc-marks")).to_contain_text(AWKWARD[:15])
    assert learner.games.latest().game.rules == Rules.parse("duel safe_starts=none")


def drop_the_last_house_rule_and_seat_another_learner(visitor, learner):
    page, learners = visitor.page, Learners(learner.database, learner.owner)
    other = learners.add("Benedict")
    learners.choose(learner.id)
    learner.change_settings(rules=None)
    set_up_game(learner, at("red=Y,Y,Y,Y yellow=Y,Y,Y,Y turn=red", "classic safe_starts=none"))
    visitor.go("/play?new=1")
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


def test_games_take_their_rules_from_pictures_and_their_seats_from_the_form(visit, learner):
    visitor = visit("/play", SMALL_PHONE)
    choose_rules_by_pictures(visitor)
    add_a_guest_and_a_house_rule(visitor, learner)
    drop_the_last_house_rule_and_seat_another_learner(visitor, learner)
