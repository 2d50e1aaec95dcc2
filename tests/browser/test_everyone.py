"""Every screen fits, can be touched, and passes axe-core."""

from playwright.sync_api import expect

from coach_app.bench.app.browser import LAPTOP, PHONE, SMALL_PHONE
from coach_app.bench.app.sample_data import play_whole_game, set_up_game
from ludo_core import analyse
from tests.support.accessibility import serious_faults
from tests.support.games import at

BUSY = "red=Y,5,30,44 green=Y,Y,4,9 yellow=Y,1,12,36 turn=red"
# Found and measured in one step, since at a table a button may be redrawn at any moment.
_BOXES = """([always, ifShown]) => [...document.querySelectorAll([always, ...ifShown])]
  .filter((node) => node.matches(always) || node.checkVisibility({ visibilityProperty: true }))
  .map((node) => ({ ...node.getBoundingClientRect().toJSON(), text: node.innerText }))"""


def boxes(page, always, *if_shown):
    return page.evaluate(_BOXES, [always, list(if_shown)])


def check_every_page(visitor, learner, size):
    """Each is in reach, with big buttons and nothing serious for axe."""
    finished = play_whole_game(learner, seed=1, rules="quick")
    set_up_game(learner, at(BUSY), die=6)
    visitor.go("/")
    page = visitor.page

    def check():
        assert serious_faults(page, ".lc", ".lc-nav") == []
        for box in boxes(page, ".lc [data-action]", ".lc-icon", ".lc-nav a"):
            assert min(box["width"], box["height"]) >= 44 and box["right"] <= size[0], box

    check()
    visitor.press(page.locator(".lc-hero"))
    check()
    visitor.follow("Play")
    visitor.key("h")
    visitor.key("h")
    for action in ("settings", "resume", "voice"):
        visitor.press(action)
        check()
    visitor.press(page.get_by_role("link", name="New game"))
    for action in ("way:board", "view:rules", "view:board"):
        visitor.press(action)
        if action != "way:board":
            check()
    visitor.go(f"/play?game={finished.id}")
    check()
    visitor.follow("Review")
    visitor.press(page.locator(".lc-card"))
    page.wait_for_selector(".lc-graph svg")
    check()
    for name in ("Puzzles", "Analyse", "Progress", "Together"):
        visitor.follow(name)
        check()
    visitor.press("invite")
    page.get_by_label("Your name").fill("Mia")
    visitor.key("Enter")
    visitor.press("computer:yellow:easy")
    check()
    visitor.press("begin")
    visitor.press("say")
    check()
    page.locator(".lc").evaluate("node => node.append(document.createElement('button'))")
    assert [fault["id"] for fault in serious_faults(page, ".lc")] == ["button-name"]
    page.locator(".lc > button").evaluate("node => node.remove()")
    learner.change_settings(voice="plain")  # as it was


def check_stays_put(visitor, learner, size):
    """The board and the buttons fit, and do not move while words come and go."""
    visitor.page.set_viewport_size({"width": size[0], "height": size[1]})
    visitor.go(f"/play?game={set_up_game(learner, at(BUSY), die=6).id}")
    visitor.page.get_by_role("log").evaluate("log => log.replaceChildren()")  # of an earlier game

    def layout():
        parts = boxes(visitor.page, ".lc-board, .lc-words, .lc-choices, .lc-tools")
        return [(round(box["top"]), round(box["bottom"])) for box in parts]

    first = layout()
    assert all(top >= 0 and bottom <= size[1] for top, bottom in first)
    for key in ("h", "h", "v", "v", "4", "Space"):
        visitor.key(key)
        now = layout()
        if size != LAPTOP and visitor.page.locator(".lc-chances").is_visible():
            now[1] = now[1][0], first[1][1]  # the card lends its spare room to the figures
        assert now == first
        assert visitor.page.locator(".lc-words").evaluate("n => n.scrollHeight <= n.clientHeight")
    expect(visitor.page.get_by_role("log")).to_contain_text(analyse(at(BUSY), 6)[0].reasons[0])


def check_motion_can_be_reduced(visitor, learner):
    learner.change_settings(speed="slow", coach="off")
    visitor.page.emulate_media(reduced_motion="reduce")
    visitor.go(f"/play?game={set_up_game(learner, at(BUSY), die=6).id}")
    moving = """() => {
      const glow = getComputedStyle(document.querySelector(".lc-glows"), "::before").animationName;
      document.querySelector('[data-action="move:2"]').click();
      const hops = document.querySelector("[data-piece=red-2]").getAnimations();
      return [glow !== "none", hops.length > 0];
    }"""
    assert visitor.page.evaluate(moving) == [False, False]
    visitor.settle()
    visitor.key("u")
    visitor.page.emulate_media(reduced_motion="no-preference")
    assert visitor.page.evaluate(moving) == [True, True]


def test_on_a_laptop_every_page_is_accessible_and_a_game_stays_put(visit, learner):
    visitor = visit("/rules")
    check_every_page(visitor, learner, LAPTOP)
    check_stays_put(visitor, learner, LAPTOP)
    check_motion_can_be_reduced(visitor, learner)


def test_on_phones_in_the_dark_every_page_is_accessible_and_a_game_stays_put(visit, learner):
    visitor = visit("/rules", SMALL_PHONE, scheme="dark")
    check_every_page(visitor, learner, SMALL_PHONE)
    for size in (PHONE, SMALL_PHONE):
        check_stays_put(visitor, learner, size)
