"""A class: made, joined by code, set a lesson, watched, and moved to a new phone."""

import csv
import io
import re
import time

from openpyxl import load_workbook
from playwright.sync_api import expect

from coach_app.bench.app.browser import PHONE
from coach_app.bench.app.sample_data import learner_in, play_whole_game
from coach_app.server.identity import COOKIE, identity_of
from coach_app.store.learners import Learners


def test_a_class_from_its_making_to_a_pupils_new_phone(visit, server):
    teacher, pupil = visit("/groups"), visit("/groups", PHONE, is_stranger=True)
    teacher.page.get_by_label("Its name").fill("Class *5B*")
    teacher.page.get_by_label("Your name").fill("Teacher")
    teacher.page.get_by_role("button", name="Start it").click()
    code = teacher.page.locator(".lc-code").inner_text()

    pupil.page.get_by_label("Its code").fill(code.lower())
    pupil.page.keyboard.press("Enter")
    expect(pupil.page.get_by_role("heading", name="Join Class *5B*?")).to_be_visible()
    pupil.page.get_by_label("Your name").fill("=Asha")
    pupil.key("Enter")
    expect(teacher.page.locator(".lc-tags")).to_have_text("=Asha")

    # Nobody opens this game, and yet the server reviews it.
    identity = next(c["value"] for c in pupil.context.cookies() if c["name"] == COOKIE)
    learner = learner_in(server.home, identity_of(identity))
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
    with teacher.page.expect_download() as download:
        teacher.page.get_by_role("button", name="Download for Excel").click()
    assert (
        load_workbook(io.BytesIO(download.value.path().read_bytes())).active["A2"].value == "=Asha"
    )

    pupil.press("go:/move")
    pupil.press("make")
    link = pupil.page.locator(".lc-url").inner_text()
    pupil.context.clear_cookies()  # so it is a new phone, or the old one at a new address
    pupil.open("/move")
    pupil.page.get_by_label("their private link").fill(
        link.replace(server.url, "http://192.0.2.7:1")
    )
    pupil.page.keyboard.press("Enter")
    pupil.press("bring")
    expect(pupil.page.locator(".lc-who")).to_have_text("=Asha")
    expect(pupil.page.locator(".lc-hero")).to_contain_text("Teacher has set this lesson")


def test_the_host_brings_a_pupil_back_by_a_code_and_then_deletes_her(visit, server, learner):
    Learners(learner.database, learner.owner).rename(learner.id, "*Stranded*")
    pupil, host = visit("/everyone", PHONE), visit(None, is_stranger=True)
    expect(pupil.page.get_by_role("heading", name="This page is for the host")).to_be_visible()
    expect(pupil.page.locator('[data-testid="stDataFrame"]')).to_have_count(0)

    host.open(re.findall(r"/host\?key=\w+", server.log.read_text())[-1])
    host.go("/everyone")
    host.page.get_by_label("Bring back, export or delete").press_sequentially("Stranded")
    host.page.get_by_role("option", name="*Stranded*").click()
    host.press("make-code")
    pupil.context.clear_cookies()
    pupil.open("/")
    pupil.press("go:/move?view=back")
    pupil.page.get_by_label("recovery code").fill(host.page.locator(".lc-big-code").inner_text())
    pupil.key("Enter")
    expect(pupil.page.locator(".lc-who")).to_have_text("*Stranded*")

    host.page.get_by_text("Delete this learner").click()
    host.page.get_by_text("Delete all their games").click()
    host.page.get_by_role("button", name="Delete", exact=True).click()
    expect(host.page.get_by_role("heading", name="Everyone on this server")).to_be_visible()
    assert learner.database.rows("SELECT 1 FROM learners WHERE id = ?", learner.id) == []
