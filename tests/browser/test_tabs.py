"""Each tab keeps its own learner."""

from playwright.sync_api import expect

from coach_app.bench.app.browser import SMALL_PHONE
from coach_app.server.identity import identity_of
from coach_app.store.learners import Learners
from lessons.catalogue import course
from tests.support.browser_steps import (
    DROPPABLE_SESSIONS,
    ByKeyboard,
    drop_session,
    finish_exercise,
)

LONG_NAME = "Bartholomew Wolfeschleg"


def submit_name(visitor, name, button):
    visitor.page.get_by_role("textbox", name="Name").fill(name)
    visitor.press(visitor.page.get_by_role("button", name=button))


def test_what_is_done_in_one_learners_tab_never_reaches_another(visit, learner, identity):
    learners = Learners(learner.database, identity_of(identity))
    first = visit(None, SMALL_PHONE)
    first.page.add_init_script(DROPPABLE_SESSIONS)
    first.open("/?lesson=the-board")
    second = first.another_tab()
    first_name, second_name = (tab.page.locator(".lc-who") for tab in (first, second))
    second.open("/progress")
    submit_name(second, LONG_NAME, "Add a learner")
    expect(second_name).to_have_text(LONG_NAME)
    box = second_name.bounding_box()
    assert box["width"] >= 44 and box["x"] + box["width"] <= SMALL_PHONE[0]

    first.page.reload()
    first.settle()
    drop_session(first)
    finish_exercise(ByKeyboard(first), course()["the-board"].exercises[0])
    first.follow("Learn")
    expect(first_name).to_have_text("Player")
    first_name.click()
    first.page.get_by_role("link", name="change who is learning").click()
    expect(first.page.get_by_role("textbox", name="Name")).to_be_in_viewport()
    submit_name(first, "Ann", "Rename")
    expect(first_name).to_have_text("Ann")
    found = {one.name: bool(one.study.stars()) for one in learners.all()}
    assert found == {"Ann": True, LONG_NAME: False}

    # A link opens for the learner whose tab it was in, although another was chosen later.
    third = first.another_tab()
    third.open("/rules")
    expect(third.page.locator(".lc-who")).to_have_text("Ann")

    # What is pressed for a learner who has been deleted is not done to the one who takes over.
    learners.delete(learner.id)
    submit_name(first, "Annie", "Rename")
    for tab in (first, third):
        if tab is third:
            third.page.reload()
        expect(tab.page.locator(".lc h1")).to_have_text("Who is playing?")
        expect(tab.page.locator(".lc-who")).to_be_hidden()
    assert [one.name for one in learners.all()] == [LONG_NAME]
    third.press(third.page.get_by_role("button", name=LONG_NAME))
    expect(third.page.locator(".lc-who")).to_have_text(LONG_NAME)
    assert "/rules" in third.page.url
