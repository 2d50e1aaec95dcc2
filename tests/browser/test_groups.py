"""A class: made, joined by code, set a lesson, watched, and moved to a new phone."""

import csv
import io
import time

from playwright.sync_api import expect

from coach_app.bench.app.browser import PHONE, Visitor
from coach_app.bench.app.sample_data import learner_in, play_whole_game
from coach_app.server.identity import COOKIE, browser_of


def test_a_class_from_its_making_to_a_pupils_new_phone(visit, browser, server):
    teacher, pupil = visit("/groups"), Visitor(browser, server.url, PHONE)
    teacher.page.get_by_label("Its name").fill("Class *5B*")
    teacher.page.get_by_label("Your name").fill("Teacher")
    teacher.page.get_by_role("button", name="Start it").click()
    code = teacher.page.locator(".lc-code").inner_text()

    pupil.open("/groups")
    pupil.page.get_by_label("Its code").fill(code.lower())
    pupil.page.keyboard.press("Enter")
    expect(pupil.page.get_by_role("heading", name="Join Class *5B*?")).to_be_visible()
    pupil.page.locator(".lc-question input").fill("=Asha")
    pupil.press("join")
    expect(teacher.page.locator(".lc-tags")).to_have_text("=Asha")

    # Nobody opens this game, and yet the server reviews it.
    identity = next(c["value"] for c in pupil.context.cookies() if c["name"] == COOKIE)
    learner = learner_in(server.home, browser_of(identity))
    play_whole_game(learner, 3, rules="quick")
    teacher.press(teacher.page.get_by_role("link", name="Set a lesson"))
    teacher.press("lesson:captures")
    while learner.study.unreported():
        time.sleep(0.1)
    accuracy = round(100 * learner.study.reports()[0].accuracy)
    learner.database.close()
    teacher.page.get_by_role("button", name="Refresh").click()
    expect(teacher.page.locator('[data-testid="stDataFrame"]')).to_contain_text(str(accuracy))
    with teacher.page.expect_download() as download:
        teacher.page.get_by_role("button", name="Download members").click()
    (row,) = csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig")))
    assert (row["Name"], row["Unaided accuracy"]) == ("'=Asha", str(accuracy))

    pupil.press("go:/move")
    pupil.press("make")
    link = pupil.page.locator(".lc-url").inner_text()
    pupil.context.clear_cookies()  # so it is a new phone, or the old one at a new address
    pupil.open("/move")
    pupil.page.get_by_label("paste it here").fill(link.replace(server.url, "http://192.0.2.7:1"))
    pupil.page.keyboard.press("Enter")
    pupil.press("bring")
    expect(pupil.page.locator(".lc-who")).to_have_text("=Asha")
    expect(pupil.page.locator(".lc-hero")).to_contain_text("Teacher has set this lesson")
    assert pupil.errors == []
    pupil.context.close()
