"""From an empty start, through the guided game, to a first real one."""

from random import Random

from playwright.sync_api import expect

from coach_app.bench.app.browser import SMALL_PHONE
from lessons.first_game import FirstGame, Stage
from tests.support.accessibility import serious_faults
from tests.support.browser_steps import ByPointer, finish_lesson

A_SQUARE_TO_PICK = "/?lesson=safe-squares&done=n&exercise=1"


def check_in_view_and_accessible(page):
    assert serious_faults(page, ".lc") == []
    for part in page.locator(".lc-board, .lc-line, .lc-panel [data-action], .lc input").all():
        expect(part).to_be_in_viewport(ratio=0.99)


def test_a_child_with_a_phone_goes_from_an_empty_start_to_a_real_game(visit, learner):
    visitor = visit("/", SMALL_PHONE)
    page, hands, run, random = visitor.page, ByPointer(visitor), FirstGame(), Random(1)
    check_in_view_and_accessible(page)
    page.get_by_label("Your name").fill("Mia")
    visitor.press(page.get_by_role("button", name="New to Ludo"))
    expect(page.get_by_text("A lesson with set dice")).to_be_visible()
    visitor.settle()
    check_in_view_and_accessible(page)

    told = []
    while run.stage is not Stage.WON:
        if run.stage is Stage.WATCHING:
            run.proceed()
            continue
        if run.sentence:
            expect(page.locator(".lc-line")).to_have_text(run.sentence)
            told.append(run.sentence)
            if len(told) == 6:
                before = visitor.position
                page.reload()
                visitor.settle()
                assert visitor.position == before
        if run.stage is Stage.MOVING:
            number = random.choice([n for n in (1, 2) if not run.refusal(n)])
            hands.move("red", number)
            run.move(number)
        else:
            hands.throw()
            run.proceed()

    assert "You win!" in visitor.prompt and len(told) > len(run.taught)
    check_in_view_and_accessible(page)
    visitor.press(page.get_by_role("button", name="Play a short game"))
    expect(page.get_by_role("heading", name="Mia v Easy")).to_be_visible()
    visitor.settle()
    hands.throw()
    saved = learner.games.latest()
    assert saved.die or "red" in [throw.colour for throw in saved.game.throws]

    visitor.go("/?lesson=the-board")
    finish_lesson(hands, "the-board")
    assert "Lesson complete!" in visitor.prompt
    visitor.go(A_SQUARE_TO_PICK)
    expect(page.get_by_text("arrow keys")).to_be_attached()
    expect(page.get_by_text("arrow keys")).to_be_hidden()  # there is no keyboard


def test_someone_who_knows_the_rules_arrives_by_keyboard_and_prints_the_card(visit):
    visitor = visit("/", scheme="dark")
    page = visitor.page
    visitor.tab_to(page.get_by_role("button", name="I know the rules"))
    visitor.key("Enter")
    expect(page.locator(".lc-hero")).to_contain_text("The danger zone")
    page.wait_for_function('document.querySelector(".lc-hero img").naturalWidth > 0')

    visitor.press(page.get_by_role("link", name="Checklist card"))
    page.evaluate("() => { window.print = () => { window.hasPrinted = true; }; }")
    visitor.press(page.get_by_role("button", name="Print this card"))
    assert page.evaluate("window.hasPrinted")
    page.emulate_media(media="print")
    expect(page.get_by_text("What the words mean")).to_be_visible()
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.get_by_role("navigation")).to_be_hidden()

    page.emulate_media(media="screen")
    visitor.go(A_SQUARE_TO_PICK)
    expect(page.get_by_text("arrow keys")).to_be_visible()
    expect(page.locator(".lc")).to_have_css("color", "rgb(241, 237, 228)")
    page.emulate_media(color_scheme="light")  # the colours follow the system's
    expect(page.locator(".lc")).to_have_css("color", "rgb(45, 42, 36)")
