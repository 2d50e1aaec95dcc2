"""Two browser profiles at one table."""

import secrets
import time

from playwright.sync_api import expect

from coach_app.bench.app import sample_data
from coach_app.bench.app.browser import LAPTOP, PHONE
from coach_app.bench.app.load import wait_for_coach
from coach_app.server.identity import COOKIE, identity_of
from coach_app.services.play import playing
from coach_app.store.tables import Tables
from ludo_core import Rules
from tests.support.browser_steps import DROPPABLE_SESSIONS, drop_session


def newcomer(visit, server, size):
    """A profile that has never been here, but for its speed."""
    visitor, identity = visit(None, size, is_stranger=True), secrets.token_hex(32)
    visitor.context.add_cookies([{"name": COOKIE, "value": identity, "url": server.url}])
    visitor.page.add_init_script(DROPPABLE_SESSIONS)
    visitor.learner = sample_data.learner_in(server.home, identity_of(identity))
    visitor.learner.change_settings(speed="instant", auto_move=False)
    return visitor


def play(visitors, until):
    """Whoever's board is lit presses Space to throw, or 1 to move."""
    deadline = time.monotonic() + 240
    while not until():
        assert time.monotonic() < deadline
        time.sleep(0.2)  # the server paces the computer, and asking more often only slows it
        for visitor in visitors:
            lit = visitor.page.locator(".lc-own-turn[aria-busy=false] .lc-choices [data-action]")
            for action in lit.evaluate_all("nodes => nodes.map(node => node.dataset.action)")[:1]:
                visitor.key("Space" if action == "throw" else "1")
            if until():
                break


def skip_until_one_is_home(saved):
    """With one token each, every move is forced."""
    game, saved.die = saved.game, None
    while not (game.places and game.position.turn in saved.people):
        die = playing.next_face(saved)
        game.play(die, next(iter(game.position.legal_moves(die)), None))


def meet_again_by_quick_match(first, second):
    """This time each sees the other's die tumble, and what they say."""
    both = first, second
    for visitor in both:
        visitor.learner.change_settings(speed="normal")
        visitor.page.emulate_media(reduced_motion="no-preference")
        visitor.follow("Together")
        visitor.press("quick")
        if visitor is first:
            expect(first.page.locator(".lc-chairs")).to_contain_text("Empty")
    for visitor, colour in ((first, "red"), (second, "yellow")):
        expect(visitor.page.locator(f".lc-yard-{colour}")).to_contain_text("You")
        visitor.page.evaluate(
            """new MutationObserver((changes) => {
              window.tumbled ||= changes.some(({ target }) => target.dataset.face === "rolling");
            }).observe(document.body, { subtree: true, attributeFilter: ["data-face"] })"""
        )
    mover, other = sorted(both, key=lambda one: not one.page.locator(".lc-own-turn").count())
    assert first.page.url == second.page.url and not other.page.locator(".lc-own-turn").count()
    mover.tap_board((7.5, 7.5))
    other.page.wait_for_function("window.tumbled")
    for speaker, listener in (both, both[::-1]):
        speaker.settle()
        speaker.press("say")
        speaker.press("react:1")
        expect(listener.page.locator(".lc-bubble").last).to_contain_text("Hello!")


def test_two_profiles_and_a_computer_finish_a_game_through_every_mishap(visit, server):
    host, guest = both = [newcomer(visit, server, size) for size in (LAPTOP, PHONE)]
    host.learner.change_settings(rules=Rules.parse("classic tokens=1 start_out=1"))
    host.open("/together")
    host.press("invite")
    for visitor, name in ((host, "Asha"), (guest, "Gran")):
        if visitor is guest:
            link = host.page.locator(".lc-url").text_content()
            guest.open(link.removeprefix(server.url))
        visitor.page.get_by_label("Your name").fill(name)
        visitor.key("Enter")
        expect(host.page.locator(".lc-chairs")).to_contain_text(name)
    host.press("computer:green:easy")
    tables = Tables(host.learner.database)
    # A short game. Green finishes first, so the table for its ending is one that is solved already.
    tables.save(tables.get(link[-32:]).model_copy(update={"seed": 1261}))
    host.press("begin")
    expect(guest.page.locator(".lc-yard-yellow")).to_contain_text("You")

    def game():
        return tables.game(link[-32:])

    def restart(_):
        server.kill()
        visits = [one.page.locator(".lc").get_attribute("data-visit") for one in both]
        server.start()
        for one, before in zip(both, visits, strict=True):
            expect(one.page.locator(".lc")).not_to_have_attribute("data-visit", before)

    for mishap in (lambda visitor: visitor.page.reload(), drop_session, restart):
        play(both, lambda: game().die and game().game.position.turn == "yellow")
        waiting = game()
        mishap(guest)
        expect(guest.page.locator(".lc-own-turn")).to_contain_text(f"You threw a {waiting.die}.")
        expect(host.page.locator(".lc-prompt")).to_contain_text(f"threw a {waiting.die}, and")
        assert game().revision == waiting.revision
        guest.settle()
        guest.key("1")
    play(both, lambda: game().die and game().game.position.turn == "yellow")
    skip_until_one_is_home(saved := game())
    tables.save_game(saved)
    for visitor in both:
        visitor.go(link.removeprefix(server.url))
    play(both, lambda: game().is_over)
    assert game().game.is_over and not game().coaching.stood_in
    for visitor, colour in ((host, "red"), (guest, "yellow")):
        expect(visitor.page.locator(".lc-place")).to_have_count(3)
        visitor.follow("Review")
        visitor.press(visitor.page.get_by_role("link", name="Asha v Easy v Gran"))
        expect(visitor.button(f"colour:{colour}")).to_have_attribute("aria-pressed", "true")
        assert visitor.learner.study.report(game().id)
    meet_again_by_quick_match(*both)
    for visitor in both:
        visitor.learner.database.close()
    wait_for_coach(server)  # for the next test
