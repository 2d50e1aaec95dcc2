"""A page always comes back to where its visitor was."""

import re

from playwright.sync_api import expect

from coach_app.bench.app.browser import PHONE
from coach_app.bench.app.load import wait_for_coach
from coach_app.bench.app.sample_data import play_whole_game, set_up_game
from tests.support.browser_steps import DROPPABLE_SESSIONS, drop_session
from tests.support.games import at

ONE_OUT = "red=Y,Y,Y,3 yellow=Y,Y,Y,Y turn=red"

WEBKITS_LIMIT = """
  const times = [];
  window.refused = 0;
  for (const name of ["pushState", "replaceState"]) {
    const write = history[name].bind(history);
    history[name] = (...details) => {
      if (times.filter((time) => Date.now() - time < 30000).length >= 100) {
        window.refused++;
        throw new DOMException("Too many writes", "SecurityError");
      }
      times.push(Date.now());
      write(...details);
    };
  }
"""


def hold_an_arrow_key(visitor, game):
    """It stays within WebKit's limit on the history."""
    page = visitor.page
    visitor.go(f"/review?game={game.id}&throw=1")
    expect(page.locator(".lc-prompt")).to_contain_text("Throw 1 of")
    page.evaluate("""async () => {
      const { update } = await import("/web/connection/history.js");
      const { dataset } = document.querySelector(".lc");
      const held = { key: "ArrowRight", repeat: true, bubbles: true };
      for (let presses = 0; presses < 8; presses++) {
        // Each press stands for many, which would take long to draw.
        for (let more = 0; more < 20; more++) update(`/review?throw=${presses}${more}`);
        const before = dataset.ticket;
        document.body.dispatchEvent(new KeyboardEvent("keydown", held));
        while (dataset.ticket === before) await new Promise(requestAnimationFrame);
      }
    }""")
    expect(page.locator(".lc-prompt")).to_contain_text("Throw 9 of")
    expect(page).to_have_url(re.compile("throw=9$"))
    assert page.evaluate("window.refused") == 0


def test_back_and_forward_retrace_each_page_as_it_was_left(visit, learner):
    finished = play_whole_game(learner, seed=1, rules="quick")
    visitor = visit(None)
    page = visitor.page
    page.add_init_script(WEBKITS_LIMIT)
    visitor.open("/")
    entries = page.evaluate("history.length")
    left = []

    def place():
        return page.url, page.locator(".lc-title").text_content(), visitor.prompt

    def arrives_at(url, title, prompt):
        expect(page.locator(".lc-title")).to_have_text(title)
        visitor.settle()
        assert place() == (url, title, prompt)

    left.append(place())
    visitor.press(page.locator(".lc-hero"))
    visitor.press("open:2")
    left.append(place())
    visitor.follow("Review")
    left.append(place())
    visitor.press(page.locator(".lc-card"))
    visitor.press("view:moves")
    visitor.key("ArrowRight")
    left.append(place())
    for _ in range(2):  # the second leads to what is on show, and adds no entry
        visitor.follow("Analyse")
    visitor.key("5")
    left.append(place())
    visitor.press("play")
    left.append(place())
    visitor.follow("Play")
    assert page.evaluate("history.length") == entries + len(left) - 1

    for earlier in reversed(left[:-1]):
        page.go_back()
        arrives_at(*earlier)
    for later in left[1:]:
        page.go_forward()
        arrives_at(*later)

    board = visitor.position
    set_up_game(learner, at(ONE_OUT))  # as another tab might
    page.reload()
    visitor.settle()
    assert visitor.position == board

    # Back does not return to a game that has been deleted.
    visitor.follow("Review")
    visitor.press(page.locator(f".lc-card[href*='{finished.id}']"))
    for action in ("delete", "confirm"):
        visitor.press(action)
    expect(page.locator(".lc h1")).to_have_text("Review")
    assert learner.games.load(finished.id) is None
    page.go_back()
    expect(page.locator(".lc-position")).to_have_text(board)

    hold_an_arrow_key(visitor, play_whole_game(learner, seed=1, rules="quick"))


def test_the_form_for_a_new_game_is_left_in_peace_and_out_of_the_history(visit, learner):
    set_up_game(learner, at(ONE_OUT), die=6)
    visitor = visit(None)
    page, sent = visitor.page, []
    page.on("websocket", lambda line: line.on("framesent", lambda frame: sent.append(frame)))
    page.add_init_script(DROPPABLE_SESSIONS)
    visitor.open("/progress")
    visitor.follow("Play")
    new_game = page.get_by_role("link", name="New game")
    new_game.click()
    cancel = page.get_by_role("button", name="Cancel")
    cancel.wait_for()
    page.wait_for_timeout(200)
    sent.clear()
    page.wait_for_timeout(1_000)
    assert [frame for frame in sent if '"pulse"' not in str(frame)] == []
    cancel.click()
    page.wait_for_selector(".lc[data-page=play][aria-busy=false]")
    page.wait_for_timeout(500)
    new_game.click()
    visitor.press("preset:quick")
    drop_session(visitor)  # what has been filled in outlasts it
    visitor.press("begin")
    expect(page.locator(".lc-title")).to_contain_text("Quick")
    page.go_back()
    expect(page.locator(".lc-position")).to_contain_text("token 4 is on step 3")
    page.go_back()
    page.wait_for_selector(".lc[data-page=progress]")


def test_a_press_outlasts_a_dropped_session_a_dead_socket_and_a_stopped_server(visit, server):
    visitor = visit(None, PHONE)
    page = visitor.page
    title, banner = page.locator(".lc-title"), page.locator(".lc-offline")
    page.add_init_script(DROPPABLE_SESSIONS)
    page.clock.install()
    visitor.open("/?lesson=the-board")
    visitor.press("open:3")
    prompt = visitor.prompt
    drop_session(visitor)
    expect(title).to_contain_text("Exercise 3 of")
    assert visitor.prompt == prompt
    drop_session(visitor, and_press="open:2")
    expect(title).to_contain_text("Exercise 2 of")

    page.evaluate("() => { socket.send = () => {}; }")
    visitor.button("open:3").press("Enter")
    page.clock.fast_forward(5_000)
    expect(banner).to_contain_text("Waiting for Ludo Coach")
    page.clock.fast_forward(20_000)
    expect(title).to_contain_text("Exercise 3 of")
    expect(banner).to_be_empty()

    visitor.settle()
    server.kill()
    try:
        visitor.button("open:2").tap()
        expect(banner).to_contain_text("start Ludo Coach again")
        page.wait_for_timeout(1_500)  # by when Streamlit would have opened its own dialog
        assert not re.search("internet|Streamlit", page.locator("body").inner_text())
    finally:
        server.start()
        wait_for_coach(server)  # for the next test
    expect(title).to_contain_text("Exercise 2 of")
    expect(banner).to_be_empty()
