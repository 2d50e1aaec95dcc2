"""A new learner's way from the first page to a badge, with no figure on it."""

import re

from playwright.sync_api import expect

from coach_app.bench.app.browser import PHONE
from coach_app.bench.app.pace import rehearsed, token_moved
from ludo_core import Colour, Game, Position

SEED = 177  # a quick win, with a capture to choose
FIGURE = re.compile(r"%|\b(?:points?|chances?|odds|accuracy)\b|\d+ (?:of|in) \d+|\d\.\d", re.I)
# Keeps all that is ever in sight, and cuts short the pauses that are left for reading.
WATCH = """
  window.seen = new Set(JSON.parse(sessionStorage.seen ?? "[]"));
  new MutationObserver(() => {
    for (const line of document.querySelector(".lc")?.innerText.split("\\n") ?? []) seen.add(line);
  }).observe(document, { subtree: true, childList: true });
  addEventListener("pagehide", () => (sessionStorage.seen = JSON.stringify([...seen])));
  const later = setTimeout;
  window.setTimeout = (work, wait) => later(work, [900, 1200, 2500].includes(wait) ? 0 : wait);
"""


def test_a_new_learner_meets_a_short_game_a_drill_and_a_badge_but_no_figure(visit, learner):
    visitor = visit("", PHONE)
    page = visitor.page
    page.add_init_script(WATCH)
    visitor.open("/")
    visitor.press(page.get_by_role("button", name="New to Ludo"))
    expect(page.get_by_text("A lesson with set dice")).to_be_visible()
    visitor.follow("Play")  # `test_first_evening.py` comes here through the guided game
    expect(page.get_by_text("A short game")).to_be_visible()

    saved = learner.games.latest()
    start = Position.start(saved.game.rules, saved.game.start.colours, Colour.RED)
    saved.game, saved.seed = Game(start, saved.game.headers), SEED
    learner.games.save(saved)
    visitor.follow("Play")
    visitor.press(page.get_by_role("button", name="Choices only"))
    game, choices = rehearsed(start, SEED)
    for index in choices:
        visitor.key(str(token_moved(game, index)))
        expect(page.get_by_role("button", name="Play it now")).to_have_count(0)
        visitor.settle()
        if visitor.button("insist").count():
            visitor.key("p")
    expect(page.locator(".lc-earned")).to_contain_text("Capture")
    expect(page.get_by_role("button", name="Play the full game")).to_be_in_viewport(ratio=0.99)

    visitor.press(page.get_by_role("link", name="Try a drill"))
    page.wait_for_selector('.lc[data-page="drills"] .lc-choices [data-action^="move:"]')
    while not page.get_by_role("link", name="Another drill").count():
        offered = page.locator('.lc-choices :is([data-action^="move:"], [data-action="next"])')
        visitor.press(offered.first)
        if visitor.button("reveal").count():
            visitor.key("s")

    page.go_back()
    visitor.press(page.get_by_role("link", name="My badges"))
    expect(page.locator(".lc-badges")).to_be_visible()
    seen = page.evaluate("[...seen]")
    assert "Have you played before?" in seen and "You win!" in seen
    assert [line for line in seen if FIGURE.search(line)] == []
