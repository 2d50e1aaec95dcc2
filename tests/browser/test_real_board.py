from playwright.sync_api import expect

from coach_app.bench.app.browser import PHONE
from coach_app.ui.board.geometry import centre_of
from ludo_core import Colour

# The second click comes before the server can have answered the first.
TWICE = """node => {
  for (const detail of [1, 2]) node.dispatchEvent(new MouseEvent("click", { detail }));
}"""


def test_a_real_dice_game_is_joined_in_the_middle(visit, learner, quick_table):
    visitor = visit("/play?new=1", PHONE)
    page = visitor.page
    visitor.press(page.get_by_role("button", name="A real board"))
    visitor.press("preset:quick")
    page.get_by_label("Yellow's name").fill("Gran")
    visitor.press("view:board")
    for colour, number, step in [
        ("red", 1, 9),
        ("red", 2, 40),
        ("yellow", 1, 3),
        ("yellow", 2, 12),
    ]:
        visitor.tap_token(colour, number)
        visitor.tap_board(centre_of(Colour(colour), step))
    visitor.press("turn:yellow")
    visitor.press("begin")
    expect(page.locator(".lc-prompt")).to_contain_text("What did Gran (Yellow) throw?")

    # Gran misses a capture, and nothing is said. The marks are on the learner's tokens.
    visitor.press("enter:2")
    marked = page.locator(".lc-token:not(.lc-away):not([data-safety=''])")
    assert marked.evaluate_all("all => all.map(n => n.dataset.piece)") == ["red-1", "red-2"]
    visitor.tap_token("yellow", 1)
    assert "Throw your die" in visitor.prompt
    visitor.press("enter:4")
    visitor.press("hint")
    expect(page.locator(".lc-line")).to_be_in_viewport(ratio=1)
    saved = learner.games.latest()
    assert str(saved.game.start) == "red=9,40 yellow=3,12 turn=yellow" and saved.seed is None
    assert [(t.colour, t.die, t.move.origin) for t in saved.game.throws] == [("yellow", 2, 3)]
    assert (saved.learners, list(saved.help)) == ({"red": learner.id}, [1])

    visitor.press(page.get_by_role("link", name="New game"))
    visitor.press("view:board")
    visitor.press("begin")
    expect(page.locator(".lc-play .lc-prompt")).to_contain_text("Throw your die")
    visitor.button("enter:3").evaluate(TWICE)
    expect(page.locator(".lc-log p")).to_have_count(2)
    assert [throw.die for throw in learner.games.latest().game.throws] == [3, 3]
