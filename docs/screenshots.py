"""Remake the screenshots in docs/images: `python docs/screenshots.py`.

Given a folder, it saves every screen there instead, at laptop and phone size, light and dark.
"""

import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path

from playwright.sync_api import Browser

from coach_app.bench.app import sample_data
from coach_app.bench.app.browser import LAPTOP, PHONE, Visitor, chromium
from coach_app.bench.app.server import Server
from coach_app.jobs.engine_service import WARMING_UP
from coach_app.store.learners import Learner
from coach_app.ui.screens.addresses import address
from lessons.catalogue import course
from ludo_core import Position
from ludo_core.coach.principles import Principle

IMAGES = Path(__file__).parent / "images"
SIZES = {"laptop": LAPTOP, "phone": PHONE}
FOR_THE_DOCS = {
    "arrival-phone-light": "arrival",
    "hint-laptop-light": "play",
    "lesson-laptop-light": "lesson",
    "verdict-laptop-dark": "review",
    "warning-phone-light": "phone",
}
MIDDLE_GAME = Position.parse("red=Y,5,30,44 yellow=Y,1,12,36 turn=red")
FOUR_PLAYERS = "red=Y,3,22,52 green=Y,Y,6,34 yellow=Y,8,8,56 blue=Y,12,30,41 turn=red"


def first_visit(visitor: Visitor) -> Iterator[str]:
    """What someone who has done nothing yet sees."""
    visitor.open("/")
    yield "arrival"
    visitor.open(address("learn", lesson="first-game"))
    yield "first-game"


def tour(visitor: Visitor, learner: Learner, finished: str) -> Iterator[str]:
    """Visit every screen, and yield its name while it is on show."""
    sample_data.set_up_game(learner, MIDDLE_GAME, die=4, level="hard")
    visitor.open("/play")
    visitor.page.locator(".lc-note", has_text=WARMING_UP).wait_for(state="detached")
    yield "play"
    for name, action in (("warning", "move:2"), ("hint", "rethink")):
        visitor.press(action)
        yield name
    for name, action in (("detailed", "voice"), ("", "voice"), ("settings", "settings")):
        visitor.press(action)
        yield name
    visitor.open(address("review", game=finished))
    visitor.page.wait_for_selector('[data-action="view:moves"]')
    yield "verdict"
    for name in ("moves", "retry", "dice"):
        visitor.press(f"view:{name}")
        yield name
    for name, page in {
        "ending": address("play", game=finished),
        "new-game": address("play", new=1),
        "course": address("learn"),
        "lesson": address("learn", lesson="danger-zone"),
        "tip": address("learn", lesson="when-to-capture", exercise="end"),
        "lesson-end": address("learn", lesson="captures", exercise="end"),
        "card": address("learn", card="checklist"),
        "rules": address("rules"),
        "games": address("review"),
        "analyse": address("analyse", position=FOUR_PLAYERS, die=3),
        "progress": address("progress"),
        "badges": address("progress", badges=1),
        "puzzle": address("puzzles"),
        "drills": address("drills"),
        "drill": address("drills", set="escape"),
        "which-ludo": address("rules", ask=1),
        "together": address("together"),
        "groups": address("groups"),
        "move": address("move"),
    }.items():
        visitor.open(page)
        yield name


def with_sample_data(home: Path) -> tuple[Learner, str]:
    learner = sample_data.learner_in(home)
    sample_data.share_tables(home)
    learner.change_settings(knows_rules=True, principles_met=tuple(Principle))
    for lesson in list(course().values())[:4]:
        for exercise in lesson.exercises:
            learner.study.earn(lesson.id, exercise.id, 3 - (len(exercise.id) % 7 == 0))
    games = [sample_data.play_whole_game(learner, n, ("easy", "hard")[n % 2]) for n in range(6)]
    return learner, games[-1].id


def main(folder: Path | None) -> None:
    (folder or IMAGES).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        with Server(Path(home)) as server:
            photograph(browser, server, first_visit, folder)
        learner, finished = with_sample_data(Path(home))
        with Server(Path(home)) as server:
            photograph(browser, server, lambda visitor: tour(visitor, learner, finished), folder)


def photograph(
    browser: Browser, server: Server, visit: Callable[[Visitor], Iterator[str]], folder: Path | None
) -> None:
    for size, scheme in product(SIZES, ("light", "dark")):
        if not folder and not any(name.endswith(f"{size}-{scheme}") for name in FOR_THE_DOCS):
            continue
        visitor = Visitor(browser, server.url, SIZES[size], scheme)
        for name in filter(None, visit(visitor)):
            name = f"{name}-{size}-{scheme}"
            if folder or name in FOR_THE_DOCS:
                path = folder / name if folder else IMAGES / FOR_THE_DOCS[name]
                visitor.page.wait_for_timeout(600)  # for graphs and fonts
                visitor.page.screenshot(path=f"{path}.png")
        visitor.context.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else None)
