"""The board, the words and the buttons are in sight together, whatever is being said."""

import json
from itertools import chain, groupby

import pytest
from playwright.sync_api import expect

from coach_app.bench.app.browser import LAPTOP, PHONE, SMALL_PHONE
from coach_app.jobs.engine_process import load_engine
from coach_app.services.context import UserContext
from coach_app.store.database import Database
from coach_app.store.learners import Learners
from lessons.catalogue import course
from tests.app.conftest import EngineServiceThatNeverSolves
from tests.support import board_screens
from tests.support.every_screen import FOUR
from tests.support.fitting import measure
from tests.support.games import at
from tests.support.walked import walked  # noqa: F401

SMALLEST_BOARD = {LAPTOP: 620, PHONE: 300, SMALL_PHONE: 276}
LISTS = ("/", "/play?new=1", "/together", "/review", "/progress", "/rules", "/groups", "/move")


def shape(shown):
    blocks = [block["kind"] for block in shown["blocks"]]
    rows = len(shown["tabs"]), len(shown["choices"]), len(shown["tools"])
    return shown["page"], shown["kind"], rows, bool(shown["coach"]), shown["tone"], blocks


def length(shown):
    parts = ("prompt", "aside", "coach", "choices", "blocks")
    return len(json.dumps([shown[part] for part in parts]))


def is_short(shown):
    """A lesson with no list in it, of which every part must be in sight."""
    kinds = {block["kind"] for block in shown["blocks"]}
    return shown["page"] == "learn" and not kinds & {"Items", "Method"}


@pytest.fixture(scope="module")
def wordiest(tmp_path_factory, walked):  # noqa: F811
    """Of all the screens that are laid out alike, the two with the most words."""
    load_engine()
    engine = EngineServiceThatNeverSolves()
    engine.ready.set()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LUDO_COACH_HOME", str(tmp_path_factory.mktemp("screens")))
        database = Database()
        beginner, graduate = (
            UserContext(Learners(database, owner).current(), engine) for owner in ("", "another")
        )
        for lesson in course().values():
            for exercise in lesson.exercises:
                graduate.learner.study.earn(lesson.id, exercise.id, 3)
        met = chain(
            (one for one in walked.screens if one["controller"] == "LessonController"),
            board_screens.first_evening(beginner),
            board_screens.exception(beginner),
            board_screens.puzzles(beginner, 2),
            board_screens.play(graduate, at(FOUR, "teams"), actions=40),
            board_screens.exception(graduate),
            board_screens.real_board(graduate),
            board_screens.table(graduate),
            board_screens.finished_game(graduate, "sprint"),
            board_screens.puzzles(graduate, 2),
            board_screens.analyse(graduate, at(FOUR), 6),
        )
        screens = sorted((shown for shown in met if shown["board"]), key=shape)
        database.close()
    return [one for _, alike in groupby(screens, shape) for one in sorted(alike, key=length)[-2:]]


def test_the_wordiest_screens_fit(visit, wordiest):
    page = visit("/?lesson=captures", SMALL_PHONE).page
    assert len(wordiest) > 60
    for size, smallest in SMALLEST_BOARD.items():
        page.set_viewport_size({"width": size[0], "height": size[1]})
        english = measure(page, wordiest)
        assert [one for one in english if one["hidden"] or one["scrolls"]] == []
        lessons = [one for one, shown in zip(english, wordiest, strict=True) if is_short(shown)]
        assert [one for one in lessons if one["listed"]] == []
        # The board gives way only on the first screen of all, which nothing comes before.
        later = [one for one in english if not one["has_links"] or size == LAPTOP]
        assert [one for one in later if one["given"] or one["board"] < smallest] == []

    # Words that no board could make room for are noticed, and can be scrolled to.
    lesson = next(shown for shown in wordiest if shown["kind"] == "lesson")
    endless, short = measure(page, [lesson | {"prompt": "word " * n} for n in (400, 1)])
    assert endless["hidden"] and not short["hidden"] and short["board"] == endless["board"]
    measure(page, [lesson | {"prompt": "word " * 400}])
    expect(page.locator(".lc-has-more")).to_have_count(1)
    page.locator(".lc-panel").evaluate("node => node.scrollTo(0, 9999)")
    expect(page.locator(".lc-has-more")).to_have_count(0)


def test_the_links_unfold_over_a_board_and_a_list_shows_its_first_step(visit, learner):
    learner.change_settings(began_as="beginner")
    visitor = visit("/analyse", SMALL_PHONE)
    page = visitor.page
    links, board = page.get_by_role("navigation"), page.locator(".lc-board").bounding_box()
    expect(links).to_be_hidden()
    visitor.press(page.get_by_role("button", name="Menu"))
    expect(links).to_be_in_viewport(ratio=0.99)
    expect(links.get_by_role("link")).to_have_text(["Learn", "Play", "Puzzles", "Progress"])
    visitor.press(links.get_by_role("button", name="More"))
    expect(links.get_by_role("link", name="Analyse")).to_be_in_viewport(ratio=0.99)
    assert page.locator(".lc-board").bounding_box() == board
    visitor.key("Escape")
    expect(links).to_be_hidden()
    for address in LISTS:
        visitor.go(address)
        expect(links).to_be_visible()
        first_step = page.locator(".lc-panel [data-action], .st-key-form button").first
        expect(first_step).to_be_in_viewport(ratio=0.99)
        assert page.get_by_test_id("stMain").evaluate("n => n.scrollWidth <= n.clientWidth")
