"""Firefox is really driven. What older Safari lacks is kept out of the source."""

import os
import re

import pytest

from coach_app.bench.app import sample_data
from coach_app.server.identity import COOKIE
from coach_app.ui.pages.site import LOADER
from coach_app.ui.web_files import WEB
from tests.support.firefox import find_firefox, firefox
from tests.support.games import at
from tests.support.tab import seed_that_throws

# Streamlit itself needs Safari 16.4. Each of these came later.
TOO_NEW = r"""light-dark\(|@starting-style|@scope|text-wrap|field-sizing|checkVisibility|showPopover
|withResolvers|\.groupBy|AbortSignal\.any|URL\.(canParse|parse)|requestIdleCallback|\.union\("""


def test_a_lesson_a_move_a_reload_and_back_work_in_firefox(server, learner, identity, tmp_path):
    if find_firefox() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no Firefox on the PATH.")
    learner.change_settings(speed="normal", coach="off")
    position = at("red=Y,Y,Y,3 yellow=Y,Y,Y,Y turn=red")
    sample_data.set_up_game(learner, position, die=6, seed=seed_that_throws(6, 2))
    with firefox(tmp_path) as tab:
        tab.browse("setViewport", viewport={"width": 1366, "height": 768})
        tab.set_cookie(COOKIE, identity)
        tab.browse("navigate", url=server.url, wait="complete")
        tab.click(".lc-hero")
        tab.click("[data-action='open:2']")
        tab.wait_for(".lc-title", "Exercise 2 of")
        tab.click(".lc-nav [href='/play']")
        tab.wait_for(".lc-position", "token 4 is on step 3")
        board = tab.value("document.querySelector('.lc-ground .main-svg').getBoundingClientRect()")
        assert board["width"] == pytest.approx(board["height"]) and 600 < board["bottom"] <= 768
        tab.click("[data-piece=red-4]")
        tab.wait_for(".lc-position", "token 4 is on step 9")
        tab.browse("reload", wait="complete")
        tab.wait_for(".lc-position", "token 4 is on step 9")
        tab.key(" ")
        tab.wait_for(".lc-position", "token 4 is on step 11")
        tab.browse("traverseHistory", delta=-1)
        tab.wait_for(".lc-title", "Exercise 2 of")
        assert tab.errors == []


def test_nothing_needs_a_newer_safari_than_streamlit_does():
    for path in [*WEB.rglob("*.css"), *WEB.rglob("*.js")]:
        code = re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
        assert not re.findall(TOO_NEW, code, re.VERBOSE), path
        assert not re.search(r"^(\S.*)?\bawait\b", code, re.MULTILINE), path
        for prefixed in ("user-select:", "mask:"):
            assert code.count(f" {prefixed}") == code.count(f"-webkit-{prefixed}"), path
    assert "await" not in LOADER
